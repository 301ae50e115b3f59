/* Electromagnetic Moat, building every bridge. */
#include "support/model.h"

enum { MOST = 12 };

struct pile {
    int ports[MOST][2];
    int count;
    int strongest;
    int longest;
    int longest_strength;
};

static void build(struct pile *pile, int port, unsigned used, int length, int strength)
{
    if (strength > pile->strongest)
        pile->strongest = strength;
    if (length > pile->longest || (length == pile->longest && strength > pile->longest_strength)) {
        pile->longest = length;
        pile->longest_strength = strength;
    }
    for (int i = 0; i < pile->count; i++) {
        int sum = pile->ports[i][0] + pile->ports[i][1];
        if (!(used >> i & 1) && (pile->ports[i][0] == port || pile->ports[i][1] == port))
            build(pile, sum - port, used | 1U << i, length + 1, strength + sum);
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct pile pile = {.count = random_next_int(random, 1, MOST)};
    int types = random_next_int(random, pile.count / 2, pile.count);
    for (int i = 0; i < pile.count; i++) {
        for (int side = 0; side < 2; side++) {
            int type = random_next_int(random, 0, types);
            pile.ports[i][side] = type * type;
        }
        buffer_append_format(&sample->text, "%d/%d\n", pile.ports[i][0], pile.ports[i][1]);
    }
    build(&pile, 0, 0, 0, 0);
    if (pile.longest > 0) {
        sample_set_answer(sample, 1, pile.strongest);
        sample_set_answer(sample, 2, pile.longest_strength);
    }
}

MODEL(.puzzle = {2017, 24}, .rounds = 1000, .generate = generate)
