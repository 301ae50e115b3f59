/* Sensor Boost, and with it the Intcode machine: random programs against a plain interpreter. */
#include "assembler.h"
#include "base/strings.h"
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>

enum { CELLS = 4096, STEPS = 300, DATA = 120, DATA_CELLS = 8 };

static const int operands[] = {0, 3, 3, 1, 1, 2, 2, 3, 3, 1};

/* Mostly an address in the data, but also one in the code, past the end or below 0. */
static int64_t random_operand(struct random *random)
{
    if (random_next_bool(random, 85))
        return DATA + random_next_int(random, 0, DATA_CELLS + 2);
    return random_next_int(random, -5, 2 * DATA);
}

static int add_instruction(struct random *random, int64_t *code, int at)
{
    int operation = random_next_int(random, 1, 9);
    if (operation == 3 || operation == 4)
        operation = random_next_bool(random, 20) ? operation : 1;
    code[0] = operation;
    for (int i = 1, place = 100; i <= operands[operation]; i++, place *= 10) {
        int mode = i == 3 ? 2 * random_next_int(random, 0, 1) : random_next_int(random, 0, 2);
        code[0] += (random_next_bool(random, 1) ? random_next_int(random, 1, 9) : mode) * place;
        code[i] = random_operand(random);
    }
    if (operation == 9 && code[0] == 109)
        code[1] = random_next_int(random, -4, 4);
    if (operands[operation] == 2 && code[0] / 1000 == 1)
        code[2] = at + 3 + 4 * random_next_int(random, -1, 1);
    return 1 + operands[operation];
}

/* After its random instructions, a program gives the sum of its data. */
static void random_program(struct random *random, int64_t *cells)
{
    int at = 0;
    for (int count = random_next_int(random, 1, 12); count > 0; count--)
        at += add_instruction(random, cells + at, at);
    for (int i = 0; i < DATA_CELLS; i++) {
        cells[DATA + i] = random_next_bool(random, 3) ? INT64_MAX / random_next_int(random, 1, 3)
                                                      : random_next_int(random, -1, 6);
        cells[at++] = 1;
        cells[at++] = DATA + i;
        cells[at++] = DATA;
        cells[at++] = DATA;
    }
    cells[at++] = 4;
    cells[at++] = DATA;
    cells[at] = 99;
}

struct machine {
    int64_t cells[CELLS];
    int64_t at, base, input, output;
    int inputs, outputs;
    bool broken;
    bool too_large; /* for this interpreter */
};

static int64_t *cell(struct machine *m, __int128 address)
{
    m->too_large |= !m->broken && address >= CELLS;
    m->broken |= address < 0 || address >= CELLS;
    return &m->cells[m->broken ? 0 : address];
}

static int64_t *operand(struct machine *m, int index, bool written)
{
    int64_t mode = m->cells[m->at] / (index == 1 ? 100 : index == 2 ? 1000 : 10000) % 10;
    int64_t *given = cell(m, m->at + index);
    m->broken |= mode > 2 || (mode == 1 && written);
    return mode == 1 ? given : cell(m, (__int128)*given + (mode == 2 ? m->base : 0));
}

static void step(struct machine *m, int64_t operation)
{
    int64_t next = m->at + 1 + operands[operation];
    int64_t *first = operand(m, 1, operation == 3);
    if (operands[operation] == 3) {
        __int128 a = *first, b = *operand(m, 2, false);
        __int128 results[] = {[1] = a + b, [2] = a * b, [7] = a < b, [8] = a == b};
        m->broken |= results[operation] != (int64_t)results[operation];
        *operand(m, 3, true) = (int64_t)results[operation];
    } else if (operation == 3) {
        m->broken |= m->inputs++ > 0;
        *first = m->input;
    } else if (operation == 4) {
        m->broken |= m->outputs++ > 0;
        m->output = *first;
    } else if (operation == 9) {
        m->base = m->base + (*first % CELLS);
        m->too_large |= *first != *first % CELLS;
    } else if ((*first != 0) == (operation == 5)) {
        next = *operand(m, 2, false);
    }
    m->at = next;
}

/* Says whether the outcome is known. */
static bool run_part(struct sample *sample, struct machine m, int part)
{
    m.input = part;
    for (int steps = 0; steps < STEPS; steps++) {
        int64_t operation = *cell(&m, m.at) % 100;
        if (!m.broken && operation == 99 && m.outputs == 1)
            sample_set_answer(sample, part, m.output);
        if (m.broken || operation < 1 || operation > 9)
            return !m.too_large;
        step(&m, operation);
    }
    return false;
}

static void generate(struct sample *sample)
{
    struct machine m;
    do {
        string_assign(&sample->parts[0], nullptr);
        string_assign(&sample->parts[1], nullptr);
        m = (struct machine){0};
        random_program(&sample->random, m.cells);
    } while (!run_part(sample, m, 1) || !run_part(sample, m, 2));
    for (int i = 0; i < DATA + DATA_CELLS; i++)
        buffer_append_format(&sample->text, "%" PRId64 "%c", m.cells[i],
                             i + 1 < DATA + DATA_CELLS ? ',' : '\n');
}

static void assembles_every_mode(void **)
{
    struct buffer text = {0};
    assemble(&text, "top: add [end] {-2} [end+1]; jz 0 top\nend: data -7 end\ntext a \\n");
    assert_string_equal(text.data, "2001,7,-2,8,1106,0,0,-7,7,97,32,10\n");
    buffer_free(&text);
}

static void memory_survives_growth(void **)
{
    struct buffer text = {0};
    assemble(&text, "rebase end; fill: add [n] 0 {0}; rebase 1; add [n] 1 [n]; lt [n] 9000 [t];"
                    "jnz [t] fill; sum: rebase -1; add {0} [t] [t]; jnz {0} sum; out [t]; halt;"
                    "n: data 0; t: data 0; end:");
    assert_answers(solver_run((struct puzzle){2019, 9}, text.data, nullptr), "40495500",
                   "40495500");
    buffer_free(&text);
}

static const struct CMUnitTest tests[] = {
    cmocka_unit_test(assembles_every_mode),
    cmocka_unit_test(memory_survives_growth),
};

MODEL(.puzzle = {2019, 9}, .rounds = 1500, .generate = generate, EXTRA_TESTS(tests))
