/*
 * 2020 day 22, Crab Combat.
 *
 * Each deck is a queue that is only ever appended to. Round r plays entry r of both, so all earlier
 * rounds still lie there, and a repeat is found by searching the queues for the present decks now
 * and then. A sub-game is played further along the same two arrays.
 *
 * Of n distinct cards the highest is at least n. That is too high to start a sub-game, so it wins
 * every round that it is played in. If player 1 holds it in a sub-game, player 1 wins that game, by
 * the last card or by a repeat, and it need not be played.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/simd.h"

#include <inttypes.h>

enum {
    MAX_CARDS = 10000,
    MAX_QUEUE = 1 << 25, /* entries; about the rounds of one game and of those that enclose it */
    FEWEST_BETWEEN_SEARCHES = 32, /* rounds */
};

constexpr uint64_t EVERY_OTHER_BIT = 0x5555555555555555;

static const struct adventd_param params[] = {
    KIT_PARAM("max_plays", 1'000'000'000, 1, INT64_MAX,
              "how many cards a part may play or copy before it gives up"),
};

/* Stands for a card. Codes are ordered as the cards are, and equal a card that can recurse. */
typedef int16_t code;

struct deal {
    kit_int_list cards; /* player 1's from the top, then player 2's */
    size_t first_count;
    code *codes;
    int64_t *card_of; /* by code */
};

enum result { FIRST_WINS, SECOND_WINS, REPEATS, TOO_MANY_PLAYS, TOO_LONG };

struct table {
    const struct kit_run *run;
    code *queues[2];
    size_t capacity;
    int64_t plays_left;
    bool recursive;
};

/* Player p's deck lies in queue p, from `top` up to `ends[p]`. */
struct game {
    size_t top;
    size_t ends[2];
    size_t same_top; /* after a repeat: `top` when the decks last stood so */
};

static void parse_deck(struct kit_scanner *scan, struct deal *deal, struct kit_map *seen)
{
    do {
        const char *at = scan->cursor;
        if (!kit_is_digit(*at))
            kit_reject_unexpected(scan->run, at, "a card");
        int64_t card = kit_parse_int(scan, 1, INT64_MAX);
        kit_expect_literal(scan, "\n");
        if (deal->cards.count == MAX_CARDS)
            kit_reject_input(scan->run, at, "there are more cards than the limit of %d", MAX_CARDS);
        uint64_t *place = kit_map_put(seen, (uint64_t)card);
        if (*place != 0)
            kit_reject_input(scan->run, at, "this card is dealt twice; it is also on line %zu",
                             kit_get_line_number(scan->run, scan->run->text + *place));
        *place = (uint64_t)(at - scan->run->text);
        KIT_PUSH(scan->run, &deal->cards, card);
    } while (kit_has_input(scan) && *scan->cursor != '\n' && *scan->cursor != 'P');
}

/* Of a card above the number of cards only its rank matters. */
static void encode(const struct kit_run *run, struct deal *deal)
{
    const int64_t *cards = deal->cards.items;
    size_t count = deal->cards.count;
    deal->codes = KIT_NEW(run, code, count);
    deal->card_of = KIT_NEW(run, int64_t, 2 * count + 1);
    for (size_t i = 0; i < count; i++) {
        int64_t value = cards[i];
        if (value > (int64_t)count) {
            value = (int64_t)count;
            for (size_t j = 0; j < count; j++)
                value += cards[j] <= cards[i];
        }
        deal->codes[i] = (code)value;
        deal->card_of[value] = cards[i];
    }
}

static struct deal parse(struct kit_run *run)
{
    struct deal deal = {0};
    struct kit_map seen = kit_create_map(run, 64);
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "Player 1:\n");
    parse_deck(&scan, &deal, &seen);
    deal.first_count = deal.cards.count;
    kit_expect_literal(&scan, "\nPlayer 2:\n");
    parse_deck(&scan, &deal, &seen);
    kit_expect_end(&scan);
    encode(run, &deal);
    return deal;
}

/* There is a vector to spare at the end, so that one can be read from any entry. */
static void grow(struct table *table, size_t capacity)
{
    for (int p = 0; p < 2; p++)
        table->queues[p] = kit_grow_array(table->run, table->queues[p], table->capacity,
                                          capacity + KIT_LANES(code), sizeof(code));
    table->capacity = capacity;
}

/* Makes the queues reach `end`, or returns false if that is beyond the limit. */
static bool reserve(struct table *table, size_t end)
{
    if (KIT_UNLIKELY(end > table->capacity && table->capacity < MAX_QUEUE))
        grow(table, KIT_MIN(2 * end, MAX_QUEUE));
    return end <= table->capacity;
}

static size_t deck_size(const struct game *game, int player)
{
    return game->ends[player] - game->top;
}

/* Reads whole vectors, so that a short deck takes no branch. */
static inline code highest(const code *cards, size_t count)
{
    code most = 0;
    for (size_t block = 0; block < count; block += KIT_LANES(code)) {
        code left = (code)(count - block);
        for (code lane = 0; lane < (code)KIT_LANES(code); lane++) {
            code card = (code)(cards[block + (size_t)lane] & -(lane < left));
            most = (code)KIT_MAX(most, card);
        }
    }
    return most;
}

static inline bool same_cards(const code *a, const code *b, size_t count)
{
    for (size_t i = 0; i < count; i += KIT_LANES(code)) {
        kit_i16v differ = *(const kit_i16v *)(a + i) != *(const kit_i16v *)(b + i);
        if (kit_get_byte_mask((kit_i8v)differ) & kit_make_low_mask((count - i) * sizeof(code)))
            return false;
    }
    return true;
}

/* The lanes, from round `top` on, at which a queue has the ends of the deck that lies at `deck`. */
static inline kit_i16v ends_match(const code *queue, size_t top, size_t deck, size_t count)
{
    return (*(const kit_i16v *)(queue + top) == queue[deck]) &
           (*(const kit_i16v *)(queue + top + count - 1) == queue[deck + count - 1]);
}

/*
 * Whether the decks stood as they do now in a round from `start` on. Finding their cards in the
 * queues is proof enough. Had a deck been shorter then, its next entry would be a card that it had
 * played and won back, and so stand twice in the present deck.
 */
static bool repeats(const struct table *table, struct game *game, size_t start)
{
    const code *first = table->queues[0];
    const code *second = table->queues[1];
    size_t top = game->top;
    size_t sizes[2] = {deck_size(game, 0), deck_size(game, 1)};
    for (size_t block = start; block < top; block += KIT_LANES(code)) {
        kit_i16v alike =
            ends_match(first, block, top, sizes[0]) & ends_match(second, block, top, sizes[1]);
        uint64_t bytes =
            kit_get_byte_mask((kit_i8v)alike) & kit_make_low_mask((top - block) * sizeof(code));
        for (bytes &= EVERY_OTHER_BIT; bytes; bytes &= bytes - 1) {
            size_t round = block + kit_find_lowest_bit(bytes) / sizeof(code);
            if (same_cards(first + round, first + top, sizes[0]) &&
                same_cards(second + round, second + top, sizes[1])) {
                game->same_top = round;
                return true;
            }
        }
    }
    return false;
}

/* Both decks get the pair, and the winner's end moves past it: there is nothing to mispredict. */
static inline void end_round(code *first, code *second, struct game *game, bool first_wins)
{
    code a = first[game->top];
    code b = second[game->top];
    first[game->ends[0]] = a;
    second[game->ends[1]] = b;
    first[game->ends[0] + 1] = b;
    second[game->ends[1] + 1] = a;
    game->ends[0] += 2 * (size_t)first_wins;
    game->ends[1] += 2 - 2 * (size_t)first_wins;
    game->top++;
}

/* Plays on until round `stop`, an empty deck, or a round that a sub-game decides. */
static inline void play_plain_rounds(const struct table *table, struct game *game, size_t stop)
{
    code *first = table->queues[0];
    code *second = table->queues[1];
    uint64_t sign = (uint64_t)table->recursive << 63;
    struct game now = *game;
    while (now.top < stop && deck_size(&now, 0) > 0 && deck_size(&now, 1) > 0) {
        size_t a = (size_t)first[now.top];
        size_t b = (size_t)second[now.top];
        if ((a - deck_size(&now, 0)) & (b - deck_size(&now, 1)) & sign)
            break;
        end_round(first, second, &now, a > b);
    }
    *game = now;
}

static enum result play(struct table *table, struct game *game);

/* Each sub-game has at least two cards fewer, so the depth stays below MAX_CARDS / 2. */
static enum result play_sub_game(struct table *table, const struct game *outer)
{
    size_t counts[2];
    code highs[2];
    for (int p = 0; p < 2; p++) {
        const code *deck = table->queues[p] + outer->top;
        counts[p] = (size_t)deck[0];
        highs[p] = highest(deck + 1, counts[p]);
        table->plays_left -= deck[0];
    }
    if (highs[0] > highs[1])
        return FIRST_WINS;

    size_t top = KIT_MAX(outer->ends[0], outer->ends[1]);
    struct game game = {top, {top + counts[0], top + counts[1]}};
    if (!reserve(table, KIT_MAX(game.ends[0], game.ends[1])))
        return TOO_LONG;
    for (int p = 0; p < 2; p++)
        memcpy(table->queues[p] + top, table->queues[p] + outer->top + 1, counts[p] * sizeof(code));
    enum result result = play(table, &game);
    return result == REPEATS ? FIRST_WINS : result;
}

/* Searches grow rarer as a game grows longer, so that their cost stays in step with its rounds. */
static enum result play(struct table *table, struct game *game)
{
    size_t start = game->top;
    size_t cards = deck_size(game, 0) + deck_size(game, 1);
    do {
        size_t stop = game->top + FEWEST_BETWEEN_SEARCHES + (game->top - start) / 4;
        if (!reserve(table, stop + cards))
            return TOO_LONG;
        for (;;) {
            size_t from = game->top;
            play_plain_rounds(table, game, stop);
            table->plays_left -= 2 * (int64_t)(game->top - from);
            if (table->plays_left < 0)
                return TOO_MANY_PLAYS;
            if (deck_size(game, 0) == 0 || deck_size(game, 1) == 0)
                return deck_size(game, 0) == 0 ? SECOND_WINS : FIRST_WINS;
            if (game->top == stop)
                break;
            enum result result = play_sub_game(table, game);
            if (result > REPEATS)
                return result;
            end_round(table->queues[0], table->queues[1], game, result == FIRST_WINS);
        }
    } while (!repeats(table, game, start));
    return REPEATS;
}

/*
 * Takes the outermost game back from some repeat to the first. Two rounds that play the same cards
 * and leave the same decks also started from the same decks.
 */
static void rewind_to_first_repeat(const struct table *table, struct game *game)
{
    const code *first = table->queues[0];
    const code *second = table->queues[1];
    for (size_t same = game->same_top; same > 0; same--) {
        size_t last = game->top - 1;
        if (first[same - 1] != first[last] || second[same - 1] != second[last])
            break;
        bool first_won = deck_size(game, 0) >= 2 && first[game->ends[0] - 2] == first[last];
        game->ends[!first_won] -= 2;
        game->top = last;
    }
}

static kit_int128 score(const struct deal *deal, const code *deck, size_t count)
{
    kit_int128 sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (kit_int128)deal->card_of[deck[i]] * (int64_t)(count - i);
    return sum;
}

static enum result play_deal(struct table *table, const struct deal *deal, struct game *game)
{
    *game = (struct game){.ends = {deal->first_count, deal->cards.count - deal->first_count}};
    memcpy(table->queues[0], deal->codes, game->ends[0] * sizeof(code));
    memcpy(table->queues[1], deal->codes + game->ends[0], game->ends[1] * sizeof(code));
    return play(table, game);
}

static void answer(struct table *table, const struct deal *deal, int part)
{
    const struct kit_run *run = table->run;
    int64_t max_plays = kit_get_param(run, "max_plays");
    table->plays_left = max_plays;
    table->recursive = part == 2;

    struct game game;
    enum result result = play_deal(table, deal, &game);
    if (result == TOO_MANY_PLAYS) {
        kit_report_no_answer(run, part,
                             "the game goes on beyond the limit of %" PRId64
                             " cards played; raise max_plays to go further",
                             max_plays);
    } else if (result == TOO_LONG) {
        kit_report_no_answer(run, part, "one game goes on beyond the limit of %d rounds",
                             MAX_QUEUE);
    } else if (result == REPEATS && part == 1) {
        kit_report_no_answer(run, part, "the game never ends, since the decks come round again");
    } else {
        if (result == REPEATS)
            rewind_to_first_repeat(table, &game);
        int winner = result == SECOND_WINS;
        const code *deck = table->queues[winner] + game.top;
        kit_answer_int128(run, part, score(deal, deck, deck_size(&game, winner)));
    }
}

static void solve(struct kit_run *run)
{
    struct deal deal = parse(run);
    struct table table = {.run = run};
    grow(&table, 8 * deal.cards.count);
    answer(&table, &deal, 1);
    answer(&table, &deal, 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Player %d:\n"},
};

KIT_PUZZLE(.year = 2020, .day = 22, .parts = 2, .title = "Crab Combat", KIT_PARAMS(params))
