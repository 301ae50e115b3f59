/* Alchemical Reduction, one reaction at a time, and with each type taken from the whole polymer. */
#include "support/model.h"

#include <string.h>

enum { MAX_UNITS = 40, TYPES = 3 };

static int length_without(const char *polymer, int type)
{
    char units[MAX_UNITS + 1] = "";
    int length = 0;
    for (; *polymer; polymer++)
        if (*polymer != 'a' + type && *polymer != 'A' + type)
            units[length++] = *polymer;
    for (int at = 0; at + 1 < length; at++)
        if (abs(units[at] - units[at + 1]) == 'a' - 'A') {
            length -= 2;
            memmove(units + at, units + at + 2, (size_t)(length - at));
            at = -1;
        }
    return length;
}

static void generate(struct sample *sample)
{
    char polymer[MAX_UNITS + 1] = "";
    for (int i = random_next_int(&sample->random, 0, MAX_UNITS - 1); i >= 0; i--)
        polymer[i] = "abcABC"[random_next_int(&sample->random, 0, 2 * TYPES - 1)];
    buffer_append_format(&sample->text, "%s\n", polymer);
    int shortest = length_without(polymer, TYPES);
    sample_set_answer(sample, 1, shortest);
    for (int type = 0; type < TYPES; type++) {
        int length = length_without(polymer, type);
        shortest = length < shortest ? length : shortest;
    }
    sample_set_answer(sample, 2, shortest);
}

MODEL(.puzzle = {2018, 5}, .rounds = 300, .generate = generate)
