/* Experimental Emergency Teleportation, by counting the ranges at every point. */
#include "support/model.h"

#include <stdlib.h>

enum { MOST = 12, REACH = 5 };

struct bot {
    int x;
    int y;
    int z;
    int radius;
};

static bool reaches(const struct bot *bot, int x, int y, int z)
{
    return abs(bot->x - x) + abs(bot->y - y) + abs(bot->z - z) <= bot->radius;
}

static void part1(struct sample *sample, const struct bot *bots, int count)
{
    int largest = -1;
    int answer = 0; /* if the strongest differ */
    for (const struct bot *bot = bots; bot < bots + count; bot++) {
        int within = 0;
        for (int i = 0; i < count; i++)
            within += reaches(bot, bots[i].x, bots[i].y, bots[i].z);
        if (bot->radius >= largest) {
            answer = bot->radius > largest || within == answer ? within : 0;
            largest = bot->radius;
        }
    }
    if (answer > 0)
        sample_set_answer(sample, 1, answer);
}

/* A point beyond all bots gains by a step toward the origin, so it is not the best. */
static void part2(struct sample *sample, const struct bot *bots, int count)
{
    int most = 0;
    int nearest = 0;
    for (int x = -REACH; x <= REACH; x++) {
        for (int y = -REACH; y <= REACH; y++) {
            for (int z = -REACH; z <= REACH; z++) {
                int ranges = 0;
                for (int i = 0; i < count; i++)
                    ranges += reaches(&bots[i], x, y, z);
                int distance = abs(x) + abs(y) + abs(z);
                if (ranges > most || (ranges == most && distance < nearest)) {
                    most = ranges;
                    nearest = distance;
                }
            }
        }
    }
    sample_set_answer(sample, 2, nearest);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct bot bots[MOST];
    int count = random_next_int(random, 1, MOST);
    int low = random_next_int(random, -REACH, REACH - 1);
    int largest = random_next_int(random, 1, REACH - low + 1);
    for (struct bot *bot = bots; bot < bots + count; bot++) {
        bot->x = random_next_int(random, low, REACH);
        bot->y = -random_next_int(random, low, REACH);
        bot->z = random_next_int(random, low, REACH);
        bot->radius = random_next_int(random, 0, largest);
        buffer_append_format(&sample->text, "pos=<%d,%d,%d>, r=%d\n", bot->x, bot->y, bot->z,
                             bot->radius);
    }
    part1(sample, bots, count);
    part2(sample, bots, count);
}

MODEL(.puzzle = {2018, 23}, .rounds = 300, .generate = generate)
