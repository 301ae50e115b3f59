/* A seeded pseudorandom number generator that gives the same sequence on every machine. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stddef.h>
#include <stdint.h>

struct random {
    uint64_t state; /* every seed is valid */
};

uint64_t random_next_bits(struct random *random);

/* These return an integer from `min` to `max`, inclusive. */
int64_t random_next_int64(struct random *random, int64_t min, int64_t max);
int random_next_int(struct random *random, int min, int max);

/* Returns true with a probability of `percent` / 100. */
bool random_next_bool(struct random *random, int percent);

/* Shuffles the `count` `items`, each of `size` bytes, in place. */
void random_shuffle(struct random *random, void *items, size_t count, size_t size);

#endif
