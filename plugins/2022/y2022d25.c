/*
 * 2022 day 25, Full of Hot Air.
 *
 * The numbers are added in columns, in their own balanced base five, so they may have any length.
 */
#include "kit/alphabet.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/modular.h"

/* A column's sum is within 64 bits, so its carry dies out within 28 more places. */
enum { BASE = 5, LOWEST_DIGIT = -2, CARRY_PLACES = 28 };

/* The columns hold sums, the least significant first. */
static void add_number(struct kit_scanner *scan, kit_int_list *columns)
{
    static const int values[256] = {['='] = -2, ['-'] = -1, ['1'] = 1, ['2'] = 2};
    const char *digits = scan->cursor;
    size_t length = kit_measure_span(digits, "0-2=-");
    if (length == 0 || digits[length] != '\n')
        kit_reject_character(scan->run, digits + length, "210-=");
    scan->cursor += length + 1;

    while (columns->count < length)
        KIT_PUSH(scan->run, columns, 0);
    for (size_t place = 0; place < length; place++)
        columns->items[place] += values[(uint8_t)digits[length - 1 - place]];
}

static void answer(const struct kit_run *run, const kit_int_list *columns)
{
    size_t size = columns->count + CARRY_PLACES;
    char *end = KIT_NEW(run, char, size) + size;
    char *start = end;
    int64_t carry = 0;
    for (size_t place = 0; place < columns->count || carry != 0; place++) {
        int64_t sum = carry + (place < columns->count ? columns->items[place] : 0);
        int64_t above_lowest = kit_mod(sum - LOWEST_DIGIT, BASE);
        *--start = "=-012"[above_lowest];
        carry = (sum - LOWEST_DIGIT - above_lowest) / BASE;
    }
    while (end - start > 1 && *start == '0')
        start++;
    kit_answer_text(run, 1, start, (size_t)(end - start));
}

static void solve(struct kit_run *run)
{
    kit_int_list columns = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        add_number(&scan, &columns);
    answer(run, &columns);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-2=-]", .char_counts = {{"=", {1}}, {"12", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-2=-]", .prefix = "%[12]", .char_counts = {{"-", {1}}}},
};

KIT_PUZZLE(.year = 2022, .day = 25, .parts = 1, .title = "Full of Hot Air")
