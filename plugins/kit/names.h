/* String interning: assigns the IDs 0, 1, 2, ... to distinct names in order of first occurrence. */
#ifndef KIT_NAMES_H
#define KIT_NAMES_H

#include "kit/array.h"
#include "kit/map.h"
#include "kit/simd.h"

struct kit_name_table {
    struct kit_map ids;               /* maps a name's key to its ID plus one */
    KIT_ARRAY(struct kit_span) spans; /* the first occurrence of each name, indexed by ID */
};

/* Returns an empty table that can hold `expected_count` names without growing. */
struct kit_name_table kit_create_name_table(const struct kit_run *run, size_t expected_count);

/* Removes all names, so that IDs restart at 0. Takes time proportional to the table's capacity. */
static inline void kit_clear_names(struct kit_name_table *names)
{
    kit_map_clear(&names->ids);
    names->spans.count = 0;
}

/* The slow path of kit_intern_name(), for new names and for names that need hashing. */
uint32_t kit_intern_name_slow(struct kit_name_table *names, struct kit_span name);

/* Returns the bytes of `name`, which has one to eight of them, as a map key. */
static inline uint64_t kit_get_short_name_key(struct kit_span name)
{
    return kit_load_u64(name.start) & UINT64_MAX >> (64 - 8 * name.length);
}

/*
 * Returns the ID of `name`, and assigns the next ID if `name` is new. `name` may have any length,
 * but must point into the padded input text, because bytes past its end are read.
 */
static inline uint32_t kit_intern_name(struct kit_name_table *names, struct kit_span name)
{
    if (name.length - 1 < 8) {
        const uint64_t *id = kit_map_find(&names->ids, kit_get_short_name_key(name));
        if (id)
            return (uint32_t)(*id - 1);
    }
    return kit_intern_name_slow(names, name);
}

constexpr uint32_t KIT_NO_NAME = UINT32_MAX;

/* Returns the ID of `name`, a string of one to eight bytes, or KIT_NO_NAME if it is absent. */
static inline uint32_t kit_find_name(const struct kit_name_table *names, const char *name)
{
    uint64_t key = 0;
    memcpy(&key, name, strlen(name));
    const uint64_t *id = kit_map_find(&names->ids, key);
    return id ? (uint32_t)(*id - 1) : KIT_NO_NAME;
}

/* Compares `a` and `b` bytewise, like strcmp(). */
int kit_compare_names(struct kit_span a, struct kit_span b);

/* Answers `part` with the names of the `count` `ids`, sorted and separated by commas. */
void kit_answer_names(const struct kit_name_table *names, int part, const uint32_t *ids,
                      size_t count);

#endif
