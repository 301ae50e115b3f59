/*
 * 2018 day 4, Repose Record.
 *
 * Once the records are in order, each nap adds to its guard's count for every minute of it. The two
 * strategies differ only in how they rank the guards: both take the chosen guard's best minute.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/sort.h"
#include "kit/unique_answer.h"

enum { MINUTES = 60, HOURS = 24 };

/* In the order that they have within one minute. */
enum event { WAKES, BEGINS, SLEEPS, EVENTS };

struct record {
    int64_t order; /* a count of minutes, times EVENTS, plus the event */
    int64_t guard; /* who begins a shift */
    const char *line;
};

struct guard {
    int64_t id;
    uint32_t naps[MINUTES];
    int64_t ranks[2]; /* by part: all minutes asleep, and the most naps in one minute */
};

typedef KIT_ARRAY(struct guard) guard_list;

static int64_t parse_time(struct kit_scanner *scan)
{
    kit_expect_literal(scan, "[");
    int64_t time = kit_parse_int(scan, 0, 9999);
    kit_expect_literal(scan, "-");
    time = time * 12 + kit_parse_int(scan, 1, 12);
    kit_expect_literal(scan, "-");
    time = time * 31 + kit_parse_int(scan, 1, 31);
    kit_expect_literal(scan, " ");
    time = time * HOURS + kit_parse_int(scan, 0, HOURS - 1);
    kit_expect_literal(scan, ":");
    time = time * MINUTES + kit_parse_int(scan, 0, MINUTES - 1);
    kit_expect_literal(scan, "] ");
    return time;
}

static struct record parse_record(struct kit_scanner *scan)
{
    struct record record = {.line = scan->cursor};
    record.order = parse_time(scan) * EVENTS;
    if (kit_accept_literal(scan, "falls asleep")) {
        record.order += SLEEPS;
    } else if (kit_accept_literal(scan, "Guard #")) {
        record.order += BEGINS;
        record.guard = kit_parse_int(scan, 0, INT64_MAX);
        kit_expect_literal(scan, " begins shift");
    } else if (!kit_accept_literal(scan, "wakes up")) {
        kit_reject_unexpected(scan->run, scan->cursor, "'Guard #', 'falls asleep' or 'wakes up'");
    }
    kit_expect_literal(scan, "\n");
    return record;
}

/* The record after `start` must end the nap. It may be one of zeros. */
static void add_nap(struct kit_run *run, struct guard *guard, const struct record *start)
{
    int64_t from = start[0].order / EVENTS;
    int64_t to = start[1].order / EVENTS;
    if (from / MINUTES % HOURS != 0)
        kit_reject_input(run, start->line, "this nap does not start in the midnight hour");
    if (start[1].order % EVENTS != WAKES || to / MINUTES != from / MINUTES)
        kit_reject_input(run, start->line,
                         "the next record in time does not end this nap within its hour");
    for (int64_t minute = from % MINUTES; minute < to % MINUTES; minute++)
        guard->naps[minute]++;
}

static guard_list follow(struct kit_run *run, const struct record *records, size_t count)
{
    guard_list guards = {0};
    struct kit_map numbers = kit_create_map(run, 32);
    size_t on_duty = 0; /* the guard's index plus one */
    for (const struct record *record = records; record < records + count; record++) {
        if (record->order % EVENTS == BEGINS) {
            if (record[1].order == record->order)
                kit_reject_input(run, record[1].line, "another shift begins in the same minute");
            uint64_t *number = kit_map_put(&numbers, (uint64_t)record->guard);
            if (*number == 0) {
                KIT_PUSH(run, &guards, (struct guard){.id = record->guard});
                *number = guards.count;
            }
            on_duty = *number;
        } else if (guards.count == 0) {
            kit_reject_input(run, record->line, "no guard has begun a shift by this time");
        } else if (record->order % EVENTS == WAKES) {
            kit_reject_input(run, record->line, "the guard is not asleep at this time");
        } else {
            add_nap(run, &guards.items[on_duty - 1], record++);
        }
    }
    return guards;
}

static guard_list parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct record *records = KIT_NEW(run, struct record, count + 1);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++)
        records[i] = parse_record(&scan);
    records[count] = (struct record){0};
    KIT_SORT_BY(run, records, count, order);
    return follow(run, records, count);
}

static void rank(struct guard *guard)
{
    for (size_t minute = 0; minute < MINUTES; minute++) {
        guard->ranks[0] += guard->naps[minute];
        guard->ranks[1] = KIT_MAX(guard->ranks[1], guard->naps[minute]);
    }
}

static void choose(const struct kit_run *run, int part, const guard_list *guards)
{
    int64_t highest = 1;
    for (size_t i = 0; i < guards->count; i++)
        highest = KIT_MAX(highest, guards->items[i].ranks[part - 1]);
    struct kit_unique_answer product = {0};
    for (size_t i = 0; i < guards->count; i++) {
        const struct guard *guard = &guards->items[i];
        for (int64_t minute = 0; guard->ranks[part - 1] == highest && minute < MINUTES; minute++)
            if (guard->naps[minute] == guard->ranks[1])
                kit_add_candidate(&product, kit_checked_multiply(guard->id, minute));
    }
    kit_answer_if_unique(run, part, &product, "no guard ever sleeps",
                         "several guards or minutes tie");
}

static void solve(struct kit_run *run)
{
    guard_list guards = parse(run);
    for (size_t i = 0; i < guards.count; i++)
        rank(&guards.items[i]);
    choose(run, 1, &guards);
    choose(run, 2, &guards);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "[%d-%d-%d %d:%d] %*"},
};

KIT_PUZZLE(.year = 2018, .day = 4, .parts = 2, .title = "Repose Record")
