/*
 * 2015 day 18, Like a GIF For Your Yard.
 *
 * Each light is a bit, so a word's 64 lights are counted at once by the logic of an adder: first
 * each light with the two beside it, then three such rows. A light is next on if its block of nine
 * holds three, or four of which it is one.
 */
#include "kit/bitwise.h"
#include "kit/grid.h"
#include "kit/kit.h"

enum { DEFAULT_STEPS = 100, FEW_ROWS = 10, MAX_WORK = 100'000'000 };

static const struct adventd_param params[] = {
    KIT_PARAM("steps", DEFAULT_STEPS, 0, 1'000'000, "how many steps the animation runs"),
};

/* A dark row lies above the lights and below them, and at least one dark bit after each row. */
struct yard {
    const struct kit_run *run;
    size_t width;
    size_t height;
    size_t stride; /* the words of a row */
    size_t size;   /* all words */
    uint64_t *start;
    uint64_t *inside;
};

static size_t bit_of(const struct yard *yard, size_t x, size_t y)
{
    return (y + 1) * yard->stride * 64 + x;
}

static struct yard parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.", "'#' or '.'");
    struct yard yard = {run, grid.width, grid.height, .stride = kit_get_word_count(grid.width + 1)};
    yard.size = (grid.height + 2) * yard.stride;
    yard.start = KIT_NEW_ZEROED(run, uint64_t, yard.size);
    yard.inside = KIT_NEW_ZEROED(run, uint64_t, yard.size);
    for (size_t y = 0; y < grid.height; y++) {
        for (size_t x = 0; x < grid.width; x += 64) {
            size_t word = bit_of(&yard, x, y) / 64;
            yard.inside[word] = kit_make_low_mask(grid.width - x);
            yard.start[word] = kit_match_byte64(kit_get_row(&grid, y) + x, '#') & yard.inside[word];
        }
    }
    return yard;
}

static void light_corners(const struct yard *yard, uint64_t *lights)
{
    kit_set_bit(lights, bit_of(yard, 0, 0));
    kit_set_bit(lights, bit_of(yard, yard->width - 1, 0));
    kit_set_bit(lights, bit_of(yard, 0, yard->height - 1));
    kit_set_bit(lights, bit_of(yard, yard->width - 1, yard->height - 1));
}

/* `ones` and `twos` are room for the two bits of each sum across, and 0 in the dark rows. */
static void step(const struct yard *yard, uint64_t *restrict lights, uint64_t *restrict ones,
                 uint64_t *restrict twos)
{
    size_t row = yard->stride;
    size_t end = yard->size - row;
    for (size_t i = row; i < end; i++) {
        uint64_t left = lights[i] << 1 | lights[i - 1] >> 63;
        uint64_t right = lights[i] >> 1 | lights[i + 1] << 63;
        ones[i] = KIT_PARITY(left, lights[i], right);
        twos[i] = KIT_MAJORITY(left, lights[i], right);
    }
    for (size_t i = row; i < end; i++) {
        uint64_t one = KIT_PARITY(ones[i - row], ones[i], ones[i + row]);
        uint64_t carry = KIT_MAJORITY(ones[i - row], ones[i], ones[i + row]);
        uint64_t pair = KIT_PARITY(twos[i - row], twos[i], twos[i + row]);
        uint64_t two = pair ^ carry;
        uint64_t four = KIT_MAJORITY(twos[i - row], twos[i], twos[i + row]) ^ (pair & carry);
        lights[i] = ((one & two & ~four) | (~one & ~two & four & lights[i])) & yard->inside[i];
    }
}

static int64_t animate(const struct yard *yard, size_t steps, bool corners_stuck)
{
    uint64_t *lights =
        kit_grow_array(yard->run, yard->start, yard->size, yard->size, sizeof *lights);
    uint64_t *ones = KIT_NEW_ZEROED(yard->run, uint64_t, yard->size);
    uint64_t *twos = KIT_NEW_ZEROED(yard->run, uint64_t, yard->size);
    for (size_t done = 0; done <= steps; done++) {
        if (done > 0)
            step(yard, lights, ones, twos);
        if (corners_stuck)
            light_corners(yard, lights);
    }
    return (int64_t)kit_count_bits(lights, yard->size);
}

static void solve(struct kit_run *run)
{
    struct yard yard = parse(run);
    size_t steps = (size_t)kit_get_param(run, "steps");
    if (steps > MAX_WORK / yard.size)
        kit_reject_input(run, nullptr,
                         "steps times words of 64 lights is beyond this solver's limit of %d",
                         MAX_WORK);
    if (steps == DEFAULT_STEPS && yard.height < FEW_ROWS)
        kit_add_note(run, "this is a small grid; %s, and with steps=5 for part 2",
                     KIT_EXAMPLE_ADVICE("2015/18", "--param steps=4"));
    kit_answer_int(run, 1, animate(&yard, steps, false));
    kit_answer_int(run, 2, animate(&yard, steps, true));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {100, 100}, .max_width = {100, 100},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2015, .day = 18, .parts = 2, .title = "Like a GIF For Your Yard",
           KIT_PARAMS(params))
