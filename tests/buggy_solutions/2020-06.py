# Bug: the trailing newline is parsed as an additional person with no answers.
import sys

groups = [[set(line) for line in block.split("\n")] for block in sys.stdin.read().split("\n\n")]
print("Part 1:", sum(len(set.union(*group)) for group in groups))
print("Part 2:", sum(len(set.intersection(*group)) for group in groups))
