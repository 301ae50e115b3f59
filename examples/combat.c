/*
 * 2020 day 22, by direct simulation. This example plugin also reads a parameter, rejects invalid
 * input, reports why a part has no answer, and recognizes its puzzle's inputs.
 */
#include <adventd.h>

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CARDS = 64 }; /* in both decks together */

struct deck {
    unsigned char count;
    unsigned char cards[MAX_CARDS]; /* unused elements are 0, so memcmp() can compare decks */
};

struct game {
    struct deck decks[2];
};

/* Parses `text` into `game`. Returns 0 on success, or the number of the first invalid line. */
static size_t parse_decks(const char *text, struct game *game)
{
    size_t line = 1;
    int player = -1;
    for (const char *cursor = text; *cursor; cursor = strchr(cursor, '\n') + 1, line++) {
        char *end = NULL;
        long card = isdigit((unsigned char)*cursor) ? strtol(cursor, &end, 10) : 0;
        if (player < 1 && strncmp(cursor, player < 0 ? "Player 1:\n" : "Player 2:\n", 10) == 0)
            player++;
        else if (player >= 0 && card >= 1 && card <= 255 && *end == '\n' &&
                 game->decks[0].count + game->decks[1].count < MAX_CARDS)
            game->decks[player].cards[game->decks[player].count++] = (unsigned char)card;
        else if (*cursor != '\n')
            return line;
    }
    return player == 1 ? 0 : line;
}

static unsigned char draw_card(struct deck *deck)
{
    unsigned char card = deck->cards[0];
    memmove(deck->cards, deck->cards + 1, --deck->count);
    deck->cards[deck->count] = 0;
    return card;
}

static struct deck copy_top_cards(const struct deck *deck, unsigned char count)
{
    struct deck top = {.count = count};
    memcpy(top.cards, deck->cards, count);
    return top;
}

/*
 * Returns the index of the winner, or -1 if a state repeats. Brent's cycle detection saves the
 * state at each power-of-two round, so it finds every cycle, though not at its first repetition.
 */
static int play_game(struct game *game, bool recursive, int64_t *rounds_left)
{
    struct deck *decks = game->decks;
    struct game saved = *game;
    for (int64_t round = 1; decks[0].count && decks[1].count && --*rounds_left >= 0; round++) {
        unsigned char drawn[] = {draw_card(&decks[0]), draw_card(&decks[1])};
        int winner = drawn[1] > drawn[0];
        if (recursive && decks[0].count >= drawn[0] && decks[1].count >= drawn[1]) {
            struct game subgame = {
                {copy_top_cards(&decks[0], drawn[0]), copy_top_cards(&decks[1], drawn[1])}};
            winner = play_game(&subgame, true, rounds_left) == 1;
        }
        decks[winner].cards[decks[winner].count++] = drawn[winner];
        decks[winner].cards[decks[winner].count++] = drawn[!winner];
        if (memcmp(game, &saved, sizeof saved) == 0)
            return -1;
        if ((round & (round - 1)) == 0)
            saved = *game;
    }
    return decks[0].count == 0;
}

static int64_t compute_score(const struct deck *deck)
{
    int64_t sum = 0;
    for (int i = 0; i < deck->count; i++)
        sum += deck->cards[i] * (deck->count - i);
    return sum;
}

static void solve(const struct adventd_host *host, const char *text, size_t length)
{
    (void)length; /* `text` is also NUL-terminated */
    struct game start = {0};
    size_t line = parse_decks(text, &start);
    if (line) {
        host->reject(host, line, 0, "expected two decks of at most 64 cards from 1 to 255");
        return;
    }
    for (int part = 1; part <= 2; part++) {
        struct game game = start;
        int64_t rounds_left = host->param(host, "rounds");
        int winner = play_game(&game, part == 2, &rounds_left);
        if (rounds_left < 0)
            host->no_answer(host, part, "the game is too long; increase the parameter rounds");
        else if (winner < 0)
            host->no_answer(host, part, "the game repeats, and this solver does not score that");
        else
            host->answer_int(host, part, compute_score(&game.decks[winner]));
    }
}

static int recognize(const struct adventd_host *host, const char *text, size_t length)
{
    (void)host;
    (void)length;
    return strncmp(text, "Player 1:\n", 10) == 0 ? ADVENTD_CERTAINLY : ADVENTD_UNLIKE;
}

const struct adventd_descriptor *adventd_plugin(void)
{
    static const struct adventd_param params[] = {
        {sizeof *params, "rounds", "how many rounds a part may take", 1000000000, 1, INT64_MAX},
    };
    static const struct adventd_descriptor descriptor = {
        .size = sizeof descriptor,
        .abi_version = ADVENTD_ABI_VERSION,
        .flags = ADVENTD_STATELESS,
        .year = 2020,
        .day = 22,
        .parts = 2,
        .param_count = sizeof params / sizeof *params,
        .params = params,
        .title = "Crab Combat",
        .solve = solve,
        .recognize = recognize,
    };
    return &descriptor;
}
