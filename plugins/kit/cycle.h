/*
 * Brent's cycle detection. Each state is compared with the state that was saved at the last
 * power-of-two step, which finds a cycle of any length, though not at its first repetition.
 */
#ifndef KIT_CYCLE_H
#define KIT_CYCLE_H

#include "kit/array.h"

#include <string.h>

struct kit_cycle_detector {
    void *saved_state;
    size_t state_size; /* in bytes */
    size_t step_count;
};

/*
 * Returns a detector for a sequence of `state_size`-byte states that starts with `initial_state`.
 */
static inline struct kit_cycle_detector
kit_create_cycle_detector(const struct kit_run *run, const void *initial_state, size_t state_size)
{
    return (struct kit_cycle_detector){
        kit_grow_array(run, initial_state, state_size, state_size, 1), state_size, 0};
}

/* Discards the saved state, and starts a new sequence with `initial_state`. */
static inline void kit_reset_cycle_detector(struct kit_cycle_detector *detector,
                                            const void *initial_state)
{
    memcpy(detector->saved_state, initial_state, detector->state_size);
    detector->step_count = 0;
}

/* Advances the sequence to `state`. Returns whether `state` equals the saved state. */
static inline bool kit_detect_cycle(struct kit_cycle_detector *detector, const void *state)
{
    bool is_repeat = memcmp(detector->saved_state, state, detector->state_size) == 0;
    detector->step_count++;
    if ((detector->step_count & (detector->step_count - 1)) == 0)
        memcpy(detector->saved_state, state, detector->state_size);
    return is_repeat;
}

#endif
