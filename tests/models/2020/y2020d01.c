/* Report Repair by trying every pair and triple. Small inputs only. */
#include "support/candidates.h"

enum { MOST_ENTRIES = 9 };

/* Entries lie near a few values that add up well, so that sums and equal entries are common. */
static void generate(struct sample *sample)
{
    static const int centres[] = {1, 505, 673, 1009, 1346, 2019};
    struct random *random = &sample->random;
    int entries[MOST_ENTRIES];
    int count = random_next_int(random, 1, MOST_ENTRIES);
    for (int i = 0; i < count; i++) {
        entries[i] = centres[random_next_int(random, 0, LENGTH(centres) - 1)] +
                     random_next_int(random, -1, 2);
        buffer_append_format(&sample->text, "%d\n", entries[i]);
    }

    candidate_list pairs = {0};
    candidate_list triples = {0};
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            if (entries[a] + entries[b] == 2020)
                ARRAY_PUSH(&pairs, entries[a] * entries[b]);
            for (int c = 0; c < b; c++)
                if (entries[a] + entries[b] + entries[c] == 2020)
                    ARRAY_PUSH(&triples, entries[a] * entries[b] * entries[c]);
        }
    }
    sample_set_unique_answer(sample, 1, &pairs);
    sample_set_unique_answer(sample, 2, &triples);
}

MODEL(.puzzle = {2020, 1}, .rounds = 2000, .generate = generate)
