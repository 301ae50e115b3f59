/*
 * SIMD vectors of the maximum width that the build's instruction set supports.
 *
 * A solver that is listed in `vector_days` in plugins/local.mk is compiled once per instruction
 * set, and entry.c selects one build at run time. The compiler provides arithmetic, logic, shifts
 * and comparisons on these types; this header adds the operations that have no C operator.
 * KIT_VECTOR_BYTES differs between the builds of one solver, so it must not affect the layout of a
 * struct that is shared with a file that is compiled only once.
 */
#ifndef KIT_SIMD_H
#define KIT_SIMD_H

#include <stdint.h>
#include <string.h>

#if defined(__AVX512BW__)
#include <immintrin.h>
#define KIT_VECTOR_BYTES 64
#elif defined(__AVX2__)
#include <immintrin.h>
#define KIT_VECTOR_BYTES 32
#elif defined(__SSE2__)
#include <emmintrin.h>
#define KIT_VECTOR_BYTES 16
#else
#define KIT_VECTOR_BYTES 16
#endif

/* A pointer to any of these may alias other types and needs no alignment. */
#define KIT_VECTOR __attribute__((vector_size(KIT_VECTOR_BYTES), may_alias, aligned(1)))
typedef int8_t kit_i8v KIT_VECTOR;
typedef uint8_t kit_u8v KIT_VECTOR;
typedef int16_t kit_i16v KIT_VECTOR;
typedef uint16_t kit_u16v KIT_VECTOR;
typedef int32_t kit_i32v KIT_VECTOR;
typedef uint32_t kit_u32v KIT_VECTOR;
typedef uint64_t kit_u64v KIT_VECTOR;

/* The number of items of `type` in one vector. */
#define KIT_LANES(type) (KIT_VECTOR_BYTES / sizeof(type))

/* Returns a mask whose bit i is the sign bit of lane i of `bytes`, which a comparison sets. */
static inline uint64_t kit_get_byte_mask(kit_i8v bytes)
{
#if defined(__AVX512BW__)
    return _mm512_movepi8_mask((__m512i)bytes);
#elif defined(__AVX2__)
    return (uint32_t)_mm256_movemask_epi8((__m256i)bytes);
#elif defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)bytes);
#else
    /* The multiplication gathers the eight sign bits of each word in its highest byte. */
    kit_u64v sign_bits = (((kit_u64v)bytes & 0x8080808080808080U) * 0x0002040810204081U) >> 56;
    return sign_bits[0] | sign_bits[1] << 8;
#endif
}

/* Returns a mask whose bit i is the sign bit of lane i of `words`. */
static inline uint64_t kit_get_word_mask(kit_i32v words)
{
#if defined(__AVX512BW__)
    return _mm512_movepi32_mask((__m512i)words);
#elif defined(__AVX2__)
    return (uint32_t)_mm256_movemask_ps((__m256)words);
#elif defined(__SSE2__)
    return (uint32_t)_mm_movemask_ps((__m128)words);
#else
    kit_u64v sign_bits = (kit_u64v)(words >> 31 & (kit_i32v){1, 2, 4, 8});
    uint64_t halves = sign_bits[0] | sign_bits[1];
    return (uint32_t)(halves | halves >> 32);
#endif
}

/* Returns whether any bit of `words` is set. */
static inline bool kit_has_any_bit(kit_u64v words)
{
#if defined(__AVX512BW__)
    return _mm512_test_epi64_mask((__m512i)words, (__m512i)words) != 0;
#elif defined(__AVX2__)
    return !_mm256_testz_si256((__m256i)words, (__m256i)words);
#else
    return (words[0] | words[1]) != 0;
#endif
}

/* Returns the 64-bit products of the even-numbered lanes of `a` and `b`. */
static inline kit_u64v kit_multiply_even_lanes(kit_u32v a, kit_u32v b)
{
#if defined(__AVX512BW__)
    return (kit_u64v)_mm512_mul_epu32((__m512i)a, (__m512i)b);
#elif defined(__AVX2__)
    return (kit_u64v)_mm256_mul_epu32((__m256i)a, (__m256i)b);
#elif defined(__SSE2__)
    return (kit_u64v)_mm_mul_epu32((__m128i)a, (__m128i)b);
#else
    return ((kit_u64v)a & UINT32_MAX) * ((kit_u64v)b & UINT32_MAX);
#endif
}

/* Returns the high 32 bits of the 64-bit product of each lane of `words` and `factor`. */
static inline kit_u32v kit_multiply_high_halves(kit_u32v words, uint32_t factor)
{
    kit_u32v factors = (kit_u32v){0} + factor;
    kit_u64v even = kit_multiply_even_lanes(words, factors);
    kit_u64v odd = kit_multiply_even_lanes((kit_u32v)((kit_u64v)words >> 32), factors);
    return (kit_u32v)(even >> 32 | (odd & ~(uint64_t)UINT32_MAX));
}

/*
 * Returns `words` unchanged. This is an optimization barrier: the compiler must compute `words`
 * first, and cannot reassociate a sum across the call.
 */
static inline kit_u32v kit_prevent_reassociation(kit_u32v words)
{
#ifdef __SSE2__
    __asm__("" : "+v"(words));
#endif
    return words;
}

/*
 * Returns a mask whose bit i is set if data[i] equals `byte`. Reads 64 bytes, which the padding
 * makes safe at any position in the input text.
 */
static inline uint64_t kit_match_byte64(const char *data, char byte)
{
#if defined(__AVX512BW__)
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(data), _mm512_set1_epi8(byte));
#else
    uint64_t mask = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < 64; i += KIT_VECTOR_BYTES)
        mask |= kit_get_byte_mask((kit_i8v)(*(const kit_i8v *)(data + i) == (int8_t)byte)) << i;
    return mask;
#endif
}

/* Returns a mask whose bit i is set if low <= data[i] <= high. Reads 64 bytes. */
static inline uint64_t kit_match_range64(const char *data, char low, char high)
{
#if defined(__AVX512BW__)
    return _mm512_cmple_epu8_mask(_mm512_sub_epi8(_mm512_loadu_si512(data), _mm512_set1_epi8(low)),
                                  _mm512_set1_epi8((char)(high - low)));
#else
    uint64_t mask = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < 64; i += KIT_VECTOR_BYTES) {
        kit_u8v offset = *(const kit_u8v *)(data + i) - (uint8_t)low;
        mask |= kit_get_byte_mask((kit_i8v)(offset <= (uint8_t)(high - low))) << i;
    }
    return mask;
#endif
}

/* Loads the eight bytes at `data`, which may be unaligned, as a little-endian word. */
static inline uint64_t kit_load_u64(const void *data)
{
    uint64_t word;
    memcpy(&word, data, sizeof word);
    return word;
}

#endif
