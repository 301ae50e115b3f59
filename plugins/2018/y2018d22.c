/*
 * 2018 day 22, Mode Maze.
 *
 * Part 2 is an A* search over regions and tools. It estimates the time left as the distance to the
 * target, and one change if the torch is not in hand. So a move adds 0 or 2 minutes to the estimate
 * of the whole route, and a change at most 14. The best route may stray far from the target, so the
 * cave grows whenever the search reaches its edge.
 */
#include "kit/bucket_queue.h"
#include "kit/kit.h"
#include "kit/point.h"

enum { MODULUS = 20183, X_FACTOR = 16807, Y_FACTOR = 48271, CHANGE = 7 };
enum { MAX_SIDE = 1 << 15, MAX_REGIONS = 1 << 25 };

/* Each tool has the number of the type of region in which it is of no use. */
enum tool { NEITHER, TORCH, GEAR, TOOLS };

/* A state is y, x and the tool in one word. */
enum { X_STEP = 4, Y_STEP = X_STEP * MAX_SIDE };

/* A region is its type times TYPE, and a bit for each tool with which it is yet to be visited. */
enum { TYPE = 1 << TOOLS };

struct cave {
    const struct kit_run *run;
    uint32_t depth;
    uint32_t target_x;
    uint32_t target_y;
    uint32_t width;
    uint32_t height;
    uint8_t *regions;
    uint16_t *bottom; /* the erosion levels along the two edges that move */
    uint16_t *right;
};

static struct cave parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct cave cave = {.run = run};
    kit_expect_literal(&scan, "depth: ");
    cave.depth = (uint32_t)(kit_parse_int(&scan, 0, INT64_MAX) % MODULUS);
    kit_expect_literal(&scan, "\n");
    kit_expect_literal(&scan, "target: ");
    struct kit_point target = kit_parse_point(&scan, ",", 0, INT32_MAX);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    cave.target_x = (uint32_t)target.x;
    cave.target_y = (uint32_t)target.y;
    return cave;
}

/* Surveys a row from x on. The regions above and to the left are known. */
static void survey(const struct cave *old, uint32_t x, uint32_t y)
{
    const struct cave cave = *old; /* a copy that no store can alias */
    uint32_t level = cave.right[y];
    for (; x < cave.width; x++) {
        uint32_t index = level * cave.bottom[x];
        if (KIT_UNLIKELY(x == 0 || y == 0))
            index = x * X_FACTOR + y * Y_FACTOR;
        if (KIT_UNLIKELY(y == cave.target_y && x == cave.target_x))
            index = 0;
        level = (index + cave.depth) % MODULUS;
        cave.bottom[x] = (uint16_t)level;
        uint32_t type = level % TOOLS;
        cave.regions[y * cave.width + x] = (uint8_t)(type * TYPE + TYPE - 1 - (1U << type));
    }
    cave.right[y] = (uint16_t)level;
}

static uint16_t *longer(const struct kit_run *run, const uint16_t *edge, size_t old, size_t length)
{
    uint16_t *levels = KIT_NEW_ZEROED(run, uint16_t, length);
    return old > 0 ? memcpy(levels, edge, old * sizeof *edge) : levels;
}

/* Returns false if that size is beyond the limits. */
static bool grow(struct cave *cave, uint32_t width, uint32_t height)
{
    if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_REGIONS)
        return false;
    const struct cave old = *cave;
    cave->width = width;
    cave->height = height;
    cave->regions = KIT_NEW(cave->run, uint8_t, (size_t)width *height);
    cave->bottom = longer(cave->run, old.bottom, old.width, width);
    cave->right = longer(cave->run, old.right, old.height, height);
    for (uint32_t y = 0; y < height; y++) {
        if (y < old.height)
            memcpy(cave->regions + (size_t)y * width, old.regions + (size_t)y * old.width,
                   old.width);
        survey(cave, y < old.height ? old.width : 0, y);
    }
    return true;
}

static void too_large(const struct cave *cave, int part)
{
    kit_report_no_answer(cave->run, part,
                         "the cave is beyond this solver's limit of %d regions, and %d to a side",
                         MAX_REGIONS, MAX_SIDE);
}

static int64_t risk(const struct cave *cave)
{
    int64_t sum = 0;
    for (size_t y = 0; y <= cave->target_y; y++)
        for (size_t x = 0; x <= cave->target_x; x++)
            sum += cave->regions[y * cave->width + x] / TYPE;
    return sum;
}

/* A length for a side that goes on past `at`. Its reach beyond the target grows by half. */
static uint32_t side_past(uint32_t at, uint32_t side, uint32_t target)
{
    return at + 1 < side ? side : side + (side - target) / 2 + 16;
}

/* Queues what follows a state. It is marked as visited, and is not at a moving edge of the cave. */
static void branch(const struct cave *cave, struct kit_bucket_queue *queue, uint32_t state)
{
    const struct kit_run *run = cave->run;
    uint32_t x = state % Y_STEP / X_STEP;
    uint32_t y = state / Y_STEP;
    enum tool tool = state % X_STEP;
    const uint8_t *region = &cave->regions[y * cave->width + x];
    size_t key = queue->key;
    if (x > 0 && region[-1] >> tool & 1)
        kit_bucket_queue_push(run, queue, key + (x > cave->target_x ? 0 : 2), state - X_STEP);
    if (region[1] >> tool & 1)
        kit_bucket_queue_push(run, queue, key + (x < cave->target_x ? 0 : 2), state + X_STEP);
    if (y > 0 && *(region - cave->width) >> tool & 1)
        kit_bucket_queue_push(run, queue, key + (y > cave->target_y ? 0 : 2), state - Y_STEP);
    if (region[cave->width] >> tool & 1)
        kit_bucket_queue_push(run, queue, key + (y < cave->target_y ? 0 : 2), state + Y_STEP);
    if (*region % TYPE != 0) {
        enum tool other = kit_find_lowest_bit(*region);
        size_t changes = 1U + (tool == TORCH) - (other == TORCH);
        kit_bucket_queue_push(run, queue, key + CHANGE * changes, state - tool + other);
    }
}

/* Any two types share a tool, so the queue never runs dry. */
static void part2(struct cave *cave)
{
    uint32_t goal = cave->target_y * Y_STEP + cave->target_x * X_STEP + TORCH;
    struct kit_bucket_queue queue =
        kit_create_bucket_queue(cave->run, cave->target_x + cave->target_y, (size_t)2 * CHANGE);
    for (uint32_t state = TORCH; state != goal; state = kit_bucket_queue_pop(&queue)) {
        uint32_t x = state % Y_STEP / X_STEP;
        uint32_t y = state / Y_STEP;
        uint8_t *region = &cave->regions[y * cave->width + x];
        uint8_t bit = (uint8_t)(1U << state % X_STEP);
        if (!(*region & bit))
            continue;
        *region ^= bit;
        if ((x + 1 == cave->width || y + 1 == cave->height) &&
            !grow(cave, side_past(x, cave->width, cave->target_x),
                  side_past(y, cave->height, cave->target_y))) {
            too_large(cave, 2);
            return;
        }
        branch(cave, &queue, state);
    }
    kit_answer_int(cave->run, 2, (int64_t)queue.key);
}

static void solve(struct kit_run *run)
{
    struct cave cave = parse(run);
    if (!grow(&cave, cave.target_x + 1, cave.target_y + 1)) {
        too_large(&cave, 1);
        too_large(&cave, 2);
        return;
    }
    kit_answer_int(run, 1, risk(&cave));
    if (cave.regions[0] / TYPE == TORCH)
        kit_report_no_answer(run, 2,
                             "the mouth and the target are wet, where the torch cannot be used");
    else
        part2(&cave);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "depth: %d\ntarget: "},
};

KIT_PUZZLE(.year = 2018, .day = 22, .parts = 2, .title = "Mode Maze")
