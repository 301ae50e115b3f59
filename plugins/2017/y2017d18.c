/*
 * 2017 day 18, Duet.
 *
 * The parts differ only in rcv, so a machine runs up to the next one that it cannot serve, and the
 * part decides what follows. What a program does depends only on the values that it receives, not
 * on when they come. So in part 2 each may run until it has to wait.
 */
#include "duet.h"
#include "kit/kit.h"

enum { MAX_SENT = 1 << 22 };

enum stop { AT_RCV, ENDED, OUT_OF_STEPS, OVERFLOW, BY_ZERO, UNCLEAR_SIGN, NO_REGISTER, TOO_MANY };

struct machine {
    const struct kit_run *run;
    const struct duet_program *program;
    int64_t *cells;
    size_t at;
    size_t steps;
    kit_int_list sent;
    size_t received;
};

static struct machine start(const struct kit_run *run, const struct duet_program *program, int id)
{
    return (struct machine){run, program, .cells = duet_cells(run, program, 'p', id)};
}

static enum stop stop_at(struct machine *machine, size_t at, size_t steps, enum stop reason)
{
    machine->at = at;
    machine->steps = steps;
    return reason;
}

/* Runs until the inbox has nothing for an rcv. A remainder counts only if its sign is beyond doubt.
 */
static enum stop resume(struct machine *machine, const kit_int_list *inbox)
{
    const struct duet_program program = *machine->program;
    int64_t *cells = machine->cells;
    size_t steps = machine->steps;
    size_t at = machine->at;
    for (; at < program.count; at++) {
        if (++steps > DUET_STEPS)
            return OUT_OF_STEPS;
        enum duet_operation operation = program.code[at].operation;
        int64_t *x = &cells[program.code[at].x];
        int64_t y = cells[program.code[at].y];
        if (operation == DUET_JGZ) {
            if (*x > 0)
                at += (size_t)y - 1;
        } else if (operation == DUET_SET) {
            *x = y;
        } else if (operation == DUET_ADD || operation == DUET_MUL) {
            *x = operation == DUET_ADD ? kit_checked_add(*x, y) : kit_checked_multiply(*x, y);
            if (*x == KIT_OVERFLOW)
                return stop_at(machine, at, steps, OVERFLOW);
        } else if (operation == DUET_SND) {
            if (machine->sent.count == MAX_SENT)
                return TOO_MANY;
            KIT_PUSH(machine->run, &machine->sent, *x);
        } else if (operation == DUET_RCV) {
            if (machine->received == inbox->count)
                return stop_at(machine, at, steps, AT_RCV);
            if (x >= cells + DUET_REGISTERS)
                return stop_at(machine, at, steps, NO_REGISTER);
            *x = inbox->items[machine->received++];
        } else {
            if (y == 0 || ((*x < 0) != (y < 0) && *x % y != 0))
                return stop_at(machine, at, steps, y == 0 ? BY_ZERO : UNCLEAR_SIGN);
            *x %= y;
        }
    }
    return stop_at(machine, at, steps, ENDED);
}

static void explain(const struct machine *machine, int part, enum stop stop)
{
    const struct kit_run *run = machine->run;
    size_t line = duet_line(run, machine->at);
    if (stop == ENDED)
        kit_report_no_answer(run, part, "the program ends without recovering a sound");
    else if (stop == OUT_OF_STEPS)
        duet_out_of_steps(run, part);
    else if (stop == OVERFLOW)
        duet_overflow(run, part, machine->at);
    else if (stop == BY_ZERO)
        kit_report_no_answer(run, part, "line %zu divides by 0", line);
    else if (stop == UNCLEAR_SIGN)
        kit_report_no_answer(run, part,
                             "line %zu takes a remainder whose sign the rules leave open", line);
    else if (stop == NO_REGISTER)
        kit_report_no_answer(run, part, "line %zu has no register in which to receive", line);
    else
        kit_report_no_answer(run, part, "the program sends beyond this solver's limit of %d values",
                             MAX_SENT);
}

static void part1(const struct kit_run *run, const struct duet_program *program)
{
    static const kit_int_list nothing;
    struct machine machine = start(run, program, 0);
    enum stop stop = resume(&machine, &nothing);
    while (stop == AT_RCV && machine.cells[program->code[machine.at].x] == 0) {
        machine.at++;
        stop = resume(&machine, &nothing);
    }
    if (stop != AT_RCV)
        explain(&machine, 1, stop);
    else if (machine.sent.count == 0)
        kit_report_no_answer(run, 1, "the program recovers a sound before it has played one");
    else
        kit_answer_int(run, 1, machine.sent.items[machine.sent.count - 1]);
}

static void part2(const struct kit_run *run, const struct duet_program *program)
{
    struct machine machines[2] = {start(run, program, 0), start(run, program, 1)};
    size_t sent;
    do {
        sent = machines[1].sent.count;
        for (size_t i = 0; i < 2; i++) {
            enum stop stop = resume(&machines[i], &machines[1 - i].sent);
            if (stop != AT_RCV && stop != ENDED) {
                explain(&machines[i], 2, stop);
                return;
            }
        }
    } while (machines[1].sent.count > sent);
    kit_answer_int(run, 2, (int64_t)sent);
}

static void solve(struct kit_run *run)
{
    struct duet_program program = duet_parse(run, "snd, set, add, mul, mod, rcv or jgz", 'z');
    part1(run, &program);
    part2(run, &program);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .contains = "snd %c",
     .lines = "snd %*\nrcv %*\nset %c %*\nadd %c %*\nmul %c %*\nmod %c %*\njgz %*"},
};

KIT_PUZZLE(.year = 2017, .day = 18, .parts = 2, .title = "Duet")
