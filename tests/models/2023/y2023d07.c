/* Camel Cards, with each joker tried as every card and each hand compared with every other. */
#include "support/model.h"

#include <string.h>

enum { CARDS = 5, MAX_HANDS = 12 };
enum type { HIGH_CARD, ONE_PAIR, TWO_PAIR, THREE, FULL_HOUSE, FOUR, FIVE };

struct hand {
    char cards[CARDS + 1];
    int bid;
    enum type type;
};

static enum type type_of(const char *cards)
{
    int in_group_of[CARDS + 1] = {0};
    for (int i = 0; i < CARDS; i++) {
        int size = 0;
        for (int j = 0; j < CARDS; j++)
            size += cards[i] == cards[j];
        in_group_of[size]++;
    }
    if (in_group_of[5])
        return FIVE;
    if (in_group_of[4])
        return FOUR;
    if (in_group_of[3])
        return in_group_of[2] ? FULL_HOUSE : THREE;
    if (in_group_of[2])
        return in_group_of[2] == 4 ? TWO_PAIR : ONE_PAIR;
    return HIGH_CARD;
}

static enum type best_type(struct hand hand)
{
    char *joker = strchr(hand.cards, 'J');
    if (!joker)
        return type_of(hand.cards);
    enum type best = HIGH_CARD;
    for (const char *card = "23456789TQKA"; *card && best < FIVE; card++) {
        *joker = *card;
        enum type type = best_type(hand);
        best = MAX(best, type);
    }
    return best;
}

static ptrdiff_t compare(const struct hand *a, const struct hand *b, const char *order)
{
    ptrdiff_t lead = (int)a->type - (int)b->type;
    for (int i = 0; lead == 0 && i < CARDS; i++)
        lead = strchr(order, a->cards[i]) - strchr(order, b->cards[i]);
    return lead;
}

static void play(struct sample *sample, int part, struct hand *hands, int count)
{
    const char *order = part == 1 ? "23456789TJQKA" : "J23456789TQKA";
    for (int i = 0; i < count; i++)
        hands[i].type = part == 1 ? type_of(hands[i].cards) : best_type(hands[i]);
    int64_t winnings = 0;
    for (int i = 0; i < count; i++) {
        int rank = 1;
        for (int j = 0; j < count; j++) {
            ptrdiff_t lead = compare(&hands[i], &hands[j], order);
            if (lead == 0 && hands[i].bid != hands[j].bid)
                return;
            rank += lead > 0 || (lead == 0 && j < i);
        }
        winnings += rank * hands[i].bid;
    }
    sample_set_answer(sample, part, winnings);
}

/* Small decks give the strong types, and hands that are equal. */
static void generate(struct sample *sample)
{
    static const char *const decks[] = {"J2", "JTQ", "2JA9", "38TJKA", "23456789TJQKA"};
    const char *deck = decks[sample->round % LENGTH(decks)];
    struct random *random = &sample->random;
    struct hand hands[MAX_HANDS] = {0};
    int count = random_next_int(random, 1, MAX_HANDS);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < CARDS; j++)
            hands[i].cards[j] = deck[random_next_int(random, 0, (int)strlen(deck) - 1)];
        hands[i].bid = random_next_bool(random, 40) ? 7 : random_next_int(random, 0, 1000);
        buffer_append_format(&sample->text, "%s %d\n", hands[i].cards, hands[i].bid);
    }
    play(sample, 1, hands, count);
    play(sample, 2, hands, count);
}

MODEL(.puzzle = {2023, 7}, .rounds = 500, .generate = generate)
