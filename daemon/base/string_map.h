/* A map from strings to pointers, as a balanced tree. A zero-initialized map is empty. */
#ifndef BASE_STRING_MAP_H
#define BASE_STRING_MAP_H

struct string_map {
    void *root;
};

/* Returns the value of `key`, or nullptr if `map` has no such key. */
void *string_map_get(const struct string_map *map, const char *key);

/*
 * Sets the value of `key`. Returns the map's own copy of `key`, which is valid until the key is
 * removed. The caller still owns any value that this replaces.
 */
const char *string_map_put(struct string_map *map, const char *key, void *value);

/* Adds `key` with a null value, for a map that serves as a set. Returns false if it is present. */
bool string_map_add_key(struct string_map *map, const char *key);

/* Removes `key`, if it is present. The caller still owns its value. */
void string_map_remove(struct string_map *map, const char *key);

/* Calls `visit` on each value, in the order of the keys. `visit` must not modify `map`. */
void string_map_visit(const struct string_map *map, void (*visit)(void *value));

/* Empties `map`, and passes each value to `free_value` unless that is nullptr. */
void string_map_free(struct string_map *map, void (*free_value)(void *value));

#endif
