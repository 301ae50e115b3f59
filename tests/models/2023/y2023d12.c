/* Hot Springs, one spring at a time, with a count for each group and the length it has so far. */
#include "support/model.h"
#include "support/solver.h"

/* Five copies of these have fewer than 2^60 arrangements. */
enum { MAX_SPRINGS = 14, MAX_GROUPS = 5 * MAX_SPRINGS };

struct counts {
    int64_t of[MAX_GROUPS + 1][MAX_SPRINGS + 2]; /* by groups finished, and length of the next */
};

static struct counts after_spring(const struct counts *before, char spring, const int *groups,
                                  int count, int copies)
{
    struct counts after = {0};
    for (int done = 0; done <= count * copies; done++) {
        int wanted = done < count * copies ? groups[done % count] : 0;
        for (int length = 0; length <= wanted; length++) {
            int64_t ways = before->of[done][length];
            if (spring != '.' && length < wanted)
                after.of[done][length + 1] += ways;
            if (spring != '#' && (length == 0 || length == wanted))
                after.of[done + (length > 0)][0] += ways;
        }
    }
    return after;
}

static int64_t arrangements(const char *springs, const int *groups, int count, int copies)
{
    struct counts counts = {.of[0][0] = 1};
    for (int copy = 1; copy <= copies; copy++) {
        for (const char *spring = springs; *spring; spring++)
            counts = after_spring(&counts, *spring, groups, count, copies);
        counts = after_spring(&counts, copy < copies ? '?' : '.', groups, count, copies);
    }
    return counts.of[count * copies][0];
}

/* Hides some springs of a true row, and now and then miscounts a group. */
static void add_row(struct sample *sample, int64_t totals[2])
{
    struct random *random = &sample->random;
    char springs[MAX_SPRINGS + 1] = {0};
    int groups[MAX_SPRINGS] = {0};
    int count = 0;
    int hidden = random_next_int(random, 30, 130);
    bool follows_damaged = false;
    for (int i = random_next_int(random, 1, MAX_SPRINGS) - 1; i >= 0; i--) {
        bool damaged = random_next_bool(random, 30);
        count += damaged && !follows_damaged;
        groups[MAX_SPRINGS - MAX(count, 1)] += damaged;
        springs[i] = "?.#"[random_next_bool(random, MIN(hidden, 100)) ? 0 : 1 + damaged];
        follows_damaged = damaged;
    }
    count = MAX(count, 1);
    int *first = groups + MAX_SPRINGS - count;
    *first += *first == 0 || random_next_bool(random, 10);

    buffer_append_string(&sample->text, springs);
    for (int i = 0; i < count; i++)
        buffer_append_format(&sample->text, "%c%d", i > 0 ? ',' : ' ', first[i]);
    buffer_append_string(&sample->text, "\n");
    totals[0] += arrangements(springs, first, count, 1);
    totals[1] += arrangements(springs, first, count, 5);
}

static void generate(struct sample *sample)
{
    int64_t totals[2] = {0};
    for (int rows = random_next_int(&sample->random, 1, 4); rows > 0; rows--)
        add_row(sample, totals);
    sample_set_answer(sample, 1, totals[0]);
    sample_set_answer(sample, 2, totals[1]);
}

/* A row of springs that all work, and groups of one. */
static struct outcome solve_long_row(int springs, int groups)
{
    struct buffer text = {0};
    for (int i = 0; i < springs; i++)
        buffer_append_string(&text, ".");
    for (int i = 0; i < groups; i++)
        buffer_append_string(&text, i > 0 ? ",1" : " 1");
    buffer_append_string(&text, "\n");
    struct outcome outcome = solver_run((struct puzzle){2023, 12}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

static void long_rows_meet_the_limits(void **)
{
    struct outcome outcome = solve_long_row(1'000'000, 25);
    assert_string_equal(outcome.parts[0], "0");
    assert_unanswered(outcome, 2, "limit of 536870912 steps");
    assert_rejected(solve_long_row(1'000'001, 1), "limit of 1000000 springs");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(long_rows_meet_the_limits),
};

MODEL(.puzzle = {2023, 12}, .rounds = 600, .generate = generate, EXTRA_TESTS(more))
