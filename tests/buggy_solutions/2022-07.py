# Bug: sizes are keyed by name instead of path, so directories with the same name are merged.
import collections
import sys

sizes = collections.Counter()
path = []
for tokens in map(str.split, sys.stdin):
    if tokens[:2] == ["$", "cd"]:
        path = path[:-1] if tokens[2] == ".." else path + [tokens[2]]
    elif tokens[0].isdigit():
        for name in path:
            sizes[name] += int(tokens[0])
print("Part 1:", sum(size for size in sizes.values() if size <= 100000))
