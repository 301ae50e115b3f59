#include "kit/modular.h"

kit_int128 kit_gcd(kit_int128 a, kit_int128 b)
{
    while (b != 0) {
        kit_int128 remainder = a % b;
        a = b;
        b = remainder;
    }
    return a < 0 ? -a : a;
}

int64_t kit_lcm(int64_t a, int64_t b)
{
    if (a == KIT_OVERFLOW || b == KIT_OVERFLOW)
        return KIT_OVERFLOW;
    return kit_checked_multiply(a / (int64_t)kit_gcd(a, b), b);
}

/* The extended Euclidean algorithm. Returns gcd(a, b), which is `*coefficient * a` modulo `b`. */
static int64_t compute_extended_gcd(int64_t a, int64_t b, kit_int128 *coefficient)
{
    kit_int128 a_coefficient = 1;
    kit_int128 b_coefficient = 0;
    while (b != 0) {
        int64_t remainder = a % b;
        kit_int128 next_coefficient = a_coefficient - a / b * b_coefficient;
        a = b;
        a_coefficient = b_coefficient;
        b = remainder;
        b_coefficient = next_coefficient;
    }
    *coefficient = a_coefficient;
    return a;
}

enum kit_crt_status kit_merge_congruence(struct kit_congruence *congruence, int64_t remainder,
                                         int64_t modulus)
{
    int64_t difference =
        kit_mod(kit_mod(remainder, modulus) - (int64_t)(congruence->residue % modulus), modulus);
    if (congruence->modulus == KIT_INT128_OVERFLOW)
        return difference == 0 ? KIT_CRT_OK : KIT_CRT_OVERFLOW;

    kit_int128 coefficient;
    int64_t divisor =
        compute_extended_gcd((int64_t)(congruence->modulus % modulus), modulus, &coefficient);
    if (difference % divisor != 0)
        return KIT_CRT_NO_SOLUTION;
    int64_t reduced_modulus = modulus / divisor;
    int64_t multiplier =
        kit_mod((int64_t)(difference / divisor * coefficient % reduced_modulus), reduced_modulus);
    kit_int128 residue =
        kit_int128_add(congruence->residue, kit_int128_multiply(congruence->modulus, multiplier));
    if (residue == KIT_INT128_OVERFLOW)
        return KIT_CRT_OVERFLOW;
    *congruence =
        (struct kit_congruence){residue, kit_int128_multiply(congruence->modulus, reduced_modulus)};
    return KIT_CRT_OK;
}
