/*
 * 2021 day 21, Dirac Dice.
 *
 * The players do not affect each other until one has won. So each is followed alone, to count the
 * universes in which they win on a turn and those in which they play on. A player wins the game
 * in each pairing of a universe of the first kind with one of the other player's of the second.
 */
#include "kit/kit.h"

enum { PLAYERS = 2, SPACES = 10, SIDES = 100, PRACTICE_GOAL = 1000, GOAL = 21 };

/* Universes of one player, by the number of turns taken. Each turn scores at least 1. */
struct prospects {
    int64_t winning[GOAL + 1];
    int64_t playing[GOAL + 1];
};

static void parse(struct kit_run *run, unsigned starts[PLAYERS])
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "Player 1 starting position: ");
    starts[0] = (unsigned)kit_parse_int(&scan, 1, SPACES);
    kit_expect_literal(&scan, "\n");
    kit_expect_literal(&scan, "Player 2 starting position: ");
    starts[1] = (unsigned)kit_parse_int(&scan, 1, SPACES);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
}

static unsigned advanced(unsigned space, unsigned steps)
{
    return (space - 1 + steps) % SPACES + 1;
}

static int64_t part1(const unsigned starts[PLAYERS])
{
    unsigned spaces[PLAYERS] = {starts[0], starts[1]};
    int64_t scores[PLAYERS] = {0};
    unsigned rolls = 0;
    for (unsigned player = 0;; player = !player) {
        for (int i = 0; i < 3; i++)
            spaces[player] = advanced(spaces[player], rolls++ % SIDES + 1);
        scores[player] += spaces[player];
        if (scores[player] >= PRACTICE_GOAL)
            return scores[!player] * rolls;
    }
}

/* Universes by score and space. */
struct spread {
    int64_t counts[GOAL][SPACES + 1];
};

static struct spread take_turn(const struct spread *before, int64_t *winning, int64_t *playing)
{
    static const int64_t ways[] = {[3] = 1, 3, 6, 7, 6, 3, 1}; /* by the sum of three rolls */
    struct spread after = {0};
    for (unsigned score = 0; score < GOAL; score++) {
        for (unsigned from = 1; from <= SPACES; from++) {
            int64_t count = before->counts[score][from];
            for (unsigned sum = 3; count > 0 && sum < KIT_LENGTH(ways); sum++) {
                unsigned to = advanced(from, sum);
                *(score + to < GOAL ? playing : winning) += count * ways[sum];
                if (score + to < GOAL)
                    after.counts[score + to][to] += count * ways[sum];
            }
        }
    }
    return after;
}

static struct prospects prospects_from(unsigned start)
{
    struct prospects prospects = {.playing = {1}};
    struct spread spread = {0};
    spread.counts[0][start] = 1;
    for (unsigned turn = 1; prospects.playing[turn - 1] > 0; turn++)
        spread = take_turn(&spread, &prospects.winning[turn], &prospects.playing[turn]);
    return prospects;
}

static int64_t part2(const unsigned starts[PLAYERS])
{
    struct prospects first = prospects_from(starts[0]);
    struct prospects second = prospects_from(starts[1]);
    int64_t wins[PLAYERS] = {0};
    for (unsigned turn = 1; turn <= GOAL; turn++) {
        wins[0] += first.winning[turn] * second.playing[turn - 1];
        wins[1] += second.winning[turn] * first.playing[turn];
    }
    return KIT_MAX(wins[0], wins[1]);
}

static void solve(struct kit_run *run)
{
    unsigned starts[PLAYERS];
    parse(run, starts);
    kit_answer_int(run, 1, part1(starts));
    kit_answer_int(run, 2, part2(starts));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Player %d starting position:"},
};

KIT_PUZZLE(.year = 2021, .day = 21, .parts = 2, .title = "Dirac Dice")
