/*
 * Verifies answers. An answer is right if it equals the expected answer, either verbatim or in
 * canonical form. The store saves the canonical form with each run, so that its views apply the
 * same rule.
 */
#ifndef JUDGE_VERDICT_H
#define JUDGE_VERDICT_H

#include "model/puzzle.h"

/* The result of verifying one part, ordered from best to worst. */
enum part_result {
    PART_UNVERIFIED,
    PART_RIGHT,
    PART_MISSING,
    PART_TOO_HIGH,
    PART_TOO_LOW,
    PART_WRONG
};

/*
 * Compares `answer` with `expected`. Returns PART_UNVERIFIED if `expected` is nullptr, and
 * otherwise PART_MISSING if `answer` is nullptr.
 */
enum part_result part_result_compute(const char *answer, const char *expected);

const char *part_result_get_name(enum part_result result);

static inline bool part_result_is_wrong(enum part_result result)
{
    return result > PART_MISSING;
}

/* Returns whether `a` and `b` are both non-null, and differ in canonical form. */
bool answers_are_conflicting(const char *a, const char *b);

/* The result of all parts, from best to worst. The views and --json expose the names. */
enum verdict { VERDICT_NONE, VERDICT_RIGHT, VERDICT_INCOMPLETE, VERDICT_WRONG };

/* Returns the verdict that corresponds to the worst result among the parts of `answers`. */
enum verdict verdict_compute(const char *const answers[MAX_PARTS],
                             const char *const expected[MAX_PARTS]);

/* Returns the public name of `verdict`, or nullptr for VERDICT_NONE. */
const char *verdict_get_name(enum verdict verdict);

/* Returns the verdict whose public name is `name`, or VERDICT_NONE if `name` is nullptr. */
enum verdict verdict_parse(const char *name);

/*
 * Returns the canonical form of `answer`: surrounding whitespace is removed, an integer loses its
 * thousands separators, plus sign and leading zeros, and drawn letters become text. Returns nullptr
 * if `answer` is nullptr or already canonical. The caller frees the result.
 */
char *answer_canonicalize(const char *answer);

/*
 * Normalizes `answer` for use as an expected answer, in which commas and leading zeros are
 * significant. The caller frees the result.
 */
char *answer_normalize_expected(const char *answer);

#endif
