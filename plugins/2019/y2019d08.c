/*
 * 2019 day 8, Space Image Format.
 *
 * Part 1 counts digits by layer. Part 2 looks through the layers, from the front, for the first
 * pixel that is not transparent. Digits above 2 are allowed, but have no colour.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "kit/letters.h"
#include "kit/padded_grid.h"
#include "kit/unique_answer.h"

enum { BLACK = '0', WHITE = '1', TRANSPARENT = '2' };

static const struct adventd_param params[] = {
    KIT_PARAM("width", 25, 1, 10000, "the pixels in a row of a layer"),
    KIT_PARAM("height", 6, 1, 10000, "the rows of a layer"),
};

struct image {
    struct kit_span digits;
    size_t width;
    size_t height;
    size_t area; /* of a layer */
};

static struct image parse(struct kit_run *run)
{
    struct kit_span digits = kit_parse_single_line(run, "0-9", "a digit");
    size_t width = (size_t)kit_get_param(run, "width");
    size_t height = (size_t)kit_get_param(run, "height");
    size_t area = width * height;
    if (digits.length % area != 0)
        kit_reject_input(run, digits.start + digits.length,
                         "the last layer has %zu of its %zu by %zu pixels%s", digits.length % area,
                         width, height,
                         digits.length < area
                             ? "; " KIT_EXAMPLE_ADVICE("2019/8", "--param width=3 --param height=2")
                             : "");
    return (struct image){digits, width, height, area};
}

static int64_t count(const char *layer, size_t area, char digit)
{
    uint32_t found = 0;
    for (size_t i = 0; i < area; i++)
        found += layer[i] == digit;
    return found;
}

static void part1(const struct kit_run *run, const struct image *image)
{
    struct kit_unique_answer product = {0};
    int64_t fewest = INT64_MAX;
    for (size_t at = 0; at < image->digits.length; at += image->area) {
        const char *layer = image->digits.start + at;
        int64_t zeros = count(layer, image->area, '0');
        if (zeros > fewest)
            continue;
        if (zeros < fewest)
            product = (struct kit_unique_answer){0};
        fewest = zeros;
        kit_add_candidate(&product,
                          count(layer, image->area, '1') * count(layer, image->area, '2'));
    }
    kit_answer_if_unique(run, 1, &product, "there is no layer",
                         "several layers have the fewest zeros");
}

static char visible_digit(const struct image *image, size_t at)
{
    while (image->digits.start[at] == TRANSPARENT && at + image->area < image->digits.length)
        at += image->area;
    return image->digits.start[at];
}

static void part2(const struct kit_run *run, const struct image *image)
{
    struct kit_padded_grid board =
        kit_create_padded_grid(run, image->width, image->height, '.', '.');
    for (size_t y = 0; y < image->height; y++) {
        for (size_t x = 0; x < image->width; x++) {
            char digit = visible_digit(image, y * image->width + x);
            if (digit != BLACK && digit != WHITE) {
                kit_report_no_answer(run, 2, "the pixel at %zu,%zu is neither black nor white", x,
                                     y);
                return;
            }
            board.cells[kit_get_cell_index(&board, x, y)] = digit == WHITE ? '#' : '.';
        }
    }
    struct kit_grid screen = kit_get_interior(&board);
    kit_answer_letters(run, 2, &screen);
    kit_draw_screen(run, "The decoded image", &screen);
}

static void solve(struct kit_run *run)
{
    struct image image = parse(run);
    part1(run, &image);
    part2(run, &image);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-2]", .height = {1, 1}, .max_width = {3000},
     .alphabet_size = {3, 3}},
    {ADVENTD_POSSIBLY, .lines = "%[0-2]", .height = {1, 1}, .max_width = {12},
     .alphabet_size = {3, 3}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {12, 12}},
};

KIT_PUZZLE(.year = 2019, .day = 8, .parts = 2, .title = "Space Image Format", KIT_PARAMS(params))
