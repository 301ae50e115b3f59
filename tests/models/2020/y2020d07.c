/* Handy Haversacks by opening one bag after another. Small inputs only. */
#include "support/model.h"

enum { MOST_COLOURS = 7, ENDLESS = -1 };

static const char *const names[MOST_COLOURS] = {
    "shiny gold", "shiny golden", "tan", "dim teal", "dim tealish", "shiny", "old baggy blue"};

struct rules {
    int colours;
    int copies[MOST_COLOURS][MOST_COLOURS]; /* by outer and inner colour */
};

static bool holds_gold(const struct rules *rules, int outer, int depth)
{
    for (int inner = 0; inner < rules->colours && depth < rules->colours; inner++)
        if (rules->copies[outer][inner] && (inner == 0 || holds_gold(rules, inner, depth + 1)))
            return true;
    return false;
}

static int64_t bags_inside(const struct rules *rules, int outer, int depth)
{
    if (depth > rules->colours)
        return ENDLESS;
    int64_t total = 0;
    for (int inner = 0; inner < rules->colours; inner++) {
        int64_t each = rules->copies[outer][inner] ? bags_inside(rules, inner, depth + 1) : 0;
        if (each == ENDLESS)
            return ENDLESS;
        total += rules->copies[outer][inner] * (1 + each);
    }
    return total;
}

static void write_rule(struct buffer *text, const struct rules *rules, int outer)
{
    buffer_append_format(text, "%s bags contain", names[outer]);
    int written = 0;
    for (int inner = 0; inner < rules->colours; inner++) {
        int copies = rules->copies[outer][inner];
        if (copies > 0)
            buffer_append_format(text, "%s %d %s bag%s", written++ ? "," : "", copies, names[inner],
                                 copies > 1 ? "s" : "");
    }
    buffer_append_string(text, written ? ".\n" : " no other bags.\n");
}

/* Bags mostly hold those of a lower rank, and now and then any, which can close a cycle. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct rules rules = {.colours = random_next_int(random, 1, MOST_COLOURS)};
    int order[MOST_COLOURS] = {0, 1, 2, 3, 4, 5, 6};
    random_shuffle(random, order, (size_t)rules.colours, sizeof *order);
    for (int outer = 0; outer < rules.colours; outer++)
        for (int inner = 0; inner < rules.colours; inner++)
            if (random_next_bool(random, order[inner] < order[outer] ? 50 : 3))
                rules.copies[outer][inner] = random_next_int(random, 1, 12);

    random_shuffle(random, order, (size_t)rules.colours, sizeof *order);
    int holders = 0;
    for (int i = 0; i < rules.colours; i++) {
        write_rule(&sample->text, &rules, order[i]);
        holders += holds_gold(&rules, i, 0);
    }
    sample_set_answer(sample, 1, holders);
    int64_t inside = bags_inside(&rules, 0, 0);
    if (inside != ENDLESS)
        sample_set_answer(sample, 2, inside);
}

MODEL(.puzzle = {2020, 7}, .rounds = 1000, .generate = generate)
