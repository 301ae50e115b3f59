/*
 * 2023 day 17, Clumsy Crucible.
 *
 * A whole straight run is one move, and runs across and down take turns. So a state is only a block
 * and the axis of the next run. Dijkstra's search needs no heap, since a move loses at most 90: the
 * states wait in a ring of buckets, one for each amount of heat lost.
 *
 * A move is a gain if it beats the best known way to its state, and a branch on that would often be
 * mispredicted. So all moves from a batch of states are written down, each over the one before
 * unless that was a gain, and the gains are filed in their buckets afterwards.
 */
#include "kit/bucket_queue.h"
#include "kit/grid.h"
#include "kit/kit.h"

enum { LONGEST_RUN = 10, MOST_LOSS = 9 * LONGEST_RUN, BATCH = 64, MAX_BLOCKS = 1 << 25 };
enum axis { ACROSS, DOWN, AXES };

constexpr uint32_t UNREACHED = UINT32_MAX;

/* The map lies within a margin as wide as the longest run. A state is block * AXES + axis. */
struct city {
    uint8_t *losses; /* by block */
    size_t blocks;
    size_t width;
    size_t height;
    size_t stride;
};

struct crucible {
    unsigned shortest_run;
    unsigned longest_run;
};

struct arrival {
    uint32_t state;
    uint32_t loss;
};

struct search {
    uint32_t *least; /* by state, the least loss known; 0 in the margin, where nothing gains */
    struct kit_bucket_queue queue;
};

static size_t block_at(const struct city *city, size_t x, size_t y)
{
    return (y + LONGEST_RUN) * city->stride + x;
}

static struct city parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "0-9", "a digit");
    struct city city = {
        .width = grid.width, .height = grid.height, .stride = grid.width + LONGEST_RUN};
    city.blocks = (grid.height + 2 * LONGEST_RUN) * city.stride;
    if (city.blocks > MAX_BLOCKS)
        kit_reject_input(run, nullptr,
                         "the map and its margin are beyond this solver's limit of %d blocks",
                         MAX_BLOCKS);
    city.losses = KIT_NEW_ZEROED(run, uint8_t, city.blocks);
    for (size_t y = 0; y < grid.height; y++) {
        uint8_t *losses = city.losses + block_at(&city, 0, y);
        const char *digits = kit_get_row(&grid, y);
        for (size_t x = 0; x < grid.width; x++)
            losses[x] = (uint8_t)(digits[x] - '0');
    }
    return city;
}

static void start(const struct kit_run *run, struct search *search, const struct city *city)
{
    uint32_t *least = KIT_NEW_ZEROED(run, uint32_t, city->blocks *AXES);
    for (size_t y = 0; y < city->height; y++)
        memset(least + block_at(city, 0, y) * AXES, 0xFF, city->width * AXES * sizeof *least);
    *search = (struct search){least, kit_create_bucket_queue(run, 0, MOST_LOSS)};
    for (enum axis axis = 0; axis < AXES; axis++) {
        uint32_t state = (uint32_t)(block_at(city, 0, 0) * AXES + axis);
        least[state] = 0;
        kit_bucket_queue_push(run, &search->queue, 0, state);
    }
}

/* Takes some states of the least loss, and counts those that no better way has reached since. */
static size_t take_batch(struct search *search, uint32_t batch[BATCH])
{
    size_t count = 0;
    do {
        batch[count] = kit_bucket_queue_pop(&search->queue);
        count += search->least[batch[count]] == search->queue.key;
    } while (count < BATCH && kit_bucket_queue_has_current_key(&search->queue));
    return count;
}

/* Appends the runs in one direction that are gains to a list, and returns its new end. */
[[gnu::always_inline]] static inline struct arrival *
try_runs(const uint8_t *losses, uint32_t *least, struct crucible crucible, struct arrival from,
         ptrdiff_t step, struct arrival *gain)
{
    const uint8_t *block = losses + from.state / AXES;
    ptrdiff_t state = from.state ^ 1; /* with the other axis */
    uint32_t loss = from.loss;
#pragma GCC unroll 10
    for (unsigned length = 1; length <= crucible.longest_run; length++) {
        block += step;
        state += step * AXES;
        loss += *block;
        if (length < crucible.shortest_run)
            continue;
        uint32_t known = least[state];
        least[state] = KIT_MIN(known, loss);
        *gain = (struct arrival){(uint32_t)state, loss};
        gain += loss < known;
    }
    return gain;
}

/* The loss at the goal, or UNREACHED. Inline, so that the lengths of the runs are constants. */
[[gnu::always_inline]] static inline uint32_t
least_loss(const struct kit_run *run, const struct city *city, struct crucible crucible)
{
    struct search search;
    start(run, &search, city);
    const ptrdiff_t steps[AXES] = {[ACROSS] = 1, [DOWN] = (ptrdiff_t)city->stride};
    const uint32_t *goal = search.least + block_at(city, city->width - 1, city->height - 1) * AXES;
    uint32_t batch[BATCH] = {0};
    while (search.queue.count > 0 && search.queue.key < KIT_MIN(goal[ACROSS], goal[DOWN])) {
        struct arrival gains[BATCH * 2 * LONGEST_RUN];
        struct arrival *end = gains;
        size_t count = take_batch(&search, batch);
        for (size_t i = 0; i < count; i++) {
            struct arrival from = {batch[i], (uint32_t)search.queue.key};
            ptrdiff_t step = steps[from.state % AXES];
            end = try_runs(city->losses, search.least, crucible, from, step, end);
            end = try_runs(city->losses, search.least, crucible, from, -step, end);
        }
        for (const struct arrival *gain = gains; gain < end; gain++)
            kit_bucket_queue_push(run, &search.queue, gain->loss, gain->state);
    }
    return KIT_MIN(goal[ACROSS], goal[DOWN]);
}

static void answer(const struct kit_run *run, int part, uint32_t loss)
{
    if (loss == UNREACHED)
        kit_report_no_answer(run, part, "the crucible cannot stop on the bottom right block");
    else
        kit_answer_int(run, part, loss);
}

static void solve(struct kit_run *run)
{
    struct city city = parse(run);
    answer(run, 1, least_loss(run, &city, (struct crucible){1, 3}));
    answer(run, 2, least_loss(run, &city, (struct crucible){4, LONGEST_RUN}));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[1-9]", .layout = KIT_NO_BLANK_LINES, .height = {125, 160},
     .max_width = {125, 160}},
    {ADVENTD_POSSIBLY, .lines = "%[1-9]", .layout = KIT_RECTANGLE, .height = {125},
     .max_width = {125}},
    {ADVENTD_POSSIBLY, .lines = "%[1-9]", .layout = KIT_RECTANGLE, .height = {5, 40},
     .max_width = {11, 40}},
};

KIT_PUZZLE(.year = 2023, .day = 17, .parts = 2, .title = "Clumsy Crucible")
