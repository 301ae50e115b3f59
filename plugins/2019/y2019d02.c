/*
 * 2019 day 2, 1202 Program Alarm.
 *
 * Part 2 first runs the program on formulas in place of numbers. That shows the output of an
 * official program to be linear in the noun and the verb, which rules out all pairs but one. Every
 * pair that is not ruled out is tried on the machine.
 */
#include "intcode.h"
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { ADD = 1, MULTIPLY = 2, HALT = 99, INSTRUCTION_CELLS = 4 };
enum { NOUN_CELL = 1, VERB_CELL = 2, WORDS = 100, WANTED = 19'690'720, EXAMPLE_CELLS = 20 };

static const struct adventd_param params[] = {
    KIT_PARAM("noun", 12, 0, WORDS - 1, "what part 1 puts at position 1"),
    KIT_PARAM("verb", 2, 0, WORDS - 1, "what part 1 puts at position 2"),
};

/* constant + per_noun * noun + per_verb * verb. A term that is not known is KIT_OVERFLOW. */
struct formula {
    int64_t constant;
    int64_t per_noun;
    int64_t per_verb;
};

static const struct formula unknown = {KIT_OVERFLOW, KIT_OVERFLOW, KIT_OVERFLOW};

static bool is_constant(struct formula f)
{
    return f.constant != KIT_OVERFLOW && f.per_noun == 0 && f.per_verb == 0;
}

static bool is_address(struct formula f, size_t size)
{
    return is_constant(f) && (size_t)f.constant < size;
}

static struct formula sum(struct formula a, struct formula b)
{
    return (struct formula){kit_checked_add(a.constant, b.constant),
                            kit_checked_add(a.per_noun, b.per_noun),
                            kit_checked_add(a.per_verb, b.per_verb)};
}

static struct formula scaled(struct formula f, int64_t factor)
{
    return (struct formula){kit_checked_multiply(f.constant, factor),
                            kit_checked_multiply(f.per_noun, factor),
                            kit_checked_multiply(f.per_verb, factor)};
}

static struct formula product(struct formula a, struct formula b)
{
    if (is_constant(a))
        return scaled(b, a.constant);
    return is_constant(b) ? scaled(a, b.constant) : unknown;
}

/* Official programs start by reading at the noun and the verb, but never use what they find. */
static struct formula read_at(const struct formula *cells, size_t size, struct formula address)
{
    return is_address(address, size) ? cells[address.constant] : unknown;
}

/* What the program leaves at position 0, for any pair with which it halts. */
static struct formula output_formula(const struct intcode *program)
{
    size_t size = program->size;
    struct formula *cells = KIT_NEW(program->run, struct formula, size);
    for (size_t i = 0; i < size; i++)
        cells[i] = (struct formula){.constant = program->cells[i]};
    cells[NOUN_CELL] = (struct formula){.per_noun = 1};
    cells[VERB_CELL] = (struct formula){.per_verb = 1};

    for (size_t at = 0; at < size && is_constant(cells[at]); at += INSTRUCTION_CELLS) {
        int64_t operation = cells[at].constant;
        if (operation == HALT)
            return cells[0];
        if ((operation != ADD && operation != MULTIPLY) || at + INSTRUCTION_CELLS > size ||
            !is_address(cells[at + 3], size))
            break;
        struct formula a = read_at(cells, size, cells[at + 1]);
        struct formula b = read_at(cells, size, cells[at + 2]);
        cells[cells[at + 3].constant] = operation == ADD ? sum(a, b) : product(a, b);
    }
    return unknown;
}

/* Runs the program afresh on a machine, and says whether it halts. */
static bool halts(struct intcode *machine, const struct intcode *program, int64_t noun,
                  int64_t verb)
{
    intcode_restore(machine, program);
    machine->cells[NOUN_CELL] = noun;
    machine->cells[VERB_CELL] = verb;
    int64_t output;
    return !intcode_next(machine, &output) && machine->state == INTCODE_HALTED;
}

static void part1(const struct kit_run *run, const struct intcode *program)
{
    struct intcode machine = intcode_fresh(program);
    if (halts(&machine, program, kit_get_param(run, "noun"), kit_get_param(run, "verb")))
        kit_answer_int(run, 1, machine.cells[0]);
    else
        intcode_no_answer(&machine, 1);
}

/* A pair that breaks the program is not the one wanted, but one that meets a limit might be. */
static bool met_limit(const struct intcode *machine)
{
    return machine->state == INTCODE_OVERFLOW || machine->state == INTCODE_OUT_OF_MEMORY ||
           machine->state == INTCODE_OUT_OF_STEPS;
}

static void part2(const struct kit_run *run, const struct intcode *program)
{
    struct formula formula = output_formula(program);
    struct intcode machine = intcode_fresh(program);
    struct kit_unique_answer pair = {0};
    for (int64_t noun = 0; noun < WORDS; noun++) {
        int64_t output =
            kit_checked_add(formula.constant, kit_checked_multiply(formula.per_noun, noun));
        for (int64_t verb = 0; verb < WORDS;
             verb++, output = kit_checked_add(output, formula.per_verb)) {
            if (output != WANTED && output != KIT_OVERFLOW)
                continue;
            if (halts(&machine, program, noun, verb) && machine.cells[0] == WANTED)
                kit_add_candidate(&pair, noun * WORDS + verb);
            if (met_limit(&machine)) {
                intcode_no_answer(&machine, 2);
                return;
            }
        }
    }
    kit_answer_if_unique(run, 2, &pair, "no noun and verb from 0 to 99 give 19690720",
                         "several pairs of a noun and a verb give 19690720");
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    if (program.size <= VERB_CELL)
        kit_reject_input(run, run->end - 1, "the program is too short to take a noun and a verb");
    if (program.size <= EXAMPLE_CELLS && kit_get_param(run, "noun") == params[0].default_value &&
        kit_get_param(run, "verb") == params[1].default_value)
        kit_add_note(run, "part 1 puts 12 and 2 at positions 1 and 2; " KIT_EXAMPLE_ADVICE(
                              "2019/2", "--param noun=9 --param verb=10"));
    part1(run, &program);
    part2(run, &program);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "1,%d,%d,3,1,1,2,3,1,3,4,3,", .contains = ",99,",
     .height = {1, 1}},
    {ADVENTD_POSSIBLY, .lines = "1,%[0-9,]\n2,%[0-9,]", .contains = ",99", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 2, .parts = 2, .title = "1202 Program Alarm", KIT_PARAMS(params))
