/*
 * Allocation that aborts on failure. The daemon's memory use is bounded by design and its state is
 * in the database, so when an allocation fails, the program prints an error and aborts.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/param.h> /* MIN and MAX */

#define PRINTF_LIKE(format_index, first_argument_index)                                            \
    [[gnu::format(printf, format_index, first_argument_index)]]
#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(pointer) - offsetof(type, member)))

/* Returns `pointer`, the result of an allocation. Aborts if `pointer` is nullptr. */
[[gnu::returns_nonnull]] void *check_allocation(void *pointer);

/* Allocates a zero-initialized object of `type`. The caller frees the result. */
#define NEW(type) ((type *)check_allocation(calloc(1, sizeof(type))))

/* Frees the pointer at `variable`. It is the cleanup function of AUTO_FREE. */
static inline void free_variable(void *variable)
{
    free(*(void **)variable);
}

/* Marks a local pointer that is freed when it goes out of scope. It needs an initializer. */
#define AUTO_FREE [[gnu::cleanup(free_variable)]]

/* A dynamic array. A zero-initialized array is empty. The owner frees `items`. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

#define ARRAY_PUSH(array, ...)                                                                     \
    do {                                                                                           \
        if ((array)->count == (array)->capacity) {                                                 \
            (array)->capacity = (array)->count * 2 + 4;                                            \
            (array)->items = check_allocation(                                                     \
                reallocarray((array)->items, (array)->capacity, sizeof *(array)->items));          \
        }                                                                                          \
        (array)->items[(array)->count] = __VA_ARGS__;                                              \
        (array)->count++;                                                                          \
    } while (0)

#endif
