/*
 * The grove as bits, folded so that a tile's neighbours need no shift.
 *
 * It is a table of patches, `columns` by `rows`. Tile (x, y) lies in patch (x % columns, y % rows),
 * at bit x / columns of lane y / rows. Its neighbours are therefore the same bit of the same lane
 * in the patches around. Only at the table's rim does that fail, and there a frame of further
 * patches repeats the opposite rim, moved by one bit or one lane.
 */
#ifndef Y2022D23_GROVE_H
#define Y2022D23_GROVE_H

#include "kit/array.h"
#include "kit/bits.h"
#include "kit/bitwise.h"
#include "kit/point.h"

enum { LANES = KIT_LANES(uint64_t), FRAME = 2 };

/* Heights are multiples of the most lanes that any build has, so that all reach a limit alike. */
enum { HEIGHT_UNIT = 8 };

/* The tiles of all groves together, with their frames. Each takes five bits. */
constexpr int64_t MAX_LAID_OUT = INT64_C(1) << 31;

typedef KIT_ARRAY(struct kit_point) elf_list;

struct patch {
    kit_u64v elves;
    kit_u64v wish[KIT_DIRECTION_COUNT]; /* the elves that propose to go that way */
};

struct grove {
    struct patch *origin;
    ptrdiff_t columns;
    ptrdiff_t rows;
    ptrdiff_t stride; /* from one column to the next */
    size_t laid_out;  /* the tiles of this grove and of those before it */
};

static inline struct patch *grove_patch(const struct grove *grove, ptrdiff_t x, ptrdiff_t y)
{
    return grove->origin + x * grove->stride + y;
}

static inline size_t grove_tiles(const struct grove *grove)
{
    return (size_t)(grove->columns * 64 * grove->rows * LANES);
}

static inline struct kit_box box_around(const elf_list *elves)
{
    struct kit_box box = {elves->items[0], elves->items[0]};
    for (size_t i = 1; i < elves->count; i++)
        box = kit_extend_box(box, elves->items[i]);
    return box;
}

/* A grove with these elves in its middle, and room to spread. Beyond the limit it has no origin. */
static inline struct grove grove_around(const struct kit_run *run, const elf_list *elves,
                                        size_t laid_out)
{
    struct kit_box box = box_around(elves);
    size_t width = (size_t)(box.max.x - box.min.x + 1);
    size_t height = (size_t)(box.max.y - box.min.y + 1);
    size_t columns = kit_get_word_count(width + width / 8 + 8);
    size_t units = (height + height / 8 + 8) / HEIGHT_UNIT + 1;
    size_t rows = units * HEIGHT_UNIT / LANES;
    laid_out += (columns + 2 * FRAME) * 64 * (units + 2 * FRAME) * HEIGHT_UNIT;
    if (laid_out > MAX_LAID_OUT)
        return (struct grove){0};
    struct grove grove = {
        KIT_NEW_ZEROED(run, struct patch, (columns + 2 * FRAME) * (rows + 2 * FRAME)),
        (ptrdiff_t)columns, (ptrdiff_t)rows, (ptrdiff_t)rows + 2 * FRAME, laid_out};
    grove.origin = grove_patch(&grove, FRAME, FRAME);

    for (size_t i = 0; i < elves->count; i++) {
        size_t x = (size_t)(elves->items[i].x - box.min.x) + (columns * 64 - width) / 2;
        size_t y = (size_t)(elves->items[i].y - box.min.y) + (rows * LANES - height) / 2;
        struct patch *patch = grove_patch(&grove, (ptrdiff_t)(x % columns), (ptrdiff_t)(y % rows));
        ((uint64_t *)&patch->elves)[y / rows] |= UINT64_C(1) << x / columns;
    }
    return grove;
}

/* Brings the list's places up to date. */
static inline void grove_list(const struct grove *grove, elf_list *elves)
{
    struct kit_point *elf = elves->items;
    for (ptrdiff_t x = 0; x < grove->columns; x++)
        for (ptrdiff_t y = 0; y < grove->rows; y++)
            for (ptrdiff_t lane = 0; lane < LANES; lane++)
                for (uint64_t bits = grove_patch(grove, x, y)->elves[lane]; bits; bits &= bits - 1)
                    *elf++ = (struct kit_point){kit_find_lowest_bit(bits) * grove->columns + x,
                                                lane * grove->rows + y};
}

/* Repeats the elves in the frame. Returns false if one stands on the edge of the grove. */
static inline bool grove_wrap_elves(struct grove grove)
{
    kit_u64v north = {0};
    kit_u64v south = {0};
    for (ptrdiff_t x = 0; x < grove.columns; x++) {
        struct patch *first = grove_patch(&grove, x, 0);
        struct patch *last = first + grove.rows - 1;
        north |= first->elves;
        south |= last->elves;
        first[-1].elves = kit_rotate_lanes_up(last->elves);
        last[1].elves = kit_rotate_lanes_down(first->elves);
    }
    kit_u64v west = {0};
    kit_u64v east = {0};
    for (ptrdiff_t y = -1; y <= grove.rows; y++) {
        struct patch *first = grove_patch(&grove, 0, y);
        struct patch *last = grove_patch(&grove, grove.columns - 1, y);
        kit_u64v first_elves = first->elves;
        kit_u64v last_elves = last->elves;
        west |= first_elves;
        east |= last_elves;
        first[-grove.stride].elves = last_elves << 1;
        last[grove.stride].elves = first_elves >> 1;
    }
    return !(north[0] | south[LANES - 1]) && !kit_has_any_bit(west << 63 | east >> 63);
}

/* Repeats in the frame the wishes that point into the table. */
static inline void grove_wrap_wishes(struct grove grove)
{
    for (ptrdiff_t i = 0; i < FRAME; i++) {
        for (ptrdiff_t x = 0; x < grove.columns; x++) {
            struct patch *column = grove_patch(&grove, x, 0);
            column[-1 - i].wish[KIT_DOWN] =
                kit_rotate_lanes_up(column[grove.rows - 1 - i].wish[KIT_DOWN]);
            column[grove.rows + i].wish[KIT_UP] = kit_rotate_lanes_down(column[i].wish[KIT_UP]);
        }
        struct patch *west = grove_patch(&grove, -1 - i, 0);
        struct patch *east = grove_patch(&grove, grove.columns + i, 0);
        ptrdiff_t fold = grove.columns * grove.stride;
        for (ptrdiff_t y = 0; y < grove.rows; y++) {
            west[y].wish[KIT_RIGHT] = west[y + fold].wish[KIT_RIGHT] << 1;
            east[y].wish[KIT_LEFT] = east[y - fold].wish[KIT_LEFT] >> 1;
        }
    }
}

#endif
