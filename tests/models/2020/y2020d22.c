/* Crab Combat by the letter: every sub-game is played, and every round is kept and compared. */
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_CARDS = 500, OFFICIAL_CARDS = 50 };

static const struct puzzle puzzle = {2020, 22};

struct deck {
    int64_t cards[MOST_CARDS];
    size_t count;
};

enum ending { FIRST_WINS, SECOND_WINS, REPEATS };

/* Deals the cards 1 to `low`, and higher ones from `floor` up, at most `gap` apart. */
static void deal(struct sample *sample, int count, int low, int64_t floor, int64_t gap)
{
    struct random *random = &sample->random;
    int64_t *cards = check_allocation(calloc((size_t)count, sizeof *cards));
    for (int i = 0; i < count; i++)
        cards[i] = i < low ? i + 1 : (floor += random_next_int64(random, 1, gap));
    random_shuffle(random, cards, (size_t)count, sizeof *cards);

    bool uneven = sample->size == SAMPLE_SMALL && random_next_bool(random, 50);
    int split = uneven ? random_next_int(random, 1, count - 1) : count / 2;
    buffer_append_string(&sample->text, "Player 1:\n");
    for (int i = 0; i < count; i++)
        buffer_append_format(&sample->text, "%s%" PRId64 "\n", i == split ? "\nPlayer 2:\n" : "",
                             cards[i]);
    free(cards);
}

/* Sub-games multiply with the number of low cards, so the large deal has only a few. */
static void generate(struct sample *sample)
{
    if (sample->size == SAMPLE_OFFICIAL) {
        deal(sample, OFFICIAL_CARDS, OFFICIAL_CARDS, 0, 1);
    } else if (sample->size == SAMPLE_LARGE) {
        deal(sample, MOST_CARDS, 25, MOST_CARDS, 1);
    } else {
        int count = random_next_int(&sample->random, 2, 26);
        int low = sample->round % 3 ? count : random_next_int(&sample->random, 0, count);
        deal(sample, count, low, low, sample->round % 2 ? INT64_C(1) << 40 : 3);
    }
}

static void parse(const char *text, struct deck decks[2])
{
    for (int player = 0; player < 2; player++) {
        text = strchr(text, ':') + 1;
        decks[player].count = 0;
        for (char *end; text[1] >= '0' && text[1] <= '9'; text = end)
            decks[player].cards[decks[player].count++] = strtoll(text, &end, 10);
    }
}

static int64_t draw(struct deck *deck)
{
    int64_t card = deck->cards[0];
    memmove(deck->cards, deck->cards + 1, --deck->count * sizeof card);
    return card;
}

/* Adds the decks to the history, and says whether they were in it. A 0 stands between the two. */
static bool seen_before(struct buffer *history, const struct deck decks[2])
{
    size_t start = history->length;
    buffer_append(history, decks[0].cards, decks[0].count * sizeof(int64_t));
    buffer_append(history, &(int64_t){0}, sizeof(int64_t));
    buffer_append(history, decks[1].cards, decks[1].count * sizeof(int64_t));
    size_t size = history->length - start;
    for (size_t at = 0; at < start; at += size)
        if (history->data[at] == history->data[start] &&
            memcmp(history->data + at, history->data + start, size) == 0)
            return true;
    return false;
}

static enum ending play(struct deck decks[2], bool recursive)
{
    struct buffer history = {0};
    while (decks[0].count > 0 && decks[1].count > 0 && !seen_before(&history, decks)) {
        int64_t played[2] = {draw(&decks[0]), draw(&decks[1])};
        int winner = played[1] > played[0];
        if (recursive && played[0] <= (int64_t)decks[0].count &&
            played[1] <= (int64_t)decks[1].count) {
            struct deck copies[2] = {decks[0], decks[1]};
            copies[0].count = (size_t)played[0];
            copies[1].count = (size_t)played[1];
            winner = play(copies, true) == SECOND_WINS;
        }
        decks[winner].cards[decks[winner].count++] = played[winner];
        decks[winner].cards[decks[winner].count++] = played[!winner];
    }
    buffer_free(&history);
    return decks[0].count == 0 ? SECOND_WINS : decks[1].count == 0 ? FIRST_WINS : REPEATS;
}

static void solve(struct sample *sample)
{
    for (int part = 1; part <= 2; part++) {
        struct deck decks[2];
        parse(sample->text.data, decks);
        enum ending ending = play(decks, part == 2);
        if (ending == REPEATS && part == 1)
            continue;
        const struct deck *deck = &decks[ending == SECOND_WINS];
        int64_t score = 0;
        for (size_t i = 0; i < deck->count; i++)
            score += deck->cards[i] * (int64_t)(deck->count - i);
        sample_set_answer(sample, part, score);
    }
}

/* Shuffles cards that are all too high to start a sub-game, and expects a limit to be named. */
static void check_limit(int count, enum status status, const char *limit)
{
    struct sample sample = {.size = SAMPLE_LARGE, .random = {1}};
    deal(&sample, count, 0, count, 1);
    struct outcome outcome = solver_run(puzzle, sample.text.data, nullptr);
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.message, limit);
    outcome_free(&outcome);
    sample_free(&sample);
}

static void cards_and_rounds_are_limited(void **)
{
    check_limit(10001, STATUS_REJECTED, "more cards than the limit of 10000");
    check_limit(9999, STATUS_PARTIAL, "limit of 33554432 rounds");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(cards_and_rounds_are_limited),
};

MODEL(.puzzle = {2020, 22}, .rounds = 1500, .generate = generate, .solve = solve,
      .supports_sizes = true, EXTRA_TESTS(more))
