/* Shuttle Search by trying one minute after another. Small inputs only. */
#include "support/candidates.h"

enum { LONGEST = 16, LARGEST_ID = 12, COMMON_PERIOD = 27720 /* of all IDs up to the largest */ };

static bool all_in_step(const int *ids, int count, int time)
{
    for (int offset = 0; offset < count; offset++)
        if (ids[offset] != 0 && (time + offset) % ids[offset] != 0)
            return false;
    return true;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int arrival = random_next_int(random, 0, 1000);
    int count = random_next_int(random, 1, LONGEST);
    int sure_bus = random_next_int(random, 0, count - 1);
    int ids[LONGEST] = {0};
    buffer_append_format(&sample->text, "%d\n", arrival);
    for (int i = 0; i < count; i++) {
        if (i == sure_bus || random_next_bool(random, 25)) {
            ids[i] = random_next_int(random, 1, LARGEST_ID);
            buffer_append_format(&sample->text, "%d", ids[i]);
        }
        buffer_append_format(&sample->text, "%s%c", ids[i] ? "" : "x", i + 1 < count ? ',' : '\n');
    }

    candidate_list products = {0};
    for (int wait = 0; products.count == 0; wait++)
        for (int i = 0; i < count; i++)
            if (ids[i] != 0 && (arrival + wait) % ids[i] == 0)
                ARRAY_PUSH(&products, ids[i] * wait);
    sample_set_unique_answer(sample, 1, &products);

    for (int time = 0; time < COMMON_PERIOD && !sample->parts[1]; time++)
        if (all_in_step(ids, count, time))
            sample_set_answer(sample, 2, time);
}

MODEL(.puzzle = {2020, 13}, .rounds = 600, .generate = generate)
