/*
 * 2021 day 20, Trench Map.
 *
 * The image is kept in blocks of 2 × 2 pixels. Four blocks in a square decide the block at their
 * centre, so one look in a table gives four pixels, and the image grows by a block in each step.
 * Beyond it lies a background, all dark or all lit, which is enhanced like any other square.
 *
 * A square is 16 bits, row by row from the highest. A block is the lower right quarter of one.
 */
#include "kit/alphabet.h"
#include "kit/grid.h"
#include "kit/kit.h"

enum { RULES = 512, SQUARES = 1 << 16, STEPS1 = 2, STEPS2 = 50, MAX_BLOCKS = 1 << 24 };

/* The blocks start at row 1 and column 1, and have room to grow. */
struct image {
    uint8_t *blocks;
    uint8_t *spare;
    size_t stride;
    size_t width;
    size_t height;
    uint8_t background;
};

/* The algorithm may be wrapped over several lines. */
static void parse_rules(struct kit_scanner *scan, bool rules[RULES])
{
    size_t count = 0;
    do {
        struct kit_span line = kit_parse_line(scan, "#.", "'#' or '.'");
        if (count + line.length > RULES)
            kit_reject_input(scan->run, line.start + (RULES - count),
                             "expected a blank line after the algorithm's %d characters", RULES);
        for (size_t i = 0; i < line.length; i++)
            rules[count++] = line.start[i] == '#';
    } while (kit_has_input(scan) && *scan->cursor != '\n');
    if (count < RULES)
        kit_reject_input(scan->run, scan->cursor - 1,
                         "the algorithm has %zu characters, and needs %d", count, RULES);
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a blank line and an image");
}

static struct image parse_image(struct kit_scanner *scan)
{
    struct kit_grid grid = kit_parse_grid(scan, "#.", "'#' or '.'");
    kit_expect_end(scan);
    struct image image = {.width = (grid.width + 1) / 2, .height = (grid.height + 1) / 2};
    image.stride = image.width + STEPS2 + 1;
    size_t size = image.stride * (image.height + STEPS2 + 1);
    if (size > MAX_BLOCKS)
        kit_reject_input(scan->run, nullptr,
                         "the image would grow beyond this solver's limit of %d pixels",
                         4 * MAX_BLOCKS);
    image.blocks = KIT_NEW_ZEROED(scan->run, uint8_t, size);
    image.spare = KIT_NEW(scan->run, uint8_t, size);
    for (size_t y = 0; y < grid.height; y++) {
        uint8_t *blocks = image.blocks + (y / 2 + 1) * image.stride + 1;
        const char *pixels = kit_get_row(&grid, y);
        for (size_t x = 0; x < grid.width; x++)
            blocks[x / 2] |= (uint8_t)((pixels[x] == '#') << (5 - y % 2 * 4 - x % 2));
    }
    return image;
}

/* The rule for the last three columns of three rows of four. */
static bool rule_for(const bool rules[RULES], unsigned rows)
{
    return rules[(rows >> 2 & 0700) | (rows >> 1 & 070) | (rows & 07)];
}

/* By square, the block at its centre. */
static const uint8_t *tabulate(const struct kit_run *run, const bool rules[RULES])
{
    uint8_t halves[SQUARES >> 4]; /* by three rows, the two pixels in their middle */
    for (unsigned rows = 0; rows < KIT_LENGTH(halves); rows++)
        halves[rows] = (uint8_t)(rule_for(rules, rows >> 1) << 1 | rule_for(rules, rows));
    uint8_t *centres = KIT_NEW(run, uint8_t, SQUARES);
    for (size_t upper = 0; upper < KIT_LENGTH(halves); upper++)
        for (size_t last = 0; last < 16; last++)
            centres[upper * 16 + last] =
                (uint8_t)(halves[upper] << 4 | halves[upper % 256 * 16 + last]);
    return centres;
}

static void draw_background(const struct image *image)
{
    memset(image->blocks, image->background, image->width + 2);
    memset(image->blocks + (image->height + 1) * image->stride, image->background,
           image->width + 2);
    for (size_t y = 1; y <= image->height; y++) {
        uint8_t *row = image->blocks + y * image->stride;
        row[0] = row[image->width + 1] = image->background;
    }
}

static struct image enhanced(struct image image, const uint8_t *centres)
{
    draw_background(&image);
    for (size_t y = 0; y <= image.height; y++) {
        const uint8_t *upper = image.blocks + y * image.stride;
        const uint8_t *lower = upper + image.stride;
        uint8_t *row = image.spare + (y + 1) * image.stride;
        size_t left = (size_t)upper[0] << 8 | lower[0];
        for (size_t x = 1; x <= image.width + 1; x++) {
            size_t right = (size_t)upper[x] << 8 | lower[x];
            row[x] = centres[left * 4 + right];
            left = right;
        }
    }
    uint8_t background = centres[image.background ? SQUARES - 1 : 0];
    return (struct image){image.spare,     image.blocks,     image.stride,
                          image.width + 1, image.height + 1, background};
}

static void answer(const struct kit_run *run, int part, const struct image *image)
{
    int64_t lit = 0;
    for (size_t y = 1; y <= image->height; y++)
        for (size_t x = 1; x <= image->width; x++)
            lit += kit_popcount(image->blocks[y * image->stride + x]);
    if (image->background)
        kit_report_no_answer(run, part, "infinitely many pixels are lit");
    else
        kit_answer_int(run, part, lit);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    bool rules[RULES];
    parse_rules(&scan, rules);
    struct image image = parse_image(&scan);
    const uint8_t *centres = tabulate(run, rules);
    for (int step = 1; step <= STEPS2; step++) {
        image = enhanced(image, centres);
        if (step == STEPS1)
            answer(run, 1, &image);
    }
    answer(run, 2, &image);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .prefix = "%[#.]\n\n", .max_width = {500, 520}},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .blank_lines = {1, 1}, .max_width = {60},
     .char_counts = {{"#.", {513}}}},
};

KIT_PUZZLE(.year = 2021, .day = 20, .parts = 2, .title = "Trench Map")
