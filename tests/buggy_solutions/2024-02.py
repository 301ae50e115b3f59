# Bug: only the two levels of the first invalid step are candidates for removal.
import sys


def find_invalid_step(levels):
    steps = [b - a for a, b in zip(levels, levels[1:])]
    invalid = [index for index, step in enumerate(steps) if not 1 <= abs(step) <= 3 or step * steps[0] < 0]
    return invalid[0] if invalid else None


def is_tolerable(levels):
    index = find_invalid_step(levels)
    return index is None or any(
        find_invalid_step(levels[:i] + levels[i + 1 :]) is None for i in (index, index + 1)
    )


reports = [list(map(int, line.split())) for line in sys.stdin]
print("Part 1:", sum(find_invalid_step(levels) is None for levels in reports))
print("Part 2:", sum(map(is_tolerable, reports)))
