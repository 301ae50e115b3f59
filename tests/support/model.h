/*
 * A puzzle's model: an input generator, and a reference implementation that follows the puzzle
 * statement literally. Each file in tests/models/YEAR ends with MODEL(), and the files of one year
 * are linked into one program:
 *
 *     y2020                       compares each bundled solver with its model on small inputs
 *     y2020 16                    does the same for one day
 *
 * A model with `supports_sizes` can also print an input. For other models, these commands fail:
 *
 *     y2020 16 official [SEED]    prints an input of the official size
 *     y2020 16 large [SEED]       prints one ten times as large, with NAME=VALUE lines on stderr
 *
 * The environment variables ADVENTD_SEED and ADVENTD_ROUNDS set the seed and the number of inputs.
 * ADVENTD_MAX_ROUNDS limits that number for every model.
 */
#ifndef SUPPORT_MODEL_H
#define SUPPORT_MODEL_H

#include "base/buffer.h"
#include "model/parameters.h"
#include "model/puzzle.h"
#include "support/random.h"
#include "support/test.h"

enum sample_size { SAMPLE_SMALL, SAMPLE_OFFICIAL, SAMPLE_LARGE };

struct sample {
    enum sample_size size;
    unsigned round; /* 0-based, for generators that cycle through several kinds of input */
    struct random random;

    /* The generator fills these fields. */
    struct buffer text;
    parameter_values params;

    /* The expected result, for small samples only. A null part must have no answer. */
    bool rejected;
    char *parts[2];
};

struct model {
    struct puzzle puzzle;
    unsigned rounds;
    void (*generate)(struct sample *sample);
    void (*solve)(struct sample *sample); /* nullptr if the generator fills in the answers */
    bool supports_sizes;                  /* generate() honors `sample->size` */
    const struct CMUnitTest *extra_tests;
    size_t extra_test_count;
};

/* Sets the expected answer of `part`, which is 1 or 2, to `value`. */
void sample_set_answer(struct sample *sample, int part, int64_t value);

/* Returns the value of the parameter `name` in `sample`, or `default_value` if it is not set. */
int64_t sample_get_param(const struct sample *sample, const char *name, int64_t default_value);

/* Frees the members of `sample`. */
void sample_free(struct sample *sample);

void model_register(const struct model *model);

#define EXTRA_TESTS(array) .extra_tests = (array), .extra_test_count = LENGTH(array)
#define MODEL(...)                                                                                 \
    [[gnu::constructor]] static void register_model(void)                                          \
    {                                                                                              \
        static const struct model model = {__VA_ARGS__};                                           \
        model_register(&model);                                                                    \
    }

#endif
