/* Let It Snow, with the grid filled in code by code. */
#include "support/model.h"

static void generate(struct sample *sample)
{
    int row = 1;
    int column = 1;
    int64_t code = 20'151'125;
    for (int i = random_next_int(&sample->random, 0, 1 << sample->round % 16); i > 0; i--) {
        code = code * 252'533 % 33'554'393;
        row--;
        column++;
        if (row == 0) {
            row = column;
            column = 1;
        }
    }
    buffer_append_format(&sample->text, "Look at row %d, column %d.\n", row, column);
    sample_set_answer(sample, 1, code);
}

MODEL(.puzzle = {2015, 25}, .rounds = 200, .generate = generate)
