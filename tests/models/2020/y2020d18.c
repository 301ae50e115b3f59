/* Operation Order by rewriting: each expression's terms are joined one operator at a time. */
#include "support/model.h"
#include "support/solver.h"

enum { MOST_TERMS = 4, DEEPEST = 2 };

/* A double holds whole numbers exactly up to here. Homework with larger answers is drawn again. */
static const double largest_exact = 1e15;

struct value {
    double in_order;
    double sums_first;
};

static struct value write_expression(struct sample *sample, int depth);

static struct value write_term(struct sample *sample, int depth)
{
    if (depth < DEEPEST && random_next_bool(&sample->random, 40)) {
        buffer_append_string(&sample->text, "(");
        struct value inner = write_expression(sample, depth + 1);
        buffer_append_string(&sample->text, ")");
        return inner;
    }
    int number = random_next_int(&sample->random, 0, 12);
    buffer_append_format(&sample->text, "%d", number);
    return (struct value){number, number};
}

static struct value write_expression(struct sample *sample, int depth)
{
    int count = random_next_int(&sample->random, 1, MOST_TERMS);
    struct value terms[MOST_TERMS] = {write_term(sample, depth)};
    bool adds[MOST_TERMS] = {false}; /* the operator before each term */
    for (int i = 1; i < count; i++) {
        adds[i] = random_next_bool(&sample->random, 50);
        const char *space = random_next_bool(&sample->random, 80) ? " " : "";
        buffer_append_format(&sample->text, "%s%c%s", space, adds[i] ? '+' : '*', space);
        terms[i] = write_term(sample, depth);
    }
    struct value whole = {terms[0].in_order, 1};
    for (int i = 1; i < count; i++)
        whole.in_order =
            adds[i] ? whole.in_order + terms[i].in_order : whole.in_order * terms[i].in_order;
    for (int i = count - 1; i >= 0; i--) {
        if (i > 0 && adds[i])
            terms[i - 1].sums_first += terms[i].sums_first;
        else
            whole.sums_first *= terms[i].sums_first;
    }
    return whole;
}

static void generate(struct sample *sample)
{
    struct value total;
    do {
        buffer_free(&sample->text);
        total = (struct value){0};
        for (int lines = random_next_int(&sample->random, 1, 3); lines > 0; lines--) {
            struct value line = write_expression(sample, 0);
            buffer_append_string(&sample->text, "\n");
            total.in_order += line.in_order;
            total.sums_first += line.sums_first;
        }
    } while (MAX(total.in_order, total.sums_first) > largest_exact);
    sample_set_answer(sample, 1, (int64_t)total.in_order);
    sample_set_answer(sample, 2, (int64_t)total.sums_first);
}

static void nests_deeply(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 200'000; i++)
        buffer_append_string(&text, "1 + (");
    buffer_append_string(&text, "2 * 3 + 4");
    for (int i = 0; i < 200'000; i++)
        buffer_append_string(&text, ")");
    buffer_append_string(&text, "\n");
    assert_answers(solver_run((struct puzzle){2020, 18}, text.data, nullptr), "200010", "200014");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(nests_deeply),
};

MODEL(.puzzle = {2020, 18}, .rounds = 1000, .generate = generate, EXTRA_TESTS(more))
