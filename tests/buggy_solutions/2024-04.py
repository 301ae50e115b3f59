# Bug: a negative index wraps around to the opposite edge of the grid.
import itertools
import sys

rows = sys.stdin.read().split()


def matches_xmas(y, x, dy, dx):
    try:
        return all(rows[y + dy * i][x + dx * i] == letter for i, letter in enumerate("XMAS"))
    except IndexError:
        return False


starts = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "X"]
directions = list(itertools.product((-1, 0, 1), repeat=2))
print("Part 1:", sum(matches_xmas(*start, *direction) for start in starts for direction in directions))
