/*
 * 2017 day 13, Packet Scanners.
 *
 * A scanner is at the top once in each period, and so forbids one remainder of the delay. The
 * delays that pass several scanners repeat with the least common multiple of their periods, as on
 * a wheel. Scanners join the wheel, the quickest first, as long as it stays small. Any others are
 * tried on each delay that the wheel gives as it rolls.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/modular.h"
#include "kit/sort.h"

enum { MAX_NUMBER = 1'000'000'000, MAX_SPOKES = 1 << 16, MAX_TESTS = 100'000'000 };
constexpr int64_t MAX_TURN = INT64_C(1) << 36;
static_assert(MAX_TURN < INT64_MAX / (MAX_TESTS + 2), "each turn costs a test, so delays fit");

struct scanner {
    int64_t depth;
    int64_t range;
    int64_t period;
};

typedef KIT_ARRAY(struct scanner) scanner_list;

struct wheel {
    kit_int_list spokes; /* the delays below `turn` that pass, in order */
    kit_int_list spare;
    int64_t turn;
    scanner_list others;
    size_t tests;
};

static scanner_list parse(struct kit_run *run)
{
    scanner_list scanners = {0};
    struct kit_map depths = kit_create_map(run, 64);
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        const char *line = scan.cursor;
        int64_t depth = kit_parse_int(&scan, 0, MAX_NUMBER);
        kit_expect_literal(&scan, ": ");
        int64_t range = kit_parse_int(&scan, 1, MAX_NUMBER);
        kit_expect_literal(&scan, "\n");
        if ((*kit_map_put(&depths, (uint64_t)depth))++)
            kit_reject_input(run, line, "this layer already has a scanner");
        KIT_PUSH(run, &scanners, (struct scanner){depth, range, range == 1 ? 1 : 2 * (range - 1)});
    }
    return scanners;
}

static bool catches(struct scanner scanner, int64_t delay)
{
    return (delay + scanner.depth) % scanner.period == 0;
}

static int64_t part1(const scanner_list *scanners)
{
    int64_t severity = 0;
    for (size_t i = 0; i < scanners->count; i++)
        if (catches(scanners->items[i], 0))
            severity =
                kit_checked_add(severity, scanners->items[i].depth * scanners->items[i].range);
    return severity;
}

static void add_scanner(const struct kit_run *run, struct wheel *wheel, struct scanner scanner)
{
    int64_t turn = kit_lcm(wheel->turn, scanner.period);
    if (turn == KIT_OVERFLOW || turn > MAX_TURN || wheel->tests > MAX_TESTS / 2 ||
        (size_t)(turn / wheel->turn) * wheel->spokes.count > MAX_SPOKES) {
        KIT_PUSH(run, &wheel->others, scanner);
        return;
    }
    kit_int_list passing = wheel->spare;
    passing.count = 0;
    for (int64_t base = 0; base < turn; base += wheel->turn)
        for (size_t i = 0; i < wheel->spokes.count; i++, wheel->tests++)
            if (!catches(scanner, base + wheel->spokes.items[i]))
                KIT_PUSH(run, &passing, base + wheel->spokes.items[i]);
    wheel->spare = wheel->spokes;
    wheel->spokes = passing;
    wheel->turn = turn;
}

static bool passes_others(struct wheel *wheel, int64_t delay)
{
    for (size_t i = 0; i < wheel->others.count; i++) {
        wheel->tests++;
        if (catches(wheel->others.items[i], delay))
            return false;
    }
    return true;
}

static void part2(const struct kit_run *run, scanner_list scanners)
{
    struct wheel wheel = {.turn = 1};
    KIT_PUSH(run, &wheel.spokes, 0);
    int64_t repeat = 1; /* of the whole firewall */
    KIT_SORT_BY(run, scanners.items, scanners.count, period);
    for (size_t i = 0; i < scanners.count && wheel.spokes.count > 0; i++) {
        add_scanner(run, &wheel, scanners.items[i]);
        repeat = kit_lcm(repeat, scanners.items[i].period);
    }
    for (int64_t base = 0; wheel.spokes.count > 0 && base != repeat; base += wheel.turn) {
        for (size_t i = 0; i < wheel.spokes.count; i++) {
            if (passes_others(&wheel, base + wheel.spokes.items[i])) {
                kit_answer_int(run, 2, base + wheel.spokes.items[i]);
                return;
            }
            if (wheel.tests > MAX_TESTS) {
                kit_report_no_answer(run, 2, "no delay is found within the limit of %d tests",
                                     MAX_TESTS);
                return;
            }
        }
    }
    kit_report_no_answer(run, 2, "the packet is caught after every delay");
}

static void solve(struct kit_run *run)
{
    scanner_list scanners = parse(run);
    kit_answer_checked_int(run, 1, part1(&scanners));
    part2(run, scanners);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d: %d", .height = {20, 100}, .max_width = {5, 7},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d: %d", .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2017, .day = 13, .parts = 2, .title = "Packet Scanners")
