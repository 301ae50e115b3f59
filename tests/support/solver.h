/*
 * Calls a bundled plugin in the test's process, through the worker's host implementation. Each call
 * runs every build of the plugin that the CPU supports, and fails the test unless their results are
 * equal.
 */
#ifndef SUPPORT_SOLVER_H
#define SUPPORT_SOLVER_H

#include "channel/outcome.h"
#include "model/parameters.h"
#include "model/puzzle.h"

#include <adventd.h>

/*
 * Solves `text`, which must end with a newline. `params` may be nullptr. The caller frees the
 * outcome.
 */
struct outcome solver_run(struct puzzle puzzle, const char *text, const parameter_values *params);

/* Like solver_run(), but also requests a picture. */
struct outcome solver_run_with_picture(struct puzzle puzzle, const char *text,
                                       const parameter_values *params);

/* These assertions free `outcome`. Its message must contain `substring`. */
void assert_answers(struct outcome outcome, const char *part1, const char *part2);
void assert_unanswered(struct outcome outcome, int part, const char *substring);
void assert_rejected(struct outcome outcome, const char *substring);

/* Returns the plugin's grade for `text`. Fails the test if the signature index gives another. */
enum adventd_grade solver_grade_text(struct puzzle puzzle, const char *text);

/* Prints a skipped TAP test for each instruction set that no call has used so far. */
void solver_report_skipped_isas(void);

/* Returns whether `a` and `b` are equal strings or both nullptr. */
bool is_same_text(const char *a, const char *b);

#endif
