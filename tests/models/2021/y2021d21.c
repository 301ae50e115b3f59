/* Dirac Dice, with both players in one state, from each of the hundred starts. */
#include "support/model.h"

enum { SPACES = 10, GOAL = 21 };

/* Of the player to move, and of the other. */
struct wins {
    int64_t mine;
    int64_t theirs;
};

/* Spaces count from 0 here. */
static struct wins play(int my_space, int my_score, int their_space, int their_score)
{
    static struct wins known[SPACES][GOAL][SPACES][GOAL];
    if (their_score >= GOAL)
        return (struct wins){0, 1};
    struct wins *wins = &known[my_space][my_score][their_space][their_score];
    if (wins->mine + wins->theirs > 0)
        return *wins;
    for (int rolls = 0; rolls < 27; rolls++) {
        int space = (my_space + 3 + rolls / 9 + rolls / 3 % 3 + rolls % 3) % SPACES;
        struct wins next = play(their_space, their_score, space, my_score + space + 1);
        wins->mine += next.theirs;
        wins->theirs += next.mine;
    }
    return *wins;
}

static void generate(struct sample *sample)
{
    int spaces[2] = {(int)sample->round % SPACES, (int)sample->round / SPACES % SPACES};
    for (int i = 0; i < 2; i++)
        buffer_append_format(&sample->text, "Player %d starting position: %d\n", i + 1,
                             spaces[i] + 1);
    struct wins wins = play(spaces[0], 0, spaces[1], 0);
    sample_set_answer(sample, 2, MAX(wins.mine, wins.theirs));

    int64_t scores[2] = {0};
    int rolls = 0;
    for (; scores[0] < 1000 && scores[1] < 1000; rolls++) {
        int player = rolls / 3 % 2;
        spaces[player] = (spaces[player] + rolls % 100 + 1) % SPACES;
        scores[player] += rolls % 3 == 2 ? spaces[player] + 1 : 0;
    }
    sample_set_answer(sample, 1, MIN(scores[0], scores[1]) * rolls);
}

MODEL(.puzzle = {2021, 21}, .rounds = 100, .generate = generate)
