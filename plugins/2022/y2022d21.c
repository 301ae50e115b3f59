/*
 * 2022 day 21, Monkey Math.
 *
 * Most monkeys yell a whole number that owes nothing to humn, and are settled at once. The few
 * others are worked out as exact formulas: with humn's own job for part 1, and with an unknown for
 * part 2, whose equation is then linear even if humn sits in a divisor.
 */
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/names.h"

constexpr uint32_t NOBODY = UINT32_MAX;
enum state { UNDESCRIBED, UNSEEN, WAITING, SETTLED, OPEN };

struct monkey {
    int64_t value;
    uint32_t place; /* in the list of OPEN monkeys */
    uint32_t operands[2];
    char operation; /* 0 if it only yells a number */
    enum state state;
};

struct troop {
    struct kit_name_table names;
    KIT_ARRAY(struct monkey) monkeys; /* by the number of the name */
    KIT_ARRAY(uint32_t) open;         /* each after those that it waits for */
    uint32_t root;
    uint32_t human;
};

/* Like a NaN, a fault spreads through later operations. Of two, the one listed later stays. */
enum fault { NO_FAULT, NOT_LINEAR, TOO_LARGE, DIVIDES_BY_ZERO };

struct line {
    kit_int128 slope;
    kit_int128 offset;
};

/* (a x + b) / (c x + d). A number is a formula without x. */
struct formula {
    struct line top;
    struct line bottom;
    enum fault fault;
};

static uint32_t parse_name(struct kit_scanner *scan, struct troop *troop)
{
    uint32_t id = kit_intern_name(&troop->names, kit_parse_word(scan));
    if (id == troop->monkeys.count)
        KIT_PUSH(scan->run, &troop->monkeys, (struct monkey){.state = UNDESCRIBED});
    return id;
}

static struct monkey parse_job(struct kit_scanner *scan, struct troop *troop)
{
    struct monkey monkey = {.state = UNSEEN};
    if (!kit_is_letter(*scan->cursor)) {
        monkey.value = kit_parse_int(scan, -INT64_MAX, INT64_MAX);
        return monkey;
    }
    monkey.operands[0] = parse_name(scan, troop);
    kit_expect_literal(scan, " ");
    char sign = *scan->cursor++;
    if (sign != '+' && sign != '-' && sign != '*' && sign != '/')
        kit_reject_character(scan->run, scan->cursor - 1, "+-*/");
    monkey.operation = sign;
    kit_expect_literal(scan, " ");
    monkey.operands[1] = parse_name(scan, troop);
    return monkey;
}

static struct troop parse(struct kit_run *run)
{
    size_t expected = kit_count_byte(run, '\n');
    struct troop troop = {.names = kit_create_name_table(run, expected),
                          .monkeys = {KIT_NEW(run, struct monkey, expected), 0, expected},
                          .root = NOBODY,
                          .human = NOBODY};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        const char *name = scan.cursor;
        uint32_t id = parse_name(&scan, &troop);
        if (troop.monkeys.items[id].state != UNDESCRIBED)
            kit_reject_input(run, name, "this monkey has a job already");
        if (memcmp(name, "root:", 5) == 0)
            troop.root = id;
        if (memcmp(name, "humn:", 5) == 0)
            troop.human = id;
        kit_expect_literal(&scan, ": ");
        struct monkey monkey = parse_job(&scan, &troop);
        troop.monkeys.items[id] = monkey;
    }
    for (size_t id = 0; id < troop.monkeys.count; id++)
        if (troop.monkeys.items[id].state == UNDESCRIBED)
            kit_reject_input(run, troop.names.spans.items[id].start,
                             "no line gives this monkey a job");
    if (troop.root == NOBODY)
        kit_reject_input(run, nullptr, "there is no monkey named root");
    return troop;
}

/* KIT_OVERFLOW for all that is not a whole number of 64 bits. */
static int64_t whole_result(const struct monkey *monkeys, const struct monkey *monkey)
{
    if (!monkey->operation)
        return monkey->value;
    const struct monkey *a = &monkeys[monkey->operands[0]];
    const struct monkey *b = &monkeys[monkey->operands[1]];
    if (a->state == OPEN || b->state == OPEN)
        return KIT_OVERFLOW;
    switch (monkey->operation) {
    case '+':
        return kit_checked_add(a->value, b->value);
    case '-':
        return kit_checked_subtract(a->value, b->value);
    case '*':
        return kit_checked_multiply(a->value, b->value);
    default:
        return b->value != 0 && a->value % b->value == 0 ? a->value / b->value : KIT_OVERFLOW;
    }
}

/* Visits all that root waits for, operands first, and leaves each SETTLED or OPEN. */
static void settle(struct kit_run *run, struct troop *troop)
{
    struct monkey *monkeys = troop->monkeys.items;
    uint32_t *stack = KIT_NEW(run, uint32_t, troop->monkeys.count);
    stack[0] = troop->root;
    for (size_t depth = 1; depth > 0;) {
        uint32_t id = stack[depth - 1];
        struct monkey *monkey = &monkeys[id];
        monkey->state = WAITING;
        uint32_t next = monkey->operands[monkeys[monkey->operands[0]].state >= SETTLED];
        if (monkey->operation && monkeys[next].state < SETTLED) {
            if (monkeys[next].state == WAITING)
                kit_reject_input(run, troop->names.spans.items[next].start,
                                 "this monkey waits for its own number");
            stack[depth++] = next;
            continue;
        }
        depth--;
        monkey->value = whole_result(monkeys, monkey);
        monkey->state = SETTLED;
        if (monkey->value == KIT_OVERFLOW || id == troop->human || id == troop->root) {
            monkey->state = OPEN;
            monkey->place = (uint32_t)troop->open.count;
            KIT_PUSH(run, &troop->open, id);
        }
    }
}

static struct line times(struct line a, struct line b, enum fault *fault)
{
    if (a.slope != 0 && b.slope != 0)
        *fault = NOT_LINEAR;
    return (struct line){kit_int128_add(kit_int128_multiply(a.slope, b.offset),
                                        kit_int128_multiply(a.offset, b.slope)),
                         kit_int128_multiply(a.offset, b.offset)};
}

static struct formula reduced(struct formula formula)
{
    kit_int128 *terms[] = {&formula.bottom.slope, &formula.bottom.offset, &formula.top.slope,
                           &formula.top.offset};
    kit_int128 divisor = 0;
    for (size_t i = 0; i < KIT_LENGTH(terms); i++) {
        if (*terms[i] == KIT_INT128_OVERFLOW)
            return (struct formula){.fault = TOO_LARGE};
        divisor = kit_gcd(*terms[i], divisor);
    }
    for (size_t i = 0; i < KIT_LENGTH(terms) && divisor > 1; i++)
        *terms[i] /= divisor;
    return formula;
}

static struct formula combine(struct formula a, char operation, struct formula b)
{
    struct formula result = {.fault = KIT_MAX(a.fault, b.fault)};
    if (result.fault)
        return result;
    if (operation == '/' && b.top.slope == 0 && b.top.offset == 0)
        return (struct formula){.fault = DIVIDES_BY_ZERO};
    if (operation == '/')
        b = (struct formula){b.bottom, b.top};
    if (operation == '-')
        b.top = (struct line){-b.top.slope, -b.top.offset};
    result.bottom = times(a.bottom, b.bottom, &result.fault);
    if (operation == '*' || operation == '/') {
        result.top = times(a.top, b.top, &result.fault);
    } else {
        struct line left = times(a.top, b.bottom, &result.fault);
        struct line right = times(b.top, a.bottom, &result.fault);
        result.top.slope = kit_int128_add(left.slope, right.slope);
        result.top.offset = kit_int128_add(left.offset, right.offset);
    }
    return reduced(result);
}

static struct formula fraction(kit_int128 top, kit_int128 bottom)
{
    return (struct formula){{0, top}, {0, bottom}};
}

static struct formula yell(const struct monkey *monkey, const struct formula *open)
{
    return monkey->state == OPEN ? open[monkey->place] : fraction(monkey->value, 1);
}

/* What root yells. If `human` is given, humn yells that, and root its operands' difference. */
static struct formula evaluate(const struct kit_run *run, const struct troop *troop,
                               const struct formula *human)
{
    const struct monkey *monkeys = troop->monkeys.items;
    struct formula *open = KIT_NEW(run, struct formula, troop->open.count);
    for (size_t i = 0; i < troop->open.count; i++) {
        uint32_t id = troop->open.items[i];
        struct monkey monkey = monkeys[id];
        if (human && id == troop->root)
            monkey.operation = '-';
        if (human && id == troop->human)
            open[i] = *human;
        else if (!monkey.operation)
            open[i] = fraction(monkey.value, 1);
        else
            open[i] = combine(yell(&monkeys[monkey.operands[0]], open), monkey.operation,
                              yell(&monkeys[monkey.operands[1]], open));
    }
    return open[troop->open.count - 1];
}

/* The number is in its lowest terms. */
static void answer(const struct kit_run *run, int part, struct formula number)
{
    static const char *const faults[] = {
        [NOT_LINEAR] =
            "humn gets multiplied by itself, and this solver takes only linear equations",
        [TOO_LARGE] = "a number on the way is beyond this solver's limit of 128 bits",
        [DIVIDES_BY_ZERO] = "a monkey divides by zero",
    };
    if (number.fault)
        kit_report_no_answer(run, part, "%s", faults[number.fault]);
    else if (number.bottom.offset != 1 && number.bottom.offset != -1)
        kit_report_no_answer(run, part, "the exact result is not a whole number");
    else
        kit_answer_int128(run, part, number.top.offset * number.bottom.offset);
}

static void find_human(const struct kit_run *run, const struct troop *troop)
{
    const struct formula unknown = {.top = {1, 0}, .bottom = {0, 1}};
    struct formula gap = evaluate(run, troop, &unknown);
    if (gap.fault) {
        answer(run, 2, gap);
    } else if (gap.top.slope == 0) {
        kit_report_no_answer(run, 2, "%s",
                             gap.top.offset == 0 ? "more than one number passes root's test"
                                                 : "no number passes root's test");
    } else {
        /* The only candidate may still make a divisor zero. */
        struct formula number = reduced(fraction(-gap.top.offset, gap.top.slope));
        number.fault = evaluate(run, troop, &number).fault;
        answer(run, 2, number);
    }
}

static void solve(struct kit_run *run)
{
    struct troop troop = parse(run);
    settle(run, &troop);
    answer(run, 1, evaluate(run, &troop, nullptr));
    if (troop.human == NOBODY || troop.monkeys.items[troop.human].state != OPEN)
        kit_report_no_answer(run, 2, "root does not wait for a monkey named humn");
    else
        find_human(run, &troop);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]: %d\n%[a-z]: %[a-z] %[+*/-] %[a-z]", .contains = "root: "},
    {ADVENTD_POSSIBLY, .lines = "%[a-z]: %d\n%[a-z]: %[a-z] %[+*/-] %[a-z]",
     .char_counts = {{"+*/-", {1}}}},
};

KIT_PUZZLE(.year = 2022, .day = 21, .parts = 2, .title = "Monkey Math")
