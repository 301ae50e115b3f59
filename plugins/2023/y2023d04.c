/*
 * 2023 day 4, Scratchcards.
 *
 * A card wins only later cards, so its count is final when its turn comes, and all its copies win
 * together. A running sum holds the copies of the earlier cards whose prizes reach this far, and
 * each card leaves a reminder of where its share of that sum ends.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { SMALL_NUMBERS = 128, MAX_DOUBLINGS = 126 };

/* For each number, the last card on which it was a winning one, counted from 1. */
struct winners {
    uint64_t small[SMALL_NUMBERS];
    struct kit_map large;
};

static uint64_t *last_card(struct winners *winners, int64_t number)
{
    if (number < SMALL_NUMBERS)
        return &winners->small[number];
    return kit_map_put(&winners->large, (uint64_t)number);
}

static void parse_heading(struct kit_scanner *scan, size_t card)
{
    kit_expect_literal(scan, "Card ");
    kit_skip_whitespace(scan);
    const char *start = scan->cursor;
    if ((size_t)kit_parse_int(scan, 0, INT64_MAX) != card)
        kit_reject_input(scan->run, start, "expected card %zu, since the cards come in order",
                         card);
    kit_expect_literal(scan, ":");
}

/* Returns the number of matches on each card. */
static size_t *parse(struct kit_run *run, size_t cards)
{
    size_t *matches = KIT_NEW(run, size_t, cards);
    struct winners winners = {.large = kit_create_map(run, 0)};
    kit_int_list numbers = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t card = 1; card <= cards; card++) {
        parse_heading(&scan, card);
        kit_parse_spaced_ints(&scan, &numbers, 0, INT64_MAX);
        for (size_t i = 0; i < numbers.count; i++)
            *last_card(&winners, numbers.items[i]) = card;
        kit_expect_literal(&scan, "|");

        kit_parse_spaced_ints(&scan, &numbers, 0, INT64_MAX);
        size_t count = 0;
        for (size_t i = 0; i < numbers.count; i++)
            count += *last_card(&winners, numbers.items[i]) == card;
        matches[card - 1] = count;
        kit_expect_literal(&scan, "\n");
    }
    return matches;
}

static kit_int128 points_for(size_t matches)
{
    if (matches == 0)
        return 0;
    return matches - 1 > MAX_DOUBLINGS ? KIT_INT128_OVERFLOW : (kit_int128)1 << (matches - 1);
}

static void part1(const struct kit_run *run, const size_t *matches, size_t cards)
{
    kit_int128 points = 0;
    for (size_t i = 0; i < cards; i++)
        points = kit_int128_add(points, points_for(matches[i]));
    kit_answer_int128(run, 1, points);
}

/* The other sums are parts of the total, so they fit as long as it does. */
static void part2(const struct kit_run *run, const size_t *matches, size_t cards)
{
    kit_int128 *ending =
        KIT_NEW_ZEROED(run, kit_int128, cards); /* by the last card that they win */
    kit_int128 winning = 0;
    kit_int128 total = 0;
    for (size_t i = 0; i < cards; i++) {
        if (i + matches[i] >= cards) {
            kit_report_no_answer(run, 2, "card %zu wins a card past the end of the table", i + 1);
            return;
        }
        kit_int128 copies = kit_int128_add(winning, 1);
        total = kit_int128_add(total, copies);
        if (total == KIT_INT128_OVERFLOW)
            break;
        ending[i + matches[i]] += copies;
        winning += copies - ending[i];
    }
    kit_answer_int128(run, 2, total);
}

static void solve(struct kit_run *run)
{
    size_t cards = kit_count_byte(run, '\n');
    const size_t *matches = parse(run, cards);
    part1(run, matches, cards);
    part2(run, matches, cards);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "Card %[0-9 ]:%[0-9 ]|%[0-9 ]"},
};

KIT_PUZZLE(.year = 2023, .day = 4, .parts = 2, .title = "Scratchcards")
