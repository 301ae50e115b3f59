/*
 * 2023 day 5, If You Give A Seed A Fertilizer.
 *
 * A rule shifts all its numbers alike, so whole ranges go through a map, cut where a rule starts or
 * ends. With the ranges and the rules both in order, that is one sweep. Numbers that two ranges
 * share go through once, so a map adds at most two ranges for each of its rules. A seed of part 1
 * is a range of one number.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/sort.h"

enum { MAX_STEPS = 10'000'000, STEPS_PER_MAP = 16 /* and one for each range */ };

/* The end is the first number past it. */
struct range {
    int64_t start;
    int64_t end;
};

struct rule {
    int64_t start;
    int64_t end;
    int64_t shift;
    const char *line;
};

/* Its rules are in order, and none is empty. */
struct map {
    struct rule *rules;
    size_t count;
};

struct almanac {
    kit_int_list seeds;
    KIT_ARRAY(struct map) maps;
};

typedef KIT_ARRAY(struct range) range_list;

/* Reads the heading of a map from the category `source`, and returns the one that it leads to. */
static struct kit_span parse_heading(struct kit_scanner *scan, struct kit_span source)
{
    struct kit_span name = kit_parse_label(scan);
    if (kit_compare_names(name, source) != 0)
        kit_reject_input(
            scan->run, name.start,
            "the first map must start from seed, and each other where the one before ends");
    kit_expect_literal(scan, "-to-");
    struct kit_span destination = kit_parse_label(scan);
    kit_expect_literal(scan, " map:\n");
    return destination;
}

static struct rule parse_rule(struct kit_scanner *scan)
{
    const char *line = scan->cursor;
    int64_t destination = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, " ");
    int64_t source = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, " ");
    int64_t length = kit_parse_int(scan, 0, INT64_MAX - KIT_MAX(source, destination));
    kit_expect_literal(scan, "\n");
    return (struct rule){source, source + length, destination - source, line};
}

/* Reads a map's rules into `room`. */
static struct map parse_rules(struct kit_scanner *scan, struct rule *room)
{
    struct map map = {.rules = room};
    while (kit_has_input(scan) && *scan->cursor != '\n') {
        struct rule rule = parse_rule(scan);
        if (rule.start < rule.end)
            map.rules[map.count++] = rule;
    }
    KIT_SORT_BY(scan->run, map.rules, map.count, start);
    for (size_t i = 1; i < map.count; i++)
        if (map.rules[i].start < map.rules[i - 1].end)
            kit_reject_input(scan->run, map.rules[i].line,
                             "this source range overlaps that of line %zu",
                             kit_get_line_number(scan->run, map.rules[i - 1].line));
    return map;
}

static struct almanac parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "seeds: ");
    struct almanac almanac = {.seeds = kit_parse_int_list(&scan, " ", 0, INT64_MAX - 1)};
    struct rule *room = KIT_NEW(run, struct rule, kit_count_byte(run, '\n'));
    struct kit_span category = KIT_SPAN("seed");
    while (kit_compare_names(category, KIT_SPAN("location")) != 0) {
        if (!kit_accept_literal(&scan, "\n"))
            kit_reject_unexpected(run, scan.cursor,
                                  "a blank line, and maps that lead on to location");
        category = parse_heading(&scan, category);
        struct map map = parse_rules(&scan, room);
        KIT_PUSH(run, &almanac.maps, map);
        room += map.count;
    }
    kit_expect_end(&scan);
    return almanac;
}

/* Replaces `images` with what the map makes of the ranges, which are in order of their starts. */
static void convert(const struct kit_run *run, struct map map, range_list ranges,
                    range_list *images)
{
    const struct rule *rule = map.rules;
    const struct rule *rules_end = map.rules + map.count;
    int64_t at = 0; /* all numbers below are done */
    images->count = 0;
    for (size_t i = 0; i < ranges.count; i++) {
        at = KIT_MAX(at, ranges.items[i].start);
        while (at < ranges.items[i].end) {
            while (rule < rules_end && rule->end <= at)
                rule++;
            int64_t end = ranges.items[i].end;
            int64_t shift = 0;
            if (rule < rules_end) {
                bool applies = rule->start <= at;
                end = KIT_MIN(end, applies ? rule->end : rule->start);
                shift = applies ? rule->shift : 0;
            }
            KIT_PUSH(run, images, (struct range){at + shift, end + shift});
            at = end;
        }
    }
}

/* Answers with the lowest location. There is a seed in the ranges, which are used up. */
static void answer(const struct kit_run *run, int part, const struct almanac *almanac,
                   range_list ranges)
{
    range_list spare = {0};
    size_t steps = 0;
    for (size_t i = 0; i < almanac->maps.count; i++) {
        steps += STEPS_PER_MAP + ranges.count;
        if (steps > MAX_STEPS) {
            kit_report_no_answer(run, part, "the maps are beyond this solver's limit of %d steps",
                                 MAX_STEPS);
            return;
        }
        KIT_SORT_BY(run, ranges.items, ranges.count, start);
        range_list images = spare;
        convert(run, almanac->maps.items[i], ranges, &images);
        spare = ranges;
        ranges = images;
    }
    int64_t lowest = INT64_MAX;
    for (size_t i = 0; i < ranges.count; i++)
        lowest = KIT_MIN(lowest, ranges.items[i].start);
    kit_answer_int(run, part, lowest);
}

static void part1(const struct kit_run *run, const struct almanac *almanac)
{
    const int64_t *seeds = almanac->seeds.items;
    range_list ranges = {0};
    for (size_t i = 0; i < almanac->seeds.count; i++)
        KIT_PUSH(run, &ranges, (struct range){seeds[i], seeds[i] + 1});
    answer(run, 1, almanac, ranges);
}

static void part2(const struct kit_run *run, const struct almanac *almanac)
{
    if (almanac->seeds.count % 2) {
        kit_report_no_answer(run, 2, "the last range of seeds has no length");
        return;
    }
    const int64_t *seeds = almanac->seeds.items;
    range_list ranges = {0};
    for (size_t i = 0; i < almanac->seeds.count; i += 2) {
        int64_t end = kit_checked_add(seeds[i], seeds[i + 1]);
        if (end == KIT_OVERFLOW) {
            kit_report_no_answer(run, 2,
                                 "a range of seeds is beyond this solver's limit of 64 bits");
            return;
        }
        if (seeds[i] < end)
            KIT_PUSH(run, &ranges, (struct range){seeds[i], end});
    }
    if (ranges.count == 0)
        kit_report_no_answer(run, 2, "every range of seeds is empty");
    else
        answer(run, 2, almanac, ranges);
}

static void solve(struct kit_run *run)
{
    struct almanac almanac = parse(run);
    part1(run, &almanac);
    part2(run, &almanac);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "seeds: %d"},
};

KIT_PUZZLE(.year = 2023, .day = 5, .parts = 2, .title = "If You Give A Seed A Fertilizer")
