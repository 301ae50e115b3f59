#include "kit/map.h"

#include "kit/bits.h"

#include <string.h>

struct kit_map kit_create_map(const struct kit_run *run, size_t expected_count)
{
    unsigned index_bits = kit_find_highest_bit(KIT_MAX(expected_count, 4) * 2 - 1) + 1;
    struct kit_map map = {
        .run = run, .capacity = (size_t)1 << index_bits, .shift = 64 - index_bits};
    map.entries = KIT_NEW(run, struct kit_map_entry, map.capacity + 1);
    kit_map_clear(&map);
    return map;
}

void kit_map_clear(struct kit_map *map)
{
    memset(map->entries, 0xFF, map->capacity * sizeof *map->entries);
    map->entries[map->capacity].key = 0;
    map->count = 0;
}

struct kit_map_entry *kit_map_get_next(const struct kit_map *map, struct kit_map_entry *previous)
{
    struct kit_map_entry *extra_entry = &map->entries[map->capacity];
    struct kit_map_entry *entry = previous ? previous + 1 : map->entries;
    while (entry < extra_entry && entry->key == KIT_EMPTY_KEY)
        entry++;
    return entry < extra_entry || (entry == extra_entry && entry->key == KIT_EMPTY_KEY) ? entry
                                                                                        : nullptr;
}

void kit_map_grow(struct kit_map *map)
{
    struct kit_map new_map = kit_create_map(map->run, map->capacity);
    for (struct kit_map_entry *entry = nullptr; (entry = kit_map_get_next(map, entry));)
        *kit_map_probe(&new_map, entry->key) = *entry;
    new_map.count = map->count;
    *map = new_map;
}
