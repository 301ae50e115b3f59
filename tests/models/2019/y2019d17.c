/* Set and Forget: a scaffold traced by a random routine, and a robot that obeys the one it gets. */
#include "assembler.h"
#include "support/model.h"

#include <string.h>

enum { SIDE = 41, DUST = 4321 };

/*
 * The five lines of input go 32 cells apart. The relative base is the robot's place in the picture,
 * and a place that it has visited holds -1. There is dust only once all have been visited.
 */
static const char program[] =
    "add [one] [zero] [asleep];"
    "show: add [picture] 0 [t]; jz [t] shown; out [t]; add [show+1] 1 [show+1]; jz 0 show;"
    "shown: jnz [asleep] end;"
    "read: in [t]; add [line] [n] [put+3]; put: add [t] 0 [0]; add [n] 1 [n];"
    "lt 21 [n] [u]; jnz [u] end; eq [t] 10 [u]; jz [u] read;"
    "add 0 0 [n]; add [line] 32 [line]; eq [line] 4160 [u]; jz [u] read;"
    "rebase [start]; add -1 0 {0};"
    "call: add [4000] 0 [t]; jz [t] done; add [call+1] 2 [call+1];"
    "add [t] -64 [t]; mul [t] 32 [t]; add [t] 4000 [word+1];"
    "word: add [0] 0 [t]; add [word+1] 1 [word+1]; lt [t] 48 [u]; jnz [u] move;"
    "lt 57 [t] [u]; jnz [u] turn; mul [n] 10 [n]; add [n] [t] [n]; add [n] -48 [n]; jz 0 word;"
    "turn: eq [t] 82 [u]; mul [u] 2 [u]; add [u] -1 [u]; mul [ahead] [u] [t];"
    "mul [right] [u] [ahead]; mul [t] -1 [right]; jz 0 word;"
    "move: jz [n] moved; add [n] -1 [n]; rebase [ahead]; eq {0} -1 [u]; jnz [u] move;"
    "eq {0} 35 [u]; jz [u] end; add -1 0 {0}; add [unvisited] -1 [unvisited]; jz 0 move;"
    "moved: eq [t] 10 [u]; jz [u] word; jz 0 call;"
    "done: jnz [unvisited] end; out 4321; end: halt;"
    "one: data 1; zero: data 0; asleep: data 0; t: data 0; u: data 0; n: data 0; line: data 4000;";

struct move {
    int right_turns, steps;
};

/* Fails if the way leaves the area or retraces a step. Moves are even, so ways never touch. */
static bool trace(struct random *random, char (*area)[SIDE], int facing)
{
    struct move functions[3][3];
    int lengths[3];
    for (int f = 0; f < 3; f++) {
        lengths[f] = random_next_int(random, 1, 3);
        for (int i = 0; i < 3; i++) {
            functions[f][i].right_turns =
                random_next_bool(random, 10) ? 0 : 1 + 2 * random_next_int(random, 0, 1);
            functions[f][i].steps =
                2 * random_next_int(random, 1, random_next_bool(random, 20) ? 6 : 2);
        }
    }
    memset(area, '.', SIDE * sizeof *area);
    int x = SIDE / 2, y = SIDE / 2;
    for (int calls = random_next_int(random, 1, 10); calls > 0; calls--) {
        int f = random_next_int(random, 0, 2);
        for (const struct move *move = functions[f]; move < functions[f] + lengths[f]; move++) {
            facing = (facing + move->right_turns) % 4;
            for (int i = 0; i < move->steps; i++) {
                x += (facing == 0) - (facing == 2);
                y += (facing == 1) - (facing == 3);
                if (x < 0 || x >= SIDE || y < 0 || y >= SIDE || (i % 2 == 0 && area[y][x] == '#'))
                    return false;
                area[y][x] = '#';
            }
        }
    }
    return true;
}

static void generate(struct sample *sample)
{
    static const int offsets[] = {1, SIDE + 1, -1, -SIDE - 1};
    char area[SIDE][SIDE];
    int facing = random_next_int(&sample->random, 0, 3);
    while (!trace(&sample->random, area, facing))
        continue;
    area[SIDE / 2][SIDE / 2] = ">v<^"[facing];

    int unvisited = 0, alignment = 0;
    struct buffer source = {0};
    buffer_append_format(&source, "%s picture:;", program);
    for (int y = 0; y < SIDE; y++) {
        buffer_append_format(&source, "text %.*s\\n;", SIDE, area[y]);
        for (int x = 0; x < SIDE; x++) {
            unvisited += area[y][x] == '#';
            if (x % (SIDE - 1) && y % (SIDE - 1) && area[y][x] != '.' && area[y][x - 1] != '.' &&
                area[y][x + 1] != '.' && area[y - 1][x] != '.' && area[y + 1][x] != '.')
                alignment += x * y;
        }
    }
    buffer_append_format(&source,
                         "data 10 0; start: data picture+%d; ahead: data %d; right: data %d;"
                         "unvisited: data %d",
                         SIDE / 2 * (SIDE + 2), offsets[facing], offsets[(facing + 1) % 4],
                         unvisited);
    assemble(&sample->text, source.data);
    buffer_free(&source);
    sample_set_answer(sample, 1, alignment);
    sample_set_answer(sample, 2, DUST);
}

MODEL(.puzzle = {2019, 17}, .rounds = 80, .generate = generate)
