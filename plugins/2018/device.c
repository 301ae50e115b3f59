#include "device.h"

#include "kit/checked.h"

enum { UNCAST = -1 };

static const char names[DEVICE_OPCODES][5] = {
    "addr", "addi", "mulr", "muli", "banr", "bani", "borr", "bori",
    "setr", "seti", "gtir", "gtri", "gtrr", "eqir", "eqri", "eqrr",
};

static inline int64_t result_of(const struct device_instruction *instruction,
                                const int64_t *registers)
{
    int64_t a = instruction->a;
    int64_t b = instruction->b;
    /* clang-format off */
    switch (instruction->opcode) {
    case ADDR: return kit_checked_add(registers[a], registers[b]);
    case ADDI: return kit_checked_add(registers[a], b);
    case MULR: return kit_checked_multiply(registers[a], registers[b]);
    case MULI: return kit_checked_multiply(registers[a], b);
    case BANR: return registers[a] & registers[b];
    case BANI: return registers[a] & b;
    case BORR: return registers[a] | registers[b];
    case BORI: return registers[a] | b;
    case SETR: return registers[a];
    case SETI: return a;
    case GTIR: return a > registers[b];
    case GTRI: return registers[a] > b;
    case GTRR: return registers[a] > registers[b];
    case EQIR: return a == registers[b];
    case EQRI: return registers[a] == b;
    default:   return registers[a] == registers[b];
    }
    /* clang-format on */
}

int64_t device_result(const struct device_instruction *instruction, const int64_t *registers)
{
    return result_of(instruction, registers);
}

void device_operands(struct kit_scanner *scan, struct device_instruction *instruction)
{
    kit_expect_literal(scan, " ");
    instruction->a = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, " ");
    instruction->b = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, " ");
    instruction->c = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, "\n");
}

static struct device_instruction parse_instruction(struct kit_scanner *scan)
{
    const char *line = scan->cursor;
    struct device_instruction instruction = {0};
    while (instruction.opcode < DEVICE_OPCODES && memcmp(line, names[instruction.opcode], 4) != 0)
        instruction.opcode++;
    if (instruction.opcode == DEVICE_OPCODES)
        kit_reject_unexpected(scan->run, line, "an opcode such as addr");
    scan->cursor += 4;
    device_operands(scan, &instruction);
    if (!device_fits(&instruction, DEVICE_REGISTERS))
        kit_reject_input(scan->run, line, "this instruction names a register beyond %d",
                         DEVICE_REGISTERS - 1);
    return instruction;
}

struct device device_parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct device device = {.length = kit_count_byte(run, '\n') - 1, .steps_left = DEVICE_STEPS};
    kit_expect_literal(&scan, "#ip ");
    device.pointer = kit_parse_int(&scan, 0, DEVICE_REGISTERS - 1);
    kit_expect_literal(&scan, "\n");
    struct device_instruction *code = KIT_NEW(run, struct device_instruction, device.length);
    for (size_t i = 0; i < device.length; i++)
        code[i] = parse_instruction(&scan);
    device.code = code;
    return device;
}

static enum device_state step(struct device *device)
{
    if (device->at >= device->length)
        return DEVICE_HALTED;
    if (device->steps_left-- <= 0)
        return DEVICE_OUT_OF_STEPS;
    const struct device_instruction *instruction = &device->code[device->at];
    device->registers[device->pointer] = (int64_t)device->at;
    int64_t result = result_of(instruction, device->registers);
    if (result == KIT_OVERFLOW)
        return DEVICE_OVERFLOW;
    device->registers[instruction->c] = result;
    device->at = (instruction->c == device->pointer ? (size_t)result : device->at) + 1;
    return DEVICE_READY;
}

bool device_run_to(struct device *device, size_t stop)
{
    while (device->state == DEVICE_READY && (device->at != stop || stop >= device->length))
        device->state = step(device);
    return device->state == DEVICE_READY;
}

void device_no_answer(const struct kit_run *run, const struct device *device, int part)
{
    if (device->state == DEVICE_OVERFLOW)
        kit_report_no_answer(run, part, "a register grows beyond this solver's limit of 64 bits");
    else
        kit_report_no_answer(run, part, "the program runs beyond this solver's limit of %d steps",
                             DEVICE_STEPS);
}

/* Gives a role to a register, unless either is spoken for. */
static bool plays(int64_t *cast, int64_t role, int64_t actor)
{
    for (int64_t other = 0; other < DEVICE_REGISTERS; other++)
        if (cast[other] == actor)
            return other == role;
    if (cast[role] != UNCAST)
        return false;
    cast[role] = actor;
    return true;
}

static bool same_operand(int64_t *cast, bool is_register, int64_t wanted, int64_t found)
{
    return is_register ? plays(cast, wanted, found) : wanted == DEVICE_ANY || wanted == found;
}

/* The cast changes only if the two are the same. */
static bool same_instruction(int64_t *cast, struct device_instruction wanted,
                             struct device_instruction found)
{
    int64_t trial[DEVICE_REGISTERS];
    memcpy(trial, cast, sizeof trial);
    bool uses_b = wanted.opcode != SETR && wanted.opcode != SETI;
    bool same = wanted.opcode == found.opcode && plays(trial, wanted.c, found.c) &&
                same_operand(trial, device_reads_a(wanted.opcode), wanted.a, found.a) &&
                (!uses_b || same_operand(trial, device_reads_b(wanted.opcode), wanted.b, found.b));
    if (same)
        memcpy(cast, trial, sizeof trial);
    return same;
}

bool device_matches(const struct device *device, size_t start,
                    const struct device_instruction *pattern, size_t length,
                    int64_t cast[DEVICE_REGISTERS])
{
    if (start > device->length || length > device->length - start)
        return false;
    for (size_t role = 0; role < DEVICE_REGISTERS; role++)
        cast[role] = role == DEVICE_POINTER ? device->pointer : UNCAST;
    for (size_t i = 0; i < length; i++) {
        struct device_instruction wanted = pattern[i];
        if (wanted.opcode == SETI && wanted.c == DEVICE_POINTER)
            wanted.a += (int64_t)start;
        struct device_instruction swapped = {wanted.opcode, wanted.b, wanted.a, wanted.c};
        bool commutes =
            wanted.opcode == EQRR || (wanted.opcode < SETR && device_reads_b(wanted.opcode));
        if (!same_instruction(cast, wanted, device->code[start + i]) &&
            !(commutes && same_instruction(cast, swapped, device->code[start + i])))
            return false;
    }
    return true;
}
