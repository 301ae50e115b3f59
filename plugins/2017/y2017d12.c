/*
 * 2017 day 12, Digital Plumber.
 *
 * Each pipe joins two groups as it is read. Programs are numbered in the order in which they are
 * met, so their IDs may be sparse.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/union_find.h"

struct village {
    struct kit_map numbers; /* from a program's ID to its number plus one */
    struct kit_union_find groups;
};

static uint32_t parse_program(struct kit_scanner *scan, struct kit_map *numbers)
{
    uint64_t *number = kit_map_put(numbers, (uint64_t)kit_parse_int(scan, 0, INT64_MAX));
    *number = *number ? *number : numbers->count;
    return (uint32_t)(*number - 1);
}

static struct village parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    struct village village = {kit_create_map(run, lines),
                              kit_create_union_find(run, 2 * lines + kit_count_byte(run, ','))};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        uint32_t program = parse_program(&scan, &village.numbers);
        kit_expect_literal(&scan, " <-> ");
        do
            kit_merge_sets(village.groups, program, parse_program(&scan, &village.numbers));
        while (kit_accept_literal(&scan, ", "));
        kit_expect_literal(&scan, "\n");
    }
    return village;
}

static int64_t size_of_group(const struct village *village, uint32_t member)
{
    uint32_t group = kit_find_root(village->groups, member);
    int64_t size = 0;
    for (uint32_t program = 0; program < village->numbers.count; program++)
        size += kit_find_root(village->groups, program) == group;
    return size;
}

static int64_t count_groups(const struct village *village)
{
    int64_t count = 0;
    for (uint32_t program = 0; program < village->numbers.count; program++)
        count += kit_find_root(village->groups, program) == program;
    return count;
}

static void solve(struct kit_run *run)
{
    struct village village = parse(run);
    const uint64_t *zero = kit_map_find(&village.numbers, 0);
    if (zero)
        kit_answer_int(run, 1, size_of_group(&village, (uint32_t)(*zero - 1)));
    else
        kit_report_no_answer(run, 1, "there is no program 0");
    kit_answer_int(run, 2, count_groups(&village));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d <-> %[0-9, ]"},
};

KIT_PUZZLE(.year = 2017, .day = 12, .parts = 2, .title = "Digital Plumber")
