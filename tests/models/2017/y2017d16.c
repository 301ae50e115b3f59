/* Permutation Promenade, danced move by move. */
#include "support/model.h"

#include <string.h>

struct move {
    char kind;
    int a;
    int b;
};

static void perform(char *line, int programs, struct move move)
{
    char old[27];
    memcpy(old, line, sizeof old);
    if (move.kind == 's') {
        for (int i = 0; i < programs; i++)
            line[(i + move.a) % programs] = old[i];
        return;
    }
    int a = move.kind == 'x' ? move.a : (int)(strchr(line, 'a' + move.a) - line);
    int b = move.kind == 'x' ? move.b : (int)(strchr(line, 'a' + move.b) - line);
    line[a] = old[b];
    line[b] = old[a];
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int programs = random_next_int(random, 1, 26);
    int dances = random_next_int(random, 1, 40);
    parameter_values_set(&sample->params, "programs", programs, 0);
    parameter_values_set(&sample->params, "dances", dances, 0);

    struct move moves[30];
    int count = random_next_int(random, 1, 30);
    for (int i = 0; i < count; i++) {
        struct move *move = &moves[i];
        move->kind = "sxp"[random_next_int(random, 0, 2)];
        move->a = random_next_int(random, 0, programs - (move->kind != 's'));
        move->b = random_next_int(random, 0, programs - 1);
        if (move->kind == 's')
            buffer_append_format(&sample->text, "s%d", move->a);
        else if (move->kind == 'x')
            buffer_append_format(&sample->text, "x%d/%d", move->a, move->b);
        else
            buffer_append_format(&sample->text, "p%c/%c", 'a' + move->a, 'a' + move->b);
        buffer_append_string(&sample->text, i + 1 < count ? "," : "\n");
    }

    char line[27] = "abcdefghijklmnopqrstuvwxyz";
    line[programs] = '\0';
    for (int dance = 0; dance < dances; dance++) {
        for (int i = 0; i < count; i++)
            perform(line, programs, moves[i]);
        if (dance == 0)
            sample->parts[0] = strdup(line);
    }
    sample->parts[1] = strdup(line);
}

MODEL(.puzzle = {2017, 16}, .rounds = 200, .generate = generate)
