/*
 * 2021 day 4, Giant Squid.
 *
 * A line is complete at the latest turn of its numbers, and a board wins at the earliest turn of
 * its lines. So each board is scored on its own, and no game is played.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/unique_answer.h"

enum { SIDE = 5 };
constexpr uint64_t NEVER = UINT64_MAX;

struct board {
    int64_t numbers[SIDE][SIDE];
    uint64_t turns[SIDE][SIDE]; /* at which each is marked */
};

/* The boards that win at one turn. */
struct winners {
    uint64_t turn;
    struct kit_unique_answer score;
};

/* From a number to the first turn at which it is drawn. */
static struct kit_map index_draws(const struct kit_run *run, const kit_int_list *draws)
{
    struct kit_map turns = kit_create_map(run, 2 * draws->count);
    for (size_t turn = draws->count; turn-- > 0;)
        *kit_map_put(&turns, (uint64_t)draws->items[turn]) = turn;
    return turns;
}

static void parse_board(struct kit_scanner *scan, const struct kit_map *turns, struct board *board)
{
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a blank line and a board");
    for (size_t y = 0; y < SIDE; y++) {
        for (size_t x = 0; x < SIDE; x++) {
            kit_skip_whitespace(scan);
            board->numbers[y][x] = kit_parse_int(scan, 0, INT64_MAX);
            const uint64_t *turn = kit_map_find(turns, (uint64_t)board->numbers[y][x]);
            board->turns[y][x] = turn ? *turn : NEVER;
        }
        kit_expect_literal(scan, "\n");
    }
}

static uint64_t winning_turn(const struct board *board)
{
    uint64_t turn = NEVER;
    for (size_t line = 0; line < SIDE; line++) {
        uint64_t row = 0;
        uint64_t column = 0;
        for (size_t i = 0; i < SIDE; i++) {
            row = KIT_MAX(row, board->turns[line][i]);
            column = KIT_MAX(column, board->turns[i][line]);
        }
        turn = KIT_MIN(turn, row);
        turn = KIT_MIN(turn, column);
    }
    return turn;
}

static void add_winner(struct winners *winners, const struct board *board, uint64_t turn,
                       const kit_int_list *draws)
{
    int64_t unmarked = 0;
    for (size_t y = 0; y < SIDE; y++)
        for (size_t x = 0; x < SIDE; x++)
            if (board->turns[y][x] > turn)
                unmarked = kit_checked_add(unmarked, board->numbers[y][x]);
    if (turn != winners->turn)
        *winners = (struct winners){.turn = turn};
    kit_add_candidate(&winners->score, kit_checked_multiply(unmarked, draws->items[turn]));
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_int_list draws = kit_parse_int_list(&scan, ",", 0, INT64_MAX);
    struct kit_map turns = index_draws(run, &draws);
    struct winners first = {.turn = NEVER};
    struct winners last = {.turn = 0};
    bool all_win = true;
    do {
        struct board board;
        parse_board(&scan, &turns, &board);
        uint64_t turn = winning_turn(&board);
        all_win &= turn != NEVER;
        if (turn != NEVER && turn <= first.turn)
            add_winner(&first, &board, turn, &draws);
        if (turn != NEVER && turn >= last.turn)
            add_winner(&last, &board, turn, &draws);
    } while (kit_has_input(&scan));

    kit_answer_if_unique(run, 1, &first.score, "no board wins", "several boards win first");
    kit_answer_if_unique(run, 2, &last.score, "no board wins", "several boards win last");
    if (!all_win && last.score.count == 1)
        kit_add_note(run, "not every board wins, so part 2 is for the last one that does");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[0-9],%[0-9,]\n\n%[0-9 ]\n%[0-9 ]\n", .lines = "%[0-9, ]"},
};

KIT_PUZZLE(.year = 2021, .day = 4, .parts = 2, .title = "Giant Squid")
