/*
 * 2015 day 5, Doesn't He Have Intern-Elves For This?
 *
 * Every rule but one looks at up to three letters in a row. For the pair that comes twice, a table
 * keeps the first place of each pair. Places count through the whole text, so those from earlier
 * strings are known by being too small, and the table is never cleared.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { LETTERS = 26 };

#define LETTER(c) (1U << ((c) - 'a'))
constexpr uint32_t VOWELS = LETTER('a') | LETTER('e') | LETTER('i') | LETTER('o') | LETTER('u');
/* These may not be followed by the next letter of the alphabet. */
constexpr uint32_t NAUGHTY_STARTS = LETTER('a') | LETTER('c') | LETTER('p') | LETTER('x');

static bool nice_by_old_rules(struct kit_span string)
{
    size_t vowels = 0;
    bool doubled = false;
    bool naughty = false;
    for (const char *at = string.start; at < string.start + string.length; at++) {
        vowels += (LETTER(*at) & VOWELS) != 0;
        doubled |= at[1] == at[0];
        naughty |= (at[1] == at[0] + 1) & ((LETTER(*at) & NAUGHTY_STARTS) != 0);
    }
    return vowels >= 3 && doubled && !naughty;
}

static bool repeats_across_a_letter(struct kit_span string)
{
    bool repeats = false;
    for (size_t i = 2; i < string.length; i++)
        repeats |= string.start[i] == string.start[i - 2];
    return repeats;
}

/* A pair's place is that of its second letter. */
static bool repeats_a_pair(const char *text, struct kit_span string, size_t places[][LETTERS])
{
    size_t start = (size_t)(string.start - text);
    for (size_t place = start + 1; place < start + string.length; place++) {
        size_t *first = &places[text[place - 1] - 'a'][text[place] - 'a'];
        if (*first <= start)
            *first = place;
        else if (*first + 2 <= place)
            return true;
    }
    return false;
}

static void solve(struct kit_run *run)
{
    size_t places[LETTERS][LETTERS] = {0};
    int64_t by_old_rules = 0;
    int64_t by_new_rules = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_span string = kit_parse_line(&scan, "a-z", "a lowercase letter");
        by_old_rules += nice_by_old_rules(string);
        by_new_rules +=
            repeats_across_a_letter(string) && repeats_a_pair(run->text, string, places);
    }
    kit_answer_int(run, 1, by_old_rules);
    kit_answer_int(run, 2, by_new_rules);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]", .layout = KIT_RECTANGLE, .height = {500},
     .max_width = {16, 16}},
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .layout = KIT_NO_BLANK_LINES, .max_width = {16, 16}},
};

KIT_PUZZLE(.year = 2015, .day = 5, .parts = 2, .title = "Doesn't He Have Intern-Elves For This?")
