/*
 * 2025 day 3, Lobby.
 *
 * An earlier digit outweighs all later ones. So each battery is the highest that leaves enough of
 * the bank for the rest, and the first of those if several tie. The next choice is among batteries
 * that were no higher, and one more, which tells at what rating to start looking.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

static const size_t batteries_on[2] = {2, 12};

static int64_t largest_joltage(struct kit_span bank, size_t count)
{
    const char *end = bank.start + bank.length;
    const char *first = bank.start;
    int64_t joltage = 0;
    int rating = '9';
    for (const char *last = end - count; last < end; last++) {
        rating = first == last ? *last : KIT_MAX(rating, *last);
        const char *chosen;
        while (!(chosen = memchr(first, rating, (size_t)(last - first) + 1)))
            rating--;
        joltage = joltage * 10 + (rating - '0');
        first = chosen + 1;
    }
    return joltage;
}

static void solve(struct kit_run *run)
{
    int64_t totals[2] = {0};
    struct kit_span shortest = {run->text, SIZE_MAX};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_span bank = kit_parse_line(&scan, "0-9", "a digit");
        if (bank.length < shortest.length)
            shortest = bank;
        for (int i = 0; i < 2; i++)
            if (bank.length >= batteries_on[i])
                totals[i] = kit_checked_add(totals[i], largest_joltage(bank, batteries_on[i]));
    }
    for (int i = 0; i < 2; i++) {
        if (shortest.length < batteries_on[i])
            kit_report_no_answer(run, i + 1, "the bank on line %zu has fewer than %zu batteries",
                                 kit_get_line_number(run, shortest.start), batteries_on[i]);
        else
            kit_answer_checked_int(run, i + 1, totals[i]);
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {170, 250}, .max_width = {100, 100},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[1-9]", .height = {2, 12}, .max_width = {12, 200},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2025, .day = 3, .parts = 2, .title = "Lobby")
