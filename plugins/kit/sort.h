/* A stable LSD radix sort on int64_t keys. It processes only the bytes that the key range needs. */
#ifndef KIT_SORT_H
#define KIT_SORT_H

#include "kit/run.h"

#include <string.h>

/*
 * KIT_SORT() sorts an array of int64_t, and KIT_SORT_BY() sorts structs by the int64_t `member`.
 * Both sort in place, in ascending order. To sort by several keys, sort by the least significant
 * key first.
 */
#define KIT_SORT(run, items, count) kit_sort_items(run, items, count, sizeof(int64_t), 0)
#define KIT_SORT_BY(run, items, count, member)                                                     \
    kit_sort_items(run, items, count, sizeof *(items), offsetof(typeof(*(items)), member))

static inline int64_t kit_load_sort_key(const char *address)
{
    int64_t key;
    memcpy(&key, address, sizeof key);
    return key;
}

/*
 * Sorts `items` by the int64_t at `key_offset` in each item. The function is always inlined, so
 * that `item_size` is a constant.
 */
[[gnu::always_inline]] static inline void kit_sort_items(const struct kit_run *run, void *items,
                                                         size_t count, size_t item_size,
                                                         size_t key_offset)
{
    if (count < 2)
        return;
    char *source = items;
    char *destination = run->host->allocate(run->host, count, item_size);
    int64_t min_key = INT64_MAX;
    int64_t max_key = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        min_key = KIT_MIN(min_key, kit_load_sort_key(source + i * item_size + key_offset));
        max_key = KIT_MAX(max_key, kit_load_sort_key(source + i * item_size + key_offset));
    }

    uint64_t base = (uint64_t)min_key;
    for (unsigned shift = 0; shift < 64 && ((uint64_t)max_key - base) >> shift; shift += 8) {
        size_t starts[256 + 1] = {0};
        for (const char *item = source; item < source + count * item_size; item += item_size)
            starts[(uint8_t)(((uint64_t)kit_load_sort_key(item + key_offset) - base) >> shift) +
                   1]++;
        for (size_t byte = 1; byte < 256; byte++)
            starts[byte] += starts[byte - 1];
        for (const char *item = source; item < source + count * item_size; item += item_size) {
            uint8_t byte =
                (uint8_t)(((uint64_t)kit_load_sort_key(item + key_offset) - base) >> shift);
            memcpy(destination + starts[byte]++ * item_size, item, item_size);
        }
        char *sorted = destination;
        destination = source;
        source = sorted;
    }
    if (source != items)
        memcpy(items, source, count * item_size);
}

#endif
