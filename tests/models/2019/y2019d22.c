/*
 * Slam Shuffle, with a real deck for part 1. No deck can be as large as that of part 2, so there
 * the techniques are undone last to first, and the repeats are summed as a geometric series.
 */
#include "support/model.h"

#include <string.h>

enum { MOST_CARDS = 30, MOST_TECHNIQUES = 6, NO_CARD = -1 };
constexpr int64_t GIANT = 119'315'717'514'047;
constexpr int64_t REPEATS = 101'741'582'076'661;

enum kind { STACK, CUT, INCREMENT };

struct technique {
    enum kind kind;
    int number;
};

static void apply(struct technique technique, int *deck, int cards)
{
    int next[MOST_CARDS];
    memset(next, NO_CARD, sizeof next);
    for (int i = 0; i < cards; i++) {
        if (technique.kind == STACK)
            next[cards - 1 - i] = deck[i];
        else if (technique.kind == CUT)
            next[i] = deck[(i + cards + technique.number) % cards];
        else
            next[i * technique.number % cards] = deck[i];
    }
    memcpy(deck, next, sizeof next);
}

static int64_t times(int64_t a, int64_t b)
{
    return (int64_t)(((__int128)a * b % GIANT + GIANT) % GIANT);
}

static int64_t power(int64_t base, int64_t exponent)
{
    if (exponent == 0)
        return 1;
    return times(power(times(base, base), exponent / 2), exponent % 2 ? base : 1);
}

static int64_t undo(const struct technique *techniques, int count, int64_t position)
{
    for (int i = count - 1; i >= 0; i--) {
        if (techniques[i].kind == STACK)
            position = GIANT - 1 - position;
        else if (techniques[i].kind == CUT)
            position = (position + GIANT + techniques[i].number) % GIANT;
        else
            position = times(position, power(techniques[i].number, GIANT - 2));
    }
    return position;
}

static struct technique add_technique(struct sample *sample, int cards)
{
    struct technique technique = {(enum kind)random_next_int(&sample->random, STACK, INCREMENT), 0};
    technique.number = random_next_int(&sample->random, technique.kind == CUT ? -cards : 1, cards);
    if (technique.kind == STACK)
        buffer_append_string(&sample->text, "deal into new stack\n");
    else
        buffer_append_format(&sample->text, "%s %d\n",
                             technique.kind == CUT ? "cut" : "deal with increment",
                             technique.number);
    return technique;
}

static void generate(struct sample *sample)
{
    int cards = random_next_int(&sample->random, 1, MOST_CARDS);
    int card = random_next_int(&sample->random, 0, cards - 1);
    parameter_values_set(&sample->params, "cards1", cards, 0);
    parameter_values_set(&sample->params, "card", card, 0);
    int deck[MOST_CARDS];
    for (int i = 0; i < MOST_CARDS; i++)
        deck[i] = i;
    struct technique techniques[MOST_TECHNIQUES];
    int count = random_next_int(&sample->random, 1, MOST_TECHNIQUES);
    for (int i = 0; i < count; i++) {
        techniques[i] = add_technique(sample, cards);
        apply(techniques[i], deck, cards);
    }

    bool is_whole = true;
    for (int i = 0; i < cards; i++)
        is_whole &= deck[i] != NO_CARD;
    for (int i = 0; i < cards && is_whole; i++)
        if (deck[i] == card)
            sample_set_answer(sample, 1, i);

    int64_t shift = undo(techniques, count, 0);
    int64_t factor = (undo(techniques, count, 1) - shift + GIANT) % GIANT;
    int64_t all = power(factor, REPEATS);
    int64_t series = factor == 1 ? REPEATS : times(all - 1, power(factor - 1, GIANT - 2));
    sample_set_answer(sample, 2, (times(all, 2020) + times(series, shift)) % GIANT);
}

MODEL(.puzzle = {2019, 22}, .rounds = 300, .generate = generate)
