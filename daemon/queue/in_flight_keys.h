/*
 * The set of run keys whose state a database lookup may have missed: keys whose result is not yet
 * committed, and keys that were committed so recently that the lookup may predate the commit.
 */
#ifndef QUEUE_IN_FLIGHT_KEYS_H
#define QUEUE_IN_FLIGHT_KEYS_H

#include "base/string_map.h"

#include <stddef.h>
#include <stdint.h>

/*
 * The number of committed keys that the set retains. A lookup that predates more commits than this
 * can cause a redundant run, whose result the store discards.
 */
enum { RECENT_KEY_CAPACITY = 4096 };

struct in_flight_key;

/* A zero-initialized `struct in_flight_keys` is empty. */
struct in_flight_keys {
    struct string_map entries;                         /* each value is a `struct in_flight_key` */
    uint64_t epoch;                                    /* the number of keys committed so far */
    struct in_flight_key *recent[RECENT_KEY_CAPACITY]; /* a ring buffer, indexed by epoch */
};

/*
 * Acquires the key of `input_digest` and `solver_key`, which a lookup at `epoch` found pending.
 * Returns nullptr if the key is in flight or was committed since `epoch`. Otherwise the caller must
 * pass the result to in_flight_keys_commit() or in_flight_keys_release().
 */
struct in_flight_key *in_flight_keys_acquire(struct in_flight_keys *keys, const char *input_digest,
                                             const char *solver_key, uint64_t epoch);

/* Records that the result of `entry` is committed, and advances the epoch. */
void in_flight_keys_commit(struct in_flight_keys *keys, struct in_flight_key *entry);

/* Removes and frees `entry`, so that its key can be acquired again. */
void in_flight_keys_release(struct in_flight_keys *keys, struct in_flight_key *entry);

void in_flight_keys_free(struct in_flight_keys *keys);

#endif
