/* Four-Dimensional Adventure, measuring every pair. */
#include "support/model.h"

enum { MAX_POINTS = 150, AXES = 4 };

static bool is_near(const int *a, const int *b)
{
    int distance = 0;
    for (int axis = 0; axis < AXES; axis++)
        distance += abs(a[axis] - b[axis]);
    return distance <= 3;
}

/* Some coordinates lie a multiple of 128 from the rest. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int points[MAX_POINTS][AXES];
    int labels[MAX_POINTS];
    int count = random_next_int(random, 1, MAX_POINTS);
    int spread = random_next_int(random, 1, 5);
    int constellations = count;
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < AXES; axis++) {
            points[i][axis] = random_next_int(random, -spread, spread);
            if (random_next_bool(random, 10))
                points[i][axis] += 128 * random_next_int(random, -2, 2);
            buffer_append_format(&sample->text, "%d%c", points[i][axis],
                                 axis + 1 < AXES ? ',' : '\n');
        }
        labels[i] = i;
        for (int other = 0; other < i; other++) {
            int old = labels[other];
            if (old == i || !is_near(points[i], points[other]))
                continue;
            constellations--;
            for (int member = 0; member < i; member++)
                labels[member] = labels[member] == old ? i : labels[member];
        }
    }
    sample_set_answer(sample, 1, constellations);
}

MODEL(.puzzle = {2018, 25}, .rounds = 100, .generate = generate)
