# Bug: a number at the end of a row is never added to `total`.
import sys

rows = sys.stdin.read().split()
total = 0
for y, row in enumerate(rows):
    start = None
    for x, cell in enumerate(row):
        if cell.isdigit():
            start = x if start is None else start
        elif start is not None:
            neighbors = "".join(line[max(start - 1, 0) : x + 1] for line in rows[max(y - 1, 0) : y + 2])
            total += int(row[start:x]) if neighbors.strip(".0123456789") else 0
            start = None
print("Part 1:", total)
