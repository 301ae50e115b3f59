/* Sunny with a Chance of Asteroids: tests, of which one may fail for a system, and then a code. */
#include "assembler.h"
#include "support/model.h"

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct buffer source = {0};
    bool fails[10] = {0};
    buffer_append_string(&source, "in [system];");
    for (int tests = random_next_int(random, 0, 4); tests > 0; tests--) {
        int system = random_next_int(random, 0, 9);
        fails[system] = true;
        buffer_append_format(&source, "eq [system] %d [t]; out [t];", system);
    }
    int factor = random_next_int(random, -3, 3);
    buffer_append_format(&source, "mul [system] %d [t]; out [t]; halt; system: data 0; t: data 0",
                         factor);
    assemble(&sample->text, source.data);
    buffer_free(&source);
    if (!fails[1])
        sample_set_answer(sample, 1, factor);
    if (!fails[5])
        sample_set_answer(sample, 2, 5 * factor);
}

MODEL(.puzzle = {2019, 5}, .rounds = 100, .generate = generate)
