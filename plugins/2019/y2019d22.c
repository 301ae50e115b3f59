/*
 * 2019 day 22, Slam Shuffle.
 *
 * Each technique takes position x to a * x + b, modulo the size of the deck, and so does any series
 * of them. Part 2 repeats the shuffle by squaring it. Its deck's size is a prime, so Fermat's
 * theorem gives the inverse of a. Part 1 only goes forward, and takes a deck of any size.
 */
#include "kit/kit.h"
#include "kit/modular.h"

enum { DEFAULT_CARDS = 10007, POSITION = 2020, FEW_TECHNIQUES = 20 };
constexpr uint64_t GIANT_DECK = 119'315'717'514'047;
constexpr uint64_t REPEATS = 101'741'582'076'661;

static const struct adventd_param params[] = {
    KIT_PARAM("cards1", DEFAULT_CARDS, 1, 1'000'000'000'000'000'000, "the size of part 1's deck"),
    KIT_PARAM("card", 2019, 0, 1'000'000'000'000'000'000, "the card that part 1 follows"),
};

struct technique {
    int64_t factor;
    int64_t shift;
};

typedef KIT_ARRAY(struct technique) technique_list;

/* As a technique, but modulo the size of a deck. */
struct shuffle {
    uint64_t factor;
    uint64_t shift;
};

static struct technique parse_technique(struct kit_scanner *scan)
{
    if (kit_accept_literal(scan, "deal into new stack"))
        return (struct technique){-1, -1};
    if (kit_accept_literal(scan, "deal with increment "))
        return (struct technique){kit_parse_int(scan, 1, INT64_MAX), 0};
    if (kit_accept_literal(scan, "cut "))
        return (struct technique){1, -kit_parse_int(scan, -INT64_MAX, INT64_MAX)};
    kit_reject_unexpected(scan->run, scan->cursor,
                          "'deal into new stack', 'deal with increment N' or 'cut N'");
}

static struct shuffle followed_by(struct shuffle first, struct shuffle second, uint64_t cards)
{
    return (struct shuffle){kit_multiply_add_mod(second.factor, first.factor, 0, cards),
                            kit_multiply_add_mod(second.factor, first.shift, second.shift, cards)};
}

/* Makes one shuffle of all the techniques, or says why the part has no answer. */
static bool combine(const struct kit_run *run, int part, const technique_list *techniques,
                    uint64_t cards, struct shuffle *whole)
{
    *whole = (struct shuffle){1, 0};
    for (size_t i = 0; i < techniques->count; i++) {
        struct shuffle next = {(uint64_t)kit_mod(techniques->items[i].factor, (int64_t)cards),
                               (uint64_t)kit_mod(techniques->items[i].shift, (int64_t)cards)};
        *whole = followed_by(*whole, next, cards);
    }
    if (kit_gcd(whole->factor, cards) == 1)
        return true;
    kit_report_no_answer(
        run, part,
        "an increment shares a factor with the deck's size, so cards land on each other");
    return false;
}

static void part1(const struct kit_run *run, const technique_list *techniques)
{
    uint64_t cards = (uint64_t)kit_get_param(run, "cards1");
    uint64_t card = (uint64_t)kit_get_param(run, "card");
    if (cards == DEFAULT_CARDS && techniques->count < FEW_TECHNIQUES)
        kit_add_note(run, "this is a short shuffle for %d cards; %s", DEFAULT_CARDS,
                     KIT_EXAMPLE_ADVICE("2019/22", "--param cards1=10 --param card=7"));
    struct shuffle whole;
    if (card >= cards)
        kit_report_no_answer(run, 1, "the deck is too small to hold the card that is asked for");
    else if (combine(run, 1, techniques, cards, &whole))
        kit_answer_int(run, 1,
                       (int64_t)kit_multiply_add_mod(whole.factor, card, whole.shift, cards));
}

static void part2(const struct kit_run *run, const technique_list *techniques)
{
    struct shuffle square;
    if (!combine(run, 2, techniques, GIANT_DECK, &square))
        return;
    struct shuffle all = {1, 0};
    for (uint64_t times = REPEATS; times > 0; times /= 2) {
        if (times % 2)
            all = followed_by(all, square, GIANT_DECK);
        square = followed_by(square, square, GIANT_DECK);
    }
    uint64_t inverse = kit_pow_mod(all.factor, GIANT_DECK - 2, GIANT_DECK);
    uint64_t unshifted = POSITION + GIANT_DECK - all.shift;
    kit_answer_int(run, 2, (int64_t)kit_multiply_add_mod(inverse, unshifted, 0, GIANT_DECK));
}

static void solve(struct kit_run *run)
{
    technique_list techniques = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n"))
        KIT_PUSH(run, &techniques, parse_technique(&scan));
    part1(run, &techniques);
    part2(run, &techniques);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "deal into new stack\ndeal with increment %d\ncut %d"},
};

KIT_PUZZLE(.year = 2019, .day = 22, .parts = 2, .title = "Slam Shuffle", KIT_PARAMS(params))
