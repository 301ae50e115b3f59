/* No Such Thing as Too Much, with every set of containers tried. */
#include "support/model.h"

enum { MAX_CONTAINERS = 10 };

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int sizes[MAX_CONTAINERS];
    int count = random_next_int(random, 1, MAX_CONTAINERS);
    int litres = random_next_int(random, 1, 30);
    parameter_values_set(&sample->params, "litres", litres, 0);
    for (int i = 0; i < count; i++) {
        sizes[i] = random_next_int(random, 0, 12);
        buffer_append_format(&sample->text, "%d\n", sizes[i]);
    }
    int by_number[MAX_CONTAINERS + 1] = {0};
    for (unsigned set = 0; set < 1U << count; set++) {
        int held = 0;
        for (int i = 0; i < count; i++)
            held += set >> i & 1 ? sizes[i] : 0;
        by_number[__builtin_popcount(set)] += held == litres;
    }
    int ways = 0;
    for (int number = 0; number <= count; number++) {
        if (ways == 0 && by_number[number] > 0)
            sample_set_answer(sample, 2, by_number[number]);
        ways += by_number[number];
    }
    sample_set_answer(sample, 1, ways);
}

MODEL(.puzzle = {2015, 17}, .rounds = 300, .generate = generate)
