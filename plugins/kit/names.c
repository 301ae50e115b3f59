/*
 * A name of one to eight bytes is its own key. Any other name is hashed to a key whose lowest byte
 * is 0, which cannot collide with a short name because the input contains no NUL. Collisions
 * between hashed names are resolved by probing the next such key.
 */
#include "kit/names.h"

#include <stdlib.h>

enum { LONG_KEY_STEP = 256 };

struct kit_name_table kit_create_name_table(const struct kit_run *run, size_t expected_count)
{
    return (struct kit_name_table){.ids = kit_create_map(run, expected_count)};
}

static uint64_t hash_long_name(struct kit_span name)
{
    uint64_t hash = name.length;
    for (size_t offset = 0; offset < name.length; offset += 8) {
        struct kit_span chunk = {name.start + offset, KIT_MIN(name.length - offset, 8)};
        hash = kit_hash_key(hash) ^ kit_get_short_name_key(chunk);
    }
    return kit_hash_key(hash) / LONG_KEY_STEP * LONG_KEY_STEP;
}

uint32_t kit_intern_name_slow(struct kit_name_table *names, struct kit_span name)
{
    uint64_t key = name.length - 1 < 8 ? kit_get_short_name_key(name) : hash_long_name(name);
    uint64_t *id = kit_map_put(&names->ids, key);
    while (*id != 0 && kit_compare_names(names->spans.items[*id - 1], name) != 0) {
        key += LONG_KEY_STEP;
        id = kit_map_put(&names->ids, key);
    }
    if (*id == 0) {
        KIT_PUSH(names->ids.run, &names->spans, name);
        *id = names->spans.count;
    }
    return (uint32_t)(*id - 1);
}

int kit_compare_names(struct kit_span a, struct kit_span b)
{
    int order = memcmp(a.start, b.start, KIT_MIN(a.length, b.length));
    return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

static int compare_name_spans(const void *a, const void *b)
{
    return kit_compare_names(*(const struct kit_span *)a, *(const struct kit_span *)b);
}

void kit_answer_names(const struct kit_name_table *names, int part, const uint32_t *ids,
                      size_t count)
{
    const struct kit_run *run = names->ids.run;
    struct kit_span *sorted = KIT_NEW(run, struct kit_span, count);
    size_t size = count;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = names->spans.items[ids[i]];
        size += sorted[i].length;
    }
    qsort(sorted, count, sizeof *sorted, compare_name_spans);
    char *text = KIT_NEW(run, char, size);
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            *end++ = ',';
        end = mempcpy(end, sorted[i].start, sorted[i].length);
    }
    kit_answer_text(run, part, text, (size_t)(end - text));
}
