/* A min-priority queue. A zero-initialized heap is empty. */
#ifndef KIT_HEAP_H
#define KIT_HEAP_H

#include "kit/array.h"

struct kit_heap_entry {
    int64_t key;
    uint64_t value;
};

/* A binary heap, so items[0] has the minimum key. */
typedef KIT_ARRAY(struct kit_heap_entry) kit_heap;

static inline void kit_heap_push(const struct kit_run *run, kit_heap *heap, int64_t key,
                                 uint64_t value)
{
    size_t index = heap->count;
    KIT_PUSH(run, heap, (struct kit_heap_entry){0});
    for (; index > 0 && heap->items[(index - 1) / 2].key > key; index = (index - 1) / 2)
        heap->items[index] = heap->items[(index - 1) / 2];
    heap->items[index] = (struct kit_heap_entry){key, value};
}

/* Removes and returns the entry with the minimum key. `heap` must not be empty. */
static inline struct kit_heap_entry kit_heap_pop(kit_heap *heap)
{
    struct kit_heap_entry *items = heap->items;
    struct kit_heap_entry minimum = items[0];
    struct kit_heap_entry last = items[--heap->count];
    size_t index = 0;
    for (size_t child = 1; child < heap->count; index = child, child = 2 * index + 1) {
        child += items[child + 1].key < items[child].key;
        if (items[child].key >= last.key)
            break;
        items[index] = items[child];
    }
    items[index] = last;
    return minimum;
}

#endif
