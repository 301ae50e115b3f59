/* Toboggan Trajectory on maps full of trees, where a slope meets one in each row that it visits. */
#include "base/strings.h"
#include "support/model.h"

/* With 10^k rows below the first, the product is 10^(5k) / 2, which passes 64 bits from k = 4. */
static void generate(struct sample *sample)
{
    int64_t rows = 10;
    for (unsigned i = 0; i < sample->round; i++)
        rows *= 10;
    buffer_append_string(&sample->text, ".#\n");
    for (int64_t y = 0; y < rows; y++)
        buffer_append_string(&sample->text, "##\n");
    sample_set_answer(sample, 1, rows);
    sample->parts[1] = string_format("5%0*d", 5 * (int)sample->round + 4, 0);
}

MODEL(.puzzle = {2020, 3}, .rounds = 5, .generate = generate)
