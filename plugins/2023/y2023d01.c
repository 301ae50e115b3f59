/*
 * 2023 day 1, Trebuchet?!
 *
 * Each line is searched from both ends, so words that share a letter, as in "oneight", need no
 * care. The first two letters at a place tell which one word could start there.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { NO_DIGIT = -1, SLOTS = 32 };

struct word {
    char letters[sizeof(uint64_t)];
    uint8_t length;
    uint8_t value;
};

/* No two of the words have the same slot. An empty slot is one NUL, which no line holds. */
#define SLOT(first, second) ((unsigned)((first) ^ (second)) % SLOTS)

static const struct word words[SLOTS] = {
    [SLOT('o', 'n')] = {"one", 3, 1},   [SLOT('t', 'w')] = {"two", 3, 2},
    [SLOT('t', 'h')] = {"three", 5, 3}, [SLOT('f', 'o')] = {"four", 4, 4},
    [SLOT('f', 'i')] = {"five", 4, 5},  [SLOT('s', 'i')] = {"six", 3, 6},
    [SLOT('s', 'e')] = {"seven", 5, 7}, [SLOT('e', 'i')] = {"eight", 5, 8},
    [SLOT('n', 'i')] = {"nine", 4, 9},
};

struct total {
    int64_t sum;
    const char *lacking; /* the first line that has no digit */
};

static inline int digit_at(const char *at, bool spelled)
{
    if (kit_is_digit(*at))
        return *at - '0';
    if (!spelled)
        return NO_DIGIT;
    const struct word *word = &words[SLOT(at[0], at[1])];
    uint64_t letters = kit_load_u64(at) & kit_make_low_mask(8 * KIT_MAX(word->length, 1U));
    return letters == kit_load_u64(word->letters) ? word->value : NO_DIGIT;
}

static inline void add_line(struct total *total, struct kit_span line, bool spelled)
{
    int first = NO_DIGIT;
    for (size_t i = 0; first == NO_DIGIT && i < line.length; i++)
        first = digit_at(line.start + i, spelled);
    if (first == NO_DIGIT) {
        total->lacking = total->lacking ? total->lacking : line.start;
        return;
    }
    int last = NO_DIGIT;
    for (size_t i = line.length; last == NO_DIGIT; i--)
        last = digit_at(line.start + i - 1, spelled);
    total->sum += 10 * first + last;
}

static void answer(const struct kit_run *run, int part, struct total total, const char *what)
{
    if (total.lacking)
        kit_report_no_answer(run, part, "line %zu has no %s",
                             kit_get_line_number(run, total.lacking), what);
    else
        kit_answer_int(run, part, total.sum);
}

static void solve(struct kit_run *run)
{
    struct total plain = {0};
    struct total spelled = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_span line = kit_parse_line(&scan, "!-~", "a visible ASCII character");
        add_line(&plain, line, false);
        add_line(&spelled, line, true);
    }
    answer(run, 1, plain, "digit");
    answer(run, 2, spelled, "digit, not even a spelled one");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9a-z]", .height = {900, 1100}, .contains = "seven",
     .char_counts = {{"a-z", {8000}}, {"1-9", {900}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9a-z]", .height = {2}, .alphabet_size = {12},
     .layout = KIT_NO_BLANK_LINES, .char_counts = {{"a-z", {1}}, {"0-9", {1}}}},
};

KIT_PUZZLE(.year = 2023, .day = 1, .parts = 2, .title = "Trebuchet?!")
