/*
 * 2020 day 4, Passport Processing.
 *
 * A passport is two sets of fields: those that it has, and those whose values are valid. A wrong
 * value is part of the puzzle, but an unknown or repeated field is a fault of the file.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum field { BIRTH, ISSUE, EXPIRY, HEIGHT, HAIR, EYES, PASSPORT_ID, COUNTRY_ID, FIELDS };
enum { REQUIRED = (1 << COUNTRY_ID) - 1, KEY_LENGTH = 4 };

static const char keys[FIELDS][KEY_LENGTH + 1] = {
    "byr:", "iyr:", "eyr:", "hgt:", "hcl:", "ecl:", "pid:", "cid:"};

struct passport {
    unsigned present;
    unsigned valid;
};

static bool is_number(const char *at, size_t length, unsigned low, unsigned high)
{
    unsigned number = 0;
    for (size_t i = 0; i < length; i++) {
        if (!kit_is_digit(at[i]) || number > high)
            return false;
        number = number * 10 + (unsigned)(at[i] - '0');
    }
    return low <= number && number <= high;
}

static bool is_year(struct kit_span value, unsigned low, unsigned high)
{
    return value.length == 4 && is_number(value.start, 4, low, high);
}

static bool is_height(struct kit_span value)
{
    if (value.length <= 2)
        return false;
    size_t digits = value.length - 2;
    if (memcmp(value.start + digits, "cm", 2) == 0)
        return is_number(value.start, digits, 150, 193);
    return memcmp(value.start + digits, "in", 2) == 0 && is_number(value.start, digits, 59, 76);
}

static bool is_eye_colour(struct kit_span value)
{
    static const char colours[][4] = {"amb", "blu", "brn", "gry", "grn", "hzl", "oth"};
    bool known = false;
    for (size_t i = 0; i < KIT_LENGTH(colours); i++)
        known |= memcmp(value.start, colours[i], 3) == 0;
    return known && value.length == 3;
}

static bool is_valid(enum field field, struct kit_span value)
{
    switch (field) {
    case BIRTH:
        return is_year(value, 1920, 2002);
    case ISSUE:
        return is_year(value, 2010, 2020);
    case EXPIRY:
        return is_year(value, 2020, 2030);
    case HEIGHT:
        return is_height(value);
    case HAIR:
        return value.length == 7 && *value.start == '#' &&
               kit_measure_span(value.start + 1, "0-9a-f") == 6;
    case EYES:
        return is_eye_colour(value);
    case PASSPORT_ID:
        return value.length == 9 && kit_measure_span(value.start, "0-9") == 9;
    default:
        return true;
    }
}

static enum field parse_key(struct kit_scanner *scan)
{
    for (enum field field = 0; field < FIELDS; field++) {
        if (memcmp(scan->cursor, keys[field], KEY_LENGTH) == 0) {
            scan->cursor += KEY_LENGTH;
            return field;
        }
    }
    kit_reject_input(scan->run, scan->cursor,
                     "expected byr, iyr, eyr, hgt, hcl, ecl, pid or cid, and ':'");
}

/* Reads up to the next passport. */
static struct passport parse_passport(struct kit_scanner *scan)
{
    struct passport passport = {0};
    do {
        enum field field = parse_key(scan);
        if (passport.present >> field & 1)
            kit_reject_input(scan->run, scan->cursor - KEY_LENGTH,
                             "this passport already has %.3s; is a blank line missing?",
                             keys[field]);
        struct kit_span value = {scan->cursor, kit_measure_span(scan->cursor, "!-~")};
        passport.present |= 1U << field;
        passport.valid |= (unsigned)is_valid(field, value) << field;
        scan->cursor += value.length;
        if (*scan->cursor != ' ' && *scan->cursor != '\n')
            kit_reject_unexpected(scan->run, scan->cursor, "a space or the end of the line");
        do
            scan->cursor++;
        while (*scan->cursor == ' ');
    } while (kit_has_input(scan) && *scan->cursor != '\n');
    while (*scan->cursor == '\n')
        scan->cursor++;
    return passport;
}

static void solve(struct kit_run *run)
{
    int64_t complete = 0;
    int64_t valid = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct passport passport = parse_passport(&scan);
        complete += (passport.present & REQUIRED) == REQUIRED;
        valid += (passport.valid & REQUIRED) == REQUIRED;
    }
    kit_answer_int(run, 1, complete);
    kit_answer_int(run, 2, valid);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "byr:%*\niyr:%*\neyr:%*\nhgt:%*\nhcl:%*\necl:%*\npid:%*\ncid:%*"},
};

KIT_PUZZLE(.year = 2020, .day = 4, .parts = 2, .title = "Passport Processing")
