/*
 * Stream compaction and expansion for arrays of 16-bit items, in chunks of 32. Bit i of `mask`
 * corresponds to item i of the chunk. Each call may read and write up to two chunks, so the arrays
 * need that much padding. `destination` must not overlap `source`.
 */
#ifndef KIT_COMPACTION_H
#define KIT_COMPACTION_H

#include "kit/bits.h"
#include "kit/simd.h"

enum { KIT_CHUNK_ITEMS = 32, KIT_CHUNK_BYTES = KIT_CHUNK_ITEMS * sizeof(uint16_t) };

/* Returns the mask of the `items` of one chunk whose values are from `low` to `high`. */
static inline uint32_t kit_find_items_in_range(const uint16_t *items, uint16_t low, uint16_t high)
{
    uint16_t range_width = (uint16_t)(high - low);
#if defined(__AVX512BW__)
    return _mm512_cmple_epu16_mask((__m512i)(*(const kit_u16v *)items - low),
                                   _mm512_set1_epi16((short)range_width));
#elif defined(__AVX2__)
    const kit_u16v *halves = (const kit_u16v *)items;
    __m256i packed = _mm256_packs_epi16((__m256i)(halves[0] - low <= range_width),
                                        (__m256i)(halves[1] - low <= range_width));
    return (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(packed, 0xD8));
#else
    char in_range[2 * KIT_CHUNK_ITEMS] = {0};
    for (unsigned i = 0; i < KIT_CHUNK_ITEMS; i++)
        in_range[i] = (char)((uint16_t)(items[i] - low) <= range_width);
    return (uint32_t)kit_match_byte64(in_range, 1);
#endif
}

/* Writes `base + i` to `destination` for each set bit i of `mask`, in ascending order. */
static inline void kit_list_mask_indices(uint16_t *destination, uint16_t base, uint32_t mask)
{
#if defined(__AVX512BW__)
    kit_u16v indices = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                        16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    __m512i vector = (__m512i)(indices + base);
    _mm512_storeu_si512(destination, _mm512_mask_compress_epi16(vector, mask, vector));
#else
    for (; mask; mask &= mask - 1)
        *destination++ = (uint16_t)(base + kit_find_lowest_bit(mask));
#endif
}

/* Copies the items of `source` whose bit in `mask` is clear to the start of `destination`. */
static inline void kit_compress_chunk(uint16_t *destination, const uint16_t *source, uint32_t mask)
{
#if defined(__AVX512BW__)
    __m512i vector = _mm512_loadu_si512(source);
    _mm512_storeu_si512(destination, _mm512_mask_compress_epi16(vector, ~mask, vector));
#else
    memcpy(destination, source, KIT_CHUNK_BYTES);
    for (unsigned gap_count = 0; mask; mask &= mask - 1, gap_count++)
        memcpy(destination + (kit_find_lowest_bit(mask) - gap_count),
               source + kit_find_lowest_bit(mask) + 1, KIT_CHUNK_BYTES);
#endif
}

/*
 * The inverse of kit_compress_chunk(): copies consecutive items of `source` to the positions of
 * `destination` whose bit in `mask` is clear. The other positions get unspecified values.
 */
static inline void kit_expand_chunk(uint16_t *destination, const uint16_t *source, uint32_t mask)
{
#if defined(__AVX512BW__)
    __m512i vector = _mm512_loadu_si512(source);
    _mm512_storeu_si512(destination, _mm512_mask_expand_epi16(vector, ~mask, vector));
#else
    memcpy(destination, source, KIT_CHUNK_BYTES);
    for (unsigned gap_count = 0; mask; mask &= mask - 1, gap_count++)
        memcpy(destination + kit_find_lowest_bit(mask) + 1,
               source + (kit_find_lowest_bit(mask) - gap_count), KIT_CHUNK_BYTES);
#endif
}

/* Returns `items` with `amount` added in each lane where `keys` is greater than `threshold`. */
static inline kit_i16v kit_add_if_greater(kit_i16v items, int16_t amount, kit_i16v keys,
                                          int16_t threshold)
{
#if defined(__AVX512BW__)
    __mmask32 greater_mask = _mm512_cmpgt_epi16_mask((__m512i)keys, _mm512_set1_epi16(threshold));
    return (kit_i16v)_mm512_mask_add_epi16((__m512i)items, greater_mask, (__m512i)items,
                                           _mm512_set1_epi16(amount));
#else
    return items - (keys > threshold) * amount;
#endif
}

#endif
