/* Supply Stacks, with both cranes moving real crates. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum {
    MOST_STACKS = 300,
    MOST_ROWS = 8,
    MOST_CRATES = MOST_STACKS * MOST_ROWS,
    SOLVERS_LIMIT = 65536
};

struct stack {
    char crates[MOST_CRATES];
    int height;
};

static void fill(struct random *random, struct stack *stack, int height)
{
    while (stack->height < height)
        stack->crates[stack->height++] = (char)random_next_int(random, 'A', 'Z');
}

static void draw(struct buffer *text, const struct stack *stacks, int count, int rows)
{
    for (int row = rows - 1; row >= 0; row--) {
        for (int i = 0; i < count; i++) {
            if (row < stacks[i].height)
                buffer_append_format(text, "[%c]", stacks[i].crates[row]);
            else
                buffer_append_string(text, "   ");
            buffer_append_string(text, i + 1 < count ? " " : "\n");
        }
    }
    for (int i = 1; i <= count; i++)
        buffer_append_format(text, i < 100 ? " %-2d%c" : "%d%c", i, i < count ? ' ' : '\n');
    buffer_append_string(text, "\n");
}

/* As a paste does. The padding shows the loss, and with fewer than ten stacks there is some. */
static void lose_indent(struct buffer *text)
{
    struct buffer trimmed = {0};
    buffer_append_string(&trimmed, text->data + strspn(text->data, " "));
    buffer_free(text);
    *text = trimmed;
}

static void lift(struct stack *from, struct stack *to, int crates)
{
    from->height -= crates;
    memmove(to->crates + to->height, from->crates + from->height, (size_t)crates);
    to->height += crates;
}

static char *tops(const struct stack *stacks, int count)
{
    struct buffer letters = {0};
    for (int i = 0; i < count; i++)
        if (stacks[i].height > 0)
            buffer_append(&letters, &stacks[i].crates[stacks[i].height - 1], 1);
    return buffer_detach(&letters);
}

/* Only in small samples may a move do nothing, or a stack be empty. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    const int sizes[] = {random_next_int(random, 0, 60), 500, 5000};
    bool small = sample->size == SAMPLE_SMALL;
    int count = small ? random_next_int(random, 1, sample->round % 4 ? 6 : MOST_STACKS) : 9;
    int rows = small ? random_next_int(random, 1, MOST_ROWS) : MOST_ROWS;
    int lowest = !small;
    struct stack singly[MOST_STACKS] = {0};
    struct stack together[MOST_STACKS];
    for (int i = 0; i < count; i++)
        fill(random, &singly[i], random_next_int(random, lowest, rows));
    fill(random, &singly[random_next_int(random, 0, count - 1)], rows);
    memcpy(together, singly, sizeof together);
    draw(&sample->text, singly, count, rows);
    if (small && count < 10 && random_next_bool(random, 50))
        lose_indent(&sample->text);

    for (int moves = sizes[sample->size]; moves > 0;) {
        int from = random_next_int(random, 0, count - 1);
        int to = random_next_int(random, 0, count - 1);
        int crates = random_next_int(random, 0, singly[from].height - lowest);
        if (!small && (from == to || crates == 0))
            continue;
        moves--;
        buffer_append_format(&sample->text, "move %d from %d to %d\n", crates, from + 1, to + 1);
        for (int i = 0; i < crates; i++)
            lift(&singly[from], &singly[to], 1);
        lift(&together[from], &together[to], crates);
    }
    sample->parts[0] = tops(singly, count);
    sample->parts[1] = tops(together, count);
}

/* Two crates go from the first stack to the last. */
static struct outcome solve_row_of(int stacks)
{
    struct buffer text = {0};
    buffer_append_string(&text, "[A]\n[B]\n");
    for (int i = 1; i <= stacks; i++)
        buffer_append_format(&text, " %d", i);
    buffer_append_format(&text, "\n\nmove 2 from 1 to %d\n", stacks);
    struct outcome outcome = solver_run((struct puzzle){2022, 5}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

static void takes_stacks_up_to_the_limit(void **)
{
    struct outcome most = solve_row_of(SOLVERS_LIMIT);
    struct outcome too_many = solve_row_of(SOLVERS_LIMIT + 1);
    assert_string_equal(most.parts[0], "B");
    assert_string_equal(most.parts[1], "A");
    assert_contains(too_many.message, "65536 stacks");
    outcome_free(&most);
    outcome_free(&too_many);
}

static void mends_the_indent_that_the_padding_shows(void **)
{
    const char *text = "[K]    \n[B] [R]    \n[T] [W] [G]\n[H] [S] [V]\n 1   2   3 \n\n"
                       "move 2 from 2 to 3\nmove 1 from 1 to 2\n";
    struct outcome outcome = solver_run((struct puzzle){2022, 5}, text, nullptr);
    assert_string_equal(outcome.parts[0], "TBR");
    assert_string_equal(outcome.parts[1], "TBK");
    assert_contains(outcome.message, "lost its indent");
    outcome_free(&outcome);
}

static void refuses_too_many_large_moves_among_many_stacks(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "[A]\n");
    for (int i = 1; i <= 50000; i++)
        buffer_append_format(&text, " %d", i);
    buffer_append_string(&text, "\n\n");
    for (int i = 0; i <= 10000; i++)
        buffer_append_string(&text, "move 50000 from 1 to 1\n");
    struct outcome outcome = solver_run((struct puzzle){2022, 5}, text.data, nullptr);
    assert_contains(outcome.message, "limit is 500000000 crates moved");
    outcome_free(&outcome);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_stacks_up_to_the_limit),
    cmocka_unit_test(mends_the_indent_that_the_padding_shows),
    cmocka_unit_test(refuses_too_many_large_moves_among_many_stacks),
};

MODEL(.puzzle = {2022, 5}, .rounds = 300, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
