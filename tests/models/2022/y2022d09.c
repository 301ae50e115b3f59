/* Rope Bridge, moving every knot at every step. */
#include "support/model.h"

enum { KNOTS = 10 };

struct point {
    int x;
    int y;
};

typedef ARRAY(struct point) point_list;

static int compare_points(const void *left, const void *right)
{
    const struct point *a = left;
    const struct point *b = right;
    return a->x != b->x ? a->x - b->x : a->y - b->y;
}

static int64_t count_distinct(point_list *points)
{
    qsort(points->items, points->count, sizeof *points->items, compare_points);
    int64_t count = 1;
    for (size_t i = 1; i < points->count; i++)
        count += compare_points(&points->items[i - 1], &points->items[i]) != 0;
    return count;
}

static int towards(int from, int to)
{
    return (to > from) - (to < from);
}

static void step(struct point rope[KNOTS], char direction)
{
    rope[0].x += (direction == 'R') - (direction == 'L');
    rope[0].y += (direction == 'U') - (direction == 'D');
    for (int i = 1; i < KNOTS; i++) {
        if (abs(rope[i - 1].x - rope[i].x) > 1 || abs(rope[i - 1].y - rope[i].y) > 1) {
            rope[i].x += towards(rope[i].x, rope[i - 1].x);
            rope[i].y += towards(rope[i].y, rope[i - 1].y);
        }
    }
}

static void generate(struct sample *sample)
{
    static const int longest_motions[] = {12, 2, 20, 70};
    struct random *random = &sample->random;
    struct point rope[KNOTS] = {0};
    point_list visited[2] = {0};
    ARRAY_PUSH(&visited[0], rope[1]);
    ARRAY_PUSH(&visited[1], rope[KNOTS - 1]);
    const int sizes[] = {random_next_int(random, 1, 50), 2000, 20000};
    for (int motions = sizes[sample->size]; motions > 0; motions--) {
        char direction = "UDLR"[random_next_int(random, 0, 3)];
        int steps =
            random_next_int(random, 0, longest_motions[sample->round % LENGTH(longest_motions)]);
        buffer_append_format(&sample->text, "%c %d\n", direction, steps);
        for (; steps > 0; steps--) {
            step(rope, direction);
            ARRAY_PUSH(&visited[0], rope[1]);
            ARRAY_PUSH(&visited[1], rope[KNOTS - 1]);
        }
    }
    for (int i = 0; i < 2; i++) {
        sample_set_answer(sample, i + 1, count_distinct(&visited[i]));
        free(visited[i].items);
    }
}

MODEL(.puzzle = {2022, 9}, .rounds = 200, .generate = generate, .supports_sizes = true)
