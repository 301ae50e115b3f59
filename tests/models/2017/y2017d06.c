/* Memory Reallocation, one block at a time. */
#include "support/model.h"

#include <string.h>

struct memory {
    int banks[20];
};

static struct memory redistributed(struct memory memory, int count)
{
    int at = 0;
    for (int i = 0; i < count; i++)
        if (memory.banks[i] > memory.banks[at])
            at = i;
    int blocks = memory.banks[at];
    memory.banks[at] = 0;
    for (; blocks > 0; blocks--)
        memory.banks[++at % count]++;
    return memory;
}

/* Many banks get few blocks, so that the repeat comes soon. */
static void generate(struct sample *sample)
{
    struct memory seen[500] = {0};
    int count = random_next_int(&sample->random, 1, (int)LENGTH(seen[0].banks));
    for (int i = 0; i < count; i++) {
        seen[0].banks[i] = random_next_int(&sample->random, 0,
                                           count <= 6   ? 40
                                           : count <= 9 ? 6
                                                        : 1);
        buffer_append_format(&sample->text, "%d%c", seen[0].banks[i], i + 1 < count ? '\t' : '\n');
    }
    for (int cycle = 1; cycle < (int)LENGTH(seen); cycle++) {
        seen[cycle] = redistributed(seen[cycle - 1], count);
        for (int first = 0; first < cycle; first++) {
            if (memcmp(&seen[first], &seen[cycle], sizeof seen[0]) == 0) {
                sample_set_answer(sample, 1, cycle);
                sample_set_answer(sample, 2, cycle - first);
                return;
            }
        }
    }
    sample->rejected = true; /* too long for this model, so the input is spoilt instead */
    buffer_append_format(&sample->text, "1\n");
}

MODEL(.puzzle = {2017, 6}, .rounds = 100, .generate = generate)
