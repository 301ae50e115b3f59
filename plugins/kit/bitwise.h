/* Bit-sliced logic on vectors of words that store one cell per bit. */
#ifndef KIT_BITWISE_H
#define KIT_BITWISE_H

#include "kit/simd.h"

/*
 * Evaluates formula(a, b, c), where `formula` is a macro built from &, |, ^ and ~. AVX-512 computes
 * any such formula in one instruction from its truth table, but compilers rarely generate that
 * instruction.
 */
#if defined(__AVX512BW__)
#define KIT_BITWISE(formula, a, b, c)                                                              \
    ((kit_u64v)_mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c),                 \
                                         formula(0xF0, 0xCC, 0xAA) & 0xFF))
#else
#define KIT_BITWISE(formula, a, b, c) formula(a, b, c)
#endif

/* The sum bit and the carry bit of a + b + c, as in a full adder. */
#define KIT_PARITY(a, b, c) ((a) ^ (b) ^ (c))
#define KIT_MAJORITY(a, b, c) (((a) & (b)) | (((a) ^ (b)) & (c)))

/* Moves each word to the next higher lane, and the last word to lane 0. */
static inline kit_u64v kit_rotate_lanes_up(kit_u64v words)
{
#if KIT_VECTOR_BYTES == 64
    return (kit_u64v){words[7], words[0], words[1], words[2],
                      words[3], words[4], words[5], words[6]};
#elif KIT_VECTOR_BYTES == 32
    return (kit_u64v){words[3], words[0], words[1], words[2]};
#else
    return (kit_u64v){words[1], words[0]};
#endif
}

/* Moves each word to the next lower lane, and the first word to the last lane. */
static inline kit_u64v kit_rotate_lanes_down(kit_u64v words)
{
#if KIT_VECTOR_BYTES == 64
    return (kit_u64v){words[1], words[2], words[3], words[4],
                      words[5], words[6], words[7], words[0]};
#elif KIT_VECTOR_BYTES == 32
    return (kit_u64v){words[1], words[2], words[3], words[0]};
#else
    return (kit_u64v){words[1], words[0]};
#endif
}

#endif
