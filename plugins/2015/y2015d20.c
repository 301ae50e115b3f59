/*
 * 2015 day 20, Infinite Elves and Infinite Houses.
 *
 * House n is elf n/k's k-th for each divisor k, so its elves' numbers sum to n times the sum of
 * 1/k, with k up to 50 in part 2. Houses are built from their prime factors, smallest first. The
 * powers of a new prime p raise that ratio by less than p/(p-1), and only so many primes fit below
 * the best house so far, which rules out nearly all of them.
 *
 * A multiple of a house has at least its ratio, so each house offers its first multiple that is
 * sure to have enough. Part 2 therefore needs no prime power above 50.
 */
#include "kit/kit.h"

enum { LAST_VISIT = 50 };
constexpr int64_t MAX_PRESENTS = 1'000'000'000'000'000;
constexpr double ROUNDING_MARGIN = 1.000'000'001;

struct house {
    int64_t number;
    int64_t elves;     /* the sum of their numbers */
    uint64_t divisors; /* for part 2: a bit for each up to LAST_VISIT */
};

struct search {
    const struct kit_run *run;
    bool elves_stop;
    int64_t wanted; /* as a sum of elves */
    int64_t best;
    KIT_ARRAY(int64_t) primes;
};

static bool is_prime(int64_t number)
{
    for (int64_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return true;
}

static int64_t prime(struct search *search, size_t index)
{
    while (search->primes.count <= index) {
        size_t count = search->primes.count;
        int64_t next = count > 0 ? search->primes.items[count - 1] + 1 : 2;
        while (!is_prime(next))
            next++;
        KIT_PUSH(search->run, &search->primes, next);
    }
    return search->primes.items[index];
}

/* Whether further factors, of the primes from index `first` on, might give a better house. */
static bool is_promising(struct search *search, struct house house, size_t first)
{
    int64_t room = (search->best - 1) / house.number;
    double most = (double)room * (double)house.elves;
    size_t i = first;
    for (int64_t product = 1; product * prime(search, i) <= room; i++) {
        product *= prime(search, i);
        most *= (double)prime(search, i) / (double)(prime(search, i) - 1);
    }
    return i > first && most * ROUNDING_MARGIN >= (double)search->wanted;
}

/* Multiplies a house by p, which makes it `base` times `power`. No p divides `base`. */
static struct house times(const struct search *search, struct house house, struct house base,
                          int64_t p, int64_t power)
{
    house.number *= p;
    house.elves *= p;
    if (!search->elves_stop) {
        house.elves += base.elves;
        return house;
    }
    for (uint64_t rest = base.divisors & kit_make_low_mask((size_t)(LAST_VISIT / power) + 1);
         rest != 0; rest &= rest - 1) {
        house.divisors |= UINT64_C(1) << kit_find_lowest_bit(rest) * power;
        house.elves += base.number / kit_find_lowest_bit(rest);
    }
    return house;
}

static void explore(struct search *search, struct house base, size_t first)
{
    int64_t multiple = (search->wanted + base.elves - 1) / base.elves;
    search->best = KIT_MIN(search->best, multiple * base.number);
    int64_t top_power = search->elves_stop ? LAST_VISIT : INT64_MAX;
    for (size_t i = first; prime(search, i) <= top_power && is_promising(search, base, i); i++) {
        int64_t p = prime(search, i);
        struct house house = base;
        for (int64_t power = p; power <= top_power && power * base.number < search->best;
             power *= p) {
            house = times(search, house, base, p, power);
            explore(search, house, i + 1);
        }
    }
}

static int64_t lowest_house(const struct kit_run *run, int64_t presents, int64_t each,
                            bool elves_stop)
{
    struct search search = {run, elves_stop, (presents + each - 1) / each, .best = INT64_MAX};
    explore(&search, (struct house){.number = 1, .elves = 1, .divisors = 1 << 1}, 0);
    return search.best;
}

static void solve(struct kit_run *run)
{
    int64_t presents = kit_parse_single_int(run, 1, MAX_PRESENTS);
    kit_answer_int(run, 1, lowest_house(run, presents, 10, false));
    kit_answer_int(run, 2, lowest_house(run, presents, 11, true));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {2, 8}},
};

KIT_PUZZLE(.year = 2015, .day = 20, .parts = 2, .title = "Infinite Elves and Infinite Houses")
