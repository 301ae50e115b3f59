/*
 * Monkey Math, grown around answers that are chosen first. Each monkey's number is tracked twice:
 * when humn yells what its line says, and when it yells the secret. Small inputs only.
 */
#include "base/strings.h"
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>

enum { MAX_LINES = 400, NAME = 8 };

/* Not reduced: the chains are short enough. */
struct fraction {
    __int128 top;
    __int128 bottom;
};

struct troop {
    struct random *random;
    char *lines[MAX_LINES];
    int count;
};

static struct fraction apply(struct fraction a, char operation, struct fraction b)
{
    switch (operation) {
    case '+':
        return (struct fraction){a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
    case '-':
        return (struct fraction){a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
    case '*':
        return (struct fraction){a.top * b.top, a.bottom * b.bottom};
    default:
        return (struct fraction){a.top * b.bottom, a.bottom * b.top};
    }
}

struct name {
    char letters[NAME];
};

static struct name add_job(struct troop *troop, char *job)
{
    assert_true(troop->count < MAX_LINES);
    struct name name = {{'m', (char)('a' + troop->count / 26), (char)('a' + troop->count % 26)}};
    troop->lines[troop->count++] = string_format("%s: %s\n", name.letters, job);
    free(job);
    return name;
}

static struct name add_operation(struct troop *troop, struct name a, char operation, struct name b)
{
    return add_job(troop, string_format("%s %c %s", a.letters, operation, b.letters));
}

/* Monkeys of whom the last yells `value`. */
static struct name add_number(struct troop *troop, int64_t value, int depth)
{
    int64_t other = random_next_int64(troop->random, 1, 5);
    int kind = depth > 0 ? random_next_int(troop->random, 0, 3) : 3;
    if (kind == 3)
        return add_job(troop, string_format("%" PRId64, value));
    int64_t firsts[] = {value - other, value + other, value * other};
    struct name a = add_number(troop, firsts[kind], depth - 1);
    struct name b = add_number(troop, other, depth - 1);
    return add_operation(troop, a, "+-/"[kind], b);
}

/* humn takes either side of every operation. Each step can be undone, so the secret is unique. */
static struct name add_chain(struct troop *troop, struct fraction values[2])
{
    struct name name = {"humn"};
    for (int steps = random_next_int(troop->random, 0, 10); steps > 0; steps--) {
        char operation = "+-*/"[random_next_int(troop->random, 0, 3)];
        struct fraction other = {random_next_int(troop->random, 1, 9), 1};
        struct name partner = add_number(troop, (int64_t)other.top, 2);
        bool first =
            random_next_bool(troop->random, 50) || values[0].top == 0 || values[1].top == 0;
        name = add_operation(troop, first ? name : partner, operation, first ? partner : name);
        for (int i = 0; i < 2; i++)
            values[i] = apply(first ? values[i] : other, operation, first ? other : values[i]);
    }
    return name;
}

static void generate(struct sample *sample)
{
    struct troop troop = {&sample->random};
    int stated = random_next_int(troop.random, -20, 20);
    int secret = random_next_int(troop.random, -1000, 1000);
    struct fraction values[2] = {{stated, 1}, {secret, 1}};
    struct name chain = add_chain(&troop, values);
    struct name top = add_number(&troop, (int64_t)values[1].top, 2);
    struct name bottom = add_number(&troop, (int64_t)values[1].bottom, 2);
    struct name goal = add_operation(&troop, top, '/', bottom);

    char operation = "+-*/"[random_next_int(troop.random, 0, 3)];
    troop.lines[troop.count++] = string_format("humn: %d\n", stated);
    troop.lines[troop.count++] =
        string_format("root: %s %c %s\n", chain.letters, operation, goal.letters);
    random_shuffle(troop.random, troop.lines, (size_t)troop.count, sizeof *troop.lines);
    for (int i = 0; i < troop.count; i++) {
        buffer_append_string(&sample->text, troop.lines[i]);
        free(troop.lines[i]);
    }

    struct fraction root = apply(values[0], operation, values[1]);
    if (root.bottom != 0 && root.top % root.bottom == 0)
        sample_set_answer(sample, 1, (int64_t)(root.top / root.bottom));
    sample_set_answer(sample, 2, secret);
}

static void add_name(struct buffer *text, int number, const char *after)
{
    for (int i = 0; i < 5; i++, number /= 26)
        buffer_append(text, &"abcdefghijklmnopqrstuvwxyz"[number % 26], 1);
    buffer_append_string(text, after);
}

/* A chain in which each monkey adds one to the next, and the last yells 0. */
static void takes_many_monkeys(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "root: aaaaa + humn\nhumn: 5\nI: 1\n");
    for (int i = 0; i < 1'000'001; i++) {
        add_name(&text, i, ": ");
        add_name(&text, i + 1, " + I\n");
    }
    add_name(&text, 1'000'001, ": 0\n");
    assert_answers(solver_run((struct puzzle){2022, 21}, text.data, nullptr), "1000006", "1000001");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_many_monkeys),
};

MODEL(.puzzle = {2022, 21}, .rounds = 2000, .generate = generate, EXTRA_TESTS(more))
