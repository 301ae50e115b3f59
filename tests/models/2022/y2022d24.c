/* Blizzard Basin, as a search over places and minutes of the period. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

/* Rows 0 and height + 1 are the walls with the gates. */
struct valley {
    const char *text;
    int width;
    int height;
};

struct state {
    int x, y, minute;
};

static char inside(const struct valley *valley, int x, int y)
{
    x = (x % valley->width + valley->width) % valley->width;
    y = (y % valley->height + valley->height) % valley->height;
    return valley->text[(y + 1) * (valley->width + 3) + x + 1];
}

static bool is_safe(const struct valley *valley, struct state at)
{
    if (at.y < 0 || at.y > valley->height + 1 ||
        valley->text[at.y * (valley->width + 3) + at.x] == '#')
        return false;
    int x = at.x - 1;
    int y = at.y - 1;
    return y == -1 || y == valley->height ||
           (inside(valley, x - at.minute, y) != '>' && inside(valley, x + at.minute, y) != '<' &&
            inside(valley, x, y - at.minute) != 'v' && inside(valley, x, y + at.minute) != '^');
}

/* The state on first reaching a row, whose minute is -1 if that never happens. */
static struct state cross(const struct valley *valley, struct state start, int row)
{
    static const int steps[][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int period = valley->width * valley->height;
    int places = (valley->width + 2) * (valley->height + 2);
    bool *seen = check_allocation(calloc((size_t)places, (size_t)period));
    ARRAY(struct state) queue = {0};
    ARRAY_PUSH(&queue, start);
    size_t head = 0;
    for (; head < queue.count && queue.items[head].y != row; head++) {
        for (size_t i = 0; i < LENGTH(steps); i++) {
            struct state at = queue.items[head];
            at = (struct state){at.x + steps[i][0], at.y + steps[i][1], at.minute + 1};
            int index = at.minute % period * places + at.y * (valley->width + 2) + at.x;
            if (is_safe(valley, at) && !seen[index]) {
                seen[index] = true;
                ARRAY_PUSH(&queue, at);
            }
        }
    }
    struct state end = head < queue.count ? queue.items[head] : (struct state){.minute = -1};
    free(queue.items);
    free(seen);
    return end;
}

static void add_wall(struct buffer *text, int width, int gate)
{
    for (int x = 0; x < width + 2; x++)
        buffer_append_string(text, x == gate ? "." : "#");
    buffer_append_string(text, "\n");
}

/* Gates lie anywhere, blizzards blow in every column, and many valleys have no way through. */
static void generate(struct sample *sample)
{
    static const int sizes[][2] = {{3, 3}, {6, 6}, {9, 4}, {8, 20}, {12, 9}, {150, 3}};
    struct random *random = &sample->random;
    const int *size = sizes[sample->round % LENGTH(sizes)];
    int width = random_next_int(random, 1, size[0]);
    int height = random_next_int(random, 1, size[1]);
    int density = random_next_int(random, 0, 100);
    struct state at = {.x = random_next_int(random, 1, width)};
    add_wall(&sample->text, width, at.x);
    for (int y = 0; y < height; y++) {
        buffer_append_string(&sample->text, "#");
        for (int x = 0; x < width; x++)
            buffer_append_format(
                &sample->text, "%c",
                random_next_bool(random, density) ? "<>^v"[random_next_int(random, 0, 3)] : '.');
        buffer_append_string(&sample->text, "#\n");
    }
    add_wall(&sample->text, width, random_next_int(random, 1, width));

    struct valley valley = {sample->text.data, width, height};
    for (int trip = 0; trip < 3 && at.minute >= 0; trip++) {
        at = cross(&valley, at, trip == 1 ? 0 : height + 1);
        if (at.minute >= 0 && trip != 1)
            sample_set_answer(sample, trip / 2 + 1, at.minute);
    }
}

/* No blizzards, and gates in opposite corners: a trip takes width + height minutes. */
static struct outcome solve_calm(int width, int height)
{
    struct buffer text = {0};
    add_wall(&text, width, 1);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width + 2; x++)
            buffer_append_string(&text, x == 0 ? "#" : x <= width ? "." : "#\n");
    add_wall(&text, width, width);
    struct outcome outcome = solver_run((struct puzzle){2022, 24}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

static void only_the_work_is_limited(void **)
{
    for (int upright = 0; upright <= 1; upright++) {
        assert_answers(upright ? solve_calm(5, 2500) : solve_calm(2500, 5), "2505", "7515");
    }
    assert_rejected(solve_calm(1, 40000), "limit of 2^36");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(only_the_work_is_limited),
};

MODEL(.puzzle = {2022, 24}, .rounds = 600, .generate = generate, EXTRA_TESTS(more))
