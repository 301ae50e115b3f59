/* Lobby, by trying every choice of batteries. Short banks only. */
#include "support/model.h"

#include <string.h>

enum { LONGEST = 18 };

/* Returns -1 if too few batteries are left. */
static int64_t largest(const char *bank, size_t wanted, int64_t so_far)
{
    if (wanted == 0)
        return so_far;
    if (strlen(bank) < wanted)
        return -1;
    int64_t with = largest(bank + 1, wanted - 1, so_far * 10 + (*bank - '0'));
    int64_t without = largest(bank + 1, wanted, so_far);
    return MAX(with, without);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    char bank[LONGEST + 1] = {0};
    int lowest = random_next_int(random, '0', '8');
    int highest = random_next_int(random, lowest, '9');
    for (int i = random_next_int(random, random_next_bool(random, 80) ? 12 : 1, LONGEST); i-- > 0;)
        bank[i] = (char)random_next_int(random, lowest, highest);
    buffer_append_format(&sample->text, "%s\n", bank);
    for (int part = 1; part <= 2; part++) {
        int64_t joltage = largest(bank, part == 1 ? 2 : 12, 0);
        if (joltage >= 0)
            sample_set_answer(sample, part, joltage);
    }
}

MODEL(.puzzle = {2025, 3}, .rounds = 400, .generate = generate)
