/*
 * 2023 day 19, Aplenty.
 *
 * A rule cuts a box of ratings into two boxes, so whole boxes go through the workflows, and those
 * that are accepted never overlap. A single part is a box of one point.
 *
 * Ratings never change on the way. A box that has entered more workflows than there are has come
 * back to one, and so goes round for ever and is never accepted.
 */
#include "kit/int128.h"
#include "kit/interval.h"
#include "kit/kit.h"
#include "kit/names.h"

enum { CATEGORIES = 4, HIGHEST_RATING = 4000, MAX_STEPS = 1 << 25 };
constexpr int64_t MAX_NUMBER = 1'000'000'000'000'000'000;

struct box {
    struct kit_interval ratings[CATEGORIES];
};

/* It takes the ratings in its range, which is open to one side, or to both in a last rule. */
struct rule {
    struct kit_interval range;
    uint32_t category;
    uint32_t target;
};

struct batch {
    struct box box;
    uint32_t workflow;
    uint32_t entered; /* the number of workflows before this one */
};

struct system {
    struct kit_name_table names;
    KIT_ARRAY(struct rule) rules;
    uint32_t *first_rules; /* by name: the index plus one, or 0 if it is no workflow */
    uint32_t workflows;
    uint32_t start;
    uint32_t accept;
    uint32_t reject;

    KIT_ARRAY(struct batch) waiting;
    size_t steps;
    bool circled;
};

static struct rule parse_rule(struct kit_scanner *scan, struct kit_name_table *names)
{
    static const char categories[CATEGORIES] = {'x', 'm', 'a', 's'};
    struct rule rule = {.range = {INT64_MIN, INT64_MAX}};
    char comparison = scan->cursor[1];
    if (comparison == '<' || comparison == '>') {
        const char *category = memchr(categories, *scan->cursor, CATEGORIES);
        if (!category)
            kit_reject_character(scan->run, scan->cursor, "xmas");
        rule.category = (uint32_t)(category - categories);
        scan->cursor += 2;
        int64_t bound = kit_parse_int(scan, 0, MAX_NUMBER);
        rule.range.first = comparison == '>' ? bound + 1 : INT64_MIN;
        rule.range.last = comparison == '<' ? bound - 1 : INT64_MAX;
        kit_expect_literal(scan, ":");
    }
    rule.target = kit_intern_name(names, kit_parse_word(scan));
    return rule;
}

static void parse_workflow(struct kit_scanner *scan, struct system *system)
{
    struct kit_span name = kit_parse_word(scan);
    if (name.length == 1 && (*name.start == 'A' || *name.start == 'R'))
        kit_reject_input(scan->run, name.start, "a workflow cannot be named A or R");
    uint32_t workflow = kit_intern_name(&system->names, name);
    if (system->first_rules[workflow])
        kit_reject_input(scan->run, name.start, "this workflow is described twice");
    system->first_rules[workflow] = (uint32_t)system->rules.count + 1;
    system->workflows++;
    kit_expect_literal(scan, "{");
    for (;;) {
        struct rule rule = parse_rule(scan, &system->names);
        KIT_PUSH(scan->run, &system->rules, rule);
        if (rule.range.first == INT64_MIN && rule.range.last == INT64_MAX)
            break;
        kit_expect_literal(scan, ",");
    }
    kit_expect_literal(scan, "}\n");
}

static struct system parse_system(struct kit_scanner *scan)
{
    struct kit_run *run = scan->run;
    size_t lines = kit_count_byte(run, '\n');
    struct system system = {
        .names = kit_create_name_table(run, lines),
        .first_rules = KIT_NEW_ZEROED(run, uint32_t, 2 * lines + kit_count_byte(run, ',')),
    };
    while (kit_has_input(scan) && !kit_accept_literal(scan, "\n"))
        parse_workflow(scan, &system);
    system.start = kit_find_name(&system.names, "in");
    system.accept = kit_find_name(&system.names, "A");
    system.reject = kit_find_name(&system.names, "R");
    if (system.start == KIT_NO_NAME || !system.first_rules[system.start])
        kit_reject_input(run, nullptr, "there is no workflow named in");
    return system;
}

static struct box parse_part(struct kit_scanner *scan)
{
    static const char labels[CATEGORIES][4] = {"{x=", ",m=", ",a=", ",s="};
    struct box part;
    for (int i = 0; i < CATEGORIES; i++) {
        kit_expect_literal(scan, labels[i]);
        part.ratings[i].first = part.ratings[i].last = kit_parse_int(scan, 0, MAX_NUMBER);
    }
    kit_expect_literal(scan, "}\n");
    return part;
}

/* Sends the batch on to its next workflow. What earlier rules cut off from it is left waiting. */
static void apply_workflow(const struct kit_run *run, struct system *system, struct batch *batch)
{
    batch->entered++;
    for (size_t i = system->first_rules[batch->workflow] - 1;; i++) {
        const struct rule *rule = &system->rules.items[i];
        struct kit_interval *range = &batch->box.ratings[rule->category];
        struct kit_interval taken = kit_intersect_intervals(*range, rule->range);
        system->steps++;
        if (taken.first > taken.last)
            continue;
        batch->workflow = rule->target;
        if (taken.first == range->first && taken.last == range->last)
            return;
        KIT_PUSH(run, &system->waiting, *batch);
        system->waiting.items[system->waiting.count - 1].box.ratings[rule->category] = taken;
        if (taken.first == range->first)
            range->first = taken.last + 1;
        else
            range->last = taken.first - 1;
    }
}

static int64_t volume_of(const struct box *box)
{
    int64_t volume = 1;
    for (int i = 0; i < CATEGORIES; i++)
        volume *= box->ratings[i].last - box->ratings[i].first + 1;
    return volume;
}

/* The number of accepted points in a box, or -1 after saying why the part has no answer. */
static int64_t count_accepted(const struct kit_run *run, int part, struct system *system,
                              struct box box)
{
    int64_t accepted = 0;
    system->waiting.count = 0;
    KIT_PUSH(run, &system->waiting, (struct batch){box, system->start, 0});
    while (system->waiting.count > 0) {
        struct batch batch = system->waiting.items[--system->waiting.count];
        while (system->first_rules[batch.workflow] && batch.entered < system->workflows) {
            if (system->steps > MAX_STEPS) {
                kit_report_no_answer(
                    run, part, "the sorting is beyond this solver's limit of %d steps", MAX_STEPS);
                return -1;
            }
            apply_workflow(run, system, &batch);
        }
        if (batch.workflow == system->accept) {
            accepted += volume_of(&batch.box);
        } else if (system->first_rules[batch.workflow]) {
            system->circled = true;
        } else if (batch.workflow != system->reject) {
            kit_report_no_answer(
                run, part, "line %zu names a workflow that is needed but not described",
                kit_get_line_number(run, system->names.spans.items[batch.workflow].start));
            return -1;
        }
    }
    return accepted;
}

static void part1(const struct kit_run *run, struct system *system, const struct box *parts,
                  size_t count)
{
    kit_int128 sum = 0;
    for (const struct box *part = parts; part < parts + count; part++) {
        int64_t accepted = count_accepted(run, 1, system, *part);
        if (accepted < 0)
            return;
        for (int i = 0; i < CATEGORIES; i++)
            sum += accepted ? part->ratings[i].first : 0;
    }
    kit_answer_int128(run, 1, sum);
}

static void part2(const struct kit_run *run, struct system *system)
{
    struct kit_interval all = {1, HIGHEST_RATING};
    system->steps = 0;
    int64_t accepted = count_accepted(run, 2, system, (struct box){{all, all, all, all}});
    if (accepted >= 0)
        kit_answer_int(run, 2, accepted);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct system system = parse_system(&scan);
    KIT_ARRAY(struct box) parts = {0};
    while (kit_has_input(&scan))
        KIT_PUSH(run, &parts, parse_part(&scan));

    if (parts.count == 0)
        kit_report_no_answer(run, 1, "no parts follow the workflows");
    else
        part1(run, &system, parts.items, parts.count);
    part2(run, &system);
    if (system.circled)
        kit_add_note(run,
                     "some ratings go round the workflows for ever, and count as not accepted");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w{%[xmas]%[<>]%d:%*\n%w{%w}\n{x=%d,m=%*"},
};

KIT_PUZZLE(.year = 2023, .day = 19, .parts = 2, .title = "Aplenty")
