/*
 * Classifies and describes a solver's failure on one part of a puzzle, relative to the reference
 * solver's answer.
 */
#ifndef ADVENTCTL_SHRINK_FAILURE_H
#define ADVENTCTL_SHRINK_FAILURE_H

#include "channel/outcome.h"

/*
 * Returns a string that is equal for two outcomes that fail in the same way, or nullptr if the
 * answer in `outcome` matches `expected`. `part` is zero-based. The caller frees the result.
 */
char *failure_classify(const struct outcome *outcome, unsigned part, const char *expected);

/*
 * Formats `expected` and the answer in `outcome` as lines that are safe for a terminal. `expected`
 * is hidden if it equals `original_answer`, the answer to the original input. The caller frees the
 * result.
 */
char *failure_describe(const struct outcome *outcome, unsigned part, const char *expected,
                       const char *original_answer);

#endif
