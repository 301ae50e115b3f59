/*
 * 2022 day 14, Regolith Reservoir.
 *
 * A grain falls along the path of the one before, so part 1 keeps that path and starts each grain
 * at its end. With a floor, sand ends up in every cell that it can reach: one that is not rock and
 * has sand in one of the three cells above it. So in part 2 each span of sand grows by a cell at
 * both ends on its way to the next row, where the rock cuts it.
 *
 * Only rock in the triangle under the source matters, and empty space takes no memory.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/names.h"
#include "kit/point.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SOURCE_X = 500, MAX_DEPTH = 10'000'000, MAX_PIECES = 8'000'000 };

/* A cell is a number. The cells are in reading order, and the source is amid the first row. */
constexpr int64_t ROW = INT64_C(1) << 32;
constexpr int64_t SOURCE = ROW / 2;

static const struct adventd_param params[] = {
    KIT_PARAM("max_sand", 30'000'000, 1, INT64_MAX,
              "how many units may come to rest in part 1 before it gives up"),
};

/* Cells in one row, up to but not including `end`. */
struct span {
    int64_t first;
    int64_t end;
};

typedef KIT_ARRAY(struct span) span_list;

struct cave {
    struct kit_map blocked; /* a bit for each cell, in words of 64 */
    span_list rock;         /* pieces that lie in one word each, and may overlap */
    int64_t pieces;         /* those, and the ones that add nothing */
    int64_t deepest;
};

/* Blocks a span within one word, and returns whether any of it was free. */
static bool block(struct cave *cave, struct span span)
{
    uint64_t bits = kit_make_low_mask((size_t)(span.end - span.first)) << (span.first & 63);
    uint64_t *word = kit_map_put(&cave->blocked, (uint64_t)span.first / 64);
    bool was_free = bits & ~*word;
    *word |= bits;
    return was_free;
}

static bool is_free(const struct cave *cave, int64_t cell)
{
    const uint64_t *word = kit_map_find(&cave->blocked, (uint64_t)cell / 64);
    return !word || !(*word >> (cell & 63) & 1);
}

static struct kit_point parse_point(struct kit_scanner *scan)
{
    struct kit_point point = kit_parse_point(scan, ",", -INT64_MAX / 2, INT64_MAX / 2);
    if (point.y < 0 || point.y > MAX_DEPTH)
        kit_reject_input(scan->run, scan->cursor - 1, "this solver's limit is depths from 0 to %d",
                         MAX_DEPTH);
    return (struct kit_point){point.x - SOURCE_X, point.y};
}

static void add_wall(struct kit_run *run, const char *at, struct cave *cave, struct kit_box wall)
{
    if (wall.min.x != wall.max.x && wall.min.y != wall.max.y)
        kit_reject_input(run, at,
                         "this point is in neither the row nor the column of the one before");
    cave->deepest = KIT_MAX(cave->deepest, wall.max.y);
    int64_t left = KIT_MAX(wall.min.x, -wall.max.y);
    int64_t right = KIT_MIN(wall.max.x, wall.max.y);
    if (left > right)
        return;
    int64_t top = KIT_MAX(wall.min.y, KIT_MAX(left, -right));
    if (top == 0)
        kit_reject_input(run, at, "this rock covers the source of the sand, at %d,0", SOURCE_X);
    cave->pieces += (wall.max.y - top + 1) * ((right >> 6) - (left >> 6) + 1);
    if (cave->pieces > MAX_PIECES)
        kit_reject_input(run, at,
                         "this solver's limit is %d pieces of rock, each up to 64 cells of a row",
                         MAX_PIECES);

    for (int64_t middle = SOURCE + top * ROW; middle <= SOURCE + wall.max.y * ROW; middle += ROW) {
        for (int64_t cell = middle + left; cell <= middle + right; cell = (cell | 63) + 1) {
            struct span piece = {cell, KIT_MIN(cell | 63, middle + right) + 1};
            if (block(cave, piece))
                KIT_PUSH(run, &cave->rock, piece);
        }
    }
}

static void parse_path(struct kit_scanner *scan, struct cave *cave)
{
    struct kit_point from = parse_point(scan);
    if (*scan->cursor == '\n')
        add_wall(scan->run, scan->cursor, cave, (struct kit_box){from, from});
    while (!kit_accept_literal(scan, "\n")) {
        kit_expect_literal(scan, " -> ");
        const char *at = scan->cursor;
        struct kit_point to = parse_point(scan);
        add_wall(scan->run, at, cave, kit_extend_box((struct kit_box){from, from}, to));
        from = to;
    }
}

static void pour_into_abyss(const struct kit_run *run, struct cave *cave)
{
    int64_t most = kit_get_param(run, "max_sand");
    int64_t *path = KIT_NEW(run, int64_t, (size_t)cave->deepest + 2);
    path[0] = SOURCE;
    int64_t grains = 0;
    int64_t y = 0;
    while (y >= 0 && y <= cave->deepest && grains <= most) {
        int64_t below = path[y] + ROW;
        if (is_free(cave, below)) {
            path[++y] = below;
        } else if (is_free(cave, below - 1)) {
            path[++y] = below - 1;
        } else if (is_free(cave, below + 1)) {
            path[++y] = below + 1;
        } else {
            block(cave, (struct span){path[y], path[y] + 1});
            grains++;
            y--;
        }
    }
    if (y < 0)
        kit_report_no_answer(
            run, 1, "no sand falls into the abyss, since unit %" PRId64 " blocks the source",
            grains);
    else if (grains > most)
        kit_report_no_answer(run, 1, "more sand comes to rest than the limit of max_sand=%" PRId64,
                             most);
    else
        kit_answer_int(run, 1, grains);
}

static int compare_spans(const void *left, const void *right)
{
    const struct span *a = left;
    const struct span *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

/* Adds a span to the end of a row, unless it is empty. Returns its length. */
static int64_t fill(const struct kit_run *run, span_list *row, struct span span)
{
    if (span.first >= span.end)
        return 0;
    if (row->count > 0 && row->items[row->count - 1].end == span.first)
        row->items[row->count - 1].end = span.end;
    else
        KIT_PUSH(run, row, span);
    return span.end - span.first;
}

static int64_t pour_onto_floor(const struct kit_run *run, struct cave *cave)
{
    KIT_PUSH(run, &cave->rock, (struct span){INT64_MAX, INT64_MAX});
    qsort(cave->rock.items, cave->rock.count, sizeof *cave->rock.items, compare_spans);
    const struct span *rock = cave->rock.items;
    span_list rows[2] = {0};
    int64_t grains = fill(run, &rows[0], (struct span){SOURCE, SOURCE + 1});
    int64_t cell = 0; /* all before it are settled */
    for (int64_t y = 1; y <= cave->deepest + 1; y++) {
        const span_list *above = &rows[(y - 1) % 2];
        span_list *row = &rows[y % 2];
        row->count = 0;
        for (size_t i = 0; i < above->count; i++) {
            int64_t end = above->items[i].end + ROW + 1;
            cell = KIT_MAX(cell, above->items[i].first + ROW - 1);
            for (; rock->first < end; rock++) {
                grains += fill(run, row, (struct span){cell, rock->first});
                cell = KIT_MAX(cell, rock->end);
            }
            grains += fill(run, row, (struct span){cell, end});
            cell = KIT_MAX(cell, end);
        }
    }
    return grains;
}

static void solve(struct kit_run *run)
{
    struct cave cave = {.blocked = kit_create_map(run, kit_get_text_length(run) / 32)};
    struct kit_name_table paths =
        kit_create_name_table(run, kit_count_byte(run, '\n')); /* most come several times */
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_scanner path = scan;
        size_t known = paths.spans.count;
        if (kit_intern_name(&paths, kit_read_line(&scan)) == known)
            parse_path(&path, &cave);
    }
    pour_into_abyss(run, &cave);
    kit_answer_int(run, 2, pour_onto_floor(run, &cave));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d -> %*\n%d,%d", .contains = " -> %d,%d -> "},
    {ADVENTD_POSSIBLY, .lines = "%d,%d -> %*\n%d,%d", .contains = " -> "},
};

KIT_PUZZLE(.year = 2022, .day = 14, .parts = 2, .title = "Regolith Reservoir", KIT_PARAMS(params))
