/* Subterranean Sustainability, pot by pot, on rules under which the sum settles. */
#include "support/model.h"

#include <string.h>

/* PERIOD is a multiple of every short period. */
enum { POTS = 12, PERIOD = 60, SETTLED = 80, GENERATIONS = SETTLED + PERIOD, MAX_SPAN = 30 };
enum { ORIGIN = 2 * GENERATIONS + 8, SIZE = 2 * ORIGIN + POTS + MAX_SPAN };
constexpr int64_t PERIODS = (INT64_C(50'000'000'000) - SETTLED) / PERIOD;
static_assert(SETTLED + PERIODS * PERIOD == INT64_C(50'000'000'000), "whole periods are left");

struct row {
    char pots[SIZE];
    int first; /* plant */
    int last;
    int64_t sum;
};

static struct row grown(const struct row *old, const char *rules)
{
    struct row row = {.first = ORIGIN, .last = ORIGIN};
    for (int i = old->first - 2, plants = 0; i <= old->last + 2; i++) {
        int pattern = 0;
        for (int near = i - 2; near <= i + 2; near++)
            pattern = 2 * pattern + old->pots[near];
        if (rules[pattern] == '#') {
            row.pots[i] = 1;
            row.first = plants++ == 0 ? i : row.first;
            row.last = i;
            row.sum += i - ORIGIN;
        }
    }
    return row;
}

/* Returns false, without answers, if the row spreads or does not settle. */
static bool follow(struct sample *sample, struct row row, const char *rules)
{
    struct row settled = row;
    int64_t part1 = 0;
    for (int generation = 1; generation <= GENERATIONS; generation++) {
        row = grown(&row, rules);
        if (row.last - row.first > MAX_SPAN)
            return false;
        part1 = generation == 20 ? row.sum : part1;
        if (generation == SETTLED)
            settled = row;
    }
    if (memcmp(row.pots + row.first, settled.pots + settled.first, MAX_SPAN + 1) != 0)
        return false;
    sample_set_answer(sample, 1, part1);
    sample_set_answer(sample, 2, settled.sum + PERIODS * (row.sum - settled.sum));
    return true;
}

static void generate(struct sample *sample)
{
    struct row row = {.first = ORIGIN, .last = ORIGIN + POTS};
    char rules[32] = ".";
    do {
        for (int i = 0; i < POTS; i++)
            row.pots[ORIGIN + i] = (char)random_next_bool(&sample->random, 50);
        for (int pattern = 1; pattern < 32; pattern++)
            rules[pattern] = ".#"[random_next_bool(&sample->random, 35)];
    } while (!follow(sample, row, rules));

    buffer_append_string(&sample->text, "initial state: ");
    for (int i = 0; i < POTS; i++)
        buffer_append_string(&sample->text, row.pots[ORIGIN + i] ? "#" : ".");
    buffer_append_string(&sample->text, "\n\n");
    for (int pattern = 0; pattern < 32; pattern++) {
        for (int bit = 4; bit >= 0; bit--)
            buffer_append_string(&sample->text, pattern >> bit & 1 ? "#" : ".");
        buffer_append_format(&sample->text, " => %c\n", rules[pattern]);
    }
}

MODEL(.puzzle = {2018, 12}, .rounds = 150, .generate = generate)
