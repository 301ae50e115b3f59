/* Crab Cups on a linked ring. */
#include "support/model.h"

#include <string.h>

/*
 * The smallest rings have no room for a landmark, and the largest hold several batches of the
 * solver's scouts. Enough moves take a ring from its ordered start into disorder.
 */
static void choose_game(struct sample *sample, int labels)
{
    static const int most_cups[] = {12, 70, 700, 7000, 30000};
    struct random *random = &sample->random;
    int cups = random_next_int(random, labels, most_cups[sample->round % LENGTH(most_cups)]);
    int most_moves = random_next_bool(random, 25) ? cups / 2 : 20 * cups;
    parameter_values_set(&sample->params, "cups", cups, 0);
    parameter_values_set(&sample->params, "moves", random_next_int(random, 0, most_moves), 0);
}

static void generate(struct sample *sample)
{
    char digits[] = "123456789";
    int labels = sample->size == SAMPLE_SMALL ? random_next_int(&sample->random, 5, 9) : 9;
    random_shuffle(&sample->random, digits, (size_t)labels, 1);
    buffer_append_format(&sample->text, "%.*s\n", labels, digits);
    if (sample->size == SAMPLE_SMALL)
        choose_game(sample, labels);
    if (sample->size == SAMPLE_LARGE) {
        parameter_values_set(&sample->params, "cups", 10'000'000, 0);
        parameter_values_set(&sample->params, "moves", 100'000'000, 0);
    }
}

static int label_at(const char *text, int labels, int place)
{
    return place < labels ? text[place] - '0' : place + 1;
}

/* Returns, for free(), the cup after each cup. */
static int *play(const char *text, int labels, int cups, int64_t moves)
{
    int *next = check_allocation(calloc((size_t)cups + 1, sizeof *next));
    for (int i = 0; i < cups; i++)
        next[label_at(text, labels, i)] = label_at(text, labels, (i + 1) % cups);

    for (int current = label_at(text, labels, 0); moves > 0; moves--) {
        int a = next[current];
        int b = next[a];
        int c = next[b];
        int destination = current;
        while (destination == current || destination == a || destination == b || destination == c)
            destination = destination > 1 ? destination - 1 : cups;
        next[current] = next[c];
        next[c] = next[destination];
        next[destination] = a;
        current = next[current];
    }
    return next;
}

static void solve(struct sample *sample)
{
    const char *text = sample->text.data;
    int labels = (int)strcspn(text, "\n");
    int *next = play(text, labels, labels, 100);
    int64_t digits = 0;
    for (int cup = next[1]; cup != 1; cup = next[cup])
        digits = digits * 10 + cup;
    sample_set_answer(sample, 1, digits);
    free(next);

    next = play(text, labels, (int)sample_get_param(sample, "cups", 1'000'000),
                sample_get_param(sample, "moves", 10'000'000));
    sample_set_answer(sample, 2, (int64_t)next[1] * next[next[1]]);
    free(next);
}

MODEL(.puzzle = {2020, 23}, .rounds = 300, .generate = generate, .solve = solve,
      .supports_sizes = true)
