/* Scratchcards, with every copy scratched on its own. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_CARDS = 14, MAX_NUMBERS = 6 };

/* Writes a card and returns its matches. Its numbers may repeat. */
static int add_card(struct sample *sample, int card, int most_matches)
{
    static const int pool[] = {0, 1, 9, 42, 99, 127, 128, 1000, 2'000'000'000};
    struct random *random = &sample->random;
    bool winning[LENGTH(pool)] = {false};
    buffer_append_format(&sample->text, "Card %2d:", card);
    for (int i = random_next_int(random, 1, MAX_NUMBERS); i > 0; i--) {
        int pick = random_next_int(random, 0, LENGTH(pool) - 1);
        winning[pick] = true;
        buffer_append_format(&sample->text, " %2d", pool[pick]);
    }
    buffer_append_string(&sample->text, " | 77");
    int matches = 0;
    for (int i = random_next_int(random, 0, MAX_NUMBERS); i > 0 && matches < most_matches; i--) {
        int pick = random_next_int(random, 0, LENGTH(pool) - 1);
        matches += winning[pick];
        buffer_append_format(&sample->text, " %2d", pool[pick]);
    }
    buffer_append_string(&sample->text, "\n");
    return matches;
}

static int64_t scratch(const int *matches, int card)
{
    int64_t cards = 1;
    for (int i = 1; i <= matches[card]; i++)
        cards += scratch(matches, card + i);
    return cards;
}

static void generate(struct sample *sample)
{
    int cards = random_next_int(&sample->random, 1, MAX_CARDS);
    int overreach = random_next_bool(&sample->random, 20);
    int matches[MAX_CARDS + 1] = {0};
    int64_t points = 0;
    bool within_table = true;
    for (int card = 1; card <= cards; card++) {
        matches[card] = add_card(sample, card, cards - card + overreach);
        points += (1 << matches[card]) / 2;
        within_table &= card + matches[card] <= cards;
    }
    sample_set_answer(sample, 1, points);
    if (!within_table)
        return;
    int64_t total = 0;
    for (int card = 1; card <= cards; card++)
        total += scratch(matches, card);
    sample_set_answer(sample, 2, total);
}

/* Each card wins all later ones, which makes 2^(n-1) - 1 points and 2^n - 1 cards. */
static struct outcome run_doubling(int cards)
{
    struct buffer text = {0};
    for (int card = 1; card <= cards; card++) {
        buffer_append_format(&text, "Card %d: 1 | 0", card);
        for (int i = card; i < cards; i++)
            buffer_append_string(&text, " 1");
        buffer_append_string(&text, "\n");
    }
    struct outcome outcome = solver_run((struct puzzle){2023, 4}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

static void counts_up_to_128_bits(void **)
{
    const char *largest = "170141183460469231731687303715884105727";
    assert_answers(run_doubling(127), "85070591730234615865843651857942052863", largest);
    assert_answers(run_doubling(128), largest, nullptr);
    assert_answers(run_doubling(129), nullptr, nullptr);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(counts_up_to_128_bits),
};

MODEL(.puzzle = {2023, 4}, .rounds = 500, .generate = generate, EXTRA_TESTS(more))
