/* Trash Compactor, with padded worksheets whose first line may have lost its indent. */
#include "support/model.h"

#include <string.h>

enum { MAX_ROWS = 4, MAX_DIGITS = 4 };

static int64_t apply(bool multiplies, const int64_t *numbers, int count)
{
    int64_t result = multiplies;
    for (int i = 0; i < count; i++)
        result = multiplies ? result * numbers[i] : result + numbers[i];
    return result;
}

/* The last row of numbers is the widest, and the others lie anywhere above it. */
static void add_problem(struct random *random, struct buffer *lines, int rows, int64_t totals[2])
{
    int width = random_next_int(random, 1, MAX_DIGITS);
    int64_t across[MAX_ROWS] = {0};
    int64_t down[MAX_DIGITS] = {0};
    for (int y = 0; y < rows; y++) {
        int first = y + 1 < rows ? random_next_int(random, 0, width - 1) : 0;
        int last = y + 1 < rows ? random_next_int(random, first, width - 1) : width - 1;
        buffer_append_format(&lines[y], "%*s", first, "");
        for (int x = first; x <= last; x++) {
            int digit = random_next_int(random, 0, 9);
            across[y] = 10 * across[y] + digit;
            down[x] = 10 * down[x] + digit;
            buffer_append_format(&lines[y], "%d", digit);
        }
        buffer_append_format(&lines[y], "%*s", width - last, "");
    }
    bool multiplies = random_next_bool(random, 50);
    buffer_append_format(&lines[rows], "%-*s", width + 1, multiplies ? "*" : "+");
    totals[0] += apply(multiplies, across, rows);
    totals[1] += apply(multiplies, down, width);
}

static void generate(struct sample *sample)
{
    struct buffer lines[MAX_ROWS + 1] = {0};
    int64_t totals[2] = {0};
    int rows = random_next_int(&sample->random, 2, MAX_ROWS);
    do
        add_problem(&sample->random, lines, rows, totals);
    while (random_next_bool(&sample->random, 70));
    for (int y = 0; y <= rows; y++) {
        size_t lost = y == 0 && sample->round % 2 ? strspn(lines[y].data, " ") : 0;
        buffer_append_format(&sample->text, "%s\n", lines[y].data + lost);
        buffer_free(&lines[y]);
    }
    sample_set_answer(sample, 1, totals[0]);
    sample_set_answer(sample, 2, totals[1]);
}

MODEL(.puzzle = {2025, 6}, .rounds = 500, .generate = generate)
