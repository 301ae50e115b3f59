/* Mirage Maintenance, with a table of differences for each history. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_LENGTH = 10 };

struct ends {
    int64_t next;
    int64_t previous;
};

static struct ends extrapolate(const int64_t *row, int length)
{
    int zeros = 0;
    for (int i = 0; i < length; i++)
        zeros += row[i] == 0;
    if (zeros >= length)
        return (struct ends){0, 0};
    int64_t differences[MAX_LENGTH] = {0};
    for (int i = 1; i < length; i++)
        differences[i - 1] = row[i] - row[i - 1];
    struct ends below = extrapolate(differences, length - 1);
    return (struct ends){row[length - 1] + below.next, row[0] - below.previous};
}

/* Each history is a polynomial, whose degree may be too high for its length. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct ends sum = {0};
    for (int lines = random_next_int(random, 1, 12); lines > 0; lines--) {
        int64_t history[MAX_LENGTH] = {0};
        int length = random_next_int(random, 1, MAX_LENGTH);
        for (int terms = random_next_int(random, 0, 7); terms > 0; terms--) {
            int coefficient = random_next_int(random, -3, 3);
            for (int x = 0; x < length; x++)
                history[x] = history[x] * x + coefficient;
        }
        for (int x = 0; x < length; x++)
            buffer_append_format(&sample->text, "%" PRId64 "%c", history[x],
                                 x + 1 < length ? ' ' : '\n');
        struct ends ends = extrapolate(history, length);
        sum.next += ends.next;
        sum.previous += ends.previous;
    }
    sample_set_answer(sample, 1, sum.next);
    sample_set_answer(sample, 2, sum.previous);
}

/* The differences of this wave are the same wave, so they neither vanish nor grow. */
static void limits_its_steps(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 2500; i++)
        buffer_append_string(&text, "1 1 0 -1 -1 0 ");
    buffer_append_string(&text, "1\n");
    struct outcome outcome = solver_run((struct puzzle){2023, 9}, text.data, nullptr);
    assert_non_null(strstr(outcome.message, "limit of 100000000 steps"));
    assert_answers(outcome, nullptr, nullptr);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_its_steps),
};

MODEL(.puzzle = {2023, 9}, .rounds = 500, .generate = generate, EXTRA_TESTS(more))
