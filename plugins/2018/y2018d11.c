/*
 * 2018 day 11, Chronal Charge.
 *
 * A table of the sums above and to the left of each corner gives a square's power in four reads.
 * A square has at most 4 more power for each cell by which it outgrows a smaller one. The average
 * cell is negative, so large squares fall far behind the best, and that bound skips most sizes.
 */
#include "kit/kit.h"

enum { SIDE = 300, MOST_POWER = 4, OUTSIDE = 10000, LANES = KIT_LANES(int32_t) };

/* A row has room for a vector at its last corner. A square that sticks out loses OUTSIDE a row. */
struct table {
    int32_t sums[SIDE + 1][SIDE + 20];
};

/* The squares with the most power so far: how many there are, and one of them. */
struct best {
    int32_t power;
    int count;
    int x;
    int y;
    int size;
};

/* Only the last three digits of the serial number reach a hundreds digit. */
static uint32_t parse(struct kit_run *run)
{
    return (uint32_t)(kit_parse_single_int(run, 0, INT64_MAX) % 1000);
}

static const struct table *add_up(const struct kit_run *run, uint32_t serial)
{
    struct table *table = KIT_NEW_ZEROED(run, struct table, 1);
    for (uint32_t y = 1; y <= SIDE; y++) {
        int32_t *row = table->sums[y];
        for (uint32_t x = 1; x <= SIDE; x++)
            row[x] = (int32_t)(((x + 10) * y + serial) * (x + 10) / 100 % 10) - 5;
        for (int32_t x = 1, left = 0; x <= SIDE; x++) {
            left += row[x];
            row[x] = left + table->sums[y - 1][x];
        }
        for (size_t x = SIDE + 1; x < KIT_LENGTH(table->sums[y]); x++)
            row[x] = -(int32_t)y * OUTSIDE;
    }
    return table;
}

static inline kit_i32v load(const int32_t *sums)
{
    return *(const kit_i32v *)sums;
}

static void consider(struct best *best, struct best square)
{
    if (square.power > best->power)
        *best = square;
    else
        best->count += square.power == best->power;
}

/* Holds the squares of one size against the best, and returns the most power among them. */
static int32_t try_size(const struct table *table, int size, struct best *best)
{
    int32_t most = INT32_MIN;
    for (int y = 0; y + size <= SIDE; y++) {
        const int32_t *top = table->sums[y];
        const int32_t *bottom = table->sums[y + size];
        for (int first = 0; first + size <= SIDE; first += LANES) {
            kit_i32v powers = load(bottom + first + size) - load(bottom + first) -
                              load(top + first + size) + load(top + first);
            if (!kit_has_any_bit((kit_u64v)(powers >= most)))
                continue;
            for (int x = first; x < first + LANES && x + size <= SIDE; x++) {
                int32_t power = bottom[x + size] - bottom[x] - top[x + size] + top[x];
                most = KIT_MAX(most, power);
                consider(best, (struct best){power, 1, x + 1, y + 1, size});
            }
        }
    }
    return most;
}

static void part1(const struct kit_run *run, const struct table *table)
{
    struct best best = {.power = INT32_MIN};
    try_size(table, 3, &best);
    if (best.count > 1)
        kit_report_no_answer(run, 1, "several squares share the most power, which is %d",
                             best.power);
    else
        kit_answer_printf(run, 1, "%d,%d", best.x, best.y);
}

static void part2(const struct kit_run *run, const struct table *table)
{
    struct best best = {.power = INT32_MIN};
    int32_t bound = 0; /* on the power of a square of this size */
    for (int size = 1; size <= SIDE; size++) {
        bound += MOST_POWER * (2 * size - 1);
        if (bound >= best.power)
            bound = try_size(table, size, &best);
    }
    if (best.count > 1)
        kit_report_no_answer(run, 2, "several squares share the most power, which is %d",
                             best.power);
    else
        kit_answer_printf(run, 2, "%d,%d,%d", best.x, best.y, best.size);
}

static void solve(struct kit_run *run)
{
    const struct table *table = add_up(run, parse(run));
    part1(run, table);
    part2(run, table);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {1, 4}},
};

KIT_PUZZLE(.year = 2018, .day = 11, .parts = 2, .title = "Chronal Charge")
