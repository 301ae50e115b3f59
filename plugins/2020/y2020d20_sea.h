/*
 * Joins a square of tiles into the sea, and finds its monsters.
 *
 * Tiles are turned in blocks of 8 by 8 cells, each one word. The sea itself is never turned: the
 * monster is. Shifting the sea by each of the monster's cells and taking the AND leaves a bit where
 * one starts; shifting those back and taking the OR gives the cells that they cover.
 */
#ifndef Y2020D20_SEA_H
#define Y2020D20_SEA_H

#include "kit/kit.h"
#include "kit/point.h"
#include "kit/simd.h"
#include "y2020d20_jigsaw.h"
#include "y2020d20_picture.h"

enum {
    MONSTER_WIDTH = 20,
    MONSTER_HEIGHT = 3,
    MONSTER_CELLS = 15,
    FIRST_LOOK = 9, /* so many cells rule out nearly every vector of places */
    GUTTER = 3,     /* calm columns after each row: more than a monster can bridge */
};

/* For functions whose loops unroll and whose shifts become fixed once the arguments are known. */
#define SPECIALIZED [[gnu::always_inline]] static inline

static const struct kit_point monster[MONSTER_CELLS] = {
    {18, 0}, {0, 1}, {5, 1}, {6, 1}, {11, 1}, {12, 1}, {17, 1}, {18, 1},
    {19, 1}, {1, 2}, {4, 2}, {7, 2}, {10, 2}, {13, 2}, {16, 2},
};

/* From a monster's top left corner to one of its cells. */
struct offset {
    size_t words;
    unsigned bits;
};

/* Sets of cells are whole vectors long, and can be read a monster's length beyond either end. */
struct survey {
    struct sea sea;
    size_t words;
    uint64_t *starts;
    uint64_t *covered;
};

static struct survey new_survey(struct kit_run *run, const struct tiles *tiles)
{
    size_t side = tiles->across * (tiles->side - 2);
    size_t stride = kit_get_word_count(side + GUTTER);
    size_t words = (side * stride + 7) / 8 * 8;
    size_t margin = (MONSTER_WIDTH * stride + 8) / 8 * 8;
    size_t spacing = words + margin;
    uint64_t *sets = KIT_NEW_ZEROED(run, uint64_t, margin + 4 * spacing) + margin;
    return (struct survey){
        {side, stride, sets, sets + spacing}, words, sets + 2 * spacing, sets + 3 * spacing};
}

static uint64_t swap_bits(uint64_t word, uint64_t mask, unsigned distance)
{
    uint64_t differing = (word ^ word >> distance) & mask;
    return word ^ differing ^ differing << distance;
}

static inline uint64_t transpose_block(uint64_t block)
{
    block = swap_bits(block, 0x00AA00AA00AA00AAU, 7);
    block = swap_bits(block, 0x0000CCCC0000CCCCU, 14);
    return swap_bits(block, 0x00000000F0F0F0F0U, 28);
}

/*
 * The `size` by `size` cells from (x, y) of a transposed pose, a row to a byte. '#' is odd and '.'
 * is even, so eight characters of the text give one bit of every byte.
 */
SPECIALIZED uint64_t read_block(const struct tiles *tiles, uint32_t pose, size_t x, size_t y,
                                size_t size)
{
    size_t line = pose & MIRRORED ? tiles->side - 1 - x : x;
    size_t column = pose & FLIPPED ? tiles->side - size - y : y;
    ptrdiff_t step = (pose & MIRRORED ? -1 : 1) * (ptrdiff_t)(tiles->side + 1);
    const char *at = tiles->items[pose / TURNS].cells + line * (tiles->side + 1) + column;
    uint64_t block = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < size; i++, at += step)
        block |= (kit_load_u64(at) & 0x0101010101010101U) << i;
    return pose & FLIPPED ? __builtin_bswap64(block) >> (64 - 8 * size)
                          : block & kit_make_low_mask(8 * size);
}

SPECIALIZED void write_block(const struct sea *sea, size_t x, size_t y, uint64_t block, size_t size)
{
    size_t stride = sea->stride;
    uint64_t *word = sea->rough + y * stride + x / 64;
#pragma GCC unroll 8
    for (size_t i = 0; i < size; i++)
        word[i * stride] |= (block >> 8 * i & 0xFF) << x % 64;
    if (x % 64 + size > 64)
        for (size_t i = 0; i < size; i++)
            word[i * stride + 1] |= (block >> 8 * i & 0xFF) >> (64 - x % 64);
}

/* Where blocks do not divide a tile, the last ones overlap those before. */
SPECIALIZED void write_tile(const struct sea *sea, size_t left, size_t top,
                            const struct tiles *tiles, uint32_t pose, size_t size)
{
    size_t piece = tiles->side - 2;
    for (size_t down = 0; down < piece; down += size) {
        for (size_t right = 0; right < piece; right += size) {
            size_t x = KIT_MIN(right, piece - size);
            size_t y = KIT_MIN(down, piece - size);
            uint64_t block =
                pose & TRANSPOSED
                    ? read_block(tiles, pose, x + 1, y + 1, size)
                    : transpose_block(read_block(tiles, transposed(pose), y + 1, x + 1, size));
            write_block(sea, left + x, top + y, block, size);
        }
    }
}

static void assemble(const struct survey *survey, const struct tiles *tiles, const uint32_t *square)
{
    size_t piece = tiles->side - 2;
    memset(survey->sea.rough, 0, survey->words * sizeof(uint64_t));
    for (size_t y = 0; y < tiles->across; y++)
        for (size_t x = 0; x < tiles->across; x++) {
            if (piece >= 8)
                write_tile(&survey->sea, x * piece, y * piece, tiles, *square++, 8);
            else
                write_tile(&survey->sea, x * piece, y * piece, tiles, *square++, piece);
        }
}

/* Where a cell lies in a monster that is upright once the sea is seen in that turn. */
static inline struct offset offset_of(size_t cell, uint32_t turn, size_t stride)
{
    unsigned x =
        (unsigned)(turn & MIRRORED ? MONSTER_WIDTH - 1 - monster[cell].x : monster[cell].x);
    unsigned y =
        (unsigned)(turn & FLIPPED ? MONSTER_HEIGHT - 1 - monster[cell].y : monster[cell].y);
    return turn & TRANSPOSED ? (struct offset){x * stride, y} : (struct offset){y * stride, x};
}

static kit_u64v cells_after(const uint64_t *cells, struct offset offset)
{
    const uint64_t *at = cells + offset.words;
    return *(const kit_u64v *)at >> offset.bits | *(const kit_u64v *)(at + 1)
                                                      << 1 << (63 - offset.bits);
}

static kit_u64v cells_before(const uint64_t *cells, struct offset offset)
{
    const uint64_t *at = cells - offset.words;
    return *(const kit_u64v *)at << offset.bits |
           *(const kit_u64v *)(at - 1) >> 1 >> (63 - offset.bits);
}

SPECIALIZED bool find_starts(const struct survey *survey, uint32_t turn)
{
    const uint64_t *rough = survey->sea.rough;
    size_t stride = survey->sea.stride;
    kit_u64v found = {0};
    for (size_t i = 0; i < survey->words; i += KIT_LANES(uint64_t)) {
        kit_u64v starts = ~(kit_u64v){0};
#pragma GCC unroll 16
        for (size_t cell = 0; cell < MONSTER_CELLS; cell++) {
            if (cell == FIRST_LOOK && !kit_has_any_bit(starts))
                break;
            starts &= cells_after(rough + i, offset_of(cell, turn, stride));
        }
        *(kit_u64v *)(survey->starts + i) = starts;
        found |= starts;
    }
    return kit_has_any_bit(found);
}

/* Sets `covered` to the cells of the monsters at `starts`, and counts them. */
SPECIALIZED size_t cover(const struct survey *survey, uint32_t turn)
{
    for (size_t i = 0; i < survey->words; i += KIT_LANES(uint64_t)) {
        kit_u64v covered = {0};
#pragma GCC unroll 16
        for (size_t cell = 0; cell < MONSTER_CELLS; cell++)
            covered |= cells_before(survey->starts + i, offset_of(cell, turn, survey->sea.stride));
        *(kit_u64v *)(survey->covered + i) = covered;
    }
    return kit_count_bits(survey->covered, survey->words);
}

/* Keeps the turn in which monsters cover most, and returns how many cells that is. */
static size_t find_monsters(struct survey *survey)
{
    size_t most = 0;
#pragma GCC unroll 8
    for (uint32_t turn = 0; turn < TURNS; turn++) {
        size_t covered = find_starts(survey, turn) ? cover(survey, turn) : 0;
        if (covered > most) {
            most = covered;
            survey->sea.turn = turn;
            memcpy(survey->sea.monsters, survey->covered, survey->words * sizeof(uint64_t));
        }
    }
    return most;
}

#endif
