/*
 * 2021 day 25, Sea Cucumber.
 *
 * A herd has a bit for each cell. After it moves, a cell holds one of its members if that one was
 * blocked, or if the cell was free and had one behind it. The floor is cut into strips 64 cells
 * wide, with a word for each row, so that a vector holds several rows of a strip.
 *
 * The herds may move for ever, which a state that comes again proves.
 */
#include "kit/cycle.h"
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/simd.h"

enum { LANES = KIT_LANES(uint64_t), MAX_WORD_STEPS = 1 << 29, MAX_WORDS = 1 << 22 };
enum { SPARE_ROWS = 9 }; /* one above a strip, and below it room for the widest vector */

struct floor {
    size_t width;
    size_t height;
    size_t strips;
    size_t stride; /* from one strip to the next */
    size_t words;  /* in each of the sets below */
    uint64_t *inside;
    uint64_t *east;
    uint64_t *south;
    uint64_t *next; /* for the herd that moves */
};

static size_t top_of(const struct floor *floor, size_t strip)
{
    return strip * floor->stride + 1;
}

static size_t width_of(const struct floor *floor, size_t strip)
{
    return KIT_MIN(floor->width - 64 * strip, 64);
}

static struct floor parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, ".>v", "'.', '>' or 'v'");
    struct floor floor = {grid.width, grid.height, kit_get_word_count(grid.width),
                          .stride = grid.height + SPARE_ROWS};
    floor.words = floor.strips * floor.stride;
    if (floor.words > MAX_WORDS)
        kit_reject_input(run, nullptr,
                         "the map is beyond this solver's limit of %d pieces of 64 cells",
                         MAX_WORDS);
    floor.inside = KIT_NEW_ZEROED(run, uint64_t, floor.words);
    floor.east = KIT_NEW_ZEROED(run, uint64_t, floor.words);
    floor.south = KIT_NEW_ZEROED(run, uint64_t, floor.words);
    floor.next = KIT_NEW_ZEROED(run, uint64_t, floor.words);
    for (size_t strip = 0; strip < floor.strips; strip++) {
        for (size_t y = 0; y < floor.height; y++) {
            const char *cells = kit_get_row(&grid, y) + 64 * strip;
            size_t at = top_of(&floor, strip) + y;
            floor.inside[at] = kit_make_low_mask(width_of(&floor, strip));
            floor.east[at] = kit_match_byte64(cells, '>') & floor.inside[at];
            floor.south[at] = kit_match_byte64(cells, 'v') & floor.inside[at];
        }
    }
    return floor;
}

static kit_u64v rows(const uint64_t *set, size_t at)
{
    return *(const kit_u64v *)(set + at);
}

static kit_u64v taken(const struct floor *floor, size_t at)
{
    return rows(floor->east, at) | rows(floor->south, at);
}

/* Both moves fill `next`, and return whether anyone moved. */
static bool move_east(struct floor floor)
{
    kit_u64v moved = {0};
    for (size_t strip = 0; strip < floor.strips; strip++) {
        size_t left = (strip > 0 ? strip : floor.strips) - 1;
        size_t right = strip + 1 < floor.strips ? strip + 1 : 0;
        size_t last_bit = width_of(&floor, strip) - 1;
        size_t left_last_bit = width_of(&floor, left) - 1;
        for (size_t y = 0; y < floor.height; y += LANES) {
            size_t at = top_of(&floor, strip) + y;
            kit_u64v herd = rows(floor.east, at);
            kit_u64v here = taken(&floor, at);
            kit_u64v ahead = here >> 1 | taken(&floor, top_of(&floor, right) + y) << last_bit;
            kit_u64v behind =
                herd << 1 | rows(floor.east, top_of(&floor, left) + y) >> left_last_bit;
            kit_u64v arrived = behind & ~here & rows(floor.inside, at);
            *(kit_u64v *)(floor.next + at) = (herd & ahead) | arrived;
            moved |= arrived;
        }
    }
    return kit_has_any_bit(moved);
}

static bool move_south(struct floor floor)
{
    kit_u64v moved = {0};
    for (size_t strip = 0; strip < floor.strips; strip++) {
        size_t top = top_of(&floor, strip);
        size_t end = top + floor.height;
        /* The rows just outside stand for those at the opposite edge. */
        floor.south[top - 1] = floor.south[end - 1];
        floor.south[end] = floor.south[top] | floor.east[top];
        for (size_t at = top; at < end; at += LANES) {
            kit_u64v inside = rows(floor.inside, at);
            kit_u64v blocked = rows(floor.south, at) & taken(&floor, at + 1) & inside;
            kit_u64v arrived = rows(floor.south, at - 1) & ~taken(&floor, at) & inside;
            *(kit_u64v *)(floor.next + at) = blocked | arrived;
            moved |= arrived;
        }
        floor.south[top - 1] = floor.south[end] = 0;
    }
    return kit_has_any_bit(moved);
}

static void take_next(struct floor *floor, uint64_t **herd)
{
    uint64_t *old = *herd;
    *herd = floor->next;
    floor->next = old;
}

static bool step(struct floor *floor)
{
    bool moved = move_east(*floor);
    take_next(floor, &floor->east);
    moved |= move_south(*floor);
    take_next(floor, &floor->south);
    return moved;
}

static void solve(struct kit_run *run)
{
    struct floor floor = parse(run);
    struct kit_cycle_detector east =
        kit_create_cycle_detector(run, floor.east, floor.words * sizeof(uint64_t));
    struct kit_cycle_detector south =
        kit_create_cycle_detector(run, floor.south, floor.words * sizeof(uint64_t));
    size_t steps = 1;
    for (; steps * floor.words <= MAX_WORD_STEPS; steps++) {
        if (!step(&floor)) {
            kit_answer_int(run, 1, (int64_t)steps);
            return;
        }
        bool east_repeats = kit_detect_cycle(&east, floor.east);
        if (kit_detect_cycle(&south, floor.south) && east_repeats) {
            kit_report_no_answer(run, 1, "the herds fall into a cycle and never stop");
            return;
        }
    }
    kit_report_no_answer(
        run, 1, "the herds do not stop within this solver's limit of %zu steps for this map",
        steps - 1);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.>v]", .height = {2}, .char_counts = {{">", {1}}, {"v", {1}}},
     .forbidden_chars = "#<^"},
    {ADVENTD_POSSIBLY, .lines = "%[.>v]", .char_counts = {{">v", {1}}}},
};

KIT_PUZZLE(.year = 2021, .day = 25, .parts = 1, .title = "Sea Cucumber")
