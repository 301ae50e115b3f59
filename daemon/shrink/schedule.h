/* The order in which the reduction passes run, and the condition for termination. */
#ifndef SHRINK_SCHEDULE_H
#define SHRINK_SCHEDULE_H

#include "shrink/passes.h"

enum { SCHEDULE_PASS_COUNT = 14 };

/* A schedule owns no memory, so a copy can advance speculatively. It starts zero-initialized. */
struct schedule {
    size_t pass_index;
    struct pass_cursor cursor;
    size_t accepted_count; /* the caller increments this for each accepted candidate */
    /* The version of the text when each pass last started, or 0 if the pass has not run. */
    size_t text_version_at_start[SCHEDULE_PASS_COUNT];
};

/*
 * Appends the next candidate for `text` to `out`, like a reduction_pass. Returns false once no pass
 * has a new candidate.
 */
bool schedule_generate_candidate(struct schedule *schedule, struct span text, struct buffer *out);

/* Returns a description of the current pass for progress output, such as "removing lines". */
const char *schedule_get_activity(const struct schedule *schedule);

#endif
