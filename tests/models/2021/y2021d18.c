/* Snailfish, with a list of regular numbers and their depths, and every sum of two. */
#include "support/model.h"

#include <string.h>

enum { MAX_LINES = 14, MAX_LEAVES = 34 };

struct leaf {
    int value;
    int depth;
};

struct number {
    struct leaf leaves[MAX_LEAVES];
    int count;
};

/* Replaces so many leaves from `at` on by `added` copies of one. */
static void splice(struct number *number, int at, int removed, int added, struct leaf leaf)
{
    memmove(number->leaves + at + added, number->leaves + at + removed,
            (size_t)(number->count - at - removed) * sizeof leaf);
    number->count += added - removed;
    for (int i = 0; i < added; i++)
        number->leaves[at + i] = leaf;
}

static bool act(struct number *number)
{
    struct leaf *leaves = number->leaves;
    for (int i = 0; i < number->count; i++) {
        if (leaves[i].depth <= 4)
            continue;
        if (i > 0)
            leaves[i - 1].value += leaves[i].value;
        if (i + 2 < number->count)
            leaves[i + 2].value += leaves[i + 1].value;
        splice(number, i, 2, 1, (struct leaf){0, 4});
        return true;
    }
    for (int i = 0; i < number->count; i++) {
        struct leaf old = leaves[i];
        if (old.value < 10)
            continue;
        splice(number, i, 1, 2, (struct leaf){old.value / 2, old.depth + 1});
        leaves[i + 1].value += old.value % 2;
        return true;
    }
    return false;
}

static struct number add(struct number sum, const struct number *right)
{
    for (int i = 0; i < right->count; i++)
        sum.leaves[sum.count++] = right->leaves[i];
    for (int i = 0; i < sum.count; i++)
        sum.leaves[i].depth++;
    while (act(&sum))
        continue;
    return sum;
}

static int magnitude(const struct number *number, int *next, int depth)
{
    if (number->leaves[*next].depth == depth)
        return number->leaves[(*next)++].value;
    int left = magnitude(number, next, depth + 1);
    return 3 * left + 2 * magnitude(number, next, depth + 1);
}

static void grow(struct sample *sample, struct number *number, int depth, int bushiness)
{
    if (depth == 4 || (depth > 0 && !random_next_bool(&sample->random, bushiness))) {
        int value = random_next_int(&sample->random, sample->round % 3 ? 0 : 7, 9);
        number->leaves[number->count++] = (struct leaf){value, depth};
        buffer_append_format(&sample->text, "%d", value);
        return;
    }
    for (int side = 0; side < 2; side++) {
        buffer_append_string(&sample->text, side ? "," : "[");
        grow(sample, number, depth + 1, bushiness);
    }
    buffer_append_string(&sample->text, "]");
}

static void generate(struct sample *sample)
{
    struct number numbers[MAX_LINES] = {0};
    int count = random_next_int(&sample->random, 1, MAX_LINES);
    struct number sum = {0};
    for (int i = 0; i < count; i++) {
        grow(sample, &numbers[i], 0, random_next_int(&sample->random, 20, 100));
        buffer_append_string(&sample->text, "\n");
        sum = i > 0 ? add(sum, &numbers[i]) : numbers[i];
    }
    sample_set_answer(sample, 1, magnitude(&sum, &(int){0}, 0));
    int best = 0;
    for (int i = 0; i < count * count; i++) {
        sum = add(numbers[i / count], &numbers[i % count]);
        int size = magnitude(&sum, &(int){0}, 0);
        best = i / count == i % count ? best : MAX(best, size);
    }
    if (count > 1)
        sample_set_answer(sample, 2, best);
}

MODEL(.puzzle = {2021, 18}, .rounds = 100, .generate = generate)
