/*
 * 2023 day 22, Sand Slabs.
 *
 * Bricks settle from the lowest up, each onto the highest of the bricks that top its columns.
 *
 * A brick falls without another exactly if every chain of supports from it to the ground passes
 * that other. Call the nearest such brick its parent: it is the lowest common ancestor of the
 * brick's supports, in a tree whose root is the ground. The leaves are safe to remove, and a brick
 * falls once for each brick above it in the tree.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"
#include "kit/sort.h"

enum { GROUND = 0, MAX_COLUMNS = 1 << 22 };

struct brick {
    int64_t bottom;
    int64_t top;
    struct kit_box footprint;
    const char *line;
};

/* A brick at rest, or the ground. */
struct node {
    int64_t top;
    uint32_t parent;
    uint32_t leap; /* an ancestor, so spaced that any other is a logarithm of moves away */
    uint32_t depth;
    bool has_child;
};

static struct brick parse_brick(struct kit_scanner *scan)
{
    const char *line = scan->cursor;
    struct kit_point a = kit_parse_point(scan, ",", INT32_MIN, INT32_MAX);
    kit_expect_literal(scan, ",");
    int64_t a_z = kit_parse_int(scan, 1, INT64_MAX);
    kit_expect_literal(scan, "~");
    struct kit_point b = kit_parse_point(scan, ",", INT32_MIN, INT32_MAX);
    kit_expect_literal(scan, ",");
    int64_t b_z = kit_parse_int(scan, 1, INT64_MAX);
    kit_expect_literal(scan, "\n");
    if ((a.x != b.x) + (a.y != b.y) + (a_z != b_z) > 1)
        kit_reject_input(scan->run, line, "this brick is not a straight line of cubes");
    return (struct brick){KIT_MIN(a_z, b_z), KIT_MAX(a_z, b_z),
                          kit_extend_box((struct kit_box){a, a}, b), line};
}

/* Returns the ground, and then the bricks from the lowest up. */
static struct brick *parse(struct kit_run *run, size_t count)
{
    struct brick *bricks = KIT_NEW(run, struct brick, count + 1);
    bricks[GROUND] = (struct brick){0};
    struct kit_scanner scan = kit_create_scanner(run);
    int64_t columns = 0;
    for (size_t i = 1; i <= count; i++) {
        bricks[i] = parse_brick(&scan);
        columns += kit_get_manhattan_distance(bricks[i].footprint.min, bricks[i].footprint.max) + 1;
        if (columns > MAX_COLUMNS)
            kit_reject_input(run, bricks[i].line,
                             "the bricks' undersides are beyond this solver's limit of %d squares",
                             MAX_COLUMNS);
    }
    KIT_SORT_BY(run, bricks, count + 1, bottom);
    return bricks;
}

/* Two leaps of equal length in a row are joined into one. Lengths thus depend on depth alone. */
static struct node child_of(const struct node *nodes, uint32_t parent, int64_t top)
{
    const struct node *first = &nodes[parent];
    const struct node *second = &nodes[first->leap];
    bool equal = first->depth - second->depth == second->depth - nodes[second->leap].depth;
    return (struct node){top, parent, equal ? second->leap : parent, first->depth + 1, false};
}

static uint32_t ancestor_at(const struct node *nodes, uint32_t node, uint32_t depth)
{
    while (nodes[node].depth > depth)
        node = nodes[nodes[node].leap].depth >= depth ? nodes[node].leap : nodes[node].parent;
    return node;
}

static uint32_t common_ancestor(const struct node *nodes, uint32_t a, uint32_t b)
{
    a = ancestor_at(nodes, a, nodes[b].depth);
    b = ancestor_at(nodes, b, nodes[a].depth);
    while (a != b) {
        bool leap = nodes[a].leap != nodes[b].leap;
        a = leap ? nodes[a].leap : nodes[a].parent;
        b = leap ? nodes[b].leap : nodes[b].parent;
    }
    return a;
}

/* `columns` holds the latest brick at each x and y. */
static struct node settle(struct kit_run *run, const struct brick *bricks, const struct node *nodes,
                          struct kit_map *columns, uint32_t index)
{
    const struct brick *brick = &bricks[index];
    struct kit_box box = brick->footprint;
    struct kit_point step = kit_get_step(box.min.x < box.max.x ? KIT_RIGHT : KIT_DOWN);
    int64_t floor = 0;
    uint32_t parent = GROUND;
    for (int64_t i = kit_get_manhattan_distance(box.min, box.max); i >= 0; i--) {
        uint64_t *latest =
            kit_map_put(columns, kit_get_point_key(kit_move_point(box.min, step, i)));
        uint32_t below = (uint32_t)*latest;
        *latest = index;
        if (bricks[below].top >= brick->bottom)
            kit_reject_input(run, brick->line, "this brick overlaps the one on line %zu",
                             kit_get_line_number(run, bricks[below].line));
        if (nodes[below].top == floor)
            parent = common_ancestor(nodes, parent, below);
        parent = nodes[below].top > floor ? below : parent;
        floor = KIT_MAX(floor, nodes[below].top);
    }
    return child_of(nodes, parent, floor + (brick->top - brick->bottom) + 1);
}

static void solve(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    const struct brick *bricks = parse(run, count);
    struct node *nodes = KIT_NEW_ZEROED(run, struct node, count + 1);
    struct kit_map columns = kit_create_map(run, 256);
    for (uint32_t i = 1; i <= count; i++) {
        nodes[i] = settle(run, bricks, nodes, &columns, i);
        nodes[nodes[i].parent].has_child = true;
    }

    int64_t safe = 0;
    int64_t falls = 0;
    for (size_t i = 1; i <= count; i++) {
        safe += !nodes[i].has_child;
        falls += nodes[i].depth - 1;
    }
    kit_answer_int(run, 1, safe);
    kit_answer_int(run, 2, falls);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d,%d~%d,%d,%d"},
};

KIT_PUZZLE(.year = 2023, .day = 22, .parts = 2, .title = "Sand Slabs")
