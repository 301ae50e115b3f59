/*
 * 2018 day 18, Settlers of The North Pole.
 *
 * Trees count 1 and a lumberyard 16, so one sum of an acre's neighbours holds both their numbers.
 * The area is saved now and then, at ever longer intervals. Once it comes back to the saved state,
 * whole cycles are skipped.
 */
#include "kit/grid.h"
#include "kit/kit.h"

#include <inttypes.h>

enum { OPEN = 0, TREES = 1, YARD = 16, LANES = KIT_LANES(uint8_t) };
enum { MINUTES1 = 10, MINUTES2 = 1'000'000'000 };
constexpr int64_t MAX_UPDATES = 5'000'000'000;

/* Each row ends in an acre that stays open, and open ground lies before and after them all. */
struct area {
    size_t stride;
    size_t size;
    uint8_t *inside; /* all ones for the real acres */
    uint8_t *acres;
    uint8_t *spare;
};

static uint8_t *new_acres(const struct kit_run *run, const struct area *area)
{
    size_t margin = area->stride + LANES;
    uint8_t *first = KIT_NEW_ZEROED(run, uint8_t, area->size + 3 * margin) + margin;
    return first + -(uintptr_t)first % LANES;
}

static struct area parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, ".|#", "'.', '|' or '#'");
    struct area area = {.stride = grid.width + 1, .size = (grid.width + 1) * grid.height};
    area.inside = new_acres(run, &area);
    area.acres = new_acres(run, &area);
    area.spare = new_acres(run, &area);
    for (size_t i = 0; i < area.size; i++) {
        area.inside[i] = grid.cells[i] == '\n' ? 0 : UINT8_MAX;
        area.acres[i] = (uint8_t)((grid.cells[i] == '|') * TREES + (grid.cells[i] == '#') * YARD);
    }
    return area;
}

static inline kit_u8v load(const uint8_t *acres)
{
    return *(const kit_u8v *)acres;
}

static inline kit_u8v sum_of_three(const uint8_t *middle)
{
    return load(middle - 1) + load(middle) + load(middle + 1);
}

static void pass_minute(struct area *area)
{
    const struct area old = *area;
    for (size_t i = 0; i < old.size; i += LANES) {
        const uint8_t *at = old.acres + i;
        kit_u8v here = load(at);
        kit_u8v around = sum_of_three(at - old.stride) + load(at - 1) + load(at + 1) +
                         sum_of_three(at + old.stride);
        kit_u8v trees = around % YARD;
        kit_i8v grows = (here == OPEN) & (trees >= 3);
        kit_i8v is_felled = (here == TREES) & (around >= 3 * YARD);
        kit_i8v closes = (here == YARD) & ((trees == 0) | (around < YARD));
        here += (kit_u8v)((grows & TREES) | (is_felled & (YARD - TREES)) | (closes & -YARD));
        *(kit_u8v *)(old.spare + i) = here & load(old.inside + i);
    }
    area->acres = old.spare;
    area->spare = old.acres;
}

static int64_t resource_value(const struct area *area)
{
    int64_t trees = 0;
    int64_t yards = 0;
    for (size_t i = 0; i < area->size; i++) {
        trees += area->acres[i] == TREES;
        yards += area->acres[i] == YARD;
    }
    return trees * yards;
}

/* Goes on from part 1's minute. */
static void part2(const struct kit_run *run, struct area *area)
{
    uint8_t *saved = KIT_NEW(run, uint8_t, area->size);
    int64_t last_minute = MAX_UPDATES / (int64_t)(area->size + LANES);
    for (int64_t minute = MINUTES1; minute < last_minute;) {
        memcpy(saved, area->acres, area->size);
        int64_t interval = 32 + minute / 8;
        for (int64_t period = 1; period <= interval; period++) {
            pass_minute(area);
            minute++;
            if (memcmp(saved, area->acres, area->size) != 0)
                continue;
            for (int64_t rest = (MINUTES2 - minute) % period; rest > 0; rest--)
                pass_minute(area);
            kit_answer_int(run, 2, resource_value(area));
            return;
        }
    }
    kit_report_no_answer(run, 2,
                         "the area does not repeat within this solver's limit of %" PRId64
                         " updates of an acre",
                         MAX_UPDATES);
}

static void solve(struct kit_run *run)
{
    struct area area = parse(run);
    for (int minute = 0; minute < MINUTES1; minute++)
        pass_minute(&area);
    kit_answer_int(run, 1, resource_value(&area));
    part2(run, &area);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.|#]", .char_counts = {{"|", {1}}, {"#", {1}}}, .height = {2}},
};

KIT_PUZZLE(.year = 2018, .day = 18, .parts = 2, .title = "Settlers of The North Pole")
