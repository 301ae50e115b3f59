#include "base/string_map.h"

#include "base/memory.h"

#include <search.h>
#include <string.h>

struct map_entry {
    const char *key; /* points to `key_storage`, except in a search key on the stack */
    void *value;
    char key_storage[];
};

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const struct map_entry *)a)->key, ((const struct map_entry *)b)->key);
}

static struct map_entry *find_entry(const struct string_map *map, const char *key)
{
    struct map_entry *const *node = tfind(&(struct map_entry){key}, &map->root, compare_entries);
    return node ? *node : nullptr;
}

/* Inserts `key`, which must not be in `map`, with a null value. */
static struct map_entry *insert_entry(struct string_map *map, const char *key)
{
    size_t key_size = strlen(key) + 1;
    struct map_entry *entry = check_allocation(malloc(sizeof *entry + key_size));
    entry->key = memcpy(entry->key_storage, key, key_size);
    entry->value = nullptr;
    check_allocation(tsearch(entry, &map->root, compare_entries));
    return entry;
}

void *string_map_get(const struct string_map *map, const char *key)
{
    const struct map_entry *entry = find_entry(map, key);
    return entry ? entry->value : nullptr;
}

const char *string_map_put(struct string_map *map, const char *key, void *value)
{
    struct map_entry *entry = find_entry(map, key);
    if (!entry)
        entry = insert_entry(map, key);
    entry->value = value;
    return entry->key;
}

bool string_map_add_key(struct string_map *map, const char *key)
{
    if (find_entry(map, key))
        return false;
    insert_entry(map, key);
    return true;
}

void string_map_remove(struct string_map *map, const char *key)
{
    struct map_entry *entry = find_entry(map, key);
    if (entry)
        tdelete(entry, &map->root, compare_entries);
    free(entry);
}

/* twalk_r() passes an inner node three times; `postorder` is its name for the in-order visit. */
static void visit_node(const void *node, VISIT order, void *context)
{
    void (*const *visit)(void *) = context;
    if (order == postorder || order == leaf)
        (*visit)((*(struct map_entry *const *)node)->value);
}

void string_map_visit(const struct string_map *map, void (*visit)(void *value))
{
    twalk_r(map->root, visit_node, &visit);
}

void string_map_free(struct string_map *map, void (*free_value)(void *value))
{
    if (free_value)
        string_map_visit(map, free_value);
    tdestroy(map->root, free);
    map->root = nullptr;
}
