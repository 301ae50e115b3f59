/* A hash table from 64-bit keys to 64-bit values, with linear probing. Every key is allowed. */
#ifndef KIT_MAP_H
#define KIT_MAP_H

#include "kit/run.h"

/*
 * Marks an empty slot. When this value is used as a key, it is stored in the extra slot
 * `entries[capacity]`, whose key is 0 while that slot is empty.
 */
constexpr uint64_t KIT_EMPTY_KEY = UINT64_MAX;

struct kit_map_entry {
    uint64_t key;
    uint64_t value;
};

struct kit_map {
    const struct kit_run *run;
    struct kit_map_entry *entries;
    size_t capacity; /* a power of two, at least twice `count` */
    size_t count;
    unsigned shift; /* `hash >> shift` is the index of the first slot to probe */
};

/* Returns an empty map that can hold `expected_count` keys without growing. */
struct kit_map kit_create_map(const struct kit_run *run, size_t expected_count);

/* Doubles the capacity of `map`, and rehashes its entries. */
void kit_map_grow(struct kit_map *map);

/* Removes all keys from `map`, and keeps its capacity. */
void kit_map_clear(struct kit_map *map);

/*
 * Iterates over `map` in an unspecified order. Returns the entry after `previous`, the first entry
 * if `previous` is nullptr, or nullptr after the last entry.
 */
struct kit_map_entry *kit_map_get_next(const struct kit_map *map, struct kit_map_entry *previous);

/* Returns a multiplicative hash of `key`. Only the high bits are well mixed. */
static inline uint64_t kit_hash_key(uint64_t key)
{
    return (key ^ key >> 29) * 0x9E3779B97F4A7C15U;
}

/* Returns the slot that holds `key`, or the empty slot where `key` would be inserted. */
static inline struct kit_map_entry *kit_map_probe(const struct kit_map *map, uint64_t key)
{
    if (KIT_UNLIKELY(key == KIT_EMPTY_KEY))
        return &map->entries[map->capacity];
    size_t index = (size_t)(kit_hash_key(key) >> map->shift);
    while (map->entries[index].key != key && map->entries[index].key != KIT_EMPTY_KEY)
        index = (index + 1) & (map->capacity - 1);
    return &map->entries[index];
}

/* Returns a pointer to the value of `key`, or nullptr if `map` has no such key. */
static inline uint64_t *kit_map_find(const struct kit_map *map, uint64_t key)
{
    struct kit_map_entry *entry = kit_map_probe(map, key);
    return entry->key == key ? &entry->value : nullptr;
}

/*
 * Returns a pointer to the value of `key`, after inserting `key` with the value 0 if it is absent.
 * The pointer is valid until the next kit_map_put().
 */
static inline uint64_t *kit_map_put(struct kit_map *map, uint64_t key)
{
    if (KIT_UNLIKELY(map->count * 2 >= map->capacity))
        kit_map_grow(map);
    struct kit_map_entry *entry = kit_map_probe(map, key);
    if (entry->key != key) {
        *entry = (struct kit_map_entry){key, 0};
        map->count++;
    }
    return &entry->value;
}

#endif
