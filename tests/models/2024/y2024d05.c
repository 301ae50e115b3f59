/* Print Queue, by trying every order of each update. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { PAGES = 9, MAX_LENGTH = 7, FIRST_UNUSED = 100 };

struct rules {
    bool before[PAGES][PAGES];
};

static bool is_in_order(const struct rules *rules, const int *pages, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (rules->before[pages[i]][pages[j]])
                return false;
    return true;
}

/* The set of the middle pages of all right orders that keep the first `placed` pages. */
static unsigned middles(const struct rules *rules, const int *pages, int count, int placed)
{
    if (!is_in_order(rules, pages, placed))
        return 0;
    if (placed == count)
        return 1U << pages[count / 2];
    unsigned found = 0;
    for (int i = placed; i < count; i++) {
        int swapped[PAGES];
        memcpy(swapped, pages, sizeof swapped);
        swapped[placed] = pages[i];
        swapped[i] = pages[placed];
        found |= middles(rules, swapped, count, placed + 1);
    }
    return found;
}

/* Some rules are missing and a few are reversed. Those of unused pages make the sets longer. */
static struct rules generate_rules(struct sample *sample)
{
    struct random *random = &sample->random;
    struct rules rules = {0};
    int density = random_next_int(random, 50, 100);
    for (int a = 0; a < PAGES; a++) {
        for (int b = 0; b < PAGES; b++) {
            rules.before[a][b] = a != b && random_next_bool(random, a < b ? density : 2);
            if (rules.before[a][b])
                buffer_append_format(&sample->text, "%d|%d\n", a, b);
            for (int i = a == 0 ? random_next_int(random, 1, 12) : 0; i > 0; i--)
                buffer_append_format(&sample->text, "%d|%d\n", b, FIRST_UNUSED + 12 * b + i);
        }
    }
    buffer_append_string(&sample->text, "\n");
    return rules;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct rules rules = generate_rules(sample);
    int sums[2] = {0};
    bool open[2] = {false};
    for (int updates = random_next_int(random, 1, 3); updates > 0; updates--) {
        int pages[PAGES] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
        random_shuffle(random, pages, PAGES, sizeof *pages);
        int count = random_next_int(random, 1, MAX_LENGTH) | random_next_bool(random, 90);
        for (int i = 0; i < count; i++)
            buffer_append_format(&sample->text, "%d%c", pages[i], i + 1 < count ? ',' : '\n');
        bool wrong = !is_in_order(&rules, pages, count);
        unsigned found = middles(&rules, pages, count, wrong ? 0 : count);
        if (count % 2 == 1 && __builtin_popcount(found) == 1)
            sums[wrong] += __builtin_ctz(found);
        else
            open[wrong] = true;
    }
    for (int part = 1; part <= 2; part++)
        if (!open[part - 1])
            sample_set_answer(sample, part, sums[part - 1]);
}

static void limits_the_pages(void **)
{
    struct buffer text = {0};
    for (int page = 1; page < 10000; page++)
        buffer_append_format(&text, "%d|%d\n", page, page + 1);
    buffer_append_string(&text, "\n10000,9998,9999\n");
    assert_answers(solver_run((struct puzzle){2024, 5}, text.data, nullptr), "0", "9999");
    buffer_append_string(&text, "10001\n");
    assert_rejected(solver_run((struct puzzle){2024, 5}, text.data, nullptr), "limit of 10000");
    buffer_free(&text);
}

static void names_the_first_update_without_a_middle(void **)
{
    struct outcome outcome = solver_run((struct puzzle){2024, 5}, "1|2\n\n1\n2,1\n2,1\n", nullptr);
    assert_non_null(strstr(outcome.message, "the update on line 4 "));
    outcome_free(&outcome);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_the_pages),
    cmocka_unit_test(names_the_first_update_without_a_middle),
};

MODEL(.puzzle = {2024, 5}, .rounds = 500, .generate = generate, EXTRA_TESTS(more))
