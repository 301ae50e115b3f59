/*
 * Part 1 of 2022 day 11. Squaring can take a worry level far beyond 64 bits, but if k divisions by
 * three are to come, it matters only modulo M * 3^k, for each modulus M. So levels are written in a
 * base that is a power of three: the low limbs are exact, and the rest is a remainder by M.
 */
#include "kit/modular.h"
#include "y2022d11_troop.h"

/* The base is 3^19, and WORD_LIMBS hold any number of 64 bits. */
enum { ROUNDS = 20, LIMB_DIGITS = 19, LIMB_BASE = 1'162'261'467, WORD_LIMBS = 3 };

struct level {
    size_t length;
    uint32_t *limbs; /* the least significant first */
};

/* Replaces the limbs from `first` up with those of `value`. */
static void set_top(struct level *level, size_t first, uint64_t value)
{
    for (level->length = first; value > 0; value /= LIMB_BASE)
        level->limbs[level->length++] = (uint32_t)(value % LIMB_BASE);
}

/* The remainder of the number that the limbs from `first` up make. */
static uint64_t top_mod(const struct level *level, size_t first, uint64_t modulus)
{
    uint64_t rest = 0;
    for (size_t i = level->length; i-- > first;)
        rest = kit_multiply_add_mod(rest, LIMB_BASE, level->limbs[i], modulus);
    return rest;
}

/* Sets `result` to the monkey's operation on `old`, and returns the steps that took. */
static size_t operate(struct level *result, const struct level *old, const struct monkey *monkey)
{
    struct level factor = {.limbs = (uint32_t[WORD_LIMBS]){0}};
    set_top(&factor, 0, monkey->factor);
    if (monkey->squares)
        factor = *old;
    set_top(result, 0, monkey->addend);
    while (result->length < old->length + factor.length)
        result->limbs[result->length++] = 0;
    for (size_t i = 0; i < factor.length; i++) {
        uint64_t carry = 0;
        for (size_t j = 0; j < old->length || carry > 0; j++, carry /= LIMB_BASE) {
            if (i + j == result->length)
                result->limbs[result->length++] = 0;
            carry += result->limbs[i + j];
            carry += j < old->length ? (uint64_t)factor.limbs[i] * old->limbs[j] : 0;
            result->limbs[i + j] = (uint32_t)(carry % LIMB_BASE);
        }
    }
    return 1 + old->length * factor.length;
}

/* Rounds down. */
static void divide_by_three(struct level *result, const struct level *level)
{
    uint32_t rest = 0;
    result->length = 0;
    for (size_t i = level->length; i-- > 0; rest %= 3) {
        rest = rest * LIMB_BASE + level->limbs[i];
        result->limbs[i] = rest / 3;
        if (result->length == 0 && rest >= 3)
            result->length = i + 1;
    }
}

void play_with_relief(const struct kit_run *run, const struct troop *troop, struct tally *tally)
{
    /* In a round, each monkey divides at most once. */
    size_t exact = ROUNDS * troop->count / LIMB_DIGITS + 1;
    size_t moduli = troop->moduli.count;
    if ((tally->steps_left -= (int64_t)(moduli * (exact + WORD_LIMBS))) < 0)
        return;
    struct level product = {.limbs = KIT_NEW(run, uint32_t, 2 * (exact + WORD_LIMBS) + 1)};
    struct level *levels = KIT_NEW(run, struct level, moduli);
    for (size_t m = 0; m < moduli; m++)
        levels[m].limbs = KIT_NEW(run, uint32_t, exact + WORD_LIMBS);

    for (size_t i = 0; i < troop->items.count; i++) {
        struct item item = troop->items.items[i];
        for (size_t m = 0; m < moduli; m++)
            set_top(&levels[m], 0, item.worry);
        for (int round = 0; round < ROUNDS;) {
            const struct monkey *monkey = &troop->monkeys[item.holder];
            tally->inspections[item.holder]++;
            for (size_t m = 0; m < moduli; m++) {
                if ((tally->steps_left -= (int64_t)operate(&product, &levels[m], monkey)) < 0)
                    return;
                if (product.length > exact + WORD_LIMBS)
                    set_top(&product, exact, top_mod(&product, exact, troop->moduli.items[m]));
                divide_by_three(&levels[m], &product);
            }
            size_t target = monkey->targets[!top_mod(&levels[monkey->modulus], 0, monkey->divisor)];
            round += target < item.holder;
            item.holder = target;
        }
    }
}
