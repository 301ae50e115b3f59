/*
 * 2018 day 21, Chronal Conversion.
 *
 * A program that uses register 0 only in one last test, and halts if it finds it equal, takes the
 * same course for every value until that value is tested. So the first value tested halts it
 * soonest, and the last new one before its state repeats halts it latest.
 *
 * The official programs make each value as a hash of the one before. Where the code is that very
 * loop, the hash is worked out directly, and the value is the whole state. Any other code is run.
 */
#include "device.h"
#include "kit/cycle.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { MAX_VALUES = 1 << 21, USUAL_VALUES = 1 << 14 };
enum { HIGH_BIT = 1 << 16, HASH_MASK = 0xFFFFFF, MULTIPLIER = 65899 };
enum role { IP = DEVICE_POINTER, KEY, VALUE, TEST, BYTES, TRIAL };

/* The program's last instructions, of which one more follows. */
static const struct device_instruction halting_test[] = {
    {EQRR, VALUE, KEY, TEST},
    {ADDR, TEST, IP, IP},
};

/* clang-format off */
static const struct device_instruction hash_loop[] = {
    {BORI, VALUE, HIGH_BIT, BYTES},
    {SETI, DEVICE_ANY, 0, VALUE}, /* the seed */
    {BANI, BYTES, 255, TEST},     /* mix in the lowest byte */
    {ADDR, VALUE, TEST, VALUE},
    {BANI, VALUE, HASH_MASK, VALUE},
    {MULI, VALUE, MULTIPLIER, VALUE},
    {BANI, VALUE, HASH_MASK, VALUE},
    {GTIR, 256, BYTES, TEST},     /* if that was the last, go to the test */
    {ADDR, TEST, IP, IP},
    {ADDI, IP, 1, IP},
    {SETI, 21, 0, IP},
    {SETI, 0, 0, TEST},           /* divide the bytes by 256, counting up */
    {ADDI, TEST, 1, TRIAL},
    {MULI, TRIAL, 256, TRIAL},
    {GTRR, TRIAL, BYTES, TRIAL},
    {ADDR, TRIAL, IP, IP},
    {ADDI, IP, 1, IP},
    {SETI, 19, 0, IP},
    {ADDI, TEST, 1, TEST},
    {SETI, 11, 0, IP},
    {SETR, TEST, 0, BYTES},
    {SETI, 1, 0, IP},
    {EQRR, VALUE, KEY, TEST},     /* the test */
    {ADDR, TEST, IP, IP},
    {SETI, -1, 0, IP},
};
/* clang-format on */

/* The values that have been tested, and the last that was new. */
struct history {
    struct kit_map values;
    int64_t newest;
};

/* Whether the program ends with the test, and nothing else reads or writes register 0. */
static bool has_only_test(const struct device *device, size_t test)
{
    size_t uses = device->pointer == 0;
    for (size_t i = 0; i < device->length; i++) {
        const struct device_instruction *instruction = &device->code[i];
        uses += instruction->a == 0 && device_reads_a(instruction->opcode);
        uses += instruction->b == 0 && device_reads_b(instruction->opcode);
        uses += instruction->c == 0;
    }
    int64_t cast[DEVICE_REGISTERS];
    return uses == 1 &&
           device_matches(device, test, halting_test, KIT_LENGTH(halting_test), cast) &&
           (cast[KEY] == 0 || cast[VALUE] == 0);
}

/* Of a device that has stopped at the test. */
static int64_t tested_value(const struct device *device)
{
    const struct device_instruction *test = &device->code[device->at];
    return device->registers[test->a == 0 ? test->b : test->a];
}

/* Returns whether the value is new. */
static bool record(struct history *history, int64_t value)
{
    bool is_new = (*kit_map_put(&history->values, (uint64_t)value))++ == 0;
    if (is_new)
        history->newest = value;
    return is_new;
}

static void follow_hash(struct history *history, int64_t value, uint64_t seed)
{
    while (history->values.count <= MAX_VALUES && record(history, value)) {
        uint64_t hash = seed;
        for (uint64_t bytes = (uint64_t)value | HIGH_BIT; bytes > 0; bytes >>= 8)
            hash = (hash + (bytes & 255)) * MULTIPLIER;
        value = (int64_t)(hash & HASH_MASK);
    }
}

/* Runs from test to test until the device stops, or is as it was before. */
static void follow_program(const struct kit_run *run, struct history *history,
                           struct device *device)
{
    struct kit_cycle_detector watch =
        kit_create_cycle_detector(run, device->registers, sizeof device->registers);
    while (history->values.count <= MAX_VALUES) {
        record(history, tested_value(device));
        size_t test = device->at;
        if (!device_run_to(device, test + 1) || !device_run_to(device, test) ||
            kit_detect_cycle(&watch, device->registers))
            return;
    }
}

static void part2(const struct kit_run *run, struct device *device)
{
    struct history history = {.values = kit_create_map(run, USUAL_VALUES)};
    size_t loop = device->length - KIT_LENGTH(hash_loop);
    int64_t cast[DEVICE_REGISTERS];
    if (device->state == DEVICE_READY) {
        if (device_matches(device, loop, hash_loop, KIT_LENGTH(hash_loop), cast) && cast[KEY] == 0)
            follow_hash(&history, tested_value(device), (uint64_t)device->code[loop + 1].a);
        else
            follow_program(run, &history, device);
    }
    if (history.values.count > MAX_VALUES) {
        kit_report_no_answer(run, 2, "the program tests more than this solver's limit of %d values",
                             MAX_VALUES);
    } else if (device->state == DEVICE_READY) {
        kit_answer_int(run, 2, history.newest);
    } else if (device->state == DEVICE_HALTED) {
        /* The program halts by itself, and latest for all the values that it never tests. */
        uint64_t untested = 0;
        while (kit_map_find(&history.values, untested))
            untested++;
        kit_answer_int(run, 2, (int64_t)untested);
    } else {
        device_no_answer(run, device, 2);
    }
}

static void solve(struct kit_run *run)
{
    struct device device = device_parse(run);
    size_t test = device.length - KIT_LENGTH(halting_test) - 1;
    if (!has_only_test(&device, test)) {
        kit_report_no_answers(run,
                              "this solver needs a program that uses register 0 only in its third "
                              "instruction from the end, an eqrr that makes it halt");
        return;
    }
    device.registers[0] = -1; /* which no value equals */
    if (device_run_to(&device, test))
        kit_answer_int(run, 1, tested_value(&device));
    else if (device.state == DEVICE_HALTED)
        kit_answer_int(run, 1, 0);
    else
        device_no_answer(run, &device, 1);
    part2(run, &device);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "#ip %d\nseti %d %d %d\nbani ", .contains = "\neqrr "},
    {ADVENTD_POSSIBLY, .prefix = "#ip %d\n", .contains = "\neqrr "},
};

KIT_PUZZLE(.year = 2018, .day = 21, .parts = 2, .title = "Chronal Conversion")
