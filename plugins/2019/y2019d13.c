/*
 * 2019 day 13, Care Package.
 *
 * The game is played to its end, from what the screen shows. The paddle is as fast as the ball, so
 * it only has to move toward the ball's column. The score counts if no block is left.
 */
#include "intcode.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

#include <inttypes.h>

enum tile { EMPTY, WALL, BLOCK, PADDLE, BALL };
enum { FREE_PLAY = 2, USUAL_BLOCKS = 2000, MOST_BLOCKS = 1'000'000 };

struct cabinet {
    struct intcode game;
    int part;
    struct kit_map is_block; /* by kit_get_point_key(), for the places that have ever had one */
    int64_t blocks;
    int64_t ball_x;
    int64_t paddle_x;
    bool has_score;
    int64_t score;
};

static struct cabinet new_cabinet(const struct intcode *program, int part)
{
    return (struct cabinet){.game = intcode_fresh(program),
                            .part = part,
                            .is_block = kit_create_map(program->run, USUAL_BLOCKS)};
}

/* Runs up to the next output. Only part 2 has a joystick. */
static bool next_output(struct cabinet *cabinet, int64_t *output)
{
    while (!intcode_next(&cabinet->game, output)) {
        if (cabinet->game.state != INTCODE_WAITING || cabinet->part == 1)
            return false;
        intcode_feed(&cabinet->game,
                     (cabinet->ball_x > cabinet->paddle_x) - (cabinet->ball_x < cabinet->paddle_x));
    }
    return true;
}

static void draw(struct cabinet *cabinet, struct kit_point place, enum tile tile)
{
    uint64_t *is_block = tile == BLOCK ? kit_map_put(&cabinet->is_block, kit_get_point_key(place))
                                       : kit_map_find(&cabinet->is_block, kit_get_point_key(place));
    if (is_block) {
        cabinet->blocks += (tile == BLOCK) - (int64_t)*is_block;
        *is_block = tile == BLOCK;
    }
    if (tile == BALL)
        cabinet->ball_x = place.x;
    if (tile == PADDLE)
        cabinet->paddle_x = place.x;
}

/* This function and the next return false once they have said why the part has no answer. */
static bool show(struct cabinet *cabinet, struct kit_point place, int64_t value)
{
    const struct kit_run *run = cabinet->game.run;
    if (place.x == -1 && place.y == 0) {
        cabinet->has_score = true;
        cabinet->score = value;
        return true;
    }
    if (place.x < 0 || place.x > INT32_MAX || place.y < 0 || place.y > INT32_MAX)
        kit_report_no_answer(run, cabinet->part,
                             "the game draws at %" PRId64 ",%" PRId64
                             ", outside the range from 0 to %d",
                             place.x, place.y, INT32_MAX);
    else if (value < EMPTY || value > BALL)
        kit_report_no_answer(run, cabinet->part, "the game draws the unknown tile %" PRId64, value);
    else if (cabinet->is_block.count > MOST_BLOCKS)
        kit_report_no_answer(run, cabinet->part,
                             "the game has more than this solver's limit of %d blocks",
                             MOST_BLOCKS);
    else {
        draw(cabinet, place, (enum tile)value);
        return true;
    }
    return false;
}

static bool play(struct cabinet *cabinet)
{
    struct kit_point place;
    for (int64_t value; next_output(cabinet, &place.x);) {
        if (!next_output(cabinet, &place.y) || !next_output(cabinet, &value)) {
            intcode_no_answer(&cabinet->game, cabinet->part);
            return false;
        }
        if (!show(cabinet, place, value))
            return false;
    }
    if (cabinet->game.state != INTCODE_HALTED)
        intcode_no_answer(&cabinet->game, cabinet->part);
    return cabinet->game.state == INTCODE_HALTED;
}

static void part1(const struct kit_run *run, const struct intcode *program)
{
    struct cabinet cabinet = new_cabinet(program, 1);
    if (play(&cabinet))
        kit_answer_int(run, 1, cabinet.blocks);
}

static void part2(const struct kit_run *run, const struct intcode *program)
{
    struct cabinet cabinet = new_cabinet(program, 2);
    cabinet.game.cells[0] = FREE_PLAY;
    if (!play(&cabinet))
        return;
    if (cabinet.blocks > 0)
        kit_report_no_answer(run, 2,
                             "with a paddle that follows the ball, the game ends with blocks left");
    else if (!cabinet.has_score)
        kit_report_no_answer(run, 2, "the game shows no score");
    else
        kit_answer_int(run, 2, cabinet.score);
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    part1(run, &program);
    part2(run, &program);
}

/* Some players have put their quarters into the file itself. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[12],380,379,385,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 13, .parts = 2, .title = "Care Package")
