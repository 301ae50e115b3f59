/* Seven Segment Search, with known digits shown through a random wiring. */
#include "support/model.h"

#include <string.h>

static const char *const glyphs[] = {"abcefg", "cf",     "acdeg", "acdfg",   "bcdf",
                                     "abdfg",  "abdefg", "acf",   "abcdefg", "abcdfg"};

static void show(struct sample *sample, const char *wiring, int digit, const char *after)
{
    char pattern[8] = "";
    for (size_t i = 0; glyphs[digit][i]; i++)
        pattern[i] = wiring[glyphs[digit][i] - 'a'];
    random_shuffle(&sample->random, pattern, strlen(pattern), 1);
    buffer_append_format(&sample->text, "%s%s", pattern, after);
}

static void generate(struct sample *sample)
{
    char wiring[] = "abcdefg";
    int order[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    random_shuffle(&sample->random, wiring, strlen(wiring), 1);
    random_shuffle(&sample->random, order, LENGTH(order), sizeof *order);
    for (int i = 0; i < 10; i++)
        show(sample, wiring, order[i], i < 9 ? " " : " | ");
    int easy = 0;
    int value = 0;
    for (int i = 0; i < 4; i++) {
        int digit = random_next_int(&sample->random, 0, 9);
        show(sample, wiring, digit, i < 3 ? " " : "\n");
        easy += digit == 1 || digit == 4 || digit == 7 || digit == 8;
        value = value * 10 + digit;
    }
    sample_set_answer(sample, 1, easy);
    sample_set_answer(sample, 2, value);
}

MODEL(.puzzle = {2021, 8}, .rounds = 300, .generate = generate)
