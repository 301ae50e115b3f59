/*
 * Aplenty, one part at a time. Every rule cuts between two bands of 1,000 ratings, so one part
 * stands for all whose ratings lie in the same bands.
 */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_WORKFLOWS = 6, MAX_RULES = 4, BANDS = 4, BAND = 1000, PARTS = 5 };
enum { ACCEPT, REJECT, MISSING, IN };

static const char *const names[IN + MAX_WORKFLOWS] = {"A", "R",  "lost",      "in", "x",
                                                      "m", "Ab", "elsewhere", "s"};

struct rule {
    int category;
    char comparison; /* or 0 in a last rule */
    int bound;
    int target;
};

struct system {
    struct rule rules[IN + MAX_WORKFLOWS][MAX_RULES];
};

static int fate_of(const struct system *system, const int ratings[4])
{
    bool seen[IN + MAX_WORKFLOWS] = {0};
    int at = IN;
    while (at >= IN && !seen[at]) {
        seen[at] = true;
        const struct rule *rule = system->rules[at];
        while ((rule->comparison == '<' && ratings[rule->category] >= rule->bound) ||
               (rule->comparison == '>' && ratings[rule->category] <= rule->bound))
            rule++;
        at = rule->target;
    }
    return at;
}

static void add_workflow(struct sample *sample, struct rule *rules, int workflow, int last)
{
    struct random *random = &sample->random;
    buffer_append_format(&sample->text, "%s{", names[workflow]);
    for (int left = random_next_int(random, 1, MAX_RULES); left > 0; left--, rules++) {
        rules->target = random_next_int(random, random_next_bool(random, 50) ? IN : 0, last);
        if (rules->target == MISSING && random_next_bool(random, 80))
            rules->target = ACCEPT;
        if (left > 1) {
            rules->category = random_next_int(random, 0, 3);
            rules->comparison = "<>"[random_next_int(random, 0, 1)];
            rules->bound = BAND * random_next_int(random, 0, BANDS) + (rules->comparison == '<');
            buffer_append_format(&sample->text, "%c%c%d:", "xmas"[rules->category],
                                 rules->comparison, rules->bound);
        }
        buffer_append_format(&sample->text, "%s%s", names[rules->target], left > 1 ? "," : "}\n");
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct system system = {0};
    int last = IN + random_next_int(random, 0, MAX_WORKFLOWS - 1);
    for (int workflow = last; workflow >= IN; workflow--)
        add_workflow(sample, system.rules[workflow], workflow, last);
    buffer_append_string(&sample->text, "\n");

    int64_t sums[IN + MAX_WORKFLOWS] = {0};
    for (int i = 0; i < PARTS; i++) {
        int part[4];
        for (int category = 0; category < 4; category++)
            part[category] =
                BAND * random_next_int(random, 0, BANDS) + random_next_int(random, 0, 1);
        part[0] += part[0] == 0;
        buffer_append_format(&sample->text, "{x=%d,m=%d,a=%d,s=%d}\n", part[0], part[1], part[2],
                             part[3]);
        sums[fate_of(&system, part)] += part[0] + part[1] + part[2] + part[3];
    }
    if (sums[MISSING] == 0)
        sample_set_answer(sample, 1, sums[ACCEPT]);

    int64_t counts[IN + MAX_WORKFLOWS] = {0};
    for (int bands = 0; bands < BANDS * BANDS * BANDS * BANDS; bands++) {
        int part[4];
        for (int category = 0, rest = bands; category < 4; category++, rest /= BANDS)
            part[category] = rest % BANDS * BAND + 1;
        counts[fate_of(&system, part)] += (int64_t)BAND * BAND * BAND * BAND;
    }
    if (counts[MISSING] == 0)
        sample_set_answer(sample, 2, counts[ACCEPT]);
}

/* Three workflows cut each box into thousands, and a fourth tries its rules on them all. */
static void limits_steps(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "in{x}\n");
    for (int i = 0; i < 4; i++) {
        buffer_append_format(&text, "%c{", "xmas"[i]);
        for (int bound = 0; bound < 4000; bound++)
            buffer_append_format(&text, "%c<%d:%c,", "xmas"[i], i < 3 ? bound : 0, "masA"[i]);
        buffer_append_string(&text, "A}\n");
    }
    struct outcome outcome = solver_run((struct puzzle){2023, 19}, text.data, nullptr);
    assert_unanswered(outcome, 2, "limit of 33554432 steps");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_steps),
};

MODEL(.puzzle = {2023, 19}, .rounds = 2000, .generate = generate, EXTRA_TESTS(more))
