/*
 * 2017 day 8, I Heard You Like Registers.
 *
 * Each instruction runs as it is read. A comparison is the set of orders in which it holds. No
 * register can outgrow 128 bits, since each line adds at most 64.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/names.h"

enum order { LESS = 1, EQUAL = 2, GREATER = 4 };

struct instruction {
    uint32_t target;
    int64_t gain;
    uint32_t tested;
    unsigned orders;
    int64_t bound;
};

static unsigned parse_comparison(struct kit_scanner *scan)
{
    if (kit_accept_literal(scan, "=="))
        return EQUAL;
    if (kit_accept_literal(scan, "!="))
        return LESS | GREATER;
    if (*scan->cursor != '<' && *scan->cursor != '>')
        kit_reject_unexpected(scan->run, scan->cursor, "a comparison");
    unsigned order = *scan->cursor++ == '<' ? LESS : GREATER;
    return kit_accept_literal(scan, "=") ? order | EQUAL : order;
}

static struct instruction parse_instruction(struct kit_scanner *scan, struct kit_name_table *names)
{
    struct instruction instruction = {.target = kit_intern_name(names, kit_parse_word(scan))};
    kit_expect_literal(scan, " ");
    bool increases = kit_accept_literal(scan, "inc ");
    if (!increases && !kit_accept_literal(scan, "dec "))
        kit_reject_input(scan->run, scan->cursor, "expected inc or dec, and a space");
    instruction.gain = (increases ? 1 : -1) * kit_parse_int(scan, -INT64_MAX, INT64_MAX);
    kit_expect_literal(scan, " if ");
    instruction.tested = kit_intern_name(names, kit_parse_word(scan));
    kit_expect_literal(scan, " ");
    instruction.orders = parse_comparison(scan);
    kit_expect_literal(scan, " ");
    instruction.bound = kit_parse_int(scan, -INT64_MAX, INT64_MAX);
    kit_expect_literal(scan, "\n");
    return instruction;
}

static enum order order_of(kit_int128 value, kit_int128 bound)
{
    return (enum order)(LESS << ((value >= bound) + (value > bound)));
}

static void solve(struct kit_run *run)
{
    struct kit_name_table names = kit_create_name_table(run, 128);
    kit_int128 *registers = KIT_NEW_ZEROED(run, kit_int128, 2 * kit_count_byte(run, '\n'));
    kit_int128 highest_ever = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct instruction instruction = parse_instruction(&scan, &names);
        if (instruction.orders & order_of(registers[instruction.tested], instruction.bound))
            registers[instruction.target] += instruction.gain;
        highest_ever = KIT_MAX(highest_ever, registers[instruction.target]);
    }
    kit_int128 highest = KIT_INT128_OVERFLOW; /* below every other number */
    for (size_t i = 0; i < names.spans.count; i++)
        highest = KIT_MAX(highest, registers[i]);
    kit_answer_int128(run, 1, highest);
    kit_answer_int128(run, 2, highest_ever);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w inc %d if %w %[<>=!] %d\n%w dec %d if %w %[<>=!] %d"},
};

KIT_PUZZLE(.year = 2017, .day = 8, .parts = 2, .title = "I Heard You Like Registers")
