# Bug: equal lists compare as "less than" instead of "equal", which ends the comparison early.
import json
import sys


def compare_packets(left, right):
    if isinstance(left, int) and isinstance(right, int):
        return left - right
    left, right = ([side] if isinstance(side, int) else side for side in (left, right))
    for pair in zip(left, right):
        if compare_packets(*pair):
            return compare_packets(*pair)
    return -1 if len(left) <= len(right) else 1


pairs = [map(json.loads, block.split()) for block in sys.stdin.read().strip().split("\n\n")]
print("Part 1:", sum(index for index, pair in enumerate(pairs, 1) if compare_packets(*pair) < 0))
