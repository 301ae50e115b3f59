/* Particle Swarm, tick by tick, with numbers so small that all collisions come early. */
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

enum { MOST = 12, TICKS = 200, LATE = 100'000 };

struct particle {
    int64_t p[3];
    int64_t v[3];
    int64_t a[3];
    int end; /* the tick that destroys it */
};

static void part1(struct sample *sample, const struct particle *particles, int count)
{
    int64_t least = INT64_MAX;
    int closest = -1;
    for (int i = 0; i < count; i++) {
        int64_t distance = 0;
        for (int k = 0; k < 3; k++)
            distance += llabs(particles[i].p[k] + particles[i].v[k] * LATE +
                              particles[i].a[k] * LATE * (LATE + 1) / 2);
        if (distance <= least) {
            closest = distance < least ? i : -1;
            least = distance;
        }
    }
    if (closest >= 0)
        sample_set_answer(sample, 1, closest);
}

static void part2(struct sample *sample, struct particle *particles, int count)
{
    for (int tick = 0; tick < TICKS; tick++) {
        for (struct particle *a = particles; a < particles + count; a++)
            for (struct particle *b = particles; b < a; b++)
                if (a->end >= tick && b->end >= tick && a->p[0] == b->p[0] && a->p[1] == b->p[1] &&
                    a->p[2] == b->p[2])
                    a->end = b->end = tick;
        for (struct particle *a = particles; a < particles + count; a++)
            for (int k = 0; k < 3; k++) {
                a->v[k] += a->a[k];
                a->p[k] += a->v[k];
            }
    }
    int left = 0;
    for (int i = 0; i < count; i++)
        left += particles[i].end == TICKS;
    sample_set_answer(sample, 2, left);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct particle particles[MOST];
    memset(particles, 0, sizeof particles);
    int count = random_next_int(random, 1, MOST);
    int reach = random_next_int(random, 1, 40);
    int axes = random_next_int(random, 1, 7);
    for (struct particle *a = particles; a < particles + count; a++) {
        a->end = TICKS;
        for (int k = 0; k < 3; k++)
            if (axes >> k & 1) {
                a->p[k] = random_next_int(random, -reach, reach);
                a->v[k] = random_next_int(random, -reach / 4, reach / 4);
                a->a[k] = random_next_int(random, -2, 2) / 2;
            }
        buffer_append_format(&sample->text, "p=<%d,%d,%d>, v=<%d,%d,%d>, a=<%d,%d,%d>\n",
                             (int)a->p[0], (int)a->p[1], (int)a->p[2], (int)a->v[0], (int)a->v[1],
                             (int)a->v[2], (int)a->a[0], (int)a->a[1], (int)a->a[2]);
    }
    part1(sample, particles, count);
    part2(sample, particles, count);
}

MODEL(.puzzle = {2017, 20}, .rounds = 300, .generate = generate)
