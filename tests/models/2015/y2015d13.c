/* Knights of the Dinner Table, with every seating tried, and a real seat for the host. */
#include "support/model.h"

enum { MAX_GUESTS = 6 };

struct table {
    int size;
    int gains[MAX_GUESTS + 1][MAX_GUESTS + 1];
    int seats[MAX_GUESTS + 1];
};

static int happiness(const struct table *table)
{
    int total = 0;
    for (int seat = 0; seat < table->size; seat++) {
        const int *gains = table->gains[table->seats[seat]];
        total += gains[table->seats[(seat + 1) % table->size]];
        total += gains[table->seats[(seat + table->size - 1) % table->size]];
    }
    return total;
}

static int best_from(struct table *table, int seat, unsigned seated)
{
    if (seat == table->size)
        return happiness(table);
    int best = INT32_MIN;
    for (int guest = 0; guest < table->size; guest++) {
        if (seated >> guest & 1)
            continue;
        table->seats[seat] = guest;
        int total = best_from(table, seat + 1, seated | 1U << guest);
        best = MAX(best, total);
    }
    return best;
}

static void generate(struct sample *sample)
{
    struct table table = {.size = random_next_int(&sample->random, 2, MAX_GUESTS)};
    for (int a = 0; a < table.size; a++) {
        for (int b = 0; b < table.size; b++) {
            if (a == b)
                continue;
            int gain = table.gains[a][b] = random_next_int(&sample->random, -99, 70);
            buffer_append_format(&sample->text,
                                 "%c would %s %d happiness units by sitting next to %c.\n", 'A' + a,
                                 gain < 0 ? "lose" : "gain", MAX(gain, -gain), 'A' + b);
        }
    }
    for (int part = 1; part <= 2; part++, table.size++)
        sample_set_answer(sample, part, best_from(&table, 0, 0));
}

MODEL(.puzzle = {2015, 13}, .rounds = 150, .generate = generate)
