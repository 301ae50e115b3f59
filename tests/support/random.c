#include "support/random.h"

/* SplitMix64. */
uint64_t random_next_bits(struct random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

int64_t random_next_int64(struct random *random, int64_t min, int64_t max)
{
    uint64_t range_size = (uint64_t)max - (uint64_t)min + 1;
    uint64_t bits = random_next_bits(random);
    return (int64_t)((uint64_t)min + (range_size ? bits % range_size : bits));
}

int random_next_int(struct random *random, int min, int max)
{
    return (int)random_next_int64(random, min, max);
}

bool random_next_bool(struct random *random, int percent)
{
    return random_next_int(random, 0, 99) < percent;
}

void random_shuffle(struct random *random, void *items, size_t count, size_t size)
{
    for (; count > 1; count--) {
        char *last = (char *)items + (count - 1) * size;
        char *other = (char *)items + random_next_bits(random) % count * size;
        for (size_t i = 0; i < size; i++) {
            char byte = last[i];
            last[i] = other[i];
            other[i] = byte;
        }
    }
}
