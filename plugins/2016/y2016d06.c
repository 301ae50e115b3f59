/*
 * 2016 day 6, Signals and Noise.
 *
 * Each column's letters are counted once for both parts. The least common letter is one of those
 * that occur in the column.
 */
#include "kit/grid.h"
#include "kit/kit.h"

enum { LETTERS = 26, TIE = '?' };
enum preference { LEAST_COMMON = -1, MOST_COMMON = 1 };

static char choose(const int64_t counts[LETTERS], enum preference preference)
{
    char chosen = TIE;
    int64_t best = INT64_MIN;
    for (int letter = 0; letter < LETTERS; letter++) {
        int64_t score = counts[letter] * preference;
        if (counts[letter] == 0 || score < best)
            continue;
        chosen = (char)(score == best ? TIE : 'a' + letter);
        best = score;
    }
    return chosen;
}

static void answer(const struct kit_run *run, int part, const char *message, size_t length)
{
    const char *tie = memchr(message, TIE, length);
    if (tie)
        kit_report_no_answer(run, part, "several letters are the %s common in column %td",
                             part == 1 ? "most" : "least", tie - message + 1);
    else
        kit_answer_text(run, part, message, length);
}

static void solve(struct kit_run *run)
{
    struct kit_grid signal = kit_parse_single_grid(run, "a-z", "a lowercase letter");
    char *commonest = KIT_NEW(run, char, signal.width);
    char *rarest = KIT_NEW(run, char, signal.width);
    for (size_t x = 0; x < signal.width; x++) {
        int64_t counts[LETTERS] = {0};
        for (size_t y = 0; y < signal.height; y++)
            counts[kit_get_row(&signal, y)[x] - 'a']++;
        commonest[x] = choose(counts, MOST_COMMON);
        rarest[x] = choose(counts, LEAST_COMMON);
    }
    answer(run, 1, commonest, signal.width);
    answer(run, 2, rarest, signal.width);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]", .height = {300}, .max_width = {7, 10},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {3}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2016, .day = 6, .parts = 2, .title = "Signals and Noise")
