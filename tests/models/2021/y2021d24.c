/*
 * Arithmetic Logic Unit. Even rounds make a MONAD from pairs of digits that are chosen first. Odd
 * rounds make any program that ignores all but three digits, and run it on each choice of those.
 */
#include "support/model.h"

enum { DIGITS = 14, LIVE = 3, LINES = 9, NUMBER = 4 };
enum operation { ADD, MUL, DIV, MOD, EQL };

struct line {
    enum operation operation;
    int target;
    int source;
    int number;
};

static void print_block(struct sample *sample, int divisor, int compared, int pushed)
{
    buffer_append_format(&sample->text, "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z %d\nadd x %d\n",
                         divisor, compared);
    buffer_append_string(&sample->text, "eql x w\neql x 0\nmul y 0\nadd y 25\nmul y x\nadd y 1\n");
    buffer_append_format(&sample->text, "mul z y\nmul y 0\nadd y w\nadd y %d\nmul y x\nadd z y\n",
                         pushed);
}

/* Prints so many pairs, and adds their digits, the first of which has this weight. */
static void print_pairs(struct sample *sample, int pairs, int64_t *weight, int64_t numbers[2])
{
    while (pairs > 0) {
        int inner = random_next_int(&sample->random, 0, pairs - 1);
        int pushed = random_next_int(&sample->random, 0, 16);
        int rise = random_next_int(&sample->random, -8, 8);
        print_block(sample, 1, random_next_int(&sample->random, 10, 16), pushed);
        int64_t first = *weight;
        *weight /= 10;
        print_pairs(sample, inner, weight, numbers);
        print_block(sample, 26, rise - pushed, random_next_int(&sample->random, 0, 16));
        int digits[2] = {rise > 0 ? 9 - rise : 9, rise > 0 ? 1 : 1 - rise};
        for (int i = 0; i < 2; i++)
            numbers[i] += digits[i] * first + (digits[i] + rise) * *weight;
        *weight /= 10;
        pairs -= inner + 1;
    }
}

/* Whether the lines accept three digits, which are read into w, x and y. */
static bool accepts(const struct line *lines, int digits)
{
    int64_t values[NUMBER + 1] = {digits / 100, digits / 10 % 10, digits % 10};
    if (values[1] == 0 || values[2] == 0)
        return false;
    for (const struct line *line = lines; line < lines + LINES; line++) {
        values[NUMBER] = line->number;
        int64_t a = values[line->target];
        int64_t b = values[line->source];
        if ((line->operation == DIV && b == 0) || (line->operation == MOD && (a < 0 || b <= 0)))
            return false;
        int64_t results[] = {a + b, a * b, b ? a / b : 0, b ? a % b : 0, a == b};
        values[line->target] = results[line->operation];
    }
    return values[3] == 0;
}

static void print_any(struct sample *sample, int64_t numbers[2])
{
    static const char *const names[] = {"add", "mul", "div", "mod", "eql"};
    struct random *random = &sample->random;
    struct line lines[LINES];
    buffer_append_string(&sample->text, "inp w\ninp x\ninp y\n");
    for (int i = 0; i < LINES; i++) {
        struct line line = {
            .operation = (enum operation)random_next_int(random, ADD, i % 3 == 2 ? ADD : EQL)};
        line.target = i % 3 == 2 ? 3 : random_next_int(random, 0, 3);
        line.source = i % 3 == 1 ? NUMBER : random_next_int(random, 0, 2);
        line.number = random_next_int(random, -6, 9);
        lines[i] = line;
        buffer_append_format(&sample->text, "%s %c ", names[line.operation], 'w' + line.target);
        if (line.source == NUMBER)
            buffer_append_format(&sample->text, "%d\n", line.number);
        else
            buffer_append_format(&sample->text, "%c\n", 'w' + line.source);
    }
    for (int i = LIVE; i < DIGITS; i++)
        buffer_append_string(&sample->text, "inp w\n");
    for (int digits = 111; digits <= 999; digits++) {
        if (!accepts(lines, digits))
            continue;
        numbers[0] = digits * INT64_C(100'000'000'000) + 99'999'999'999;
        numbers[1] = numbers[1] ? numbers[1] : digits * INT64_C(100'000'000'000) + 11'111'111'111;
    }
}

static void generate(struct sample *sample)
{
    int64_t numbers[2] = {0};
    if (sample->round % 2)
        print_any(sample, numbers);
    else
        print_pairs(sample, DIGITS / 2, &(int64_t){10'000'000'000'000}, numbers);
    for (int i = 0; i < 2 && numbers[i] > 0; i++)
        sample_set_answer(sample, i + 1, numbers[i]);
}

MODEL(.puzzle = {2021, 24}, .rounds = 300, .generate = generate)
