/* Calorie Counting, with all loads sorted. */
#include "support/model.h"

static int heavier_first(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    const int sizes[] = {random_next_int(random, 1, 8), 250, 2500};
    int elves = sizes[sample->size];
    int richest = sample->round % 2 ? 20 : 70000;
    int *loads = check_allocation(calloc((size_t)elves, sizeof *loads));
    for (int elf = 0; elf < elves; elf++) {
        buffer_append_separator(&sample->text, "\n");
        int items = random_next_int(random, 1, 15);
        for (int i = 0; i < items; i++) {
            int calories = random_next_int(random, 0, richest / items);
            buffer_append_format(&sample->text, "%d\n", calories);
            loads[elf] += calories;
        }
    }
    qsort(loads, (size_t)elves, sizeof *loads, heavier_first);
    sample_set_answer(sample, 1, loads[0]);
    if (elves >= 3)
        sample_set_answer(sample, 2, loads[0] + loads[1] + loads[2]);
    free(loads);
}

MODEL(.puzzle = {2022, 1}, .rounds = 200, .generate = generate, .supports_sizes = true)
