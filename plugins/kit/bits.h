/* Bit operations on 64-bit words, and bitsets stored as arrays of words. */
#ifndef KIT_BITS_H
#define KIT_BITS_H

#include <stddef.h>
#include <stdint.h>

static inline unsigned kit_popcount(uint64_t word)
{
    return (unsigned)__builtin_popcountll(word);
}

/* Returns the index of the lowest set bit of `word`, which must not be 0. */
static inline unsigned kit_find_lowest_bit(uint64_t word)
{
    return (unsigned)__builtin_ctzll(word);
}

/* Returns the index of the highest set bit of `word`, which must not be 0. */
static inline unsigned kit_find_highest_bit(uint64_t word)
{
    return 63 - (unsigned)__builtin_clzll(word);
}

/* Returns a mask of the lowest `count` bits. All bits are set if `count` is 64 or more. */
static inline uint64_t kit_make_low_mask(size_t count)
{
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static inline uint64_t kit_reverse_bits(uint64_t word)
{
    word = (word & 0x5555555555555555U) << 1 | (word >> 1 & 0x5555555555555555U);
    word = (word & 0x3333333333333333U) << 2 | (word >> 2 & 0x3333333333333333U);
    word = (word & 0x0F0F0F0F0F0F0F0FU) << 4 | (word >> 4 & 0x0F0F0F0F0F0F0F0FU);
    return __builtin_bswap64(word);
}

/* Returns the number of words that a bitset of `bit_count` bits occupies. */
static inline size_t kit_get_word_count(size_t bit_count)
{
    return (bit_count + 63) / 64;
}

static inline bool kit_test_bit(const uint64_t *bitset, size_t index)
{
    return bitset[index / 64] >> (index % 64) & 1;
}

static inline void kit_set_bit(uint64_t *bitset, size_t index)
{
    bitset[index / 64] |= UINT64_C(1) << (index % 64);
}

static inline void kit_clear_bit(uint64_t *bitset, size_t index)
{
    bitset[index / 64] &= ~(UINT64_C(1) << (index % 64));
}

static inline size_t kit_count_bits(const uint64_t *bitset, size_t word_count)
{
    size_t count = 0;
    for (size_t i = 0; i < word_count; i++)
        count += kit_popcount(bitset[i]);
    return count;
}

#endif
