/* Clumsy Crucible, a block at a time, improving every state until none improves. */
#include "support/model.h"
#include "support/solver.h"

#include <limits.h>
#include <string.h>

enum { MAX_SIDE = 24, LONGEST_RUN = 10, NO_WAY = INT_MAX };

static const int dx[] = {1, 0, -1, 0};
static const int dy[] = {0, 1, 0, -1};

struct city {
    char digits[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
};

struct state {
    int x;
    int y;
    int way;
    int straight; /* blocks moved in that direction */
    int loss;
};

static int least_loss(const struct city *city, int shortest, int longest)
{
    int known[MAX_SIDE][MAX_SIDE][4][LONGEST_RUN + 1] = {0}; /* one more than the loss, or 0 */
    int least = city->width * city->height == 1 ? 0 : NO_WAY;
    ARRAY(struct state) queue = {0};
    ARRAY_PUSH(&queue, (struct state){.way = 0});
    ARRAY_PUSH(&queue, (struct state){.way = 1});
    for (size_t i = 0; i < queue.count; i++) {
        struct state from = queue.items[i];
        if (from.x == city->width - 1 && from.y == city->height - 1 && from.straight >= shortest)
            least = MIN(least, from.loss);
        for (int way = 0; way < 4; way++) {
            bool turns = way != from.way;
            struct state to = {from.x + dx[way], from.y + dy[way], way,
                               turns ? 1 : from.straight + 1, from.loss};
            if (way == (from.way + 2) % 4 || (turns && from.straight < shortest) ||
                to.straight > longest || to.x < 0 || to.x >= city->width || to.y < 0 ||
                to.y >= city->height)
                continue;
            to.loss += city->digits[to.y][to.x] - '0';
            int *best = &known[to.y][to.x][way][to.straight];
            if (*best == 0 || to.loss + 1 < *best) {
                *best = to.loss + 1;
                ARRAY_PUSH(&queue, to);
            }
        }
    }
    free(queue.items);
    return least;
}

/* Cheap lanes between dear blocks reward detours, and equal digits fill the buckets. */
static void generate(struct sample *sample)
{
    static const char *const palettes[] = {"123456789", "0123456789", "1199", "0099", "0", "9"};
    struct random *random = &sample->random;
    const char *palette = palettes[sample->round % LENGTH(palettes)];
    struct city city = {.width = random_next_int(random, 1, MAX_SIDE)};
    city.height = random_next_int(random, 1, MAX_SIDE);
    for (int y = 0; y < city.height; y++) {
        for (int x = 0; x < city.width; x++)
            city.digits[y][x] = palette[random_next_int(random, 0, (int)strlen(palette) - 1)];
        buffer_append_format(&sample->text, "%.*s\n", city.width, city.digits[y]);
    }
    int losses[] = {least_loss(&city, 1, 3), least_loss(&city, 4, LONGEST_RUN)};
    for (int part = 0; part < 2; part++)
        if (losses[part] != NO_WAY)
            sample_set_answer(sample, part + 1, losses[part]);
}

static void refuses_a_huge_map(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 200'000; i++)
        buffer_append_string(&text, "12345678");
    buffer_append_string(&text, "\n");
    assert_rejected(solver_run((struct puzzle){2023, 17}, text.data, nullptr),
                    "limit of 33554432 blocks");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(refuses_a_huge_map),
};

MODEL(.puzzle = {2023, 17}, .rounds = 240, .generate = generate, EXTRA_TESTS(more))
