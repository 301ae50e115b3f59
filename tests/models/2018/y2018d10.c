/* The Stars Align: a drawing is scattered by running time backward. */
#include "support/model.h"

enum { MAX_SIDE = 5, MAX_SPEED = 9 };

/* Points rush through each place in both directions, so any other second has a larger box. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int time = random_next_int(random, 0, sample->round % 2 ? 5 : 10'000'000);
    int width = random_next_int(random, 2, MAX_SIDE);
    int height = random_next_int(random, 1, MAX_SIDE);
    struct buffer drawing = {0};
    for (int y = 0; y < height; y++) {
        buffer_append_separator(&drawing, "\n");
        int length = y == 0 ? width : random_next_int(random, 1, width);
        buffer_append_format(&drawing, "%.*s%.*s", length, "#####", width - length, ".....");
        for (int x = 0; x < length; x++) {
            int across = random_next_int(random, 1, MAX_SPEED);
            int down = random_next_int(random, -MAX_SPEED, MAX_SPEED);
            for (int sign = -1; sign <= 1; sign += 2)
                buffer_append_format(&sample->text, "position=<%d, %d> velocity=<%d, %d>\n",
                                     x - sign * across * time, y - sign * down * time,
                                     sign * across, sign * down);
        }
    }
    sample->parts[0] = buffer_detach(&drawing);
    sample_set_answer(sample, 2, time);
}

MODEL(.puzzle = {2018, 10}, .rounds = 200, .generate = generate)
