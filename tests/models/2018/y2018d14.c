/* Chocolate Charts, on a whole scoreboard that grows by one sum at a time. */
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

enum { RECIPES = 1'000'000, SCORES = 10 };

static char *scoreboard(void)
{
    char *board = calloc(RECIPES + SCORES + 2, 1);
    assert_non_null(board);
    size_t size = 0;
    board[size++] = '3';
    board[size++] = '7';
    for (size_t first = 0, second = 1; size < RECIPES + SCORES;) {
        int sum = board[first] - '0' + board[second] - '0';
        if (sum >= 10)
            board[size++] = '1';
        board[size++] = (char)('0' + sum % 10);
        first += (size_t)(board[first] - '0') + 1;
        second += (size_t)(board[second] - '0') + 1;
        while (first >= size)
            first -= size;
        while (second >= size)
            second -= size;
    }
    return board;
}

static char *digits(const char *from, int count)
{
    char *copy = strndup(from, (size_t)count);
    assert_non_null(copy);
    return copy;
}

/* The input is cut from the board. A long one is beyond the limit of part 1. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    char *board = scoreboard();
    const char *from = board + random_next_int(random, 0, (RECIPES - 64) >> sample->round % 4 * 4);
    int length =
        sample->round % 3 ? random_next_int(random, 1, 6) : random_next_int(random, 20, 64);
    char *wish = digits(from, length);
    buffer_append_format(&sample->text, "%s\n", wish);
    if (length <= 6)
        sample->parts[0] = digits(board + strtol(wish, nullptr, 10), SCORES);
    sample_set_answer(sample, 2, strstr(board, wish) - board);
    free(wish);
    free(board);
}

MODEL(.puzzle = {2018, 14}, .rounds = 12, .generate = generate)
