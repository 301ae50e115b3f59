/* Modular arithmetic. Every modulus must be positive. */
#ifndef KIT_MODULAR_H
#define KIT_MODULAR_H

#include "kit/checked.h"
#include "kit/int128.h"

/*
 * Returns the non-negative greatest common divisor of `a` and `b`, which is 0 only if both are 0.
 */
kit_int128 kit_gcd(kit_int128 a, kit_int128 b);

/* Returns the least common multiple of the positive `a` and `b`. Propagates KIT_OVERFLOW. */
int64_t kit_lcm(int64_t a, int64_t b);

/* Returns `value` modulo `modulus`, in the range from 0 to `modulus - 1`. */
static inline int64_t kit_mod(int64_t value, int64_t modulus)
{
    int64_t remainder = value % modulus;
    return remainder < 0 ? remainder + modulus : remainder;
}

/*
 * Returns (a * b + c) % modulus. A 128-bit division is a library call, so it is used only if the
 * dividend exceeds 64 bits.
 */
static inline uint64_t kit_multiply_add_mod(uint64_t a, uint64_t b, uint64_t c, uint64_t modulus)
{
    unsigned __int128 result = (unsigned __int128)a * b + c;
    return result >> 64 ? (uint64_t)(result % modulus) : (uint64_t)result % modulus;
}

/*
 * Returns `base` to the power of `exponent`, modulo `modulus`. The function is inline so that a
 * constant modulus needs no division.
 */
static inline uint64_t kit_pow_mod(uint64_t base, uint64_t exponent, uint64_t modulus)
{
    uint64_t result = 1 % modulus;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2)
            result = kit_multiply_add_mod(result, base, 0, modulus);
        base = kit_multiply_add_mod(base, base, 0, modulus);
    }
    return result;
}

/* The integers `residue + k * modulus` for k >= 0. {0, 1} is all non-negative integers. */
struct kit_congruence {
    kit_int128 residue;
    kit_int128 modulus; /* KIT_INT128_OVERFLOW if only `residue` itself fits in 128 bits */
};

enum kit_crt_status { KIT_CRT_OK, KIT_CRT_NO_SOLUTION, KIT_CRT_OVERFLOW };

/*
 * Restricts `congruence` to the integers that are congruent to `remainder` modulo `modulus`, by the
 * Chinese remainder theorem. The moduli need not be coprime. Returns KIT_CRT_OVERFLOW if no
 * solution fits in 128 bits. On failure, `congruence` is unchanged.
 */
enum kit_crt_status kit_merge_congruence(struct kit_congruence *congruence, int64_t remainder,
                                         int64_t modulus);

#endif
