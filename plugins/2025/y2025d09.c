/*
 * 2025 day 9, Movie Theater.
 *
 * Part 1: a red tile cannot be needed as a top corner if, at its height or above, there is one as
 * far left and one as far right. The same holds for bottom corners, and few tiles are left.
 *
 * Part 2 sweeps down the floor. Each red tile that it has passed keeps the widest span around its
 * column that has been red or green in every row since, so a later red tile makes a rectangle with
 * it just if it lies in that span. Rows differ only at a red tile and just below one, so the others
 * are skipped. Spans are made of tiles, which is why edges side by side leave no gap.
 */
#include "kit/interval.h"
#include "kit/kit.h"
#include "kit/point.h"
#include "kit/sort.h"

enum { MAX_TILES = 20000, MAX_COORDINATE = 1'000'000'000 };

typedef KIT_ARRAY(struct kit_point) tile_list;

struct edge {
    struct kit_interval span;
    int64_t top;
    int64_t bottom;
    int winding; /* 1 if the loop runs down it, -1 if up, and 0 if sideways */
};

struct corner {
    struct kit_point tile;
    struct kit_interval span;
};

/* The red tiles and the edges from each to the next, both sorted from the top down. */
struct loop {
    struct kit_point *tiles;
    struct edge *edges;
    size_t count;
    const char *stray; /* the first tile that shares no row or column with the next, or nullptr */
};

struct sweep {
    struct edge *edges; /* those that touch the row, from left to right */
    size_t edge_count;
    kit_interval_list spans;          /* the row's red and green tiles, from left to right */
    KIT_ARRAY(struct corner) corners; /* the red tiles that can still be a top corner */
};

static struct edge edge_between(struct kit_point from, struct kit_point to)
{
    return (struct edge){{KIT_MIN(from.x, to.x), KIT_MAX(from.x, to.x)},
                         KIT_MIN(from.y, to.y),
                         KIT_MAX(from.y, to.y),
                         (to.y > from.y) - (to.y < from.y)};
}

static struct loop parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    if (count > MAX_TILES)
        kit_reject_input(run, nullptr, "the list is beyond this solver's limit of %d red tiles",
                         MAX_TILES);
    struct kit_point *tiles = KIT_NEW(run, struct kit_point, count);
    const char **lines = KIT_NEW(run, const char *, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        lines[i] = scan.cursor;
        tiles[i] = kit_parse_point(&scan, ",", -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, "\n");
    }
    if (count < 2)
        kit_reject_input(run, nullptr, "a rectangle needs two red tiles");

    struct edge *edges = KIT_NEW(run, struct edge, count);
    const char *stray = nullptr;
    for (size_t i = 0; i < count; i++) {
        struct kit_point next = tiles[(i + 1) % count];
        edges[i] = edge_between(tiles[i], next);
        if (!stray && tiles[i].x != next.x && tiles[i].y != next.y)
            stray = lines[i];
    }
    KIT_SORT_BY(run, tiles, count, y);
    KIT_SORT_BY(run, edges, count, top);
    return (struct loop){tiles, edges, count, stray};
}

static int64_t area(struct kit_point top, struct kit_point bottom)
{
    return (__builtin_llabs(bottom.x - top.x) + 1) * (bottom.y - top.y + 1);
}

/* The tiles that lie further left or right than all before them, from the top or the bottom. */
static tile_list outermost(const struct kit_run *run, const struct loop *loop, bool from_top)
{
    tile_list found = {0};
    struct kit_interval seen = {INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < loop->count; i++) {
        struct kit_point tile = loop->tiles[from_top ? i : loop->count - 1 - i];
        if (tile.x < seen.first || tile.x > seen.last)
            KIT_PUSH(run, &found, tile);
        seen = (struct kit_interval){KIT_MIN(seen.first, tile.x), KIT_MAX(seen.last, tile.x)};
    }
    return found;
}

static int64_t part1(const struct kit_run *run, const struct loop *loop)
{
    tile_list tops = outermost(run, loop, true);
    tile_list bottoms = outermost(run, loop, false);
    int64_t best = 0;
    for (size_t i = 0; i < tops.count; i++)
        for (size_t j = 0; j < bottoms.count; j++)
            best = KIT_MAX(best, area(tops.items[i], bottoms.items[j]));
    return best;
}

static void add_edge(struct sweep *sweep, struct edge edge)
{
    size_t at = sweep->edge_count++;
    for (; at > 0 && sweep->edges[at - 1].span.first > edge.span.first; at--)
        sweep->edges[at] = sweep->edges[at - 1];
    sweep->edges[at] = edge;
}

/*
 * Finds the spans of row y, and drops the edges that end there. A tile that is on no edge is inside
 * if the loop winds round it. Returns false if it does so twice, which leaves that open.
 */
static bool find_spans(const struct kit_run *run, struct sweep *sweep, int64_t y)
{
    struct kit_interval span = sweep->edges[0].span;
    int winding = 0;
    size_t kept = 0;
    sweep->spans.count = 0;
    for (size_t i = 0; i < sweep->edge_count; i++) {
        struct edge edge = sweep->edges[i];
        if (edge.span.first > span.last + 1) {
            if (winding == 0) {
                KIT_PUSH(run, &sweep->spans, span);
                span = edge.span;
            } else if (winding % 2 == 0) {
                return false;
            }
        }
        span.last = KIT_MAX(span.last, edge.span.last);
        if (edge.bottom > y) {
            winding += edge.winding;
            sweep->edges[kept++] = edge;
        }
    }
    KIT_PUSH(run, &sweep->spans, span);
    sweep->edge_count = kept;
    return true;
}

static void narrow_corners(struct sweep *sweep)
{
    struct corner *corners = sweep->corners.items;
    size_t kept = 0;
    for (size_t i = 0; i < sweep->corners.count; i++) {
        struct corner corner = corners[i];
        struct kit_interval span = kit_find_candidate_interval(&sweep->spans, corner.tile.x);
        corner.span = kit_intersect_intervals(corner.span, span);
        if (kit_interval_contains(span, corner.tile.x))
            corners[kept++] = corner;
    }
    sweep->corners.count = kept;
}

static int64_t largest_ending_at(const struct sweep *sweep, struct kit_point tile)
{
    int64_t best = 0;
    for (size_t i = 0; i < sweep->corners.count; i++)
        if (kit_interval_contains(sweep->corners.items[i].span, tile.x))
            best = KIT_MAX(best, area(sweep->corners.items[i].tile, tile));
    return best;
}

static void part2(const struct kit_run *run, const struct loop *loop)
{
    struct sweep sweep = {.edges = KIT_NEW(run, struct edge, loop->count)};
    int64_t best = 0;
    size_t next_edge = 0;
    size_t next_tile = 0;
    for (int64_t y = loop->tiles[0].y; next_tile < loop->count;) {
        for (; next_edge < loop->count && loop->edges[next_edge].top == y; next_edge++)
            add_edge(&sweep, loop->edges[next_edge]);
        if (!find_spans(run, &sweep, y)) {
            kit_report_no_answer(run, 2,
                                 "the loop winds twice round some tiles, which may count as "
                                 "inside or as outside");
            return;
        }
        narrow_corners(&sweep);
        bool has_red = loop->tiles[next_tile].y == y;
        for (; next_tile < loop->count && loop->tiles[next_tile].y == y; next_tile++) {
            struct kit_point tile = loop->tiles[next_tile];
            int64_t largest = largest_ending_at(&sweep, tile);
            best = KIT_MAX(best, largest);
            KIT_PUSH(run, &sweep.corners,
                     (struct corner){tile, kit_find_candidate_interval(&sweep.spans, tile.x)});
        }
        y = has_red ? y + 1 : loop->tiles[next_tile].y;
    }
    kit_answer_int(run, 2, best);
}

static void solve(struct kit_run *run)
{
    struct loop loop = parse(run);
    kit_answer_int(run, 1, part1(run, &loop));
    if (loop.stray)
        kit_report_no_answer(
            run, 2,
            "the tiles form no loop, since that of line %zu shares no row or column with the next",
            kit_get_line_number(run, loop.stray));
    else
        part2(run, &loop);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d", .height = {300, 700}, .max_width = {10, 13},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d,%d", .height = {4, 1000}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d,%d", .height = {4}, .max_width = {8},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2025, .day = 9, .parts = 2, .title = "Movie Theater")
