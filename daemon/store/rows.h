/* Rows of the SQL views. Their strings are borrowed, and are nullptr where the view has NULL. */
#ifndef STORE_ROWS_H
#define STORE_ROWS_H

#include "catalog/solver.h"
#include "channel/outcome.h"
#include "judge/verdict.h"

/* A row of the view `answers` or `history`. */
struct run_row {
    const char *file;
    struct puzzle puzzle;
    const char *title; /* only in `answers` */
    const char *solver;
    const char *build;
    const char *params;
    enum status status;
    const char *parts[2];
    const char *message;
    const char *output; /* truncated in a row of `answers` */
    const char *finished_at;
    const char *input_sha256;
    int64_t solve_ns; /* -1 if unknown */
    int64_t run;      /* the ID of the run, or 0 */
    bool present;
    bool bundled; /* only in `answers` */

    /* These fields are set only in a row of `answers`. */
    const char *expected[2];
    /* The source of each `expected` value, or nullptr if that is the bundled solver. */
    const char *known_answer_files[2];
    enum verdict verdict;
    const char *known_answers_error; /* also the suffix of `message` */
    int64_t size;                    /* file size in bytes */
    int64_t bundled_ns;              /* the bundled solver's time on the same input, or -1 */
    bool input_unread;               /* the solver is a command that did not read its input */
    bool is_invalid_input;           /* the bundled solver rejects the input */

    /* These fields are set only in a row of `history`. */
    const char *started_at;
    int64_t peak_kib; /* 0 if unknown */
};

/*
 * Returns a row with the fields that `solver` and a final `outcome` determine. The row borrows its
 * strings from the arguments. `solver` may be zero-initialized.
 */
struct run_row run_row_from_outcome(const char *file, const struct solver *solver,
                                    const struct outcome *outcome);

struct disagreement_row {
    const char *file;
    struct puzzle puzzle;
    int part;
    struct {
        const char *solver;
        const char *answer;
        enum status status;
    } solvers[2];
};

#endif
