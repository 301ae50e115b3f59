/*
 * 2016 day 10, Balance Bots.
 *
 * As long as no bot gets more than two chips in all, each acts at most once and on the same pair,
 * whatever the order. So any order will do, and a third chip ends the run without answers.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/unique_answer.h"

enum { DEFAULT_LOW = 17, DEFAULT_HIGH = 61, FEW_BOTS = 10, BINS = 3 };

static const struct adventd_param params[] = {
    KIT_PARAM("low", DEFAULT_LOW, 0, INT64_MAX, "one of the chips whose bot part 1 seeks"),
    KIT_PARAM("high", DEFAULT_HIGH, 0, INT64_MAX, "the other of those chips"),
};

struct target {
    bool is_output;
    int64_t number;
};

struct delivery {
    int64_t chip;
    struct target to;
};

struct bot {
    bool has_rule;
    struct target low;
    struct target high;
    int received;
    int64_t first_chip;
};

struct factory {
    struct kit_map places; /* from a bot's number to its index plus one */
    KIT_ARRAY(struct bot) bots;
    KIT_ARRAY(struct delivery) pending;
    struct kit_unique_answer comparer;
    struct kit_unique_answer bins[BINS]; /* the chips in the first outputs */
};

/* The pointer holds until the next call. */
static struct bot *bot_of(const struct kit_run *run, struct factory *factory, int64_t number)
{
    uint64_t *place = kit_map_put(&factory->places, (uint64_t)number);
    if (*place == 0) {
        KIT_PUSH(run, &factory->bots, (struct bot){0});
        *place = factory->bots.count;
    }
    return &factory->bots.items[*place - 1];
}

static struct target parse_target(struct kit_scanner *scan)
{
    bool is_output = kit_accept_literal(scan, "output ");
    if (!is_output && !kit_accept_literal(scan, "bot "))
        kit_reject_input(scan->run, scan->cursor, "expected bot or output, and a space");
    return (struct target){is_output, kit_parse_int(scan, 0, INT64_MAX)};
}

static void parse_rule(struct kit_scanner *scan, struct factory *factory)
{
    const char *number = scan->cursor;
    struct bot *bot = bot_of(scan->run, factory, kit_parse_int(scan, 0, INT64_MAX));
    if (bot->has_rule)
        kit_reject_input(scan->run, number, "this bot already has a rule");
    bot->has_rule = true;
    kit_expect_literal(scan, " gives low to ");
    bot->low = parse_target(scan);
    kit_expect_literal(scan, " and high to ");
    bot->high = parse_target(scan);
}

static struct factory parse(struct kit_run *run)
{
    struct factory factory = {.places = kit_create_map(run, kit_count_byte(run, '\n'))};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        if (kit_accept_literal(&scan, "bot ")) {
            parse_rule(&scan, &factory);
        } else if (kit_accept_literal(&scan, "value ")) {
            int64_t chip = kit_parse_int(&scan, 0, INT64_MAX);
            kit_expect_literal(&scan, " goes to ");
            KIT_PUSH(run, &factory.pending, (struct delivery){chip, parse_target(&scan)});
        } else {
            kit_reject_input(run, scan.cursor, "expected bot or value, and a space");
        }
    }
    return factory;
}

/* Delivers every chip. If a bot gets a third, says that there are no answers. */
static bool work(const struct kit_run *run, struct factory *factory, int64_t one, int64_t other)
{
    while (factory->pending.count > 0) {
        struct delivery next = factory->pending.items[--factory->pending.count];
        if (next.to.is_output) {
            if (next.to.number < BINS)
                kit_add_candidate(&factory->bins[next.to.number], next.chip);
            continue;
        }
        struct bot *bot = bot_of(run, factory, next.to.number);
        if (++bot->received == 1) {
            bot->first_chip = next.chip;
        } else if (bot->received > 2) {
            kit_report_no_answers(
                run, "bot %" PRId64 " gets more than two chips, whose order may matter",
                next.to.number);
            return false;
        } else if (bot->has_rule) {
            int64_t low = KIT_MIN(bot->first_chip, next.chip);
            int64_t high = KIT_MAX(bot->first_chip, next.chip);
            if (low == KIT_MIN(one, other) && high == KIT_MAX(one, other))
                kit_add_candidate(&factory->comparer, next.to.number);
            KIT_PUSH(run, &factory->pending, (struct delivery){low, bot->low});
            KIT_PUSH(run, &factory->pending, (struct delivery){high, bot->high});
        }
    }
    return true;
}

static void part2(const struct kit_run *run, const struct kit_unique_answer bins[BINS])
{
    struct kit_unique_answer product = {0};
    for (size_t a = 0; a < bins[0].count; a++)
        for (size_t b = 0; b < bins[1].count; b++)
            for (size_t c = 0; c < bins[2].count; c++)
                kit_add_candidate(
                    &product,
                    kit_checked_multiply(kit_checked_multiply(bins[0].values[a], bins[1].values[b]),
                                         bins[2].values[c]));
    kit_answer_if_unique(run, 2, &product, "one of the outputs 0, 1 and 2 stays empty",
                         "one of the outputs 0, 1 and 2 gets several chips");
}

static void solve(struct kit_run *run)
{
    struct factory factory = parse(run);
    int64_t low = kit_get_param(run, "low");
    int64_t high = kit_get_param(run, "high");
    if (!work(run, &factory, low, high))
        return;
    if (low == DEFAULT_LOW && high == DEFAULT_HIGH && factory.bots.count < FEW_BOTS)
        kit_add_note(run, "part 1 seeks the chips %d and %d; %s", DEFAULT_LOW, DEFAULT_HIGH,
                     KIT_EXAMPLE_ADVICE("2016/10", "--param low=2 --param high=5"));
    kit_answer_if_unique(run, 1, &factory.comparer, "no bot compares the two chips",
                         "several bots compare the two chips");
    part2(run, factory.bins);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY,
     .lines = "value %d goes to %w %d\nbot %d gives low to %w %d and high to %w %d"},
};

KIT_PUZZLE(.year = 2016, .day = 10, .parts = 2, .title = "Balance Bots", KIT_PARAMS(params))
