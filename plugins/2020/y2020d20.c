/*
 * 2020 day 20, Jurassic Jigsaw.
 *
 * A tile in one of its eight poses is known by its top border, as a word; its other borders are the
 * tops of its other poses. Borders too long for a word are numbered instead. They need not be
 * unique, so every square that the tiles make is looked at, and a part has an answer if they all
 * agree on it.
 */
#include "kit/grid.h"
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/simd.h"
#include "kit/svg.h"
#include "y2020d20_jigsaw.h"
#include "y2020d20_sea.h"

#include <inttypes.h>

enum { MIN_SIDE = 3, WORD_BITS = 64 };

/* Where the rows of a tile end, for each 64 bytes of its text. */
struct layout {
    size_t side;
    size_t bytes;
    uint64_t *line_ends;
};

static inline int64_t parse_heading(struct kit_scanner *scan)
{
    kit_expect_literal(scan, "Tile ");
    int64_t id = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, ":\n");
    return id;
}

[[noreturn]] static void reject_tile(struct kit_scanner scan, size_t side)
{
    struct kit_grid grid = kit_parse_grid(&scan, "#.", "'#' or '.'");
    if (grid.width != side)
        kit_reject_input(scan.run, grid.cells, "this tile is %zu cells wide, but the first is %zu",
                         grid.width, side);
    kit_reject_input(scan.run, grid.cells - 1, "this tile has %zu rows, but needs %zu to be square",
                     grid.height, side);
}

/* The first row of all gives the size of every tile. */
static struct layout parse_layout(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    parse_heading(&scan);
    struct kit_grid first = kit_parse_grid(&scan, "#.", "'#' or '.'");
    size_t side = first.width;
    if (side < MIN_SIDE)
        kit_reject_input(run, first.cells, "a tile needs at least %d cells a side, not %zu",
                         MIN_SIDE, side);
    if (first.height != side)
        reject_tile((struct kit_scanner){run, first.cells}, side);
    struct layout layout = {side, side * (side + 1),
                            KIT_NEW_ZEROED(run, uint64_t, kit_get_word_count(side * (side + 1)))};
    for (size_t end = side; end < layout.bytes; end += side + 1)
        kit_set_bit(layout.line_ends, end);
    return layout;
}

/* Stops within the text's padding, since zero bytes are no cells. */
static bool is_tile(const char *cells, const struct layout *layout)
{
    for (size_t i = 0; i < layout->bytes; i += 64) {
        uint64_t ends = layout->line_ends[i / 64];
        uint64_t right =
            ((kit_match_byte64(cells + i, '#') | kit_match_byte64(cells + i, '.')) & ~ends) |
            (kit_match_byte64(cells + i, '\n') & ends);
        if (~right & kit_make_low_mask(layout->bytes - i))
            return false;
    }
    return cells[layout->bytes] == '\n' || cells[layout->bytes] == '\0';
}

/* The tops of the four poses that are not mirrored. */
static void read_borders(const char *cells, size_t side, uint64_t *tops)
{
    uint64_t left = 0;
    uint64_t right = 0;
    for (size_t y = side; y-- > 0;) {
        const char *row = cells + y * (side + 1);
        left = left * 2 + (row[0] & 1); /* '#' is odd and '.' is even */
        right = right * 2 + (row[side - 1] & 1);
    }
    tops[0] = kit_match_byte64(cells, '#') & kit_make_low_mask(side);
    tops[FLIPPED] =
        kit_match_byte64(cells + (side - 1) * (side + 1), '#') & kit_make_low_mask(side);
    tops[TRANSPOSED] = left;
    tops[TRANSPOSED | FLIPPED] = right;
}

/* A loop of its own, which the compiler turns into vector code. */
static void mirror_borders(uint64_t *tops, size_t poses, size_t side)
{
    for (size_t pose = 0; pose < poses; pose += 2) {
        uint64_t top = tops[pose];
        tops[pose] = top;
        tops[pose + MIRRORED] = kit_reverse_bits(top) >> (64 - side);
    }
}

/* Gives equal borders equal numbers, where their cells do not fit in a word. */
[[gnu::cold]] static void number_borders(const struct kit_run *run, struct tiles tiles)
{
    size_t side = tiles.side;
    struct kit_name_table borders = kit_create_name_table(run, tiles.count);
    for (uint32_t pose = 0; pose < tiles.count * TURNS; pose++) {
        const struct kit_grid tile = {tiles.items[pose / TURNS].cells, side, side};
        char *top = KIT_NEW_ZEROED(run, char, side + sizeof(uint64_t));
        for (size_t i = 0; i < side; i++) {
            size_t x = pose & MIRRORED ? side - 1 - i : i;
            size_t y = pose & FLIPPED ? side - 1 : 0;
            top[i] = *(pose & TRANSPOSED ? kit_get_row(&tile, x) + y : kit_get_row(&tile, y) + x);
        }
        tiles.tops[pose] = kit_intern_name(&borders, (struct kit_span){top, side});
    }
}

static struct tiles parse_tiles(struct kit_run *run)
{
    struct layout layout = parse_layout(run);
    size_t room = kit_get_text_length(run) / layout.bytes;
    struct tiles tiles = {KIT_NEW(run, struct tile, room), KIT_NEW(run, uint64_t, room *TURNS),
                          .side = layout.side};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan); tiles.count++) {
        int64_t id = parse_heading(&scan);
        if (!is_tile(scan.cursor, &layout))
            reject_tile(scan, layout.side);
        tiles.items[tiles.count] = (struct tile){id, scan.cursor};
        read_borders(scan.cursor, layout.side, tiles.tops + tiles.count * TURNS);
        for (scan.cursor += layout.bytes; *scan.cursor == '\n';)
            scan.cursor++;
    }
    if (tiles.side > WORD_BITS)
        number_borders(run, tiles);
    else
        mirror_borders(tiles.tops, tiles.count * TURNS, tiles.side);

    for (tiles.across = 2; tiles.across * tiles.across < tiles.count;)
        tiles.across++;
    if (tiles.across * tiles.across != tiles.count)
        kit_reject_input(run, nullptr,
                         "a square of %" PRIu32 " by %" PRIu32 " needs %" PRIu32
                         " tiles, not %" PRIu32 "; check that the input is complete",
                         tiles.across, tiles.across, tiles.across * tiles.across, tiles.count);
    return tiles;
}

static kit_int128 corner_product(const struct tiles *tiles, const uint32_t *square)
{
    uint32_t corners[] = {0, tiles->across - 1, tiles->count - tiles->across, tiles->count - 1};
    kit_int128 product = 1;
    for (size_t i = 0; i < KIT_LENGTH(corners); i++)
        product = kit_int128_multiply(product, tiles->items[square[corners[i]] / TURNS].id);
    return product;
}

static void solve(struct kit_run *run)
{
    struct tiles tiles = parse_tiles(run);
    struct jigsaw *jigsaw = jigsaw_start(run, &tiles);
    struct survey survey = new_survey(run, &tiles);

    const uint32_t *square = jigsaw_next(jigsaw);
    kit_int128 product = corner_product(&tiles, square);
    assemble(&survey, &tiles, square);
    size_t rough = kit_count_bits(survey.sea.rough, survey.words);
    size_t covered = find_monsters(&survey);

    bool corners_agree = true;
    bool monsters_agree = true;
    while ((corners_agree || monsters_agree) && (square = jigsaw_next(jigsaw))) {
        corners_agree &= corner_product(&tiles, square) == product;
        assemble(&survey, &tiles, square);
        monsters_agree &= find_monsters(&survey) == covered;
    }

    if (corners_agree)
        kit_answer_int128(run, 1, product);
    else
        kit_report_no_answer(run, 1, "borders match in several ways, which give different corners");
    if (!monsters_agree) {
        kit_report_no_answer(run, 2,
                             "borders match in several ways, which show different monsters");
        return;
    }
    kit_answer_int(run, 2, (int64_t)(rough - covered));
    if (covered == 0)
        kit_add_note(run, "no sea monster appears, so part 2 counts every '#'");
    if (kit_is_picture_requested(run))
        draw_sea(run, &survey.sea, tiles.side - 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Tile %d:\n"},
};

KIT_PUZZLE(.year = 2020, .day = 20, .parts = 2, .title = "Jurassic Jigsaw")
