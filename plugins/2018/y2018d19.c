/*
 * 2018 day 19, Go With The Flow.
 *
 * The official programs add up the divisors of a number by trying every pair of factors. Where a
 * program has that very loop, in whichever registers, its effect comes from the number's primes.
 * Everything else is run.
 */
#include "device.h"
#include "kit/kit.h"

enum role { IP = DEVICE_POINTER, SUM, NUMBER, OUTER, INNER, TEST };

/* clang-format off */
static const struct device_instruction divisor_loop[] = {
    {SETI, 1, 0, OUTER},
    {SETI, 1, 0, INNER},
    {MULR, OUTER, INNER, TEST}, /* if outer * inner is the number, add outer */
    {EQRR, TEST, NUMBER, TEST},
    {ADDR, TEST, IP, IP},
    {ADDI, IP, 1, IP},
    {ADDR, OUTER, SUM, SUM},
    {ADDI, INNER, 1, INNER},    /* for each inner up to the number */
    {GTRR, INNER, NUMBER, TEST},
    {ADDR, TEST, IP, IP},
    {SETI, 1, 0, IP},
    {ADDI, OUTER, 1, OUTER},    /* for each outer up to the number */
    {GTRR, OUTER, NUMBER, TEST},
    {ADDR, TEST, IP, IP},
    {SETI, 0, 0, IP},
};
/* clang-format on */

/* Each trial division counts as one of the device's steps. The sum may be KIT_OVERFLOW. */
static int64_t divisor_sum(struct device *device, int64_t number)
{
    int64_t sum = number > 0;
    for (int64_t prime = 2; number > 1; prime += 1 + prime % 2) {
        if (device->steps_left-- <= 0) {
            device->state = DEVICE_OUT_OF_STEPS;
            break;
        }
        if (prime * prime > number)
            return kit_checked_multiply(sum, kit_checked_add(number, 1));
        int64_t powers = 1;
        for (; number % prime == 0; number /= prime)
            powers = kit_checked_add(kit_checked_multiply(powers, prime), 1);
        sum = kit_checked_multiply(sum, powers);
    }
    return sum;
}

/* Leaves the device as the loop would. */
static void skip_loop(struct device *device, const int64_t *cast)
{
    int64_t *registers = device->registers;
    int64_t number = registers[cast[NUMBER]];
    registers[cast[SUM]] = kit_checked_add(registers[cast[SUM]], divisor_sum(device, number));
    registers[cast[OUTER]] = registers[cast[INNER]] = kit_checked_add(KIT_MAX(number, 1), 1);
    registers[cast[TEST]] = 1;
    device->at += KIT_LENGTH(divisor_loop);
    registers[cast[IP]] = (int64_t)device->at - 1;
    if (registers[cast[SUM]] == KIT_OVERFLOW || registers[cast[OUTER]] == KIT_OVERFLOW)
        device->state = DEVICE_OVERFLOW;
}

static void answer(const struct kit_run *run, struct device device, int part)
{
    int64_t cast[DEVICE_REGISTERS] = {0};
    size_t loop = 0;
    while (loop < device.length &&
           !device_matches(&device, loop, divisor_loop, KIT_LENGTH(divisor_loop), cast))
        loop++;
    while (device_run_to(&device, loop))
        skip_loop(&device, cast);
    if (device.state == DEVICE_HALTED)
        kit_answer_int(run, part, device.registers[0]);
    else
        device_no_answer(run, &device, part);
}

static void solve(struct kit_run *run)
{
    struct device device = device_parse(run);
    answer(run, device, 1);
    device.registers[0] = 1;
    answer(run, device, 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "#ip %d\naddi %d %d %d\nseti ", .contains = "\nmulr "},
    {ADVENTD_POSSIBLY, .prefix = "#ip %d\n"},
};

KIT_PUZZLE(.year = 2018, .day = 19, .parts = 2, .title = "Go With The Flow")
