/* Recursive Circus, by trying every weight for every program. */
#include "support/model.h"

#include <string.h>

enum { MOST = 9 };

/* Each program is held by an earlier one. */
struct tower {
    int count;
    int holders[MOST];
    int weights[MOST];
};

static int total_of(const struct tower *tower, int program)
{
    int totals[MOST];
    memcpy(totals, tower->weights, sizeof totals);
    for (int i = tower->count - 1; i > program; i--)
        totals[tower->holders[i]] += totals[i];
    return totals[program];
}

static bool balanced(const struct tower *tower)
{
    for (int i = 1; i < tower->count; i++)
        for (int j = 1; j < i; j++)
            if (tower->holders[i] == tower->holders[j] && total_of(tower, i) != total_of(tower, j))
                return false;
    return true;
}

/* The one weight that balances the tower, or -1. */
static int repair(const struct tower *tower)
{
    int found = -1;
    for (int i = 0; i < tower->count; i++) {
        struct tower changed = *tower;
        for (int weight = total_of(tower, 0); weight >= 0; weight--) {
            changed.weights[i] = weight;
            if (!balanced(&changed))
                continue;
            if (found >= 0 && found != weight)
                return -1;
            found = weight;
        }
    }
    return found;
}

/* Balances a random tower from the top down, and then spoils up to two weights. */
static struct tower random_tower(struct random *random)
{
    struct tower tower = {.count = random_next_int(random, 1, MOST)};
    for (int i = 1; i < tower.count; i++) {
        tower.holders[i] = random_next_int(random, 0, (i - 1) / 2);
        tower.weights[i] = random_next_int(random, 0, 3);
    }
    for (int holder = tower.count - 1; holder >= 0; holder--)
        for (int i = 1; i < tower.count; i++)
            for (int j = 1; j < tower.count; j++)
                while (tower.holders[i] == holder && tower.holders[j] == holder &&
                       total_of(&tower, i) < total_of(&tower, j))
                    tower.weights[i]++;
    for (int faults = random_next_int(random, 1, 2); faults > 0; faults--) {
        int program = random_next_int(random, 0, tower.count - 1);
        tower.weights[program] = random_next_int(random, 0, 8);
    }
    return tower;
}

static void generate(struct sample *sample)
{
    struct tower tower = random_tower(&sample->random);
    for (int i = tower.count - 1; i >= 0; i--) {
        buffer_append_format(&sample->text, "%c (%d)", 'a' + i, tower.weights[i]);
        const char *separator = " -> ";
        for (int j = 1; j < tower.count; j++) {
            if (tower.holders[j] == i) {
                buffer_append_format(&sample->text, "%s%c", separator, 'a' + j);
                separator = ", ";
            }
        }
        buffer_append_format(&sample->text, "\n");
    }
    sample->parts[0] = strdup("a");
    int weight = balanced(&tower) ? -1 : repair(&tower);
    if (weight >= 0)
        sample_set_answer(sample, 2, weight);
}

MODEL(.puzzle = {2017, 7}, .rounds = 400, .generate = generate)
