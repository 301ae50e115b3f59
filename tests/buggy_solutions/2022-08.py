# Bug: the tree that blocks a view is not counted.
import itertools
import math
import sys

rows = sys.stdin.read().split()
columns = ["".join(column) for column in zip(*rows)]
visible = max_score = 0
for (y, row), (x, column) in itertools.product(enumerate(rows), enumerate(columns)):
    views = [row[:x][::-1], row[x + 1 :], column[:y][::-1], column[y + 1 :]]
    distances = [len(list(itertools.takewhile(row[x].__gt__, view))) for view in views]
    visible += any(length == len(view) for length, view in zip(distances, views))
    max_score = max(max_score, math.prod(distances))
print("Part 1:", visible)
print("Part 2:", max_score)
