/* Bridge Repair, forwards through every choice of operators. Small inputs only. */
#include "support/model.h"

#include <inttypes.h>
#include <stdio.h>

enum { MAX_NUMBERS = 6 };
enum operation { ADD, MULTIPLY, CONCATENATE };

/* Six numbers of three digits stay within 64 bits. */
static int64_t apply(int operation, int64_t left, int right)
{
    if (operation == ADD)
        return left + right;
    if (operation == MULTIPLY)
        return left * right;
    char digits[40];
    snprintf(digits, sizeof digits, "%" PRId64 "%d", left, right);
    return strtoll(digits, nullptr, 10);
}

struct equation {
    int64_t value;
    int numbers[MAX_NUMBERS];
    int count;
};

static bool can_hold(const struct equation *equation, int next, int64_t so_far, int last_operation)
{
    if (next == equation->count)
        return so_far == equation->value;
    for (int operation = ADD; operation <= last_operation; operation++)
        if (can_hold(equation, next + 1, apply(operation, so_far, equation->numbers[next]),
                     last_operation))
            return true;
    return false;
}

/* The value is one that the numbers can make, or is just beside one. */
static struct equation random_equation(struct random *random)
{
    static const int largest[] = {1, 3, 12, 120};
    struct equation equation = {.count = random_next_int(random, 1, MAX_NUMBERS)};
    for (int i = 0; i < equation.count; i++) {
        int number = random_next_int(random, 0, largest[random_next_int(random, 0, 3)]);
        int operation = i == 0 ? ADD : random_next_int(random, ADD, CONCATENATE);
        equation.numbers[i] = number;
        equation.value = apply(operation, equation.value, number);
    }
    equation.value += random_next_bool(random, 40);
    return equation;
}

static void generate(struct sample *sample)
{
    int64_t totals[2] = {0};
    for (int lines = random_next_int(&sample->random, 1, 6); lines > 0; lines--) {
        struct equation equation = random_equation(&sample->random);
        buffer_append_format(&sample->text, "%" PRId64 ":", equation.value);
        for (int i = 0; i < equation.count; i++)
            buffer_append_format(&sample->text, " %d", equation.numbers[i]);
        buffer_append_string(&sample->text, "\n");
        totals[0] += can_hold(&equation, 1, equation.numbers[0], MULTIPLY) ? equation.value : 0;
        totals[1] += can_hold(&equation, 1, equation.numbers[0], CONCATENATE) ? equation.value : 0;
    }
    sample_set_answer(sample, 1, totals[0]);
    sample_set_answer(sample, 2, totals[1]);
}

MODEL(.puzzle = {2024, 7}, .rounds = 500, .generate = generate)
