/* Marble Mania, on a ring of linked marbles. */
#include "support/model.h"

enum { MAX_PLAYERS = 100, MAX_MARBLE = 1500, FACTOR = 100 };

struct marble {
    int left;
    int right;
};

static int64_t high_score(int players, int last)
{
    static struct marble ring[MAX_MARBLE * FACTOR + 1];
    int64_t scores[MAX_PLAYERS] = {0};
    int64_t highest = 0;
    ring[0] = (struct marble){0, 0};
    for (int marble = 1, current = 0; marble <= last; marble++) {
        if (marble % 23 != 0) {
            int left = ring[current].right;
            ring[marble] = (struct marble){left, ring[left].right};
            ring[ring[left].right].left = marble;
            current = ring[left].right = marble;
            continue;
        }
        for (int i = 0; i < 7; i++)
            current = ring[current].left;
        int64_t score = scores[marble % players] += marble + current;
        highest = score > highest ? score : highest;
        ring[ring[current].left].right = ring[current].right;
        ring[ring[current].right].left = ring[current].left;
        current = ring[current].right;
    }
    return highest;
}

static void generate(struct sample *sample)
{
    int players = random_next_int(&sample->random, 1, sample->round % 2 ? 3 : MAX_PLAYERS);
    int last = random_next_int(&sample->random, 0, sample->round % 3 ? 100 : MAX_MARBLE);
    buffer_append_format(&sample->text, "%d players; last marble is worth %d points\n", players,
                         last);
    sample_set_answer(sample, 1, high_score(players, last));
    sample_set_answer(sample, 2, high_score(players, last * FACTOR));
}

MODEL(.puzzle = {2018, 9}, .rounds = 100, .generate = generate)
