/*
 * 2022 day 17, Pyroclastic Flow.
 *
 * A row is a byte and a rock is a word, so a move is a shift and a test.
 *
 * The cycle is proved. Suppose that the same rock and jet are next as at an earlier mark, and that
 * no rock since has looked more than d rows below the top of that time. If the top d rows are also
 * as they were then, the same moves follow, and leave the same d rows again. The mark moves on at
 * doubling intervals until that happens.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { SHAPES = 5, FEW_ROCKS = 2022, MAX_PUSHES = 1 << 28 };

static const struct adventd_param params[] = {
    KIT_PARAM("rocks", 1'000'000'000'000, 0, 1'000'000'000'000'000'000, "how many fall in part 2"),
};

/* A row's bit 0 is its leftmost cell and bit 7 the wall, which both sides of a rock run into. */
enum { WALL = 0x80, FLOOR = 0xFF, GAP = 3, HEADROOM = 8 };
static const uint32_t rock_shapes[SHAPES] = {0x3C, 0x081C08, 0x10101C, 0x04040404, 0x0C0C};
static const uint8_t shape_heights[SHAPES] = {1, 3, 3, 4, 2};

struct tower {
    const char *jets;
    size_t jet_count;
    size_t jet;
    size_t pushes;
    uint8_t *rows; /* row 0 is the floor */
    size_t capacity;
    size_t height;
    size_t deepest;              /* the lowest row looked at since the mark */
    KIT_ARRAY(uint32_t) heights; /* before each rock */
};

static size_t parse(struct kit_run *run)
{
    return kit_parse_single_line(run, "<>", "'<' or '>'").length;
}

static void grow(const struct kit_run *run, struct tower *tower)
{
    size_t old = tower->capacity;
    tower->capacity = 2 * old + 4096;
    tower->rows = kit_grow_array(run, tower->rows, old, tower->capacity, 1);
    memset(tower->rows + old, WALL, tower->capacity - old);
    tower->rows[0] = FLOOR;
}

static uint32_t four_rows(const uint8_t *rows)
{
    uint32_t word;
    memcpy(&word, rows, sizeof word);
    return word;
}

static void drop_rock(const struct kit_run *run, struct tower *tower)
{
    if (tower->height + HEADROOM >= tower->capacity)
        grow(run, tower);
    size_t shape = tower->heights.count % SHAPES;
    KIT_PUSH(run, &tower->heights, (uint32_t)tower->height);

    uint32_t rock = rock_shapes[shape];
    size_t start = tower->height + GAP + 1;
    size_t y = start;
    size_t jet = tower->jet;
    uint32_t beside = WALL * 0x01010101U;
    for (;; y--) {
        unsigned turn = tower->jets[jet] == '>' ? 1 : 31;
        uint32_t pushed = rock << turn | rock >> (32 - turn);
        rock = pushed & beside ? rock : pushed;
        jet = jet + 1 == tower->jet_count ? 0 : jet + 1;
        uint32_t below = beside << 8 | tower->rows[y - 1];
        if (rock & below)
            break;
        beside = below;
    }
    rock |= four_rows(tower->rows + y);
    memcpy(tower->rows + y, &rock, sizeof rock);
    tower->jet = jet;
    tower->pushes += start - y + 1;
    tower->height = KIT_MAX(tower->height, y + shape_heights[shape] - 1);
    tower->deepest = KIT_MIN(tower->deepest, y - 1);
}

/* Drops rocks for about `pushes`. Returns their number once they are a proved cycle, or else 0. */
static size_t try_cycle(const struct kit_run *run, struct tower *tower, size_t pushes)
{
    struct tower mark = *tower;
    mark.rows = kit_grow_array(run, tower->rows, tower->height + 1, tower->height + 1, 1);
    tower->deepest = tower->height;
    while (tower->pushes - mark.pushes < pushes) {
        for (int i = 0; i < SHAPES; i++)
            drop_rock(run, tower);
        const uint8_t *now = tower->rows + tower->deepest + (tower->height - mark.height);
        if (tower->jet == mark.jet &&
            memcmp(mark.rows + tower->deepest, now, mark.height - tower->deepest + 1) == 0)
            return tower->heights.count - mark.heights.count;
    }
    return 0;
}

/* Either that many rocks have fallen, or the last `period` of them repeat for ever. */
static int64_t height_after(const struct tower *tower, size_t rocks, size_t period)
{
    if (rocks < tower->heights.count)
        return tower->heights.items[rocks];
    size_t first = tower->heights.count - period;
    int64_t rise = (int64_t)tower->height - tower->heights.items[first];
    size_t rest = rocks - first;
    return (int64_t)(rest / period) * rise + tower->heights.items[first + rest % period];
}

static void solve(struct kit_run *run)
{
    struct tower tower = {.jets = run->text, .jet_count = parse(run)};
    while (tower.heights.count < FEW_ROCKS)
        drop_rock(run, &tower);
    kit_answer_int(run, 1, (int64_t)tower.height);

    size_t rocks = (size_t)kit_get_param(run, "rocks");
    size_t period = 0;
    for (size_t pushes = 2 * tower.jet_count; !period && tower.heights.count <= rocks;
         pushes *= 2) {
        if (tower.pushes + pushes > MAX_PUSHES) {
            kit_report_no_answer(run, 2, "no cycle could be proved within the limit of %d pushes",
                                 MAX_PUSHES);
            return;
        }
        period = try_cycle(run, &tower, pushes);
    }
    kit_answer_int(run, 2, height_after(&tower, rocks, period));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[<>]", .max_width = {21}},
    {ADVENTD_POSSIBLY, .lines = "%[<>]"},
};

KIT_PUZZLE(.year = 2022, .day = 17, .parts = 2, .title = "Pyroclastic Flow", KIT_PARAMS(params))
