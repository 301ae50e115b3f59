/*
 * 2023 day 6, Wait For It.
 *
 * Holding the button for h of the t milliseconds goes h * (t - h) far. That rises up to the middle
 * and falls again as it rose, so the winning holds run from some shortest one, h, to t - h.
 * Bisection finds h exactly, where a square root in floating point would round.
 */
#include "kit/int128.h"
#include "kit/kit.h"

/* Any of its numbers may be KIT_INT128_OVERFLOW. */
struct row {
    KIT_ARRAY(kit_int128) numbers;
    kit_int128 joined; /* all the digits as one number */
};

static kit_int128 append_digit(kit_int128 number, char digit)
{
    return kit_int128_add(kit_int128_multiply(number, 10), digit - '0');
}

static struct row parse_row(struct kit_scanner *scan)
{
    struct row row = {0};
    do {
        kit_skip_whitespace(scan);
        if (!kit_is_digit(*scan->cursor))
            kit_reject_unexpected(scan->run, scan->cursor, "a digit");
        kit_int128 number = 0;
        for (; kit_is_digit(*scan->cursor); scan->cursor++) {
            number = append_digit(number, *scan->cursor);
            row.joined = append_digit(row.joined, *scan->cursor);
        }
        KIT_PUSH(scan->run, &row.numbers, number);
    } while (!kit_accept_literal(scan, "\n"));
    return row;
}

static bool wins(kit_int128 hold, kit_int128 time, kit_int128 record)
{
    kit_int128 distance = kit_int128_multiply(hold, time - hold);
    return distance > record || distance == KIT_INT128_OVERFLOW;
}

static kit_int128 ways_to_win(kit_int128 time, kit_int128 record)
{
    if (time == KIT_INT128_OVERFLOW || record == KIT_INT128_OVERFLOW)
        return KIT_INT128_OVERFLOW;
    kit_int128 losing = 0;
    kit_int128 winning = time / 2;
    if (!wins(winning, time, record))
        return 0;
    while (winning - losing > 1) {
        kit_int128 middle = (losing + winning) / 2;
        if (wins(middle, time, record))
            winning = middle;
        else
            losing = middle;
    }
    return time - 2 * winning + 1;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "Time:");
    struct row times = parse_row(&scan);
    kit_expect_literal(&scan, "Distance:");
    struct row records = parse_row(&scan);
    if (records.numbers.count != times.numbers.count)
        kit_reject_input(run, scan.cursor - 1,
                         "expected as many distances as times, which is %zu, found %zu",
                         times.numbers.count, records.numbers.count);
    kit_expect_end(&scan);

    kit_int128 product = 1;
    for (size_t i = 0; i < times.numbers.count; i++) {
        kit_int128 ways = ways_to_win(times.numbers.items[i], records.numbers.items[i]);
        product = kit_int128_multiply(product, ways);
    }
    kit_answer_int128(run, 1, product);
    kit_answer_int128(run, 2, ways_to_win(times.joined, records.joined));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Time:", .contains = "Distance:"},
};

KIT_PUZZLE(.year = 2023, .day = 6, .parts = 2, .title = "Wait For It")
