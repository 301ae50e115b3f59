/*
 * 2020 day 15, Rambunctious Recitation.
 *
 * A table holds the turn on which each number was last spoken. After each 0 the numbers climb,
 * about sixfold a turn, until one is new. Below the least unspoken number none can be, so most
 * turns need no test. Above it the table is out of the cache, and a bitmap tells the new numbers
 * sooner, so that the next climb can start while the table's line is still on its way.
 */
#include "kit/ints.h"
#include "kit/kit.h"

enum { PART1_TURNS = 2020 };

static const struct adventd_param params[] = {
    KIT_PARAM("turns", 30'000'000, 1, 400'000'000, "turns in part 2"),
};

/* The number that follows the starting ones. */
static size_t first_age(const kit_int_list *starters)
{
    size_t last = starters->count - 1;
    for (size_t age = 1; age <= last; age++)
        if (starters->items[last - age] == starters->items[last])
            return age;
    return 0;
}

/* Every age is below the number of turns, and so is every number in here. */
struct game {
    uint32_t *last_turn;
    uint64_t *spoken;
    size_t turn;
    size_t turns;
    size_t number; /* of this turn */
};

static inline void remember(struct game *game, size_t number, size_t turn)
{
    game->last_turn[number] = (uint32_t)turn;
    kit_set_bit(game->spoken, number);
}

static inline void speak_age(struct game *game)
{
    size_t before = game->last_turn[game->number];
    game->last_turn[game->number] = (uint32_t)game->turn;
    game->number = game->turn++ - before;
}

static inline bool goes_on_with_age(const struct game *game)
{
    return kit_test_bit(game->spoken, game->number) && game->turn < game->turns;
}

static size_t last_number(struct game game)
{
    for (size_t all_spoken_below = 0;;) {
        /* The first large number is mostly old and the next new, so each has its own branch. */
        if (goes_on_with_age(&game)) {
            do {
                speak_age(&game);
                __builtin_prefetch(&game.last_turn[game.number]);
            } while (KIT_UNLIKELY(goes_on_with_age(&game)));
        }
        if (game.turn == game.turns)
            return game.number;

        /* The small numbers do not need the new one, so storing it waits until they are done. */
        size_t new_number = game.number;
        size_t new_turn = game.turn++;
        for (game.number = 0; game.number < all_spoken_below && game.turn < game.turns;)
            speak_age(&game);
        __builtin_prefetch(&game.last_turn[game.number]);
        remember(&game, new_number, new_turn);
        all_spoken_below += kit_test_bit(game.spoken, all_spoken_below);
    }
}

static int64_t play(const struct kit_run *run, const kit_int_list *starters, size_t turns)
{
    if (turns <= starters->count)
        return starters->items[turns - 1];
    struct game game = {.turn = starters->count + 1, .turns = turns, .number = first_age(starters)};
    game.last_turn = KIT_NEW_ZEROED(run, uint32_t, turns);
    game.spoken = KIT_NEW_ZEROED(run, uint64_t, kit_get_word_count(turns));
    for (size_t i = 0; i < starters->count; i++)
        if ((uint64_t)starters->items[i] < turns)
            remember(&game, (size_t)starters->items[i], i + 1);
    return (int64_t)last_number(game);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_int_list starters = kit_parse_int_list(&scan, ",", 0, INT64_MAX);
    kit_expect_end(&scan);
    kit_answer_int(run, 1, play(run, &starters, PART1_TURNS));
    kit_answer_int(run, 2, play(run, &starters, (size_t)kit_get_param(run, "turns")));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9,]", .height = {1, 1}, .max_width = {11, 20},
     .char_counts = {{",", {5, 6}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9,]", .height = {1, 1}, .char_counts = {{",", {1, 12}}}},
};

KIT_PUZZLE(.year = 2020, .day = 15, .parts = 2, .title = "Rambunctious Recitation",
           KIT_PARAMS(params))
