/*
 * 2020 day 25, Combo Breaker.
 *
 * A loop size is a discrete logarithm to the base 7, whose powers give every key. They repeat after
 * 174 * 116099 steps, so the logarithm can be found as a remainder and a quotient by 174 (Pohlig
 * and Hellman), each in a group small enough for a few hundred baby steps and giant steps.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/modular.h"

enum { MODULUS = 20'201'227, SUBJECT = 7, SMALL_ORDER = 174, LARGE_ORDER = 116'099 };
enum { ORDER = SMALL_ORDER * LARGE_ORDER };
static_assert(ORDER == MODULUS - 1, "the two orders make up the whole group");

static uint64_t power(uint64_t base, uint64_t exponent)
{
    return kit_pow_mod(base, exponent, MODULUS);
}

/* The exponent that gives `value`, which is one of the `order` powers of `base`. */
static uint64_t logarithm(const struct kit_run *run, uint64_t value, uint64_t base, uint64_t order)
{
    uint64_t stride = UINT64_C(1) << (kit_find_highest_bit(order) + 1) / 2;
    struct kit_map baby_steps = kit_create_map(run, 2 * stride);
    for (uint64_t exponent = 0, step = 1; exponent < stride; exponent++) {
        *kit_map_put(&baby_steps, step) = exponent;
        step = step * base % MODULUS;
    }
    uint64_t stride_back = power(base, order - stride);
    for (uint64_t passed = 0;; passed += stride) {
        const uint64_t *rest = kit_map_find(&baby_steps, value);
        if (rest)
            return passed + *rest;
        value = value * stride_back % MODULUS;
    }
}

static uint64_t loop_size(const struct kit_run *run, uint64_t key)
{
    uint64_t remainder =
        logarithm(run, power(key, LARGE_ORDER), power(SUBJECT, LARGE_ORDER), SMALL_ORDER);
    uint64_t rest = key * power(SUBJECT, ORDER - remainder) % MODULUS;
    return remainder + SMALL_ORDER * logarithm(run, rest, power(SUBJECT, SMALL_ORDER), LARGE_ORDER);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    uint64_t keys[2];
    for (size_t i = 0; i < KIT_LENGTH(keys); i++) {
        keys[i] = (uint64_t)kit_parse_int(&scan, 1, MODULUS - 1);
        kit_expect_literal(&scan, "\n");
    }
    kit_expect_end(&scan);
    kit_answer_int(run, 1, (int64_t)power(keys[1], loop_size(run, keys[0])));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {2, 2}, .min_width = {5, 8},
     .max_width = {7, 8}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {2, 2}, .max_width = {1, 8}},
};

KIT_PUZZLE(.year = 2020, .day = 25, .parts = 1, .title = "Combo Breaker")
