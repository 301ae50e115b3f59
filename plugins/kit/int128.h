/* Checked 128-bit arithmetic. KIT_INT128_OVERFLOW propagates like KIT_OVERFLOW in checked.h. */
#ifndef KIT_INT128_H
#define KIT_INT128_H

#include "kit/run.h"

#include <stdckdint.h>

typedef __int128 kit_int128;

constexpr kit_int128 KIT_INT128_OVERFLOW = (kit_int128)((unsigned __int128)1 << 127);

static inline kit_int128 kit_int128_add(kit_int128 a, kit_int128 b)
{
    kit_int128 sum;
    bool overflowed = a == KIT_INT128_OVERFLOW || b == KIT_INT128_OVERFLOW || ckd_add(&sum, a, b);
    return overflowed ? KIT_INT128_OVERFLOW : sum;
}

static inline kit_int128 kit_int128_multiply(kit_int128 a, kit_int128 b)
{
    kit_int128 product;
    if (a == (int64_t)a && b == (int64_t)b)
        return (kit_int128)(int64_t)a * (int64_t)b;
    if (a == 0 || b == 0)
        return 0;
    bool overflowed =
        a == KIT_INT128_OVERFLOW || b == KIT_INT128_OVERFLOW || ckd_mul(&product, a, b);
    return overflowed ? KIT_INT128_OVERFLOW : product;
}

/*
 * Answers `part` with `value`, or reports that it has no answer if `value` is KIT_INT128_OVERFLOW.
 */
void kit_answer_int128(const struct kit_run *run, int part, kit_int128 value);

/*
 * Answers `part` with an integer of any length. `groups` holds `count` groups of `digits_per_group`
 * decimal digits, least significant group first.
 */
void kit_answer_digit_groups(const struct kit_run *run, int part, const uint64_t *groups,
                             size_t count, size_t digits_per_group);

#endif
