# Bug: re.findall() skips overlapping matches, so "oneight" yields only "one".
import re
import sys

WORDS = "one two three four five six seven eight nine".split()


def sum_calibration_values(pattern):
    result = 0
    for line in lines:
        digits = [str(WORDS.index(token) + 1) if token in WORDS else token for token in re.findall(pattern, line)]
        result += int(digits[0] + digits[-1]) if digits else 0
    return result


lines = sys.stdin.read().split()
print("Part 1:", sum_calibration_values(r"\d"))
print("Part 2:", sum_calibration_values("|".join([r"\d", *WORDS])))
