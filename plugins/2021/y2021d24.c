/*
 * 2021 day 24, Arithmetic Logic Unit.
 *
 * MONAD is one block fourteen times, with three constants changed, and it keeps a stack of base 26
 * digits in z. Half of the blocks push w plus a constant. The others pop, and push again unless w
 * is what they popped plus a constant. So z ends as 0 only if no pop pushes, which ties the digits
 * together in pairs.
 *
 * Any other program is searched, digit by digit. It is run on ranges in place of numbers, to drop
 * the first digits after which z cannot be 0.
 */
#include "kit/interval.h"
#include "kit/kit.h"

enum { DIGITS = 14, BASE = 26, MAX_STEPS = 100'000'000 };
enum operation { INP, ADD, MUL, DIV, MOD, EQL, OPERATIONS };
enum operand { W, X, Y, Z, NUMBER, ANY_NUMBER };

struct instruction {
    enum operation operation;
    enum operand target;
    enum operand source;
    int64_t number;
};

typedef KIT_ARRAY(struct instruction) program;

static const struct instruction block[] = {
    {INP, W, NUMBER, 0},     {MUL, X, NUMBER, 0},     {ADD, X, Z, 0}, {MOD, X, NUMBER, BASE},
    {DIV, Z, ANY_NUMBER, 0}, {ADD, X, ANY_NUMBER, 0}, {EQL, X, W, 0}, {EQL, X, NUMBER, 0},
    {MUL, Y, NUMBER, 0},     {ADD, Y, NUMBER, 25},    {MUL, Y, X, 0}, {ADD, Y, NUMBER, 1},
    {MUL, Z, Y, 0},          {MUL, Y, NUMBER, 0},     {ADD, Y, W, 0}, {ADD, Y, ANY_NUMBER, 0},
    {MUL, Y, X, 0},          {ADD, Z, Y, 0},
};

/* Where the block has its constants. */
enum { DIVISOR = 4, COMPARED = 5, PUSHED = 15 };

static enum operand parse_variable(struct kit_scanner *scan)
{
    if (*scan->cursor < 'w' || *scan->cursor > 'z')
        kit_reject_character(scan->run, scan->cursor, "wxyz");
    return (enum operand)(*scan->cursor++ - 'w');
}

static struct instruction parse_instruction(struct kit_scanner *scan)
{
    static const char names[OPERATIONS][5] = {"inp ", "add ", "mul ", "div ", "mod ", "eql "};
    struct instruction instruction = {.source = NUMBER};
    while (!kit_accept_literal(scan, names[instruction.operation]))
        if (++instruction.operation == OPERATIONS)
            kit_reject_unexpected(scan->run, scan->cursor,
                                  "inp, add, mul, div, mod or eql, and a space");
    instruction.target = parse_variable(scan);
    if (instruction.operation != INP) {
        kit_expect_literal(scan, " ");
        if (kit_is_letter(*scan->cursor))
            instruction.source = parse_variable(scan);
        else
            instruction.number = kit_parse_int(scan, -INT64_MAX, INT64_MAX);
    }
    kit_expect_literal(scan, "\n");
    return instruction;
}

static bool is_block(const struct instruction *code)
{
    for (size_t i = 0; i < KIT_LENGTH(block); i++) {
        bool any = block[i].source == ANY_NUMBER;
        if (code[i].operation != block[i].operation || code[i].target != block[i].target ||
            code[i].source != (any ? NUMBER : block[i].source) ||
            (!any && code[i].number != block[i].number))
            return false;
    }
    /* What is pushed must be a digit that is not 0, and a block that does not pop must push. */
    return code[PUSHED].number >= 0 && code[PUSHED].number < BASE - 9 &&
           (code[DIVISOR].number == BASE ||
            (code[DIVISOR].number == 1 && code[COMPARED].number > 9));
}

/* Finds the digits that each place allows, if the program is MONAD and its pairs can be met. */
static bool pair_digits(const program *code, struct kit_interval allowed[DIGITS])
{
    if (code->count != DIGITS * KIT_LENGTH(block))
        return false;
    size_t stack[DIGITS];
    size_t depth = 0;
    for (size_t place = 0; place < DIGITS; place++) {
        const struct instruction *here = code->items + place * KIT_LENGTH(block);
        if (!is_block(here) || (here[DIVISOR].number == BASE && depth == 0))
            return false;
        if (here[DIVISOR].number == 1) {
            stack[depth++] = place;
            continue;
        }
        size_t partner = stack[--depth];
        int64_t pushed = code->items[partner * KIT_LENGTH(block) + PUSHED].number;
        int64_t rise = kit_checked_add(pushed, here[COMPARED].number);
        if (rise < -8 || rise > 8)
            return false;
        allowed[partner] = (struct kit_interval){KIT_MAX(1, 1 - rise), KIT_MIN(9, 9 - rise)};
        allowed[place] = (struct kit_interval){KIT_MAX(1, 1 + rise), KIT_MIN(9, 9 + rise)};
    }
    return depth == 0;
}

static bool is_exact(struct kit_interval range)
{
    return range.first == range.last;
}

static struct kit_interval hull(int64_t a, int64_t b, int64_t c, int64_t d)
{
    return (struct kit_interval){KIT_MIN(KIT_MIN(a, b), KIT_MIN(c, d)),
                                 KIT_MAX(KIT_MAX(a, b), KIT_MAX(c, d))};
}

/* A range that holds every result. It is empty if all crash, and may start at KIT_OVERFLOW. */
static struct kit_interval apply(enum operation operation, struct kit_interval a,
                                 struct kit_interval b)
{
    const struct kit_interval crash = {1, 0};
    switch (operation) {
    case ADD:
        return hull(kit_checked_add(a.first, b.first), kit_checked_add(a.first, b.last),
                    kit_checked_add(a.last, b.first), kit_checked_add(a.last, b.last));
    case MUL:
        return hull(kit_checked_multiply(a.first, b.first), kit_checked_multiply(a.first, b.last),
                    kit_checked_multiply(a.last, b.first), kit_checked_multiply(a.last, b.last));
    case DIV:
        if (kit_interval_contains(b, 0))
            return is_exact(b) ? crash : hull(a.first, a.last, -a.first, -a.last);
        return hull(a.first / b.first, a.first / b.last, a.last / b.first, a.last / b.last);
    case MOD:
        if (a.last < 0 || b.last <= 0)
            return crash;
        if (is_exact(b) && a.first >= 0 && a.first / b.last == a.last / b.last)
            return (struct kit_interval){a.first % b.last, a.last % b.last};
        return (struct kit_interval){0, b.last - 1};
    default:
        return (struct kit_interval){is_exact(a) && is_exact(b) && a.first == b.first,
                                     a.first <= b.last && b.first <= a.last};
    }
}

struct search {
    const program *code;
    struct kit_interval digits[DIGITS];
    size_t steps;
};

enum verdict { INVALID, MAY_BE_VALID, TOO_WIDE, TOO_LONG };

static enum verdict judge(struct search *search)
{
    if ((search->steps += search->code->count) > MAX_STEPS)
        return TOO_LONG;
    struct kit_interval values[NUMBER + 1] = {0};
    const struct kit_interval *digit = search->digits;
    for (size_t i = 0; i < search->code->count; i++) {
        struct instruction now = search->code->items[i];
        struct kit_interval *target = &values[now.target];
        values[NUMBER] = (struct kit_interval){now.number, now.number};
        *target =
            now.operation == INP ? *digit++ : apply(now.operation, *target, values[now.source]);
        if (target->first == KIT_OVERFLOW)
            return TOO_WIDE;
        if (target->first > target->last)
            return INVALID;
    }
    return kit_interval_contains(values[Z], 0) ? MAY_BE_VALID : INVALID;
}

/* Fixes the digits from `place` on to those of the largest valid number, or of the smallest. */
static enum verdict fix_digits(struct search *search, size_t place, bool largest)
{
    enum verdict verdict = judge(search);
    if (place == DIGITS || verdict == INVALID || verdict == TOO_LONG)
        return verdict;
    for (int64_t i = 1; i <= 9; i++) {
        search->digits[place].first = search->digits[place].last = largest ? 10 - i : i;
        verdict = fix_digits(search, place + 1, largest);
        if (verdict != INVALID)
            return verdict;
    }
    search->digits[place] = (struct kit_interval){1, 9};
    return INVALID;
}

/* Part 1 asks for the largest number. */
static void answer(const struct kit_run *run, int part, const struct kit_interval digits[DIGITS])
{
    int64_t number = 0;
    for (size_t place = 0; place < DIGITS; place++)
        number = number * 10 + (part == 1 ? digits[place].last : digits[place].first);
    kit_answer_int(run, part, number);
}

static void search_for(const struct kit_run *run, int part, const program *code)
{
    struct search search = {.code = code};
    for (size_t place = 0; place < DIGITS; place++)
        search.digits[place] = (struct kit_interval){1, 9};
    enum verdict verdict = fix_digits(&search, 0, part == 1);
    if (verdict == INVALID)
        kit_report_no_answer(run, part, "the program accepts no model number");
    else if (verdict == TOO_WIDE)
        kit_report_no_answer(run, part, "a variable is beyond this solver's limit of 64 bits");
    else if (verdict == TOO_LONG)
        kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else
        answer(run, part, search.digits);
}

static void solve(struct kit_run *run)
{
    program code = {0};
    size_t inputs = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        KIT_PUSH(run, &code, parse_instruction(&scan));
        inputs += code.items[code.count - 1].operation == INP;
    }
    struct kit_interval allowed[DIGITS];
    bool is_monad = pair_digits(&code, allowed);
    for (int part = 1; part <= 2; part++) {
        if (is_monad)
            answer(run, part, allowed);
        else if (inputs == DIGITS)
            search_for(run, part, &code);
        else
            kit_report_no_answer(run, part,
                                 "a model number has %d digits, and the program reads %zu", DIGITS,
                                 inputs);
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "inp %[w-z]\n"},
};

KIT_PUZZLE(.year = 2021, .day = 24, .parts = 2, .title = "Arithmetic Logic Unit")
