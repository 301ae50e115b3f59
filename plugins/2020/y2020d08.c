/*
 * 2020 day 8, Handheld Halting.
 *
 * A fix matters only on the path that the broken program takes. It works if it leads off that path
 * to an instruction from which the program, as it stands, ends. Each instruction's fate is worked
 * out once, so trying every fix takes linear time.
 */
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum operation { ACC, JMP, NOP };
enum fate { UNKNOWN, NEVER_ENDS, ENDS };

struct instruction {
    int64_t gain; /* of the accumulator from here to the end, if it ends */
    int64_t argument;
    uint8_t operation;
    uint8_t fate;
};

/* After the last instruction stands one that ends, and after that one for all other places. */
struct program {
    struct instruction *code;
    size_t count;
};

static struct instruction parse_instruction(struct kit_scanner *scan)
{
    struct instruction instruction = {.operation = ACC};
    if (kit_accept_literal(scan, "jmp "))
        instruction.operation = JMP;
    else if (kit_accept_literal(scan, "nop "))
        instruction.operation = NOP;
    else if (!kit_accept_literal(scan, "acc "))
        kit_reject_input(scan->run, scan->cursor, "expected acc, jmp or nop, and a space");
    instruction.argument = kit_parse_signed_int(scan, INT64_MAX);
    kit_expect_literal(scan, "\n");
    return instruction;
}

static struct program parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct instruction *code = KIT_NEW(run, struct instruction, count + 2);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++)
        code[i] = parse_instruction(&scan);
    code[count] = (struct instruction){.fate = ENDS};
    code[count + 1] = (struct instruction){.fate = NEVER_ENDS};
    return (struct program){code, count};
}

static size_t successor(const struct program *program, size_t at, bool swapped)
{
    const struct instruction *instruction = &program->code[at];
    bool jumps = instruction->operation == (swapped ? NOP : JMP);
    size_t next = at + (size_t)(jumps ? instruction->argument : 1);
    return KIT_MIN(next, program->count + 1);
}

static int64_t gain_of(const struct instruction *instruction)
{
    return instruction->operation == ACC ? instruction->argument : 0;
}

struct stretch {
    size_t stop; /* the first instruction met that already had a fate */
    size_t length;
    int64_t gain;
};

/* Runs from `start` until the outcome is known, and gives each instruction on the way its fate. */
static struct stretch follow(const struct program *program, size_t start)
{
    struct instruction *code = program->code;
    struct stretch way = {.stop = start};
    for (; code[way.stop].fate == UNKNOWN; way.stop = successor(program, way.stop, false)) {
        code[way.stop].fate = NEVER_ENDS;
        way.gain = kit_checked_add(way.gain, gain_of(&code[way.stop]));
        way.length++;
    }
    if (code[way.stop].fate == ENDS) {
        int64_t rest = kit_checked_add(way.gain, code[way.stop].gain);
        for (size_t at = start; at != way.stop; at = successor(program, at, false)) {
            code[at].fate = ENDS;
            code[at].gain = rest;
            rest = kit_checked_subtract(rest, gain_of(&code[at]));
        }
    }
    return way;
}

static void part2(const struct kit_run *run, const struct program *program, size_t path_length)
{
    const struct instruction *code = program->code;
    struct kit_unique_answer result = {0};
    int64_t accumulator = 0;
    for (size_t at = 0; path_length > 0; path_length--, at = successor(program, at, false)) {
        accumulator = kit_checked_add(accumulator, gain_of(&code[at]));
        if (code[at].operation == ACC)
            continue;
        size_t detour = successor(program, at, true);
        follow(program, detour);
        if (code[detour].fate == ENDS)
            kit_add_candidate(&result, kit_checked_add(accumulator, code[detour].gain));
    }
    kit_answer_if_unique(run, 2, &result, "no swap of one jmp or nop makes the program end",
                         "several swaps make the program end");
}

static void solve(struct kit_run *run)
{
    struct program program = parse(run);
    struct stretch path = follow(&program, 0);
    if (path.stop == program.count) {
        kit_report_no_answer(run, 1, "the program ends without repeating an instruction");
        kit_report_no_answer(run, 2, "the program needs no fix");
        return;
    }
    if (path.stop > program.count)
        kit_report_no_answer(run, 1,
                             "the program jumps out of its code before it repeats an instruction");
    else
        kit_answer_checked_int(run, 1, path.gain);
    part2(run, &program, path.length);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "acc %[0-9+-]\njmp %[0-9+-]\nnop %[0-9+-]"},
};

KIT_PUZZLE(.year = 2020, .day = 8, .parts = 2, .title = "Handheld Halting")
