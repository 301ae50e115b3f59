/*
 * 2023 day 3, Gear Ratios.
 *
 * Each digit's cell is labelled with its number. A symbol then finds the numbers next to it by
 * their labels, which tell two equal numbers apart and show two digits of one number to be one.
 */
#include "kit/grid.h"
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/simd.h"

enum { NO_NUMBER = 0, MAX_NEIGHBOURS = 6 };

struct number {
    int64_t value;
    bool is_part;
};

/* A cell is known by its place in the text, where the line ends keep the rows apart. */
struct schematic {
    ptrdiff_t stride;
    uint32_t *labels;                 /* by cell, with a margin of one row and one cell */
    KIT_ARRAY(struct number) numbers; /* by label */
    KIT_ARRAY(size_t) symbols;        /* their cells */
};

static void parse_number(struct kit_run *run, struct schematic *schematic, size_t cell)
{
    struct kit_scanner scan = {run, run->text + cell};
    uint32_t label = (uint32_t)schematic->numbers.count;
    KIT_PUSH(run, &schematic->numbers,
             (struct number){.value = kit_parse_int(&scan, 0, INT64_MAX)});
    for (; run->text + cell < scan.cursor; cell++)
        schematic->labels[cell] = label;
}

/* Notes the numbers and the symbols that start in the 64 cells from `first` on. */
static void parse_cells(struct kit_run *run, struct schematic *schematic, size_t first)
{
    const char *at = run->text + first;
    uint64_t digits = kit_match_range64(at, '0', '9');
    uint64_t after_digit = digits << 1 | (first > 0 && kit_is_digit(at[-1]));
    for (uint64_t starts = digits & ~after_digit; starts; starts &= starts - 1)
        parse_number(run, schematic, first + kit_find_lowest_bit(starts));

    uint64_t symbols = kit_match_range64(at, '!', '~') & ~digits & ~kit_match_byte64(at, '.');
    for (; symbols; symbols &= symbols - 1)
        KIT_PUSH(run, &schematic->symbols, first + kit_find_lowest_bit(symbols));
}

static struct schematic parse(struct kit_run *run)
{
    size_t stride = kit_parse_single_grid(run, "!-~", "a digit, '.' or a symbol").width + 1;
    size_t margin = stride + 1;
    struct schematic schematic = {.stride = (ptrdiff_t)stride};
    schematic.labels =
        KIT_NEW_ZEROED(run, uint32_t, kit_get_text_length(run) + 2 * margin) + margin;
    KIT_PUSH(run, &schematic.numbers, (struct number){0}); /* NO_NUMBER */
    for (size_t first = 0; first < kit_get_text_length(run); first += 64)
        parse_cells(run, &schematic, first);
    return schematic;
}

/* Lists the labels of the numbers next to a symbol, and returns how many there are. */
static size_t find_neighbours(const struct schematic *schematic, size_t cell, uint32_t *found)
{
    size_t count = 0;
    for (int dy = -1; dy <= 1; dy++) {
        const uint32_t *middle = schematic->labels + cell + dy * schematic->stride;
        uint32_t previous = NO_NUMBER;
        for (int dx = -1; dx <= 1; dx++) {
            if (middle[dx] != NO_NUMBER && middle[dx] != previous)
                found[count++] = middle[dx];
            previous = middle[dx];
        }
    }
    return count;
}

static void solve(struct kit_run *run)
{
    struct schematic schematic = parse(run);
    struct number *numbers = schematic.numbers.items;
    kit_int128 ratios = 0;
    for (size_t i = 0; i < schematic.symbols.count; i++) {
        size_t cell = schematic.symbols.items[i];
        uint32_t found[MAX_NEIGHBOURS];
        size_t count = find_neighbours(&schematic, cell, found);
        for (size_t j = 0; j < count; j++)
            numbers[found[j]].is_part = true;
        if (count == 2 && run->text[cell] == '*') {
            kit_int128 ratio = (kit_int128)numbers[found[0]].value * numbers[found[1]].value;
            ratios = kit_int128_add(ratios, ratio);
        }
    }

    kit_int128 parts = 0;
    for (size_t i = 0; i < schematic.numbers.count; i++)
        parts += numbers[i].is_part ? numbers[i].value : 0;
    kit_answer_int128(run, 1, parts);
    kit_answer_int128(run, 2, ratios);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9.*#$%&+/=@-]", .height = {100}, .max_width = {100},
     .contains = "..", .char_counts = {{"0-9", {1000}}, {"*", {100}}}},
    {ADVENTD_POSSIBLY, .lines = "%[!-@]", .layout = KIT_RECTANGLE, .contains = ".",
     .char_counts = {{"0-9", {1}}, {"*", {1}}}},
};

KIT_PUZZLE(.year = 2023, .day = 3, .parts = 2, .title = "Gear Ratios")
