/* Keeps the last lines of a command's stderr, and finds the line that describes the error. */
#ifndef WORKER_STDERR_TAIL_H
#define WORKER_STDERR_TAIL_H

#include "judge/transcript.h"

/* The caller sets `shadow_root` and zero-initializes the other fields. */
struct stderr_tail {
    const char *shadow_root; /* a prefix to remove from paths, or nullptr */

    struct buffer raw;
    struct transcript transcript;
    struct buffer lines; /* the last complete lines */
    /* The last line that is not blank, a stack trace line or a runtime footer; or nullptr. */
    char *last_line;
};

void stderr_tail_feed(struct stderr_tail *tail, struct span bytes);

/* Processes the bytes fed so far, and fills in `tail->lines` and `tail->last_line`. */
void stderr_tail_finish(struct stderr_tail *tail);

/* Returns whether `tail->lines` contains a file-not-found error, such as "ENOENT". */
bool stderr_tail_reports_missing_file(const struct stderr_tail *tail);
void stderr_tail_free(struct stderr_tail *tail);

#endif
