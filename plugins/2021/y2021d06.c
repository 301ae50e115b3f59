/*
 * 2021 day 6, Lanternfish.
 *
 * Fish do not affect each other, and a timer only delays a fish's family by so many days. So one
 * table serves them all: the size, day by day, of the family of a fish whose timer is 0.
 */
#include "kit/ints.h"
#include "kit/kit.h"

enum { DAYS1 = 80, DAYS2 = 256, PARENT_WAITS = 7, CHILD_WAITS = 9 };

static int64_t family_after(const int64_t *family, int64_t days)
{
    return days > 0 ? family[days] : 1;
}

static int64_t population(const int64_t *family, const kit_int_list *timers, int64_t days)
{
    int64_t fish = 0;
    for (size_t i = 0; i < timers->count; i++)
        fish = kit_checked_add(fish, family_after(family, days - timers->items[i]));
    return fish;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_int_list timers = kit_parse_int_list(&scan, ",", 0, INT64_MAX);
    kit_expect_end(&scan);

    int64_t family[DAYS2 + 1] = {1};
    for (int64_t day = 1; day <= DAYS2; day++)
        family[day] =
            family_after(family, day - PARENT_WAITS) + family_after(family, day - CHILD_WAITS);
    kit_answer_checked_int(run, 1, population(family, &timers, DAYS1));
    kit_answer_checked_int(run, 2, population(family, &timers, DAYS2));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-8,]", .height = {1, 1}, .max_width = {499, 699},
     .char_counts = {{",", {249, 349}}, {"1-5", {250, 350}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-8,]", .prefix = "%c,%c,%c,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2021, .day = 6, .parts = 2, .title = "Lanternfish")
