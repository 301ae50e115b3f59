/*
 * 2015 day 15, Science for Hungry People.
 *
 * The amounts are chosen one ingredient after another. No property can end higher than if all the
 * teaspoons that are left went to the ingredient richest in it, which bounds the score. A recipe is
 * dropped once that bound is no better than the best score, or its calories cannot come out right.
 *
 * The last two ingredients need no search. Swapping a teaspoon of one for the other changes each
 * property by a constant, and while all are positive their product rises and then falls.
 */
#include "kit/kit.h"

enum { TEASPOONS = 100, MEAL = 500, PROPERTIES = 4, NO_SCORE = -1 };
enum { MAX_PROPERTY = 500 }; /* so that any score fits in 64 bits */
enum {
    MAX_CALORIES = 1'000'000,
    MAX_INGREDIENTS = 1000,
    MAX_STEPS = 100'000'000,
    STEPS_TO_SHARE = 8
};

struct mix {
    int32_t properties[PROPERTIES];
    int32_t calories;
};

struct ingredient {
    struct mix spoon;
    struct mix most; /* of this ingredient and the later ones, as is the next */
    int32_t least_calories;
};

struct search {
    const struct ingredient *last;
    bool is_meal;
    int64_t best;
    size_t steps;
};

static struct mix parse_spoon(struct kit_scanner *scan)
{
    static const char *const labels[] = {": capacity ", ", durability ", ", flavor ", ", texture "};
    struct mix spoon;
    kit_parse_word(scan);
    for (size_t p = 0; p < PROPERTIES; p++) {
        kit_expect_literal(scan, labels[p]);
        spoon.properties[p] = (int32_t)kit_parse_int(scan, -MAX_PROPERTY, MAX_PROPERTY);
    }
    kit_expect_literal(scan, ", calories ");
    spoon.calories = (int32_t)kit_parse_int(scan, -MAX_CALORIES, MAX_CALORIES);
    kit_expect_literal(scan, "\n");
    return spoon;
}

static struct ingredient *parse(struct kit_run *run, size_t count)
{
    struct ingredient *list = KIT_NEW(run, struct ingredient, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        if (i == MAX_INGREDIENTS)
            kit_reject_input(run, scan.cursor,
                             "this is beyond this solver's limit of %d ingredients",
                             MAX_INGREDIENTS);
        struct mix spoon = parse_spoon(&scan);
        list[i] = (struct ingredient){spoon, spoon, spoon.calories};
    }
    return list;
}

static void gather_extremes(struct ingredient *list, size_t count)
{
    for (struct ingredient *later = list + count - 1; later > list; later--) {
        struct ingredient *one = later - 1;
        for (size_t p = 0; p < PROPERTIES; p++)
            one->most.properties[p] = KIT_MAX(one->most.properties[p], later->most.properties[p]);
        one->most.calories = KIT_MAX(one->most.calories, later->most.calories);
        one->least_calories = KIT_MIN(one->least_calories, later->least_calories);
    }
}

static inline struct mix plus(struct mix mix, int32_t amount, const struct mix *spoon)
{
    for (size_t p = 0; p < PROPERTIES; p++)
        mix.properties[p] += amount * spoon->properties[p];
    mix.calories += amount * spoon->calories;
    return mix;
}

static inline int64_t score_of(struct mix mix)
{
    int64_t score = 1;
    for (size_t p = 0; p < PROPERTIES; p++)
        score *= KIT_MAX(mix.properties[p], 0);
    return score;
}

/* The best score of a mix plus from `low` to `high` swaps. */
static int64_t peak(struct mix mix, const struct mix *swap, int32_t low, int32_t high)
{
    for (size_t p = 0; p < PROPERTIES; p++) {
        if (swap->properties[p] > 0 && mix.properties[p] <= 0)
            low = KIT_MAX(low, -mix.properties[p] / swap->properties[p] + 1);
        else if (swap->properties[p] < 0)
            high = KIT_MIN(high, (mix.properties[p] - 1) / -swap->properties[p]);
    }
    while (low < high) {
        int32_t middle = (low + high) / 2;
        bool rises = score_of(plus(mix, middle, swap)) < score_of(plus(mix, middle + 1, swap));
        low = rises ? middle + 1 : low;
        high = rises ? high : middle;
    }
    return low == high ? score_of(plus(mix, low, swap)) : 0;
}

/* The best score if `one` and the last ingredient share what is left. */
static int64_t share(const struct search *search, struct mix mix, const struct ingredient *one,
                     int32_t left)
{
    mix = plus(mix, left, &search->last->spoon);
    struct mix swap = plus(one->spoon, -1, &search->last->spoon);
    if (!search->is_meal || (swap.calories == 0 && mix.calories == MEAL))
        return peak(mix, &swap, 0, left);
    int32_t swaps = swap.calories == 0 ? 0 : (MEAL - mix.calories) / swap.calories;
    if (swaps < 0 || swaps > left || mix.calories + swaps * swap.calories != MEAL)
        return NO_SCORE;
    return score_of(plus(mix, swaps, &swap));
}

static inline bool is_promising(const struct search *search, struct mix mix,
                                const struct ingredient *next, int32_t left)
{
    struct mix most = plus(mix, left, &next->most);
    bool can_be_meal = mix.calories + left * next->least_calories <= MEAL && most.calories >= MEAL;
    return (can_be_meal || !search->is_meal) && score_of(most) > search->best;
}

/* Fills up a mix with the ingredients from `one` on. */
static void pour(struct search *search, struct mix mix, const struct ingredient *one, int32_t left)
{
    if (one + 1 >= search->last || left == 0) {
        int64_t score = share(search, mix, one, left);
        search->best = KIT_MAX(search->best, score);
        search->steps += STEPS_TO_SHARE;
        return;
    }
    for (; left >= 0 && ++search->steps <= MAX_STEPS; left--, mix = plus(mix, 1, &one->spoon))
        if (is_promising(search, mix, one + 1, left))
            pour(search, mix, one + 1, left);
}

static void answer(const struct kit_run *run, int part, const struct ingredient *list, size_t count)
{
    struct search search = {.last = list + count - 1, .is_meal = part == 2, .best = NO_SCORE};
    pour(&search, (struct mix){0}, list, TEASPOONS);
    if (search.steps > MAX_STEPS)
        kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else if (search.best == NO_SCORE)
        kit_report_no_answer(run, part, "no recipe has exactly %d calories", MEAL);
    else
        kit_answer_int(run, part, search.best);
}

static void solve(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct ingredient *list = parse(run, count);
    gather_extremes(list, count);
    answer(run, 1, list, count);
    answer(run, 2, list, count);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w: capacity %d, durability %*"},
};

KIT_PUZZLE(.year = 2015, .day = 15, .parts = 2, .title = "Science for Hungry People")
