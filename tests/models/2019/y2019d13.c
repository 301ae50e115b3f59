/* Care Package, with a game that ends as soon as the paddle is not under the wandering ball. */
#include "assembler.h"
#include "support/model.h"

enum { WIDTH = 4, HEIGHT = 3, CELLS = WIDTH * HEIGHT, BLOCK = 2 };

static void draw(struct buffer *source, int cell, int tile)
{
    buffer_append_format(source, "out %d; out %d; out %d;", cell % WIDTH, cell / WIDTH, tile);
}

static void move_ball(struct buffer *source, int x)
{
    buffer_append_format(source,
                         "out [paddle]; out 9; out 3; out %d; out 8; out 4; in [t];"
                         "add [paddle] [t] [paddle]; eq [paddle] %d [t]; jz [t] end;",
                         x, x);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct buffer source = {0};
    int tiles[CELLS] = {0};
    buffer_append_string(&source, "add [one] [zero] [unpaid];");
    for (int i = random_next_int(random, 0, 20); i > 0; i--) {
        int cell = random_next_int(random, 0, CELLS - 1);
        tiles[cell] = random_next_int(random, 0, BLOCK);
        draw(&source, cell, tiles[cell]);
    }
    buffer_append_string(&source, "jnz [unpaid] end; out -1; out 0; out 0;");
    int blocks = 0, score = 0, x = 20;
    bool won = true;
    for (int cell = 0; cell < CELLS; cell++) {
        if (tiles[cell] != BLOCK)
            continue;
        int step = random_next_bool(random, 4) ? 2 : random_next_int(random, -1, 1);
        won &= step != 2;
        move_ball(&source, x += step);
        draw(&source, cell, 0);
        score += random_next_int(random, 1, 3);
        buffer_append_format(&source, "out -1; out 0; out %d;", score);
        blocks++;
    }
    buffer_append_string(
        &source,
        "end: halt; one: data 1; zero: data 0; unpaid: data 0; t: data 0; paddle: data 20");
    assemble(&sample->text, source.data);
    buffer_free(&source);
    sample_set_answer(sample, 1, blocks);
    if (won)
        sample_set_answer(sample, 2, score);
}

MODEL(.puzzle = {2019, 13}, .rounds = 150, .generate = generate)
