/* The wrist device, which goes by the letters of each opcode's name. */
#ifndef PLAIN_DEVICE_H
#define PLAIN_DEVICE_H

#include "support/model.h"

#include <assert.h>

enum { PLAIN_REGISTERS = 6, PLAIN_LINES = 48 };

struct plain_line {
    const char *name;
    int64_t a;
    int64_t b;
    int64_t c;
};

struct plain_program {
    int pointer;
    int length;
    struct plain_line lines[PLAIN_LINES];
};

static inline int64_t plain_result(struct plain_line line, const int64_t *registers)
{
    const char *name = line.name;
    assert(name);
    if (name[0] == 's')
        return name[3] == 'r' ? registers[line.a] : line.a;
    int64_t a = name[2] == 'i' ? line.a : registers[line.a];
    int64_t b = name[3] == 'i' ? line.b : registers[line.b];
    switch (name[0]) {
    case 'a':
        return a + b;
    case 'm':
        return a * b;
    case 'b':
        return name[1] == 'a' ? a & b : a | b;
    case 'g':
        return a > b;
    default:
        return a == b;
    }
}

/* Runs one line, and returns the number of the next. */
static inline int64_t plain_step(const struct plain_program *program, int64_t at,
                                 int64_t *registers)
{
    registers[program->pointer] = at;
    registers[program->lines[at].c] = plain_result(program->lines[at], registers);
    return registers[program->pointer] + 1;
}

/* Prints the program, with operands that commute in either order. */
static inline void plain_print(struct sample *sample, const struct plain_program *program)
{
    buffer_append_format(&sample->text, "#ip %d\n", program->pointer);
    for (int i = 0; i < program->length; i++) {
        struct plain_line line = program->lines[i];
        bool commutes = line.name[3] == 'r' && line.name[2] != 'i' && line.name[2] != 't' &&
                        line.name[0] != 'g';
        bool swap = commutes && random_next_bool(&sample->random, 50);
        buffer_append_format(&sample->text, "%s %d %d %d\n", line.name,
                             (int)(swap ? line.b : line.a), (int)(swap ? line.a : line.b),
                             (int)line.c);
    }
}

#endif
