/* Chronal Coordinates, measuring from every place of a field that is wider than any region. */
#include "support/model.h"

enum { MAX_POINTS = 12, SIDE = 12, MARGIN = 10, TIE = MAX_POINTS };

/* Returns the closest point, or TIE. */
static int measure(int points[][2], int count, int x, int y, int *sum)
{
    int closest = TIE;
    int least = INT32_MAX;
    for (int i = 0; i < count; i++) {
        int distance = abs(points[i][0] - x) + abs(points[i][1] - y);
        *sum += distance;
        if (distance <= least) {
            closest = distance < least ? i : TIE;
            least = distance;
        }
    }
    return closest;
}

static void generate(struct sample *sample)
{
    int points[MAX_POINTS][2];
    int count = random_next_int(&sample->random, 1, MAX_POINTS);
    for (int i = 0; i < count; i++) {
        points[i][0] = random_next_int(&sample->random, -SIDE / 2, SIDE / 2);
        points[i][1] = random_next_int(&sample->random, -SIDE / 2, SIDE / 2);
        buffer_append_format(&sample->text, "%d, %d\n", points[i][0], points[i][1]);
    }
    int limit = random_next_int(&sample->random, 1, MARGIN * count);
    parameter_values_set(&sample->params, "limit", limit, 0);

    int areas[TIE + 1] = {0};
    bool is_infinite[TIE + 1] = {0};
    int region = 0;
    int rim = SIDE / 2 + MARGIN;
    for (int y = -rim; y <= rim; y++)
        for (int x = -rim; x <= rim; x++) {
            int sum = 0;
            int closest = measure(points, count, x, y, &sum);
            areas[closest]++;
            is_infinite[closest] |= abs(x) == rim || abs(y) == rim;
            region += sum < limit;
        }
    int largest = 0;
    for (int i = 0; i < count; i++)
        if (!is_infinite[i] && areas[i] > largest)
            largest = areas[i];
    if (largest > 0)
        sample_set_answer(sample, 1, largest);
    sample_set_answer(sample, 2, region);
}

MODEL(.puzzle = {2018, 6}, .rounds = 300, .generate = generate)
