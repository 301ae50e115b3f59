# Bug: arrays that contain "red" are excluded too, not only objects.
import json
import sys


def sum_numbers(value, excluded):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return 0 if excluded in value else sum(sum_numbers(item, excluded) for item in value)
    return value if isinstance(value, int) else 0


document = json.load(sys.stdin)
print("Part 1:", sum_numbers(document, None))
print("Part 2:", sum_numbers(document, "red"))
