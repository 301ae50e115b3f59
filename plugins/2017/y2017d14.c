/*
 * 2017 day 14, Disk Defragmentation.
 *
 * Nearly all the work is in the 128 hashes, which knot.c makes quick. Each used square then joins
 * the regions of its used neighbours to the left and above.
 */
#include "kit/kit.h"
#include "kit/svg.h"
#include "kit/union_find.h"
#include "knot.h"

#include <stdio.h>

enum { SIDE = 8 * KNOT_BYTES, STRIDE = SIDE + 1, SQUARES = SIDE * STRIDE, MAX_KEY = 1000 };

/* Rows of '#' and '.', each with a line end that parts it from the next. */
static const char *hash_rows(const struct kit_run *run, struct kit_span key)
{
    char *disk = KIT_NEW(run, char, SQUARES);
    size_t size = key.length + sizeof "-127";
    char *text = KIT_NEW(run, char, size);
    for (size_t y = 0; y < SIDE; y++) {
        int length = snprintf(text, size, "%.*s-%zu", (int)key.length, key.start, y);
        struct knot_hash hash = knot_hash((struct kit_span){text, (size_t)length});
        for (size_t x = 0; x < SIDE; x++)
            disk[y * STRIDE + x] = ".#"[hash.bytes[x / 8] >> (7 - x % 8) & 1];
        disk[y * STRIDE + SIDE] = '\n';
    }
    return disk;
}

static int64_t count_used(const char *disk)
{
    int64_t used = 0;
    for (size_t square = 0; square < SQUARES; square++)
        used += disk[square] == '#';
    return used;
}

static int64_t count_regions(const struct kit_run *run, const char *disk)
{
    struct kit_union_find regions = kit_create_union_find(run, SQUARES);
    for (uint32_t square = 1; square < SQUARES; square++) {
        if (disk[square] != '#')
            continue;
        if (disk[square - 1] == '#')
            kit_merge_sets(regions, square, square - 1);
        if (square >= STRIDE && disk[square - STRIDE] == '#')
            kit_merge_sets(regions, square, square - STRIDE);
    }
    int64_t count = 0;
    for (uint32_t square = 0; square < SQUARES; square++)
        count += (disk[square] == '#') & (regions.parents[square] == square);
    return count;
}

static void solve(struct kit_run *run)
{
    static const struct kit_cell_style paints[] = {{"#", "fill=\"#e8eef4\""}, {0}};
    struct kit_span key = kit_parse_single_label(run);
    if (key.length > MAX_KEY)
        kit_reject_input(run, key.start, "the key is longer than the limit of %d characters",
                         MAX_KEY);
    const char *disk = hash_rows(run, key);
    kit_answer_int(run, 1, count_used(disk));
    kit_answer_int(run, 2, count_regions(run, disk));
    kit_draw_grid(run, "The disk's used squares", &(struct kit_grid){disk, SIDE, SIDE}, "#10243a",
                  paints);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {6, 10}},
};

KIT_PUZZLE(.year = 2017, .day = 14, .parts = 2, .title = "Disk Defragmentation")
