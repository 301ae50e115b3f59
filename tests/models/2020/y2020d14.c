/* Docking Data with a memory of 256 cells, whose eight address bits lie anywhere in the 36. */
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>
#include <string.h>

enum { BITS = 36, USED_BITS = 8, CELLS = 1 << USED_BITS };

struct machine {
    int places[BITS]; /* the first USED_BITS of them are the used ones */
    char mask[BITS + 1];
    int64_t memory[2][CELLS]; /* by part */
};

static char mask_at(const struct machine *machine, int place)
{
    return machine->mask[BITS - 1 - place];
}

static void choose_mask(struct sample *sample, struct machine *machine, int floating)
{
    memset(machine->mask, '0', BITS);
    for (int i = 0; i < USED_BITS; i++) {
        char fixed = random_next_bool(&sample->random, 30) ? '1' : '0';
        machine->mask[BITS - 1 - machine->places[i]] =
            random_next_bool(&sample->random, floating) ? 'X' : fixed;
    }
    buffer_append_format(&sample->text, "mask = %s\n", machine->mask);
}

static bool reaches(const struct machine *machine, int address, int cell)
{
    for (int i = 0; i < USED_BITS; i++) {
        char mask = mask_at(machine, machine->places[i]);
        int wanted = mask == '1' ? 1 : address >> i & 1;
        if (mask != 'X' && (cell >> i & 1) != wanted)
            return false;
    }
    return true;
}

static void write_value(struct sample *sample, struct machine *machine)
{
    int address = random_next_int(&sample->random, 0, CELLS - 1);
    int64_t value = random_next_int64(&sample->random, 0, (INT64_C(1) << BITS) - 1);
    int64_t spread = 0;
    for (int i = 0; i < USED_BITS; i++)
        spread |= (int64_t)(address >> i & 1) << machine->places[i];
    buffer_append_format(&sample->text, "mem[%" PRId64 "] = %" PRId64 "\n", spread, value);

    int64_t masked = 0;
    for (int place = 0; place < BITS; place++) {
        char mask = mask_at(machine, place);
        masked |= (mask == 'X' ? value >> place & 1 : mask - '0') << place;
    }
    machine->memory[0][address] = masked;
    for (int cell = 0; cell < CELLS; cell++)
        if (reaches(machine, address, cell))
            machine->memory[1][cell] = value;
}

static void generate(struct sample *sample)
{
    struct machine machine = {0};
    for (int i = 0; i < BITS; i++)
        machine.places[i] = i;
    random_shuffle(&sample->random, machine.places, BITS, sizeof *machine.places);
    int floating = random_next_int(&sample->random, 0, 90);
    for (int masks = random_next_int(&sample->random, 1, 15); masks > 0; masks--) {
        choose_mask(sample, &machine, floating);
        for (int writes = random_next_int(&sample->random, 0, 4); writes > 0; writes--)
            write_value(sample, &machine);
    }
    for (int part = 1; part <= 2; part++) {
        int64_t sum = 0;
        for (int cell = 0; cell < CELLS; cell++)
            sum += machine.memory[part - 1][cell];
        sample_set_answer(sample, part, sum);
    }
}

/* Each write fixes a few bits to 1, so any two of them overlap. */
static void tangled_writes_meet_the_limit(void **)
{
    struct random random = {1};
    struct buffer text = {0};
    char mask[] = "1111111XXXXXXXXXXXXXXXXXXXXXXXXXXXXX";
    for (int i = 0; i < 3000; i++) {
        random_shuffle(&random, mask, BITS, 1);
        buffer_append_format(&text, "mask = %s\nmem[0] = 1\n", mask);
    }
    struct outcome outcome = solver_run((struct puzzle){2020, 14}, text.data, nullptr);
    assert_non_null(outcome.parts[0]);
    assert_contains(outcome.message, "overlap in too many ways");
    outcome_free(&outcome);
    buffer_free(&text);
}

/* Nine bits float under each mask, and only the last write stores anything but 0. */
static void many_writes_get_more_steps(void **)
{
    struct random random = {1};
    struct buffer text = {0};
    char mask[] = "XXXXXXXXX111111111111100000000000000";
    for (int i = 100'000; i >= 0; i--) {
        random_shuffle(&random, mask, BITS, 1);
        buffer_append_format(&text, "mask = %s\nmem[0] = %d\n", mask, i == 0);
    }
    struct outcome outcome = solver_run((struct puzzle){2020, 14}, text.data, nullptr);
    assert_true(is_same_text(outcome.parts[1], "512"));
    outcome_free(&outcome);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(many_writes_get_more_steps),
    cmocka_unit_test(tangled_writes_meet_the_limit),
};

MODEL(.puzzle = {2020, 14}, .rounds = 400, .generate = generate, EXTRA_TESTS(more))
