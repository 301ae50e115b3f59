/* A bump allocator for the memory of one solver call. A zero-initialized arena is empty. */
#ifndef WORKER_ARENA_H
#define WORKER_ARENA_H

#include "base/memory.h"

struct arena_block {
    char *start;
    size_t size;
};

struct arena {
    char *first_block; /* stays mapped between calls */
    char *next;        /* the start of the free space in the current block */
    size_t available_bytes;
    bool is_zeroed; /* whether the free space contains only zeros */
    ARRAY(struct arena_block) blocks;
};

/*
 * Returns `size` bytes aligned to ADVENTD_ALIGNMENT, which are cleared if `zeroed` is set. Returns
 * nullptr if the system is out of memory.
 */
void *arena_allocate(struct arena *arena, size_t size, bool zeroed);

/* Releases all allocations, but keeps `arena->first_block` mapped for reuse. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

#endif
