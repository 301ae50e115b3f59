/* Infinite Elves and Infinite Houses, with every elf sent on its round. */
#include "support/model.h"

static int lowest_house(int wanted, int each, int visits)
{
    int last = wanted / each + 1;
    int *presents = calloc((size_t)last + 1, sizeof *presents);
    assert_non_null(presents);
    int elf = 0;
    do {
        elf++;
        for (int visit = 1; visit <= visits && visit * elf <= last; visit++)
            presents[(size_t)visit * (size_t)elf] += each * elf;
    } while (presents[elf] < wanted);
    free(presents);
    return elf;
}

static void generate(struct sample *sample)
{
    int wanted = random_next_int(&sample->random, 1, 16 << sample->round % 17);
    buffer_append_format(&sample->text, "%d\n", wanted);
    sample_set_answer(sample, 1, lowest_house(wanted, 10, wanted));
    sample_set_answer(sample, 2, lowest_house(wanted, 11, 50));
}

MODEL(.puzzle = {2015, 20}, .rounds = 200, .generate = generate)
