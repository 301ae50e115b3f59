/* Giant Squid, with the game played a number at a time. Small inputs only. */
#include "support/model.h"

enum { SIDE = 5, CELLS = SIDE * SIDE, BOARDS = 4, MARKED = -1 };

/* Marks a number, and returns the score if the board has won, or else -1. */
static int play(int *board, int number)
{
    int sum = 0;
    int rows[SIDE] = {0};
    int columns[SIDE] = {0};
    bool won = false;
    for (int i = 0; i < CELLS; i++) {
        if (board[i] == number || board[i] == MARKED) {
            board[i] = MARKED;
            won |= ++rows[i / SIDE] == SIDE;
            won |= ++columns[i % SIDE] == SIDE;
        } else {
            sum += board[i];
        }
    }
    return won ? sum * number : -1;
}

static void answer(struct sample *sample, int boards[BOARDS][CELLS], const int *draws, int turns)
{
    enum { NONE = -1, SEVERAL = -2 };
    bool done[BOARDS] = {0};
    int first = NONE;
    int last = NONE;
    for (int turn = 0; turn < turns; turn++) {
        int now = NONE;
        for (int i = 0; i < BOARDS; i++) {
            int score = done[i] ? -1 : play(boards[i], draws[turn]);
            if (score >= 0) {
                done[i] = true;
                now = now == NONE || now == score ? score : SEVERAL;
            }
        }
        first = first == NONE ? now : first;
        last = now == NONE ? last : now;
    }
    if (first >= 0)
        sample_set_answer(sample, 1, first);
    if (last >= 0)
        sample_set_answer(sample, 2, last);
}

/* Numbers repeat, both in the draws and on a board. */
static void generate(struct sample *sample)
{
    int draws[40];
    int turns = random_next_int(&sample->random, 1, LENGTH(draws));
    int highest = random_next_int(&sample->random, 1, 30);
    for (int i = 0; i < turns; i++) {
        draws[i] = random_next_int(&sample->random, 0, highest);
        buffer_append_format(&sample->text, "%d%c", draws[i], i + 1 < turns ? ',' : '\n');
    }
    int boards[BOARDS][CELLS];
    for (int board = 0; board < BOARDS; board++) {
        buffer_append_string(&sample->text, "\n");
        for (int i = 0; i < CELLS; i++) {
            boards[board][i] = random_next_int(&sample->random, 0, highest);
            buffer_append_format(&sample->text, "%2d%c", boards[board][i],
                                 (i + 1) % SIDE ? ' ' : '\n');
        }
    }
    answer(sample, boards, draws, turns);
}

MODEL(.puzzle = {2021, 4}, .rounds = 300, .generate = generate)
