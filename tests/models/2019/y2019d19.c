/* Tractor Beam, between two slopes, with every point and every place for the ship tried. */
#include "assembler.h"
#include "support/model.h"

enum { AREA = 50, SHIP = 100, REACH = 700 };

/* It pulls where `low` * x * x <= 100 * y * y <= `high` * x * x. */
static const char program[] =
    "in [x]; in [y]; mul [x] [x] [x]; mul [y] [y] [y]; mul [y] 100 [y];"
    "mul [x] [low] [t]; lt [y] [t] [t]; jnz [t] no; mul [x] [high] [t]; lt [t] [y] [t]; jnz [t] no;"
    "out 1; halt; no: out 0; halt; x: data 0; y: data 0; t: data 0;";

struct beam {
    int64_t low, high;
};

static bool pulls(struct beam beam, int64_t x, int64_t y)
{
    return beam.low * x * x <= 100 * y * y && 100 * y * y <= beam.high * x * x;
}

/* The beam is convex, so the corners decide. */
static bool fits(struct beam beam, int x, int y)
{
    return pulls(beam, x, y + SHIP - 1) && pulls(beam, x + SHIP - 1, y) && pulls(beam, x, y) &&
           pulls(beam, x + SHIP - 1, y + SHIP - 1);
}

static void generate(struct sample *sample)
{
    struct beam beam = {.low = random_next_int(&sample->random, 0, 150)};
    beam.high = 2 * beam.low + random_next_int(&sample->random, 50, 200);
    struct buffer source = {0};
    buffer_append_format(&source, "%s low: data %d; high: data %d", program, (int)beam.low,
                         (int)beam.high);
    assemble(&sample->text, source.data);
    buffer_free(&source);

    int count = 0, least = 2 * REACH * REACH;
    for (int i = 0; i < AREA * AREA; i++)
        count += pulls(beam, i % AREA, i / AREA);
    sample_set_answer(sample, 1, count);
    for (int y = 0; y * y < least; y++) {
        for (int x = 0; x * x + y * y < least; x++) {
            if (fits(beam, x, y)) {
                least = x * x + y * y;
                sample_set_answer(sample, 2, x * 10000 + y);
            }
        }
    }
}

MODEL(.puzzle = {2019, 19}, .rounds = 30, .generate = generate)
