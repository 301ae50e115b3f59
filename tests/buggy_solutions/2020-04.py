# Bug: the patterns are not anchored at the end, so a valid prefix of a field matches.
import re
import sys

RULES = {
    "byr": r"19[2-9]\d|200[0-2]",
    "iyr": r"201\d|2020",
    "eyr": r"202\d|2030",
    "hgt": r"(1[5-8]\d|19[0-3])cm|(59|6\d|7[0-6])in",
    "hcl": r"#[0-9a-f]{6}",
    "ecl": r"amb|blu|brn|gry|grn|hzl|oth",
    "pid": r"\d{9}",
}
blocks = sys.stdin.read().split("\n\n")
passports = [dict(field.split(":") for field in block.split()) for block in blocks]
complete = [fields for fields in passports if RULES.keys() <= fields.keys()]
print("Part 1:", len(complete))
print("Part 2:", sum(all(re.match(RULES[key], fields[key]) for key in RULES) for fields in complete))
