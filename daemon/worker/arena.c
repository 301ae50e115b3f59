/*
 * Blocks are aligned to huge pages and marked MADV_HUGEPAGE, because a solver that accesses a large
 * table at random otherwise spends its time on page faults and TLB misses. The first block, which
 * persists between runs, starts with normal pages, so that a small run never waits for a huge page
 * to be zeroed.
 *
 * Under AddressSanitizer, each allocation comes from the heap, so that overruns are detected.
 */
#include "worker/arena.h"

#include <adventd.h>
#include <string.h>
#include <sys/mman.h>

#ifndef __has_feature
#define __has_feature(name) 0 /* NOLINT(bugprone-reserved-identifier,cert-dcl*): clang built-in */
#endif

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
static const bool HAS_ADDRESS_SANITIZER = true;
#else
static const bool HAS_ADDRESS_SANITIZER = false;
#endif

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    BLOCK_SIZE = 8 << 20,
    NORMAL_PAGE_BYTES = 256 << 10,
    FIRST_BLOCK_SIZE = NORMAL_PAGE_BYTES + BLOCK_SIZE,
};

static size_t round_up(size_t size, size_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

/* Maps `size` bytes, with huge pages from `huge_page_offset` on. Returns nullptr on failure. */
static char *map_block(size_t size, size_t huge_page_offset)
{
    char *mapping = mmap(nullptr, size + HUGE_PAGE_SIZE, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED)
        return nullptr;
    size_t padding = round_up((uintptr_t)mapping + huge_page_offset, HUGE_PAGE_SIZE) -
                     huge_page_offset - (uintptr_t)mapping;
    if (padding > 0)
        munmap(mapping, padding);
    munmap(mapping + padding + size, HUGE_PAGE_SIZE - padding);
    madvise(mapping + padding + huge_page_offset, size - huge_page_offset, MADV_HUGEPAGE);
    return mapping + padding;
}

static bool add_block(struct arena *arena, size_t min_size)
{
    bool is_first_block = !arena->first_block && min_size <= FIRST_BLOCK_SIZE;
    size_t size =
        is_first_block ? FIRST_BLOCK_SIZE : MAX(round_up(min_size, HUGE_PAGE_SIZE), BLOCK_SIZE);
    char *start = map_block(size, is_first_block ? NORMAL_PAGE_BYTES : 0);
    if (!start)
        return false;
    if (is_first_block)
        arena->first_block = start;
    else
        ARRAY_PUSH(&arena->blocks, (struct arena_block){start, size});
    arena->next = start;
    arena->available_bytes = size;
    arena->is_zeroed = true;
    return true;
}

static void *allocate_from_heap(struct arena *arena, size_t size, bool zeroed)
{
    void *start;
    if (posix_memalign(&start, ADVENTD_ALIGNMENT, size) != 0)
        return nullptr;
    ARRAY_PUSH(&arena->blocks, (struct arena_block){start, size});
    return memset(start, zeroed ? 0 : 0xA5, size);
}

void *arena_allocate(struct arena *arena, size_t size, bool zeroed)
{
    if (size > PTRDIFF_MAX / 2)
        return nullptr;
    if (HAS_ADDRESS_SANITIZER)
        return allocate_from_heap(arena, size, zeroed);

    size_t aligned_size = round_up(MAX(size, 1), ADVENTD_ALIGNMENT);
    if (aligned_size > arena->available_bytes && !add_block(arena, aligned_size))
        return nullptr;
    char *start = arena->next;
    arena->next += aligned_size;
    arena->available_bytes -= aligned_size;
    return zeroed && !arena->is_zeroed ? memset(start, 0, size) : start;
}

void arena_reset(struct arena *arena)
{
    for (size_t i = 0; i < arena->blocks.count; i++) {
        if (HAS_ADDRESS_SANITIZER)
            free(arena->blocks.items[i].start);
        else
            munmap(arena->blocks.items[i].start, arena->blocks.items[i].size);
    }
    arena->blocks.count = 0;
    arena->next = arena->first_block;
    arena->available_bytes = arena->first_block ? FIRST_BLOCK_SIZE : 0;
    arena->is_zeroed = false;
}

void arena_free(struct arena *arena)
{
    arena_reset(arena);
    if (arena->first_block)
        munmap(arena->first_block, FIRST_BLOCK_SIZE);
    free(arena->blocks.items);
    *arena = (struct arena){0};
}
