/* Science for Hungry People, with every recipe scored. */
#include "support/model.h"

enum { MAX_INGREDIENTS = 4, PROPERTIES = 4, CALORIES = PROPERTIES, NONE = -1 };

struct kitchen {
    int spoons[MAX_INGREDIENTS][PROPERTIES + 1];
    int count;
    int64_t best[2];
};

static void pour(struct kitchen *kitchen, int next, int left, const int *totals)
{
    if (next == kitchen->count) {
        int64_t score = 1;
        for (int p = 0; p < PROPERTIES; p++)
            score *= totals[p] > 0 ? totals[p] : 0;
        for (int i = 0; i < 2; i++)
            if (score > kitchen->best[i] && (i == 0 || totals[CALORIES] == 500))
                kitchen->best[i] = score;
        return;
    }
    for (int amount = next + 1 == kitchen->count ? left : 0; amount <= left; amount++) {
        int sums[PROPERTIES + 1];
        for (int p = 0; p <= CALORIES; p++)
            sums[p] = totals[p] + amount * kitchen->spoons[next][p];
        pour(kitchen, next + 1, left - amount, sums);
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct kitchen kitchen = {.best = {NONE, NONE}};
    kitchen.count = sample->round % 25 == 0 ? MAX_INGREDIENTS : random_next_int(random, 1, 3);
    for (int i = 0; i < kitchen.count; i++) {
        int *spoon = kitchen.spoons[i];
        for (int p = 0; p < PROPERTIES; p++)
            spoon[p] = random_next_int(random, -4, 6);
        spoon[CALORIES] = random_next_int(random, 1, 9);
        buffer_append_format(&sample->text,
                             "%c: capacity %d, durability %d, flavor %d, texture %d, calories %d\n",
                             'A' + i, spoon[0], spoon[1], spoon[2], spoon[3], spoon[CALORIES]);
    }
    pour(&kitchen, 0, 100, (int[PROPERTIES + 1]){0});
    for (int i = 0; i < 2; i++)
        if (kitchen.best[i] != NONE)
            sample_set_answer(sample, i + 1, kitchen.best[i]);
}

MODEL(.puzzle = {2015, 15}, .rounds = 200, .generate = generate)
