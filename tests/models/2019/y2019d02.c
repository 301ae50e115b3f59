/* 1202 Program Alarm, with every pair tried on a chain of sums and products. */
#include "base/strings.h"
#include "support/model.h"

#include <inttypes.h>

enum { WANTED = 19'690'720, MOST_LINKS = 5, VALUES = 110, CELLS = VALUES + MOST_LINKS + 3 };
enum { FACTOR = CELLS - 2, OFFSET = CELLS - 1 };

/* The first instruction only holds the noun and the verb, and the last adds the offset. */
struct chain {
    int64_t cells[CELLS];
    int length;
};

static int64_t output_of(const struct chain *chain, int noun, int verb)
{
    int64_t values[CELLS] = {0};
    values[1] = noun;
    values[2] = verb;
    values[FACTOR] = chain->cells[FACTOR];
    values[OFFSET] = chain->cells[OFFSET];
    for (int i = 1; i <= chain->length; i++) {
        const int64_t *code = &chain->cells[4 * i];
        int64_t a = values[code[1]], b = values[code[2]];
        values[code[3]] = code[0] == 1 ? a + b : a * b;
    }
    return values[0];
}

static struct chain random_chain(struct random *random)
{
    static const int sources[] = {1, 2, FACTOR, FACTOR};
    struct chain chain = {{1, 0, 0, 3}, random_next_int(random, 2, MOST_LINKS + 1)};
    chain.cells[FACTOR] = random_next_int(random, 0, 150);
    for (int i = 1; i <= chain.length; i++) {
        int64_t *code = &chain.cells[4 * i];
        bool last = i == chain.length;
        code[0] = last ? 1 : random_next_int(random, 1, 2);
        code[1] = i == 1 ? 1 : VALUES + i - 1;
        code[2] = last ? OFFSET : sources[random_next_int(random, 0, 3)];
        code[3] = last ? 0 : VALUES + i;
    }
    chain.cells[4 * chain.length + 4] = 99;
    int noun = random_next_int(random, 0, 110);
    chain.cells[OFFSET] = WANTED - output_of(&chain, noun, random_next_int(random, 0, 99));
    return chain;
}

static void generate(struct sample *sample)
{
    struct chain chain = random_chain(&sample->random);
    for (int i = 0; i < CELLS; i++)
        buffer_append_format(&sample->text, "%" PRId64 "%c", chain.cells[i],
                             i + 1 < CELLS ? ',' : '\n');
    sample_set_answer(sample, 1, output_of(&chain, 12, 2));
    int found = 0;
    for (int pair = 0; pair < 10000; pair++)
        if (output_of(&chain, pair / 100, pair % 100) == WANTED && found++ == 0)
            sample_set_answer(sample, 2, pair);
    if (found > 1)
        string_assign(&sample->parts[1], nullptr);
}

MODEL(.puzzle = {2019, 2}, .rounds = 60, .generate = generate)
