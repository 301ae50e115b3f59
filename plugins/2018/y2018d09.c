/*
 * 2018 day 9, Marble Mania.
 *
 * Cut behind the current marble, the circle is a queue: a turn moves one marble from its front to
 * its back, and adds the new one. Write all that ever join the back on a tape. Each round of 23
 * turns then writes 37 places and uses up 16, so in round r, counted from 0:
 *
 *  - turn j passes the marble at place 16r + j - 2, and writes it and the new marble 23r + j;
 *  - the marble passed in turn 19, at 16r + 17, is not written, for it is the one that scores;
 *  - what turns 20 to 22 would write goes back to the front, for the next round's first six turns.
 *
 * So each place holds either a marble that follows from its round, or a copy of a place at 16/37 of
 * the way to it. Nothing need be stored. Places that are evenly spaced, as the scoring ones are,
 * fall into 37 classes that are evenly spaced again, and each class is traced back as a whole.
 */
#include "kit/kit.h"

enum { TURNS = 23, WRITTEN = 37, USED = 16, FIRST_SCORING_PLACE = 17, PART2_FACTOR = 100 };

/* Even a lone player's score in part 2 is then below 2^63. */
enum { MAX_PLAYERS = 1'000'000, MAX_MARBLE = 100'000'000 };

/* What a round writes at a place: marble 23r + offset, or a copy of place 16r + offset. */
struct source {
    bool is_copy;
    int8_t offset;
};

/* clang-format off */
#define COPY(offset) {true, offset}
#define NEW(offset) {false, offset}
static const struct source sources[WRITTEN] = {
    COPY(2),  NEW(1),  NEW(-3),  NEW(2),  COPY(3),  NEW(3),  NEW(-2),  NEW(4),
    COPY(4),  NEW(5),  NEW(-1),  NEW(6),  COPY(5),  NEW(7),  COPY(6),  NEW(8),
    COPY(7),  NEW(9),  COPY(8),  NEW(10), COPY(9),  NEW(11), COPY(10), NEW(12),
    COPY(11), NEW(13), COPY(12), NEW(14), COPY(13), NEW(15), COPY(14), NEW(16),
    COPY(15), NEW(17), COPY(16), NEW(18), NEW(19),
};
/* clang-format on */

/* The game's first six turns have no round before them. */
static const uint8_t opening[] = {0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6};

/* The numbers first, first + step and so on. */
struct series {
    uint64_t first;
    uint64_t step;
};

struct game {
    uint64_t *scores; /* by the remainder of the rounds in which a player scores */
    uint64_t period;  /* in rounds, after which the same player scores again */
};

static uint64_t source_at(uint64_t place)
{
    struct source source = sources[place % WRITTEN];
    return place / WRITTEN * (source.is_copy ? USED : TURNS) + (uint64_t)source.offset;
}

static uint64_t marble_at(uint64_t place)
{
    for (; place >= KIT_LENGTH(opening); place = source_at(place))
        if (!sources[place % WRITTEN].is_copy)
            return source_at(place);
    return opening[place];
}

static struct series rest_of(struct series series)
{
    return (struct series){series.first + series.step, series.step};
}

/* Both numbers of a series of players are below the period. */
static struct series later_players(struct game game, struct series players)
{
    uint64_t next = players.first + players.step;
    return (struct series){next < game.period ? next : next - game.period, players.step};
}

static void score_marbles(struct game game, struct series players, struct series marbles,
                          uint64_t count)
{
    for (; count > 0; count--, players = later_players(game, players), marbles = rest_of(marbles))
        game.scores[players.first] += marbles.first;
}

/* Gives `count` players the marbles at as many places. The depth is the count's logarithm. */
static void score_places(struct game game, struct series players, struct series places,
                         uint64_t count)
{
    for (; count > 0 && (count <= WRITTEN || places.first < KIT_LENGTH(opening)); count--) {
        game.scores[players.first] += marble_at(places.first);
        players = later_players(game, players);
        places = rest_of(places);
    }
    uint64_t class_step = players.step * WRITTEN % game.period;
    for (uint64_t i = 0; i < WRITTEN && i < count; i++) {
        struct series members = {players.first, class_step};
        uint64_t size = (count - i + WRITTEN - 1) / WRITTEN;
        uint64_t source = source_at(places.first);
        if (sources[places.first % WRITTEN].is_copy)
            score_places(game, members, (struct series){source, places.step * USED}, size);
        else
            score_marbles(game, members, (struct series){source, places.step * TURNS}, size);
        players = later_players(game, players);
        places = rest_of(places);
    }
}

static int64_t high_score(const struct kit_run *run, uint64_t players, uint64_t last_marble)
{
    uint64_t period = players % TURNS == 0 ? players / TURNS : players;
    struct game game = {KIT_NEW_ZEROED(run, uint64_t, period), period};
    struct series in_turn = {0, 1 % period};
    uint64_t rounds = last_marble / TURNS;
    score_marbles(game, in_turn, (struct series){TURNS, TURNS}, rounds);
    score_places(game, in_turn, (struct series){FIRST_SCORING_PLACE, USED}, rounds);
    uint64_t highest = 0;
    for (size_t i = 0; i < period; i++)
        highest = KIT_MAX(highest, game.scores[i]);
    return (int64_t)highest;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    uint64_t players = (uint64_t)kit_parse_int(&scan, 1, MAX_PLAYERS);
    kit_expect_literal(&scan, " players; last marble is worth ");
    uint64_t last_marble = kit_parse_uint(&scan, MAX_MARBLE);
    kit_expect_literal(&scan, " points\n");
    kit_expect_end(&scan);
    kit_answer_int(run, 1, high_score(run, players, last_marble));
    kit_answer_int(run, 2, high_score(run, players, last_marble * PART2_FACTOR));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%d players; last marble is worth "},
};

KIT_PUZZLE(.year = 2018, .day = 9, .parts = 2, .title = "Marble Mania")
