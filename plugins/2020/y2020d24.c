/*
 * 2020 day 24, Lobby Layout.
 *
 * The order of a walk's steps does not matter, so its end follows from counting letters, 64 at a
 * time. The days pass on a floor of bits that covers only the surroundings of black tiles.
 */
#include "kit/kit.h"
#include "kit/simd.h"
#include "kit/svg.h"
#include "y2020d24_floor.h"
#include "y2020d24_picture.h"

static const struct adventd_param params[] = {
    KIT_PARAM("days", 100, 0, 10000, "how many days pass in part 2"),
};

[[noreturn]] static void reject_step(struct kit_run *run, const char *at, bool is_half_done)
{
    if (is_half_done)
        kit_reject_unexpected(run, at,
                              at[-1] == 'n' ? "'e' or 'w' after 'n'" : "'e' or 'w' after 's'");
    kit_reject_unexpected(run, at, "a direction (e, w, ne, nw, se or sw)");
}

static int64_t surplus(uint64_t these, uint64_t over_those)
{
    return (int64_t)kit_popcount(these) - (int64_t)kit_popcount(over_those);
}

/* Reads one line, in pieces that end between two steps. */
static struct kit_point parse_walk(struct kit_scanner *scan)
{
    struct kit_point tile = {0, 0};
    do {
        const char *at = scan->cursor;
        uint64_t north = kit_match_byte64(at, 'n');
        uint64_t south = kit_match_byte64(at, 's');
        uint64_t east = kit_match_byte64(at, 'e');
        uint64_t west = kit_match_byte64(at, 'w');

        uint64_t step_ends = east | west;
        uint64_t step_starts = (north | south) & step_ends >> 1;
        uint64_t others = ~(step_starts | step_ends);
        uint64_t piece = (others - 1) & ~others;
        if (KIT_UNLIKELY(piece == 0))
            reject_step(scan->run, at + ((north | south) & 1), (north | south) & 1);

        tile.x += surplus(east & ~(south << 1) & piece, west & ~(north << 1) & piece);
        tile.y += surplus(south & piece, north & piece);
        scan->cursor += kit_popcount(piece);
    } while (!kit_accept_literal(scan, "\n"));
    return tile;
}

static void solve(struct kit_run *run)
{
    struct floor floor = white_floor(run);
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        flip(&floor, parse_walk(&scan));
    kit_answer_int(run, 1, (int64_t)count_black(&floor));
    struct hexagons first =
        kit_is_picture_requested(run) ? list_black(&floor) : (struct hexagons){0};

    if (!live(&floor, kit_get_param(run, "days"))) {
        kit_report_no_answer(run, 2,
                             "the floor outgrows this solver's limit of %d tiles; use fewer days",
                             MAX_PATCHES * PATCH * PATCH);
        return;
    }
    size_t black = count_black(&floor);
    kit_answer_int(run, 2, (int64_t)black);

    if (!kit_is_picture_requested(run))
        return;
    if (first.count + black > MAX_DRAWN)
        kit_add_note(run, "there is no picture: the limit is %d black tiles", MAX_DRAWN);
    else
        draw_floor(run, first, list_black(&floor));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[nsew]", .height = {4}, .max_width = {10}},
    {ADVENTD_POSSIBLY, .lines = "%[nsew]"},
};

KIT_PUZZLE(.year = 2020, .day = 24, .parts = 2, .title = "Lobby Layout", KIT_PARAMS(params))
