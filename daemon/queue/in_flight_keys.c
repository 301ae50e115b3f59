#include "queue/in_flight_keys.h"

#include "base/memory.h"
#include "base/strings.h"

constexpr uint64_t EPOCH_UNCOMMITTED = UINT64_MAX;

struct in_flight_key {
    const char *key; /* owned by the map */
    uint64_t epoch;  /* the epoch just before the commit, or EPOCH_UNCOMMITTED */
};

struct in_flight_key *in_flight_keys_acquire(struct in_flight_keys *keys, const char *input_digest,
                                             const char *solver_key, uint64_t epoch)
{
    AUTO_FREE char *key = string_format("%s %s", input_digest, solver_key);
    struct in_flight_key *entry = string_map_get(&keys->entries, key);
    if (entry && entry->epoch >= epoch)
        return nullptr;
    if (entry) {
        /* The lookup saw the committed run, so that run is a failure that is no longer current. */
        keys->recent[entry->epoch % RECENT_KEY_CAPACITY] = nullptr;
    } else {
        entry = NEW(struct in_flight_key);
        entry->key = string_map_put(&keys->entries, key, entry);
    }
    entry->epoch = EPOCH_UNCOMMITTED;
    return entry;
}

void in_flight_keys_commit(struct in_flight_keys *keys, struct in_flight_key *entry)
{
    entry->epoch = keys->epoch++;
    struct in_flight_key **slot = &keys->recent[entry->epoch % RECENT_KEY_CAPACITY];
    if (*slot)
        in_flight_keys_release(keys, *slot);
    *slot = entry;
}

void in_flight_keys_release(struct in_flight_keys *keys, struct in_flight_key *entry)
{
    string_map_remove(&keys->entries, entry->key);
    free(entry);
}

void in_flight_keys_free(struct in_flight_keys *keys)
{
    string_map_free(&keys->entries, free);
}
