/* Passage Pathing, with every path walked. Small inputs only. */
#include "support/model.h"

enum { START, END, FIRST_BIG = 5, CAVES = 8 };
static const char *const names[CAVES] = {"start", "end", "a", "starts", "zz", "A", "END", "Q"};

struct caves {
    bool linked[CAVES][CAVES];
    int paths;
    bool endless;
};

static bool adjoins_big(const struct caves *caves, int cave)
{
    for (int other = FIRST_BIG; other < CAVES; other++)
        if (caves->linked[cave][other])
            return true;
    return false;
}

/* A path is `paced` once it has been where it could go to and fro between two big caves. */
static void walk(struct caves *caves, int from, unsigned visited, bool may_repeat, bool paced)
{
    if (from == END) {
        caves->paths++;
        caves->endless |= paced;
        return;
    }
    for (int to = END; to < CAVES && !caves->endless; to++) {
        bool again = visited >> to & 1;
        unsigned then = visited | 1U << to;
        if (!caves->linked[from][to])
            continue;
        if (to < FIRST_BIG && (!again || may_repeat))
            walk(caves, to, then & ((1U << FIRST_BIG) - 1), may_repeat && !again, paced);
        else if (to >= FIRST_BIG && !again) /* big caves are marked until the next small one */
            walk(caves, to, then, may_repeat, paced || adjoins_big(caves, to));
    }
}

static void generate(struct sample *sample)
{
    struct caves caves = {0};
    int count = random_next_int(&sample->random, 2, 14);
    for (int i = 0; i < count; i++) {
        int a = i <= END ? i : random_next_int(&sample->random, 0, CAVES - 1);
        int b = random_next_int(&sample->random, 0, CAVES - 1);
        if (a >= FIRST_BIG && sample->round % 2)
            b = random_next_int(&sample->random, 0, FIRST_BIG - 1);
        caves.linked[a][b] = caves.linked[b][a] = true;
        buffer_append_format(&sample->text, "%s-%s\n", names[a], names[b]);
    }
    for (int part = 1; part <= 2; part++) {
        caves.paths = 0;
        walk(&caves, START, 0, part == 2, false);
        if (!caves.endless)
            sample_set_answer(sample, part, caves.paths);
    }
}

MODEL(.puzzle = {2021, 12}, .rounds = 300, .generate = generate)
