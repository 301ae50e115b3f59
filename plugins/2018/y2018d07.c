/*
 * 2018 day 7, The Sum of Its Parts.
 *
 * A set of steps is a word with a bit for each letter, so the first step that is ready is its
 * lowest bit. Part 1 is part 2 with a single worker. Time jumps from one finished step to the next.
 */
#include "kit/kit.h"

enum { LETTERS = 26, DEFAULT_WORKERS = 5, DEFAULT_BASE = 60, FEW_STEPS = 10 };

static const struct adventd_param params[] = {
    KIT_PARAM("workers", DEFAULT_WORKERS, 1, 1'000'000, "how many work at once in part 2"),
    KIT_PARAM("base", DEFAULT_BASE, 0, 1'000'000'000, "step A takes one second more than this"),
};

struct manual {
    uint64_t steps;
    uint64_t needs[LETTERS];
};

struct schedule {
    char order[LETTERS]; /* in which the steps begin */
    size_t count;
    int64_t seconds;
};

static unsigned parse_step(struct kit_scanner *scan)
{
    if (*scan->cursor < 'A' || *scan->cursor > 'Z')
        kit_reject_unexpected(scan->run, scan->cursor, "a capital letter");
    return (unsigned)(*scan->cursor++ - 'A');
}

static struct manual parse(struct kit_run *run)
{
    struct manual manual = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        kit_expect_literal(&scan, "Step ");
        unsigned first = parse_step(&scan);
        kit_expect_literal(&scan, " must be finished before step ");
        unsigned second = parse_step(&scan);
        kit_expect_literal(&scan, " can begin.\n");
        manual.steps |= 1U << first | 1U << second;
        manual.needs[second] |= 1U << first;
    }
    return manual;
}

/* Steps that wait for a cycle never begin. */
static struct schedule assemble(const struct manual *manual, int64_t workers, int64_t base)
{
    struct schedule schedule = {0};
    int64_t ends[LETTERS] = {0};
    uint64_t waiting = manual->steps;
    uint64_t running = 0;
    for (;;) {
        for (uint64_t rest = waiting; rest && kit_popcount(running) < workers; rest &= rest - 1) {
            unsigned step = kit_find_lowest_bit(rest);
            if (manual->needs[step] & (waiting | running))
                continue;
            kit_clear_bit(&waiting, step);
            kit_set_bit(&running, step);
            ends[step] = schedule.seconds + base + step + 1;
            schedule.order[schedule.count++] = (char)('A' + step);
        }
        if (!running)
            return schedule;
        schedule.seconds = INT64_MAX;
        for (uint64_t rest = running; rest; rest &= rest - 1)
            schedule.seconds = KIT_MIN(schedule.seconds, ends[kit_find_lowest_bit(rest)]);
        for (uint64_t rest = running; rest; rest &= rest - 1)
            if (ends[kit_find_lowest_bit(rest)] == schedule.seconds)
                kit_clear_bit(&running, kit_find_lowest_bit(rest));
    }
}

static void solve(struct kit_run *run)
{
    struct manual manual = parse(run);
    struct schedule alone = assemble(&manual, 1, 0);
    if (alone.count < kit_popcount(manual.steps)) {
        kit_report_no_answers(run, "some steps wait for each other in a cycle");
        return;
    }
    kit_answer_text(run, 1, alone.order, alone.count);

    int64_t workers = kit_get_param(run, "workers");
    int64_t base = kit_get_param(run, "base");
    if (workers == DEFAULT_WORKERS && base == DEFAULT_BASE && alone.count < FEW_STEPS)
        kit_add_note(run, "these are few steps for %d workers; %s", DEFAULT_WORKERS,
                     KIT_EXAMPLE_ADVICE("2018/7", "--param workers=2 --param base=0"));
    kit_answer_int(run, 2, assemble(&manual, workers, base).seconds);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "Step %c must be finished before step %*"},
};

KIT_PUZZLE(.year = 2018, .day = 7, .parts = 2, .title = "The Sum of Its Parts", KIT_PARAMS(params))
