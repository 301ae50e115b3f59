/* A Maze of Twisty Trampolines, one jump at a time. */
#include "support/model.h"

enum { MOST = 70 };

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int count = random_next_int(random, 1, MOST);
    int wild_percent = random_next_int(random, 0, 2) * 8;
    int offsets[2][MOST];
    for (int i = 0; i < count; i++) {
        bool wild = random_next_bool(random, wild_percent);
        offsets[0][i] = wild ? random_next_int(random, -i - 2, 30) : random_next_int(random, -i, 3);
        offsets[1][i] = offsets[0][i];
        buffer_append_format(&sample->text, "%d\n", offsets[0][i]);
    }
    for (int part = 1; part <= 2; part++) {
        int jumps = 0;
        for (int at = 0; at >= 0 && at < count; jumps++) {
            int *offset = &offsets[part - 1][at];
            at += *offset;
            *offset += part == 2 && *offset >= 3 ? -1 : 1;
        }
        sample_set_answer(sample, part, jumps);
    }
}

MODEL(.puzzle = {2017, 5}, .rounds = 300, .generate = generate)
