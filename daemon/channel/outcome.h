/* The result of a run, assembled from a worker's replies. All its strings are valid UTF-8. */
#ifndef CHANNEL_OUTCOME_H
#define CHANNEL_OUTCOME_H

#include "channel/frame.h"
#include "model/puzzle.h"
#include "model/status.h"

/* A zero-initialized `struct outcome` is ready for outcome_decode_frame(). */
struct outcome {
    enum status status;
    char *parts[MAX_PARTS];             /* the answers, or nullptr */
    char *no_answer_reasons[MAX_PARTS]; /* the solver's reason for each missing answer */
    struct buffer notes;
    char *message; /* the error; outcome_finalize() adds `error_line`, the reasons and the notes */
    char *failure; /* a failed run's error alone, which quotes none of the solver's output */
    char *error_line; /* the line of a failed command's stderr that names the error, or nullptr */
    char *unread_input_note; /* set only if a command did not read its input; also in `message` */
    char *output;
    char *stderr_tail; /* the tail of a failed command's stderr, or nullptr */
    char *picture;
    ARRAY(int64_t) times_ns; /* the duration of each call */
    int64_t peak_kib;        /* 0 unless measured for this run alone */
    int64_t started_ns;      /* real-time clock */
    int64_t finished_ns;
};

/* Applies the reply `frame` to `outcome`. Returns false if `frame` is invalid in a run. */
bool outcome_decode_frame(struct outcome *outcome, const struct frame *frame);

/*
 * Sets the failure `status` and `message`, unless the run has already failed. Takes ownership of
 * `message`. Answers that were already received are kept.
 */
void outcome_set_failure(struct outcome *outcome, enum status status, char *message);

/*
 * Returns whether the run crashed, exceeded a limit or was interrupted, as opposed to completing or
 * rejecting its input.
 */
bool outcome_has_failed(const struct outcome *outcome);

/* Computes the final status and message of `outcome`, for a puzzle with `part_count` parts. */
void outcome_finalize(struct outcome *outcome, unsigned part_count);

/* Returns the contents of `outcome`, which the caller then owns, and zeroes `outcome`. */
struct outcome outcome_move(struct outcome *outcome);
void outcome_free(struct outcome *outcome);

#endif
