/* Dynamic arrays in the run's memory. A zero-initialized array is empty. */
#ifndef KIT_ARRAY_H
#define KIT_ARRAY_H

#include "kit/run.h"

#define KIT_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Appends a value to `array`. This may reallocate, which invalidates pointers to the items. */
#define KIT_PUSH(run, array, ...)                                                                  \
    do {                                                                                           \
        if (KIT_UNLIKELY((array)->count == (array)->capacity)) {                                   \
            (array)->capacity = (array)->count * 2 + 64;                                           \
            (array)->items = kit_grow_array(run, (array)->items, (array)->count,                   \
                                            (array)->capacity, sizeof *(array)->items);            \
        }                                                                                          \
        (array)->items[(array)->count] = __VA_ARGS__;                                              \
        (array)->count++;                                                                          \
    } while (0)

/* Allocates `capacity` items, copies the first `count` from `items`, and returns the new array. */
void *kit_grow_array(const struct kit_run *run, const void *items, size_t count, size_t capacity,
                     size_t item_size);

#endif
