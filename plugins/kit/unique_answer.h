/*
 * Checks that an answer is unique, for puzzles that assume exactly one solution. The solver adds
 * the answer of each candidate solution. The part is answered only if there is at least one
 * candidate and all candidates have the same answer.
 */
#ifndef KIT_UNIQUE_ANSWER_H
#define KIT_UNIQUE_ANSWER_H

#include "kit/checked.h"

#include <inttypes.h>

/* A zero-initialized `struct kit_unique_answer` has no candidates. */
struct kit_unique_answer {
    int64_t values[2]; /* the first two distinct values */
    size_t count;
};

/* Records `value` as a candidate for `answer`. `value` may be KIT_OVERFLOW. */
static inline void kit_add_candidate(struct kit_unique_answer *answer, int64_t value)
{
    if (answer->count == 0 || (answer->count == 1 && value != answer->values[0]))
        answer->values[answer->count++] = value;
}

/*
 * Answers `part` if `answer` has exactly one distinct candidate. Otherwise reports `none_message`
 * if it has none, or `ambiguous_message` if it has several.
 */
static inline void kit_answer_if_unique(const struct kit_run *run, int part,
                                        const struct kit_unique_answer *answer,
                                        const char *none_message, const char *ambiguous_message)
{
    if (answer->count == 0)
        kit_report_no_answer(run, part, "%s", none_message);
    else if (answer->count == 1)
        kit_answer_checked_int(run, part, answer->values[0]);
    else if (answer->values[0] == KIT_OVERFLOW || answer->values[1] == KIT_OVERFLOW)
        kit_report_no_answer(run, part, "%s", ambiguous_message);
    else
        kit_report_no_answer(run, part, "%s, so it could be %" PRId64 " or %" PRId64,
                             ambiguous_message, answer->values[0], answer->values[1]);
}

#endif
