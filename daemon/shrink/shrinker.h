/*
 * Reduces an input for as long as the caller reports that the smaller text reproduces the failure.
 *
 * Several candidates may be in flight. Each is generated speculatively, on the assumption that no
 * earlier candidate will be accepted. Results are applied in the order of generation, so neither
 * the final text nor the attempt count depends on the concurrency or on the order of completion. No
 * text is proposed twice.
 */
#ifndef SHRINK_SHRINKER_H
#define SHRINK_SHRINKER_H

#include "read/input.h"

struct shrinker;

/* Retains `original`, and takes ownership of `failure`, which describes how `original` fails. */
struct shrinker *shrinker_new(struct input *original, char *failure);
void shrinker_free(struct shrinker *shrinker);

/* Returns false if `shrinker` is done, or must wait for the result of a candidate. */
bool shrinker_can_propose(const struct shrinker *shrinker);

/* Returns whether the schedule is exhausted and every required result has been applied. */
bool shrinker_is_done(const struct shrinker *shrinker);

/*
 * Advances by one step. Returns a candidate to test, which the caller releases with
 * input_release(), or nullptr if this step has no text that needs testing.
 */
struct input *shrinker_propose(struct shrinker *shrinker);

/*
 * Records the result of `candidate`. Takes ownership of `failure`, which is nullptr if `candidate`
 * does not reproduce the failure.
 */
void shrinker_report_result(struct shrinker *shrinker, const struct input *candidate,
                            char *failure);

/* The best result so far. The pointers are valid until the next call that modifies the shrinker. */
struct shrink_result {
    const struct input *input;
    const char *failure;
    size_t attempt_count; /* excludes speculative candidates that were discarded */
    const char *activity;
};

struct shrink_result shrinker_get_best(const struct shrinker *shrinker);

#endif
