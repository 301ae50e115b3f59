/*
 * 2018 day 16, Chronal Classification.
 *
 * The samples leave each number a set of opcodes. Part 2 runs the test program under every way of
 * giving the numbers different opcodes, and they must agree. Numbers with few options choose first,
 * so where elimination settles the matter there is nothing to search.
 */
#include "device.h"
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { REGISTERS = 4, NUMBERS = DEVICE_OPCODES, ALL = (1 << DEVICE_OPCODES) - 1 };
enum { MAX_STEPS = 100'000'000 };

struct manual {
    int64_t vague_samples; /* which behave like three opcodes or more */
    unsigned options[NUMBERS];
    KIT_ARRAY(struct device_instruction) program; /* with numbers in place of opcodes */
    unsigned used;                                /* the numbers that it has */
};

struct search {
    const struct manual *manual;
    enum device_opcode meanings[NUMBERS];
    uint64_t dead_ends[(ALL + 1) / 64]; /* sets of opcodes without which the rest cannot choose */
    unsigned order[NUMBERS];
    struct kit_unique_answer result;
    const char *fault;
    size_t steps;
};

static void parse_registers(struct kit_scanner *scan, int64_t *registers)
{
    kit_skip_whitespace(scan);
    kit_expect_literal(scan, "[");
    for (size_t i = 0; i < REGISTERS; i++) {
        if (i > 0)
            kit_expect_literal(scan, ", ");
        registers[i] = kit_parse_int(scan, 0, INT64_MAX);
    }
    kit_expect_literal(scan, "]\n");
}

static struct device_instruction parse_instruction(struct kit_scanner *scan)
{
    struct device_instruction instruction = {.opcode = kit_parse_uint(scan, NUMBERS - 1)};
    device_operands(scan, &instruction);
    return instruction;
}

/* The set of opcodes that an instruction behaves like. */
static unsigned likenesses(struct device_instruction instruction, const int64_t *before,
                           const int64_t *after)
{
    bool stray_change = false;
    for (int64_t i = 0; i < REGISTERS; i++)
        stray_change |= (i != instruction.c) & (before[i] != after[i]);
    unsigned opcodes = 0;
    for (instruction.opcode = 0; instruction.opcode < DEVICE_OPCODES; instruction.opcode++)
        if (device_fits(&instruction, REGISTERS))
            opcodes |= (unsigned)(device_result(&instruction, before) == after[instruction.c])
                       << instruction.opcode;
    return stray_change ? 0 : opcodes;
}

static struct manual parse(struct kit_run *run)
{
    struct manual manual = {0};
    for (size_t number = 0; number < NUMBERS; number++)
        manual.options[number] = ALL;
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        int64_t before[REGISTERS];
        int64_t after[REGISTERS];
        kit_expect_literal(&scan, "Before:");
        parse_registers(&scan, before);
        struct device_instruction instruction = parse_instruction(&scan);
        kit_expect_literal(&scan, "After:");
        parse_registers(&scan, after);
        unsigned opcodes = likenesses(instruction, before, after);
        manual.vague_samples += kit_popcount(opcodes) >= 3;
        manual.options[instruction.opcode] &= opcodes;
        while (*scan.cursor == '\n')
            scan.cursor++;
    } while (*scan.cursor == 'B');
    while (kit_has_input(&scan)) {
        struct device_instruction instruction = parse_instruction(&scan);
        KIT_PUSH(run, &manual.program, instruction);
        manual.used |= 1U << instruction.opcode;
    }
    return manual;
}

/* Returns what went wrong, or nullptr. */
static const char *run_program(struct search *search)
{
    int64_t registers[REGISTERS] = {0};
    for (size_t i = 0; i < search->manual->program.count; i++, search->steps++) {
        struct device_instruction instruction = search->manual->program.items[i];
        instruction.opcode = search->meanings[instruction.opcode];
        if (!device_fits(&instruction, REGISTERS))
            return "the test program may name a register beyond 3";
        registers[instruction.c] = device_result(&instruction, registers);
        if (registers[instruction.c] == KIT_OVERFLOW)
            return "a register may grow beyond this solver's limit of 64 bits";
    }
    kit_add_candidate(&search->result, registers[0]);
    return nullptr;
}

/* Returns whether the numbers that are left can all have opcodes that are not taken. */
static bool choose(struct search *search, size_t chosen, unsigned taken)
{
    if (search->fault || search->result.count > 1 || ++search->steps > MAX_STEPS)
        return true;
    if (chosen == NUMBERS) {
        search->fault = run_program(search);
        return true;
    }
    if (kit_test_bit(search->dead_ends, taken))
        return false;
    unsigned number = search->order[chosen];
    bool matters = search->manual->used >> number & 1;
    bool possible = false;
    for (unsigned rest = search->manual->options[number] & ~taken; rest && (matters || !possible);
         rest &= rest - 1) {
        search->meanings[number] = kit_find_lowest_bit(rest);
        possible |= choose(search, chosen + 1, taken | 1U << kit_find_lowest_bit(rest));
    }
    if (!possible)
        kit_set_bit(search->dead_ends, taken);
    return possible;
}

static void part2(const struct kit_run *run, const struct manual *manual)
{
    struct search search = {.manual = manual};
    /* The numbers that the program lacks come last, where one choice for them is enough. */
    size_t ordered = 0;
    for (unsigned lacking = 0; lacking < 2; lacking++)
        for (unsigned options = 0; options <= DEVICE_OPCODES; options++)
            for (unsigned number = 0; number < NUMBERS; number++)
                if ((manual->used >> number & 1) != lacking &&
                    kit_popcount(manual->options[number]) == options)
                    search.order[ordered++] = number;
    choose(&search, 0, 0);
    if (search.fault)
        kit_report_no_answer(run, 2, "%s", search.fault);
    else if (search.steps > MAX_STEPS)
        kit_report_no_answer(run, 2, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else
        kit_answer_if_unique(run, 2, &search.result, "no numbering of the opcodes fits all samples",
                             "the samples allow several numberings of the opcodes");
}

static void solve(struct kit_run *run)
{
    struct manual manual = parse(run);
    kit_answer_int(run, 1, manual.vague_samples);
    if (manual.program.count == 0)
        kit_report_no_answer(run, 2, "no test program follows the samples");
    else
        part2(run, &manual);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Before: [%d, %d, %d, %d]\n%d %d %d %d\nAfter:"},
};

KIT_PUZZLE(.year = 2018, .day = 16, .parts = 2, .title = "Chronal Classification")
