/*
 * 2023 day 7, Camel Cards.
 *
 * The pairs of equal cards in a hand tell its type: from a high card up to five of a kind there are
 * 0, 1, 2, 3, 4, 6 and 10. That count, followed by the cards as five digits, is a number that sorts
 * as the hand does. Jokers add the most pairs when they all join the largest group.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/sort.h"

enum { CARDS = 5, NO_CARD = 0, JOKER = 1, JACK = 11, VALUE_BITS = 4 };

static const uint8_t card_values[256] = {
    ['2'] = 2, ['3'] = 3,  ['4'] = 4,    ['5'] = 5,  ['6'] = 6,  ['7'] = 7,  ['8'] = 8,
    ['9'] = 9, ['T'] = 10, ['J'] = JACK, ['Q'] = 12, ['K'] = 13, ['A'] = 14,
};

struct hand {
    int64_t strength;
    int64_t bid;
    const char *cards; /* in the text */
};

static int value_of(char card)
{
    return card_values[(unsigned char)card];
}

static struct hand *parse(struct kit_run *run, size_t count)
{
    struct hand *hands = KIT_NEW(run, struct hand, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        hands[i].cards = scan.cursor;
        for (int card = 0; card < CARDS; card++, scan.cursor++)
            if (value_of(*scan.cursor) == NO_CARD)
                kit_reject_unexpected(run, scan.cursor, "a card (2 to 9, T, J, Q, K or A)");
        kit_expect_literal(&scan, " ");
        hands[i].bid = kit_parse_int(&scan, 0, INT64_MAX);
        kit_expect_literal(&scan, "\n");
    }
    return hands;
}

/* A J has the value `j_value`, which is JACK or JOKER. */
static int64_t strength_of(const char *cards, int j_value)
{
    uint8_t groups[1 << VALUE_BITS] = {0};
    int largest = 0;
    int pairs = 0;
    int digits = 0;
    for (int i = 0; i < CARDS; i++) {
        int value = value_of(cards[i]);
        value = value == JACK ? j_value : value;
        digits = digits << VALUE_BITS | value;
        pairs += groups[value]++;
        int size = value == JOKER ? 0 : groups[value];
        largest = KIT_MAX(largest, size);
    }
    pairs += groups[JOKER] * largest;
    return pairs << (VALUE_BITS * CARDS) | digits;
}

static void answer(const struct kit_run *run, int part, struct hand *hands, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hands[i].strength = strength_of(hands[i].cards, part == 1 ? JACK : JOKER);
    KIT_SORT_BY(run, hands, count, strength);

    kit_int128 winnings = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && hands[i].strength == hands[i - 1].strength &&
            hands[i].bid != hands[i - 1].bid) {
            kit_report_no_answer(run, part,
                                 "the hands of lines %zu and %zu tie, and their bids differ",
                                 kit_get_line_number(run, hands[i - 1].cards),
                                 kit_get_line_number(run, hands[i].cards));
            return;
        }
        winnings += (kit_int128)hands[i].bid * (int64_t)(i + 1);
    }
    kit_answer_int128(run, part, winnings);
}

static void solve(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct hand *hands = parse(run, count);
    answer(run, 1, hands, count);
    answer(run, 2, hands, count);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[2-9TJQKA] %[0-9]", .prefix = "%c%c%c%c%c ",
     .char_counts = {{"TJQKA", {1}}}},
};

KIT_PUZZLE(.year = 2023, .day = 7, .parts = 2, .title = "Camel Cards")
