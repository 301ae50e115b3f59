# Bug: the integers are compared as strings.
import re
import sys

pairs = [re.findall(r"\d+", line) for line in sys.stdin]
print("Part 1:", sum(a <= c and d <= b or c <= a and b <= d for a, b, c, d in pairs))
print("Part 2:", sum(a <= d and c <= b for a, b, c, d in pairs))
