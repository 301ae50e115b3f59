/*
 * 2018 day 3, No Matter How You Slice It.
 *
 * The claims' edges cut the fabric into cells that a claim covers wholly or not at all. A strip of
 * 64 columns of cells needs two words a row: the cells claimed once or more, and twice or more.
 */
#include "kit/kit.h"
#include "kit/sort.h"
#include "kit/unique_answer.h"

enum { MAX_INCHES = 1'000'000'000, MAX_STEPS = 1'000'000'000, STRIP = 64 };
enum { X, Y, AXES };

struct claim {
    int64_t id;
    uint32_t edges[AXES][2]; /* in inches at first, and then as numbers of cuts */
    bool overlaps;
};

struct axis {
    int64_t *cuts;
    size_t cells; /* one fewer than the cuts */
};

struct fabric {
    struct claim *claims;
    size_t count;
    struct axis axes[AXES];
};

struct row {
    uint64_t once;
    uint64_t twice;
};

static struct claim parse_claim(struct kit_scanner *scan)
{
    kit_expect_literal(scan, "#");
    int64_t id = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, " @ ");
    uint32_t left = kit_parse_uint(scan, MAX_INCHES);
    kit_expect_literal(scan, ",");
    uint32_t top = kit_parse_uint(scan, MAX_INCHES);
    kit_expect_literal(scan, ": ");
    uint32_t width = (uint32_t)kit_parse_int(scan, 1, MAX_INCHES);
    kit_expect_literal(scan, "x");
    uint32_t height = (uint32_t)kit_parse_int(scan, 1, MAX_INCHES);
    kit_expect_literal(scan, "\n");
    return (struct claim){id, {{left, left + width}, {top, top + height}}, false};
}

static struct axis cut(const struct kit_run *run, struct claim *claims, size_t count, size_t along)
{
    struct edge {
        int64_t inches;
        uint32_t *home;
    } *edges = KIT_NEW(run, struct edge, 2 * count);
    for (size_t i = 0; i < 2 * count; i++) {
        uint32_t *home = &claims[i / 2].edges[along][i % 2];
        edges[i] = (struct edge){*home, home};
    }
    KIT_SORT_BY(run, edges, 2 * count, inches);
    struct axis axis = {KIT_NEW(run, int64_t, 2 * count), 0};
    for (size_t i = 0; i < 2 * count; i++) {
        axis.cells += i > 0 && edges[i].inches != edges[i - 1].inches;
        axis.cuts[axis.cells] = edges[i].inches;
        *edges[i].home = (uint32_t)axis.cells;
    }
    return axis;
}

static struct fabric parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct claim *claims = KIT_NEW(run, struct claim, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++)
        claims[i] = parse_claim(&scan);
    return (struct fabric){claims, count, {cut(run, claims, count, X), cut(run, claims, count, Y)}};
}

/* A step looks at one claim or one row, in one strip. */
static bool is_within_limit(const struct fabric *fabric)
{
    size_t steps =
        kit_get_word_count(fabric->axes[X].cells) * (fabric->count + fabric->axes[Y].cells);
    for (size_t i = 0; i < fabric->count && steps <= MAX_STEPS; i++) {
        const struct claim *claim = &fabric->claims[i];
        size_t strips = kit_get_word_count(claim->edges[X][1]) - claim->edges[X][0] / STRIP;
        steps += strips * (claim->edges[Y][1] - claim->edges[Y][0]);
    }
    return steps <= MAX_STEPS;
}

/* The columns that a claim covers of a strip that it meets. */
static uint64_t columns_of(const struct claim *claim, size_t left)
{
    size_t first = KIT_MAX(claim->edges[X][0], left);
    return kit_make_low_mask(claim->edges[X][1] - left) & ~kit_make_low_mask(first - left);
}

static void stake(const struct claim *claim, size_t left, struct row *rows)
{
    uint64_t columns = columns_of(claim, left);
    for (size_t y = claim->edges[Y][0]; y < claim->edges[Y][1]; y++) {
        rows[y].twice |= rows[y].once & columns;
        rows[y].once |= columns;
    }
}

static void check(struct claim *claim, size_t left, const struct row *rows)
{
    uint64_t disputed = 0;
    for (size_t y = claim->edges[Y][0]; y < claim->edges[Y][1]; y++)
        disputed |= rows[y].twice;
    claim->overlaps |= (disputed & columns_of(claim, left)) != 0;
}

/* In square inches. Only the columns in which a row differs from the last change its width. */
static int64_t disputed_area(const struct fabric *fabric, size_t left, const struct row *rows)
{
    const int64_t *xs = fabric->axes[X].cuts + left;
    const int64_t *ys = fabric->axes[Y].cuts;
    int64_t area = 0;
    int64_t width = 0;
    uint64_t last = 0;
    for (size_t y = 0; y < fabric->axes[Y].cells; last = rows[y++].twice) {
        for (uint64_t changed = rows[y].twice ^ last; changed; changed &= changed - 1) {
            unsigned x = kit_find_lowest_bit(changed);
            width += (last >> x & 1 ? -1 : 1) * (xs[x + 1] - xs[x]);
        }
        area += width * (ys[y + 1] - ys[y]);
    }
    return area;
}

/* Also marks the claims that overlap another. */
static int64_t part1(const struct kit_run *run, const struct fabric *fabric)
{
    struct claim *claims = fabric->claims;
    struct row *rows = KIT_NEW(run, struct row, fabric->axes[Y].cells);
    size_t *met = KIT_NEW(run, size_t, fabric->count);
    int64_t area = 0;
    for (size_t left = 0; left < fabric->axes[X].cells; left += STRIP) {
        size_t count = 0;
        for (size_t i = 0; i < fabric->count; i++) {
            met[count] = i;
            count += (claims[i].edges[X][0] < left + STRIP) & (claims[i].edges[X][1] > left);
        }
        memset(rows, 0, fabric->axes[Y].cells * sizeof *rows);
        for (size_t i = 0; i < count; i++)
            stake(&claims[met[i]], left, rows);
        for (size_t i = 0; i < count; i++)
            check(&claims[met[i]], left, rows);
        area += disputed_area(fabric, left, rows);
    }
    return area;
}

static void solve(struct kit_run *run)
{
    struct fabric fabric = parse(run);
    if (!is_within_limit(&fabric))
        kit_reject_input(run, nullptr, "the claims are beyond this solver's limit of %d steps",
                         MAX_STEPS);
    kit_answer_int(run, 1, part1(run, &fabric));
    struct kit_unique_answer intact = {0};
    for (size_t i = 0; i < fabric.count; i++)
        if (!fabric.claims[i].overlaps)
            kit_add_candidate(&intact, fabric.claims[i].id);
    kit_answer_if_unique(run, 2, &intact, "every claim overlaps another",
                         "several claims overlap no other");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "#%d @ %d,%d: %dx%d"},
};

KIT_PUZZLE(.year = 2018, .day = 3, .parts = 2, .title = "No Matter How You Slice It")
