/* Rambunctious Recitation with one plain table. */
#include "support/model.h"

enum { MOST_STARTERS = 12, PART1_TURNS = 2020 };

static int number_spoken(const int *starters, int count, int turns)
{
    int size = turns;
    for (int i = 0; i < count; i++)
        size = MAX(size, starters[i] + 1);
    int *last_turn = check_allocation(calloc((size_t)size, sizeof *last_turn));
    int number = starters[0];
    for (int turn = 1; turn < turns; turn++) {
        int age = last_turn[number] ? turn - last_turn[number] : 0;
        last_turn[number] = turn;
        number = turn < count ? starters[turn] : age;
    }
    free(last_turn);
    return number;
}

/* Starting numbers may repeat, and may be of any size against the number of turns. */
static void generate(struct sample *sample)
{
    static const int most_turns[] = {20, 300, 5000, 100'000, 1'000'000};
    struct random *random = &sample->random;
    int turns = random_next_int(random, 1, most_turns[sample->round % LENGTH(most_turns)]);
    int count = random_next_int(random, 1, MOST_STARTERS);
    int starters[MOST_STARTERS] = {0};
    for (int i = 0; i < count; i++) {
        starters[i] = random_next_int(random, 0, random_next_bool(random, 75) ? 20 : 2 * turns);
        if (i > 0 && random_next_bool(random, 15))
            starters[i] = starters[random_next_int(random, 0, i - 1)];
        buffer_append_format(&sample->text, "%d%c", starters[i], i + 1 < count ? ',' : '\n');
    }
    parameter_values_set(&sample->params, "turns", turns, 0);
    sample_set_answer(sample, 1, number_spoken(starters, count, PART1_TURNS));
    sample_set_answer(sample, 2, number_spoken(starters, count, turns));
}

MODEL(.puzzle = {2020, 15}, .rounds = 100, .generate = generate)
