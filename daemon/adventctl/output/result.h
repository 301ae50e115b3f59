/* The result of running one solver on one file in adventctl, and its text and JSON output. */
#ifndef ADVENTCTL_OUTPUT_RESULT_H
#define ADVENTCTL_OUTPUT_RESULT_H

#include "adventctl/output/output.h"
#include "base/digest.h"
#include "judge/known_answers.h"
#include "store/rows.h"

/* The result of one solver on one file. It borrows all that it points to. */
struct result {
    const char *file; /* the path as given on the command line */
    struct digest sha256;
    struct puzzle puzzle;                      /* zero-initialized if unknown */
    bool assumed;                              /* `puzzle` was assumed, not identified */
    const struct known_answers *known_answers; /* empty unless the command loads them */
    struct solver solver;                      /* zero-initialized if no solver was run */
    struct outcome outcome;
};

/* Encodes `result` as a row of the `answers` view. Returns a new reference. */
json_t *result_encode_json(const struct result *result);

/*
 * Encodes `row`, whose `file` is an unescaped command-line path, as a row of the `answers` view. A
 * `finished_ns` of 0 means the current time. Returns a new reference.
 */
json_t *result_encode_json_row(struct run_row row, int64_t finished_ns);

/*
 * Prints the heading, answers and message of `result` to `out`, and the solver's captured output to
 * stderr.
 */
void result_print(const struct result *result, struct output *out);

#endif
