/*
 * 2017 day 2, Corruption Checksum.
 *
 * Part 2 tries every pair of cells in a row. The row has a result only if some pair divides evenly,
 * and all such pairs give the same quotient.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { MAX_PAIRS = 100'000'000 };

struct sheet {
    kit_int_list cells;
    size_t *starts; /* of each row among the cells, and one more */
    size_t height;
};

static struct sheet parse(struct kit_run *run)
{
    size_t height = kit_count_byte(run, '\n');
    struct sheet sheet = {.starts = KIT_NEW_ZEROED(run, size_t, height + 1), .height = height};
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t y = 0; y < height; y++) {
        kit_skip_whitespace(&scan);
        do
            KIT_PUSH(run, &sheet.cells, kit_parse_int(&scan, 0, INT64_MAX));
        while (kit_skip_whitespace(&scan));
        kit_expect_literal(&scan, "\n");
        sheet.starts[y + 1] = sheet.cells.count;
    }
    return sheet;
}

static int64_t part1(const struct sheet *sheet)
{
    int64_t sum = 0;
    for (size_t y = 0; y < sheet->height; y++) {
        int64_t low = INT64_MAX;
        int64_t high = 0;
        for (size_t i = sheet->starts[y]; i < sheet->starts[y + 1]; i++) {
            low = KIT_MIN(low, sheet->cells.items[i]);
            high = KIT_MAX(high, sheet->cells.items[i]);
        }
        sum = kit_checked_add(sum, high - low);
    }
    return sum;
}

static struct kit_unique_answer quotients_of(const int64_t *row, size_t width)
{
    struct kit_unique_answer quotients = {0};
    for (size_t i = 0; i < width; i++) {
        for (size_t j = 0; j < i; j++) {
            int64_t low = KIT_MIN(row[i], row[j]);
            int64_t high = KIT_MAX(row[i], row[j]);
            if (high > 0 && (low == 0 || high % low == 0))
                kit_add_candidate(&quotients, low == 0 ? 0 : high / low);
        }
    }
    return quotients;
}

static void part2(const struct kit_run *run, const struct sheet *sheet)
{
    int64_t sum = 0;
    uint64_t pairs = 0;
    for (size_t y = 0; y < sheet->height; y++) {
        size_t width = sheet->starts[y + 1] - sheet->starts[y];
        pairs += width * (width - 1) / 2;
        if (pairs > MAX_PAIRS) {
            kit_report_no_answer(run, 2, "the rows hold more than the limit of %d pairs",
                                 MAX_PAIRS);
            return;
        }
        struct kit_unique_answer quotients =
            quotients_of(sheet->cells.items + sheet->starts[y], width);
        if (quotients.count != 1) {
            kit_report_no_answer(run, 2, "row %zu has %s", y + 1,
                                 quotients.count == 0
                                     ? "no number that divides another"
                                     : "several even divisions with different results");
            return;
        }
        sum = kit_checked_add(sum, quotients.values[0]);
    }
    kit_answer_checked_int(run, 2, sum);
}

static void solve(struct kit_run *run)
{
    struct sheet sheet = parse(run);
    kit_answer_checked_int(run, 1, part1(&sheet));
    part2(run, &sheet);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d%[\t ]%d%[\t ]%d%[\t ]%d%[\t ]%[0-9\t ]",
     .forbidden_chars = "-", .height = {14, 18}, .min_width = {40}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d%[\t ]%[0-9\t ]", .forbidden_chars = "-", .height = {2, 50},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2017, .day = 2, .parts = 2, .title = "Corruption Checksum")
