/*
 * 2024 day 17, Chronospatial Computer.
 *
 * Part 2 first checks whether the program is one loop that drops a few low bits of A, prints one
 * number, and carries nothing over in B or C. If so, each number depends only on the bits that are
 * left, and the last on the highest few. A is then built from the top, running one round for each
 * choice of bits. All values that fit have equally many rounds, so the first found is the lowest.
 *
 * Any other program is run with A = 1, 2, 3 and so on.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"

enum opcode { ADV, BXL, BST, JNZ, BXC, OUT, BDV, CDV };
enum { A, B, C, REGISTERS };
enum { FIRST_REGISTER = 4, RESERVED = 7 }; /* among the combo operands */
enum { MAX_STEPS = 1 << 24, MAX_OUTPUTS = ADVENTD_MAX_ANSWER / 2, REGISTER_BITS = 127 };

/* What event() returns in place of a printed number. */
enum { HALTED = -1, INVALID = -2, OUT_OF_STEPS = -3 };

struct computer {
    kit_int_list code;
    kit_int128 initial[REGISTERS];
    kit_int128 registers[REGISTERS];
    size_t at;
    size_t steps;  /* of all runs of one part */
    bool too_wide; /* the search has left out values that no register can hold */
};

static struct computer parse(struct kit_run *run)
{
    static const char *const labels[] = {"Register A: ", "Register B: ", "Register C: "};
    struct computer computer = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    for (int i = A; i < REGISTERS; i++) {
        kit_expect_literal(&scan, labels[i]);
        computer.initial[i] = kit_parse_int(&scan, 0, INT64_MAX);
        kit_expect_literal(&scan, "\n");
    }
    kit_expect_literal(&scan, "\n");
    kit_expect_literal(&scan, "Program: ");
    computer.code = kit_parse_int_list(&scan, ",", 0, 7);
    kit_expect_end(&scan);
    return computer;
}

static void restart(struct computer *computer, kit_int128 a)
{
    memcpy(computer->registers, computer->initial, sizeof computer->registers);
    computer->registers[A] = a;
    computer->at = 0;
}

static bool takes_combo(int64_t opcode)
{
    return opcode != BXL && opcode != JNZ && opcode != BXC;
}

/* Runs until the program prints a number or stops. */
static int event(struct computer *computer)
{
    kit_int128 *registers = computer->registers;
    while (computer->at + 1 < computer->code.count) {
        if (++computer->steps > MAX_STEPS)
            return OUT_OF_STEPS;
        enum opcode opcode = (enum opcode)computer->code.items[computer->at];
        kit_int128 operand = computer->code.items[computer->at + 1];
        computer->at += 2;
        if (takes_combo(opcode) && operand == RESERVED)
            return INVALID;
        if (takes_combo(opcode) && operand >= FIRST_REGISTER)
            operand = registers[operand - FIRST_REGISTER];
        switch (opcode) {
        case ADV:
        case BDV:
        case CDV:
            registers[opcode == ADV ? A : B + opcode - BDV] =
                registers[A] >> KIT_MIN(operand, REGISTER_BITS);
            break;
        case BXL:
            registers[B] ^= operand;
            break;
        case BST:
            registers[B] = operand & 7;
            break;
        case JNZ:
            computer->at = registers[A] != 0 ? (size_t)operand : computer->at;
            break;
        case BXC:
            registers[B] ^= registers[C];
            break;
        case OUT:
            return (int)(operand & 7);
        }
    }
    return HALTED;
}

static void part1(const struct kit_run *run, struct computer computer)
{
    KIT_ARRAY(char) text = {0};
    restart(&computer, computer.initial[A]);
    int last = event(&computer);
    for (; last >= 0 && text.count / 2 <= MAX_OUTPUTS; last = event(&computer)) {
        KIT_PUSH(run, &text, (char)('0' + last));
        KIT_PUSH(run, &text, ',');
    }
    if (last == INVALID)
        kit_report_no_answer(run, 1, "the program uses the reserved combo operand 7");
    else if (last == OUT_OF_STEPS)
        kit_report_no_answer(run, 1, "the program runs beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else if (text.count == 0)
        kit_report_no_answer(run, 1, "the program prints nothing");
    else
        kit_answer_text(run, 1, text.items, text.count - 1);
}

/* Whether no number printed by straight code depends on what an earlier round left in B or C. */
static bool starts_afresh(const int64_t *code, size_t count)
{
    bool stale[RESERVED + 1] = {0}; /* by combo operand */
    bool *b = &stale[FIRST_REGISTER + B];
    bool *c = &stale[FIRST_REGISTER + C];
    for (size_t at = 0; at < count; at += 2) {
        *b |= code[at] == BXL || code[at] == BST || code[at] == BXC || code[at] == BDV;
        *c |= code[at] == CDV;
    }
    for (size_t at = 0; at < count; at += 2) {
        bool operand = stale[code[at + 1]];
        if (code[at] == OUT && operand)
            return false;
        if (code[at] == BST || code[at] == BDV)
            *b = operand;
        else if (code[at] == CDV)
            *c = operand;
        else if (code[at] == BXC)
            *b |= *c;
    }
    return true;
}

/* The bits that A loses in a round, if the program is a loop of the simple kind, or else 0. */
static int bits_per_round(const int64_t *code, size_t count)
{
    if (count % 2 != 0 || code[count - 2] != JNZ || code[count - 1] != 0)
        return 0;
    size_t uses[CDV + 1] = {0};
    int bits = 0;
    for (size_t at = 0; at < count; at += 2) {
        if (takes_combo(code[at]) && code[at + 1] == RESERVED)
            return 0;
        uses[code[at]]++;
        bits = code[at] == ADV ? (int)code[at + 1] : bits;
    }
    bool simple = uses[JNZ] == 1 && uses[OUT] == 1 && uses[ADV] == 1 && bits < FIRST_REGISTER;
    return simple && starts_afresh(code, count) ? bits : 0;
}

/* The lowest A that prints the program's first `count` numbers and then is `rest`, or 0. */
static kit_int128 build(struct computer *computer, int bits, size_t count, kit_int128 rest)
{
    if (count == 0)
        return rest;
    if (rest >> (REGISTER_BITS - bits) != 0) {
        computer->too_wide = true;
        return 0;
    }
    kit_int128 found = 0;
    for (int low = rest == 0; low < 1 << bits && !found; low++) {
        restart(computer, rest << bits | low);
        if (event(computer) == computer->code.items[count - 1])
            found = build(computer, bits, count - 1, rest << bits | low);
    }
    return found;
}

static kit_int128 count_up(struct computer *computer)
{
    for (kit_int128 a = 1; ++computer->steps <= MAX_STEPS; a++) {
        restart(computer, a);
        size_t matched = 0;
        while (matched < computer->code.count && event(computer) == computer->code.items[matched])
            matched++;
        if (matched == computer->code.count && event(computer) == HALTED)
            return a;
    }
    return 0;
}

static void part2(const struct kit_run *run, struct computer computer)
{
    int bits = bits_per_round(computer.code.items, computer.code.count);
    kit_int128 lowest = bits ? build(&computer, bits, computer.code.count, 0) : count_up(&computer);
    if (lowest != 0)
        kit_answer_int128(run, 2, lowest);
    else if (computer.steps > MAX_STEPS)
        kit_report_no_answer(run, 2, "the search for A is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else if (computer.too_wide)
        kit_report_no_answer(run, 2, "the search for A is beyond this solver's limit of 128 bits");
    else
        kit_report_no_answer(run, 2, "no value of A makes the program print itself");
}

static void solve(struct kit_run *run)
{
    struct computer computer = parse(run);
    part1(run, computer);
    part2(run, computer);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Register A: "},
};

KIT_PUZZLE(.year = 2024, .day = 17, .parts = 2, .title = "Chronospatial Computer")
