/* No Time for a Taxicab, one block at a time. */
#include "support/model.h"

#include <stdlib.h>

enum { MOST_LEGS = 14, MOST_BLOCKS = 6, REACH = MOST_LEGS * MOST_BLOCKS };

/* Legs of no blocks let the walk go straight on, or turn back. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    bool visited[2 * REACH + 1][2 * REACH + 1] = {{false}};
    int x = 0;
    int y = 0;
    int heading = 0;
    for (int leg = random_next_int(random, 1, MOST_LEGS); leg > 0; leg--) {
        bool right = random_next_bool(random, 50);
        int blocks = random_next_int(random, 0, MOST_BLOCKS);
        buffer_append_format(&sample->text, "%c%d%s", right ? 'R' : 'L', blocks,
                             leg > 1 ? ", " : "\n");
        heading = (heading + (right ? 1 : 3)) % 4;
        for (; blocks > 0; blocks--) {
            visited[REACH + y][REACH + x] = true;
            x += (heading == 1) - (heading == 3);
            y += (heading == 0) - (heading == 2);
            if (visited[REACH + y][REACH + x] && !sample->parts[1])
                sample_set_answer(sample, 2, abs(x) + abs(y));
        }
    }
    sample_set_answer(sample, 1, abs(x) + abs(y));
}

MODEL(.puzzle = {2016, 1}, .rounds = 400, .generate = generate)
