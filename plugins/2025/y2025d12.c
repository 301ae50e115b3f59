/*
 * 2025 day 12, Christmas Tree Farm.
 *
 * Two proofs settle nearly every region. The presents do not fit if they have more cells than it
 * has, and they do if it has room for a grid of boxes, each of which could hold any of them.
 *
 * Any other region is packed by a search. The first free cell either becomes the first cell of a
 * present or stays empty, and only so many can stay empty. A row runs along the shorter side, so
 * few cells beyond the first free one are filled, and the same dead ends recur. They are
 * remembered.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { MAX_NUMBER = 1'000'000'000, MAX_PACKED = 10000 /* presents, each a level of recursion */ };

/* A step looks at one cell. Other work is priced to bound the memory as well. */
enum { MAX_STEPS = 500'000'000, STEPS_TO_KEEP = 64 /* a state, or a cell of a pose */ };

enum { WAYS = 8 /* to turn and flip a present */ };

enum verdict { TOO_SMALL, FITS, UNDECIDED };

struct present {
    struct kit_grid picture;
    size_t left; /* of the box around its cells */
    size_t top;
    size_t width;
    size_t height;
    size_t area;
    size_t wanted; /* by the region in hand, and not placed yet */
};

typedef KIT_ARRAY(struct present) present_list;

/* The width is the shorter side. */
struct region {
    size_t width;
    size_t length;
};

/* What a region's presents come to. */
struct load {
    size_t count;
    size_t area;
    struct region box; /* holds any one of them */
};

/* A present, turned or flipped. */
struct pose {
    struct present *present;
    size_t *offsets; /* of its cells from the first */
};

struct packing {
    const present_list *presents;
    KIT_ARRAY(struct pose) poses;
    bool *filled; /* with a filled margin after each row and below the last */
    size_t stride;
    size_t reach;        /* the largest offset */
    struct kit_map seen; /* by state_key(); a state that is met again was a dead end */
    size_t *radixes;     /* by present: more than are ever wanted */
    size_t steps;
};

static struct present parse_present(struct kit_scanner *scan)
{
    struct kit_grid picture = kit_parse_grid(scan, "#.", "'#' or '.'");
    struct present present = {picture, .left = picture.width, .top = picture.height};
    size_t right = 0;
    for (size_t y = 0; y < picture.height; y++) {
        for (size_t x = 0; x < picture.width; x++) {
            if (kit_get_row(&picture, y)[x] != '#')
                continue;
            present.left = KIT_MIN(present.left, x);
            present.top = KIT_MIN(present.top, y);
            right = KIT_MAX(right, x);
            present.width = right - present.left + 1;
            present.height = y - present.top + 1;
            present.area++;
        }
    }
    if (present.area == 0)
        kit_reject_input(scan->run, picture.cells, "this shape has no '#'");
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a blank line and the regions");
    return present;
}

static present_list parse_presents(struct kit_scanner *scan)
{
    present_list presents = {0};
    do {
        const char *line = scan->cursor;
        if (kit_parse_uint(scan, MAX_NUMBER) != presents.count)
            kit_reject_input(scan->run, line, "expected shape %zu", presents.count);
        kit_expect_literal(scan, ":\n");
        KIT_PUSH(scan->run, &presents, parse_present(scan));
    } while (scan->cursor[strspn(scan->cursor, "0123456789")] == ':');
    return presents;
}

/* Also sets how many of each present are wanted. */
static struct region parse_region(struct kit_scanner *scan, const present_list *presents)
{
    size_t a = kit_parse_uint(scan, MAX_NUMBER);
    kit_expect_literal(scan, "x");
    size_t b = kit_parse_uint(scan, MAX_NUMBER);
    kit_expect_literal(scan, ":");
    for (size_t i = 0; i < presents->count; i++) {
        if (!kit_accept_literal(scan, " "))
            kit_reject_unexpected(scan->run, scan->cursor, "a space and a quantity for each shape");
        presents->items[i].wanted = kit_parse_uint(scan, MAX_NUMBER);
    }
    kit_expect_literal(scan, "\n");
    return (struct region){KIT_MIN(a, b), KIT_MAX(a, b)};
}

static struct load load_of(const present_list *presents)
{
    struct load load = {0};
    for (size_t i = 0; i < presents->count; i++) {
        const struct present *present = &presents->items[i];
        if (present->wanted == 0)
            continue;
        load.count += present->wanted;
        load.area += present->wanted * present->area;
        load.box.width = KIT_MAX(load.box.width, KIT_MIN(present->width, present->height));
        load.box.length = KIT_MAX(load.box.length, KIT_MAX(present->width, present->height));
    }
    return load;
}

/* The three bits of `way` flip the present left to right, top to bottom, and over a diagonal. */
static struct pose pose_of(const struct kit_run *run, struct present *present, unsigned way,
                           size_t stride)
{
    size_t *offsets = KIT_NEW(run, size_t, present->area);
    size_t count = 0;
    size_t rows = way & 4 ? present->width : present->height;
    size_t columns = way & 4 ? present->height : present->width;
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            size_t x = way & 4 ? row : column;
            size_t y = way & 4 ? column : row;
            x = present->left + (way & 1 ? present->width - 1 - x : x);
            y = present->top + (way & 2 ? present->height - 1 - y : y);
            if (kit_get_row(&present->picture, y)[x] == '#')
                offsets[count++] = row * stride + column;
        }
    }
    while (count-- > 0)
        offsets[count] -= offsets[0];
    return (struct pose){present, offsets};
}

static void add_poses(const struct kit_run *run, struct packing *packing, struct present *present)
{
    size_t first = packing->poses.count;
    for (unsigned way = 0; way < WAYS; way++) {
        struct pose pose = pose_of(run, present, way, packing->stride);
        bool is_new = true;
        for (size_t i = first; i < packing->poses.count && is_new; i++)
            is_new = memcmp(packing->poses.items[i].offsets, pose.offsets,
                            present->area * sizeof *pose.offsets) != 0;
        if (is_new)
            KIT_PUSH(run, &packing->poses, pose);
        packing->reach = KIT_MAX(packing->reach, pose.offsets[present->area - 1]);
    }
}

static bool has_room(const bool *filled, struct pose pose)
{
    for (size_t i = 1; i < pose.present->area; i++)
        if (filled[pose.offsets[i]])
            return false;
    return true;
}

static void fill(bool *filled, struct pose pose, bool value)
{
    for (size_t i = 1; i < pose.present->area; i++)
        filled[pose.offsets[i]] = value;
}

/* All that the rest of a search depends on as one number, or KIT_OVERFLOW if that is too much. */
static int64_t state_key(const struct packing *packing, size_t cell)
{
    int64_t key = (int64_t)cell + 1;
    for (size_t i = 0; i < packing->presents->count; i++)
        key = kit_checked_add(kit_checked_multiply(key, (int64_t)packing->radixes[i]),
                              (int64_t)packing->presents->items[i].wanted);
    if (key == KIT_OVERFLOW || packing->reach >= 63 || key >> (63 - packing->reach))
        return KIT_OVERFLOW;
    for (size_t i = 1; i <= packing->reach; i++)
        key = 2 * key + packing->filled[cell + i];
    return key;
}

/* Whether the state is met for the first time, as far as is known. */
static bool visit(struct packing *packing, size_t cell)
{
    int64_t key = state_key(packing, cell);
    packing->steps += STEPS_TO_KEEP + packing->presents->count;
    return key == KIT_OVERFLOW || (*kit_map_put(&packing->seen, (uint64_t)key))++ == 0;
}

/* Whether `count` more presents fit from `cell` on, where `spare` free cells may stay empty. */
static bool pack(struct packing *packing, size_t cell, size_t count, int64_t spare)
{
    for (; count > 0 && spare >= 0 && packing->steps <= MAX_STEPS; cell++, spare--) {
        for (; packing->filled[cell]; cell++)
            packing->steps++;
        if (!visit(packing, cell))
            return false;
        for (size_t i = 0; i < packing->poses.count && packing->steps <= MAX_STEPS; i++) {
            struct pose pose = packing->poses.items[i];
            packing->steps += pose.present->area;
            if (pose.present->wanted == 0 || !has_room(packing->filled + cell, pose))
                continue;
            fill(packing->filled + cell, pose, true);
            pose.present->wanted--;
            if (pack(packing, cell + 1, count - 1, spare))
                return true;
            pose.present->wanted++;
            fill(packing->filled + cell, pose, false);
        }
    }
    return count == 0;
}

/* Adds its work to `steps`. */
static enum verdict search(const struct kit_run *run, const present_list *presents,
                           struct region region, struct load load, size_t *steps)
{
    struct packing packing = {presents, .stride = region.width + load.box.length - 1,
                              .seen = kit_create_map(run, 0),
                              .radixes = KIT_NEW(run, size_t, presents->count)};
    size_t size = packing.stride * (region.length + load.box.length);
    packing.steps = *steps + size;
    for (size_t i = 0; i < presents->count; i++) {
        struct present *present = &presents->items[i];
        packing.radixes[i] = present->wanted + 1;
        if (present->wanted == 0)
            continue;
        packing.steps += present->width * present->height * WAYS * STEPS_TO_KEEP;
        if (packing.steps <= MAX_STEPS)
            add_poses(run, &packing, present);
    }
    if (packing.steps > MAX_STEPS || load.count > MAX_PACKED)
        return UNDECIDED;

    packing.filled = memset(KIT_NEW(run, bool, size), true, size);
    for (size_t y = 0; y < region.length; y++)
        memset(packing.filled + y * packing.stride, false, region.width);
    bool fits = pack(&packing, 0, load.count, (int64_t)(region.width * region.length - load.area));
    *steps = packing.steps;
    return fits ? FITS : packing.steps > MAX_STEPS ? UNDECIDED : TOO_SMALL;
}

static enum verdict judge(const struct kit_run *run, const present_list *presents,
                          struct region region, size_t *steps)
{
    struct load load = load_of(presents);
    struct region box = load.box;
    if (load.area > region.width * region.length || box.width > region.width ||
        box.length > region.length)
        return TOO_SMALL;
    if (load.count == 0 ||
        (region.width / box.width) * (region.length / box.length) >= load.count ||
        (region.width / box.length) * (region.length / box.width) >= load.count)
        return FITS;
    return search(run, presents, region, load, steps);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    present_list presents = parse_presents(&scan);
    int64_t fitting = 0;
    size_t steps = 0;
    const char *undecided = nullptr;
    while (kit_has_input(&scan)) {
        const char *line = scan.cursor;
        struct region region = parse_region(&scan, &presents);
        if (undecided)
            continue;
        enum verdict verdict = judge(run, &presents, region, &steps);
        fitting += verdict == FITS;
        if (verdict == UNDECIDED)
            undecided = line;
    }
    if (undecided)
        kit_report_no_answer(run, 1,
                             "packing the region on line %zu is beyond this solver's limits of %d "
                             "presents and %d steps",
                             kit_get_line_number(run, undecided), MAX_PACKED, MAX_STEPS);
    else
        kit_answer_int(run, 1, fitting);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "0:\n%[#.]\n", .lines = "%d:\n%[#.]\n%dx%d: %[0-9 ]"},
};

KIT_PUZZLE(.year = 2025, .day = 12, .parts = 1, .title = "Christmas Tree Farm")
