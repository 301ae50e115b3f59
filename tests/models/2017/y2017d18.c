/* Duet, with programs that jump only forward, and that take turns after each instruction. */
#include "support/model.h"

enum { LINES = 24, REGISTERS = 3, LARGEST = 5 };
enum operation { SET, ADD, MUL, MOD, JGZ, SND, RCV };

struct line {
    enum operation operation;
    int x;
    int y; /* from REGISTERS on it is a number, which counts from 1 */
};

struct machine {
    int64_t registers[REGISTERS];
    int at;
    int64_t sent[LINES];
    int sent_count;
    int received;
};

/* Does all but rcv. */
static void step(struct machine *machine, struct line line)
{
    int64_t *x = &machine->registers[line.x];
    int64_t y = line.y < REGISTERS ? machine->registers[line.y] : line.y - REGISTERS + 1;
    machine->at += line.operation == JGZ && *x > 0 ? (int)y : 1;
    if (line.operation == SND)
        machine->sent[machine->sent_count++] = *x;
    else if (line.operation == SET)
        *x = y;
    else if (line.operation == ADD)
        *x += y;
    else if (line.operation == MUL)
        *x *= y;
    else if (line.operation == MOD)
        *x %= y;
}

static void part1(struct sample *sample, const struct line *lines)
{
    struct machine machine = {0};
    while (machine.at < LINES) {
        struct line line = lines[machine.at];
        if (line.operation == RCV && machine.registers[line.x] != 0) {
            if (machine.sent_count > 0)
                sample_set_answer(sample, 1, machine.sent[machine.sent_count - 1]);
            return;
        }
        step(&machine, line);
    }
}

static void part2(struct sample *sample, const struct line *lines)
{
    struct machine machines[2] = {{.registers = {0}}, {.registers = {1}}};
    for (int turn = 0; turn < 4 * LINES; turn++) {
        struct machine *machine = &machines[turn % 2];
        const struct machine *other = &machines[1 - turn % 2];
        if (machine->at >= LINES)
            continue;
        struct line line = lines[machine->at];
        if (line.operation == RCV && machine->received == other->sent_count)
            continue;
        if (line.operation == RCV)
            machine->registers[line.x] = other->sent[machine->received++];
        step(machine, line);
    }
    sample_set_answer(sample, 2, machines[1].sent_count);
}

static void generate(struct sample *sample)
{
    static const char *const names[] = {"set", "add", "mul", "mod", "jgz", "snd", "rcv"};
    static const enum operation mix[] = {SET, ADD, MUL, MOD, JGZ, JGZ, SND, SND, SND, RCV, RCV};
    struct random *random = &sample->random;
    struct line lines[LINES];
    for (struct line *line = lines; line < lines + LINES; line++) {
        line->operation = mix[random_next_int(random, 0, LENGTH(mix) - 1)];
        line->x = random_next_int(random, 0, REGISTERS - 1);
        line->y = random_next_int(random, line->operation <= ADD ? 0 : REGISTERS, LARGEST);
        buffer_append_format(&sample->text, "%s %c", names[line->operation], 'p' + line->x);
        if (line->operation < SND)
            buffer_append_format(&sample->text, " %c",
                                 line->y < REGISTERS ? 'p' + line->y : '1' + line->y - REGISTERS);
        buffer_append_string(&sample->text, "\n");
    }
    part1(sample, lines);
    part2(sample, lines);
}

MODEL(.puzzle = {2017, 18}, .rounds = 500, .generate = generate)
