/* Like a Rogue, one tile at a time. */
#include "support/model.h"

#include <string.h>

enum { MOST_WIDTH = 600 };

static int64_t count_safe(const char *first, int width, int rows)
{
    bool traps[MOST_WIDTH + 2] = {false};
    for (int x = 1; x <= width; x++)
        traps[x] = first[x - 1] == '^';
    int64_t safe = 0;
    for (; rows > 0; rows--) {
        bool next[MOST_WIDTH + 2] = {false};
        for (int x = 1; x <= width; x++) {
            int above = 4 * traps[x - 1] + 2 * traps[x] + traps[x + 1];
            next[x] = above == 6 || above == 3 || above == 4 || above == 1;
            safe += !traps[x];
        }
        memcpy(traps, next, sizeof traps);
    }
    return safe;
}

/* Some rooms are wider than a vector has bits, and most have more rows. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int width = random_next_int(random, 1, sample->round % 8 == 0 ? MOST_WIDTH : 70);
    for (int x = 0; x < width; x++)
        buffer_append_string(&sample->text, random_next_bool(random, 50) ? "^" : ".");
    buffer_append_string(&sample->text, "\n");
    for (int part = 1; part <= 2; part++) {
        int rows = random_next_int(random, 1, part == 1 ? 70 : 1200);
        parameter_values_set(&sample->params, part == 1 ? "rows1" : "rows2", rows, 0);
        sample_set_answer(sample, part, count_safe(sample->text.data, width, rows));
    }
}

MODEL(.puzzle = {2016, 18}, .rounds = 60, .generate = generate)
