/*
 * 2015 day 24, It Hangs in the Balance.
 *
 * First groups are tried by growing number of packages, heaviest package first. A choice is dropped
 * once the heaviest packages that remain are too light to fill the group, or the lightest too
 * heavy. A group that beats the best so far counts only when the rest has been split evenly too.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/sort.h"

enum { MAX_PACKAGES = 5000, MAX_STEPS = 100'000'000 };
constexpr int64_t MAX_WEIGHT = 1'000'000'000'000'000;

struct sleigh {
    const int64_t *weights; /* lightest first */
    const int64_t *below;   /* by index up to `count`, the sum of the weights before it */
    size_t count;
    bool *taken;
    int groups;
    int64_t share;   /* the weight of each group */
    kit_int128 best; /* the least entanglement, or 0 */
    size_t steps;
};

/*
 * Whether the packages not taken fill so many groups, of which the one at hand still lacks a weight
 * that must come from before `end`. The heaviest package has to be somewhere, so it opens a group.
 */
static bool splits(struct sleigh *sleigh, int groups, int64_t lacking, size_t end)
{
    if (lacking == 0)
        return splits(sleigh, groups - 1, sleigh->share, sleigh->count);
    if (groups == 1)
        return true;
    int64_t tried = 0;
    for (size_t i = end;
         i-- > 0 && sleigh->below[i + 1] >= lacking && ++sleigh->steps <= MAX_STEPS;) {
        int64_t weight = sleigh->weights[i];
        if (sleigh->taken[i] || weight > lacking || weight == tried)
            continue;
        tried = weight;
        sleigh->taken[i] = true;
        bool done = splits(sleigh, groups, lacking - weight, i);
        sleigh->taken[i] = false;
        if (done || lacking == sleigh->share)
            return done;
    }
    return false;
}

/* As an unsigned number, KIT_INT128_OVERFLOW lies above every product that fits. */
static bool improves(const struct sleigh *sleigh, kit_int128 product)
{
    return sleigh->best == 0 || (unsigned __int128)product < (unsigned __int128)sleigh->best;
}

/* Completes the first group with so many packages from before `end`. */
static void choose(struct sleigh *sleigh, size_t packages, int64_t lacking, size_t end,
                   kit_int128 product)
{
    if (!improves(sleigh, product))
        return;
    if (packages == 0) {
        if (splits(sleigh, sleigh->groups - 1, sleigh->share, sleigh->count))
            sleigh->best = product;
        return;
    }
    const int64_t *below = sleigh->below;
    for (; end >= packages && below[end] - below[end - packages] >= lacking &&
           ++sleigh->steps <= MAX_STEPS;
         end--) {
        int64_t weight = sleigh->weights[end - 1];
        bool twin_passed =
            end < sleigh->count && sleigh->weights[end] == weight && !sleigh->taken[end];
        if (twin_passed || weight + below[packages - 1] > lacking)
            continue;
        sleigh->taken[end - 1] = true;
        choose(sleigh, packages - 1, lacking - weight, end - 1,
               kit_int128_multiply(product, weight));
        sleigh->taken[end - 1] = false;
    }
}

static void answer(const struct kit_run *run, int part, struct sleigh sleigh, int groups)
{
    int64_t total = sleigh.below[sleigh.count];
    sleigh.groups = groups;
    sleigh.share = total / groups;
    if (total % groups == 0 && sleigh.weights[sleigh.count - 1] <= sleigh.share)
        for (size_t size = 1; size * (size_t)groups <= sleigh.count && sleigh.best == 0; size++)
            choose(&sleigh, size, sleigh.share, sleigh.count, 1);

    if (sleigh.steps > MAX_STEPS)
        kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else if (sleigh.best == 0)
        kit_report_no_answer(run, part, "the packages form no %d groups of equal weight", groups);
    else
        kit_answer_int128(run, part, sleigh.best);
}

static void solve(struct kit_run *run)
{
    kit_int_list weights = kit_parse_int_lines(run, 1, MAX_WEIGHT);
    if (weights.count > MAX_PACKAGES)
        kit_reject_input(run, nullptr, "the list is beyond this solver's limit of %d packages",
                         MAX_PACKAGES);
    KIT_SORT(run, weights.items, weights.count);
    int64_t *below = KIT_NEW_ZEROED(run, int64_t, weights.count + 1);
    for (size_t i = 0; i < weights.count; i++)
        below[i + 1] = below[i] + weights.items[i];
    struct sleigh sleigh = {weights.items, below, weights.count,
                            .taken = KIT_NEW_ZEROED(run, bool, weights.count)};
    answer(run, 1, sleigh, 3);
    answer(run, 2, sleigh, 4);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {24, 34}, .min_width = {1, 1},
     .max_width = {3, 3}, .last_line = "1%c%c", .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {3, 60}, .max_width = {1, 3},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2015, .day = 24, .parts = 2, .title = "It Hangs in the Balance")
