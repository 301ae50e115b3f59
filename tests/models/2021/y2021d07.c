/* The Treachery of Whales, with every place tried. Small inputs only. */
#include "support/model.h"

#include <stdlib.h>

enum { PLACES = 60 };

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int fuel[2][PLACES] = {0};
    int crowded = random_next_int(random, 0, PLACES - 1);
    for (int left = random_next_int(random, 1, 12); left > 0; left--) {
        int crab = random_next_bool(random, 50) ? crowded : random_next_int(random, 0, PLACES - 1);
        buffer_append_format(&sample->text, "%d%c", crab, left > 1 ? ',' : '\n');
        for (int place = 0; place < PLACES; place++) {
            for (int step = 1; step <= abs(crab - place); step++) {
                fuel[0][place]++;
                fuel[1][place] += step;
            }
        }
    }
    for (int part = 0; part < 2; part++) {
        int least = fuel[part][0];
        for (int place = 1; place < PLACES; place++)
            least = MIN(least, fuel[part][place]);
        sample_set_answer(sample, part + 1, least);
    }
}

MODEL(.puzzle = {2021, 7}, .rounds = 300, .generate = generate)
