/*
 * 2020 day 17, Conway Cubes.
 *
 * The axes beyond x and y are mirrored and interchangeable, so the layer of cells at (z, w, ...)
 * depends only on the bag of |z|, |w|, ...: ten dimensions have 3,003 layers, not 13^8. Bags are
 * ranked by their largest member, then by the next. Those with members below any bound therefore
 * come first, and the layers in use are always a prefix of their array.
 *
 * A cell's block of 3 by 3 by 3 ... is summed one axis at a time, in bytes that stop counting at
 * seven. Fixing the largest coordinate and summing along its axis leaves the same problem with one
 * axis fewer, and the layers come out of that recursion in the order of their ranks.
 */
#include "kit/grid.h"
#include "kit/int128.h"
#include "kit/kit.h"

enum { MAX_CYCLES = 200, MAX_DIMENSIONS = 20, MAX_CELLS = 1 << 28 };

static const struct adventd_param params[] = {
    KIT_PARAM("cycles", 6, 0, MAX_CYCLES, "how many cycles to run"),
    KIT_PARAM("dimensions", 4, 2, MAX_DIMENSIONS, "the dimensions of part 2"),
};

/* The bags of one size. */
struct bags {
    size_t *below;   /* [v]: how many have only members below v, up to v = cycles + 1 */
    uint32_t *with;  /* [rank * cycles + z]: the rank of that bag with z added */
    int8_t *partial; /* a layer for each: the sums along all axes that are not in the bag */
};

struct space {
    size_t cycles;
    size_t axes;   /* beyond x and y */
    size_t stride; /* from row to row */
    size_t layer;  /* bytes, rounded up so that the compiler's vectors leave no rest */
    int8_t *cells;
    int8_t *row_sums; /* of one layer, with a blank row before and after */
    const int8_t *blank;
    struct bags *bags; /* by size, from 0 to `axes` */

    size_t extent; /* the extra coordinates of active cells are below this */
    int8_t *next;  /* the layer that is to be updated next */
};

/* Counts the bags of each size, and returns the number of layers: MAX_CELLS + 1 if it is more. */
static size_t count_bags(struct kit_run *run, struct space *space)
{
    space->bags = KIT_NEW(run, struct bags, space->axes + 1);
    size_t count = 1;
    for (size_t size = 0; size <= space->axes; size++) {
        size_t *below = KIT_NEW(run, size_t, space->cycles + 2);
        count = size == 0;
        below[0] = count;
        for (size_t v = 1; v <= space->cycles + 1; v++) {
            size_t ending_here = size > 0 ? space->bags[size - 1].below[v] : 0;
            count = KIT_MIN(count + ending_here, MAX_CELLS + 1);
            below[v] = count;
        }
        space->bags[size].below = below;
    }
    return count;
}

/* A bag's rank is below[its largest member] plus the rank of the rest. */
static void link_bags(struct kit_run *run, struct space *space, size_t size)
{
    size_t cycles = space->cycles;
    struct bags *bags = &space->bags[size];
    const size_t *below_larger = space->bags[size + 1].below;
    bags->with = KIT_NEW(run, uint32_t, bags->below[cycles] * cycles);
    for (size_t rank = 0, top = 0; rank < bags->below[cycles]; rank++) {
        while (rank >= bags->below[top + 1])
            top++;
        uint32_t *with = bags->with + rank * cycles;
        for (size_t z = 0; z < top; z++) {
            size_t rest = rank - bags->below[top];
            with[z] = (uint32_t)below_larger[top] + bags[-1].with[rest * cycles + z];
        }
        for (size_t z = top; z < cycles; z++)
            with[z] = (uint32_t)(below_larger[z] + rank);
    }
}

/* Zeroed bytes that may be read one row beyond either end. */
static int8_t *padded(struct kit_run *run, const struct space *space, size_t bytes)
{
    size_t padding = kit_get_word_count(space->stride) * 64;
    return KIT_NEW_ZEROED(run, int8_t, bytes + 2 * padding) + padding;
}

/*
 * Puts the slice in a margin as wide as it can grow. That margin's rim is dead until the last cycle
 * is over, so a row's end may count the next row's start as its neighbour.
 */
static bool fill_space(struct kit_run *run, struct space *space, const struct kit_grid *slice)
{
    size_t cycles = space->cycles;
    space->stride = slice->width + 2 * cycles;
    space->layer = kit_get_word_count(space->stride * (slice->height + 2 * cycles)) * 64;
    size_t layers = count_bags(run, space);
    if (space->layer > MAX_CELLS || layers * space->layer > MAX_CELLS)
        return false;

    for (size_t size = 0; size <= space->axes; size++) {
        struct bags *bags = &space->bags[size];
        bags->partial = KIT_NEW(run, int8_t, bags->below[cycles] * space->layer);
        if (size < space->axes)
            link_bags(run, space, size);
    }
    space->blank = KIT_NEW_ZEROED(run, int8_t, space->layer);
    space->row_sums = padded(run, space, space->layer);
    space->cells = padded(run, space, layers * space->layer);
    for (size_t y = 0; y < slice->height; y++)
        for (size_t x = 0; x < slice->width; x++)
            space->cells[(y + cycles) * space->stride + x + cycles] =
                (int8_t)(kit_get_row(slice, y)[x] == '#');
    return true;
}

static void add_layers(int8_t *restrict sum, const int8_t *a, const int8_t *b, const int8_t *c,
                       size_t bytes)
{
    for (size_t i = 0; i < bytes; i++) {
        uint8_t total = (uint8_t)(a[i] + b[i] + c[i]);
        sum[i] = (int8_t)KIT_MIN(total, 7);
    }
}

static void sum_along_x_and_y(const struct space *space)
{
    const struct bags *bags = &space->bags[space->axes];
    int8_t *rows = space->row_sums;
    for (size_t rank = 0; rank < bags->below[space->extent]; rank++) {
        const int8_t *cells = space->cells + rank * space->layer;
        add_layers(rows, cells - 1, cells, cells + 1, space->layer);
        add_layers(bags->partial + rank * space->layer, rows - space->stride, rows,
                   rows + space->stride, space->layer);
    }
}

/* The sums include the cell itself, so an active one survives with 3 or 4. */
static void apply_rule(int8_t *restrict cells, const int8_t *sums, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        cells[i] = (int8_t)((sums[i] == 3) | ((sums[i] == 4) & cells[i]));
}

/* The partial sums of a bag of that size and rank once z is added to it. */
static const int8_t *partial_with(const struct space *space, size_t size, size_t rank, size_t z)
{
    if (z >= space->extent)
        return space->blank;
    size_t larger = space->bags[size].with[rank * space->cycles + z];
    return space->bags[size + 1].partial + larger * space->layer;
}

/* Updates the layers whose `axes` coordinates that are still open go up to `top`. */
static void update_layers(struct space *space, size_t axes, size_t top)
{
    if (axes == 0) {
        apply_rule(space->next, space->bags[0].partial, space->layer);
        space->next += space->layer;
        return;
    }
    size_t size = axes - 1;
    const struct bags *rest = &space->bags[size];
    for (size_t z = 0; z <= top; z++) {
        /* Later coordinates are at most z, so their neighbours are at most z + 1. */
        size_t needed = rest->below[KIT_MIN(z + 2, space->extent)];
        for (size_t rank = 0; rank < needed; rank++)
            add_layers(rest->partial + rank * space->layer,
                       partial_with(space, size, rank, z == 0 ? 1 : z - 1),
                       partial_with(space, size, rank, z), partial_with(space, size, rank, z + 1),
                       space->layer);
        update_layers(space, size, z);
    }
}

/* How many layers of the whole space a bag stands for: its orders times its signs. */
static kit_int128 copies_of(const struct space *space, size_t rank)
{
    int64_t orders = 1; /* at most 18!, which fits */
    int64_t signs = 1;
    int64_t repeats = 0;
    size_t member = space->cycles;
    for (size_t size = space->axes; size > 0; size--) {
        const size_t *below = space->bags[size].below;
        for (; below[member] > rank; member--)
            repeats = 0;
        rank -= below[member];
        orders = orders * (int64_t)(space->axes - size + 1) / ++repeats;
        signs *= member == 0 ? 1 : 2;
    }
    return kit_int128_multiply(orders, signs);
}

static kit_int128 count_active(const struct space *space)
{
    kit_int128 active = 0;
    for (size_t rank = 0; rank < space->bags[space->axes].below[space->extent]; rank++) {
        int32_t in_layer = 0;
        for (size_t i = 0; i < space->layer; i++)
            in_layer += space->cells[rank * space->layer + i];
        active = kit_int128_add(active, kit_int128_multiply(in_layer, copies_of(space, rank)));
    }
    return active;
}

static void solve_part(struct kit_run *run, int part, const struct kit_grid *slice,
                       size_t dimensions)
{
    struct space space = {.cycles = (size_t)kit_get_param(run, "cycles"), .axes = dimensions - 2};
    if (!fill_space(run, &space, slice)) {
        kit_report_no_answer(run, part,
                             "it needs more than this solver's limit of %d cells; "
                             "use a smaller slice, or fewer cycles or dimensions",
                             MAX_CELLS);
        return;
    }
    for (space.extent = 1; space.extent <= space.cycles; space.extent++) {
        sum_along_x_and_y(&space);
        space.next = space.cells;
        update_layers(&space, space.axes, space.extent);
    }
    kit_answer_int128(run, part, count_active(&space));
}

static void solve(struct kit_run *run)
{
    struct kit_grid slice = kit_parse_single_grid(run, "#.", "'#' or '.'");
    solve_part(run, 1, &slice, 3);
    solve_part(run, 2, &slice, (size_t)kit_get_param(run, "dimensions"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {8, 8}, .max_width = {8, 8},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2020, .day = 17, .parts = 2, .title = "Conway Cubes", KIT_PARAMS(params))
