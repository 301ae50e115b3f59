/*
 * 2024 day 20, Race Condition.
 *
 * A race with a cheat takes the time from the start to where the cheat begins, the cheat's length,
 * and the time from where it ends to the finish. One search from each end gives the first and the
 * last for every cell, whether or not the track forks. A vector of neighbouring cells then tries
 * each cheat at once, ring by ring around them. Walls have a time that no race can afford.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/simd.h"

enum { SHORT_CHEAT = 2, LONG_CHEAT = 20, DEFAULT_SAVING = 100, EXAMPLE_CELLS = 1000 };
enum { MAX_CELLS = 1 << 24, NEVER = 1 << 29, LANES = KIT_LANES(int32_t) };

static const struct adventd_param params[] = {
    KIT_PARAM("saving", DEFAULT_SAVING, 1, NEVER, "the least time that a cheat must save"),
};

/* Its tables have a margin around the map, which no cheat can cross. */
struct track {
    struct kit_padded_grid board;
    size_t stride;
    size_t first; /* the index of the map's first cell */
    size_t size;
};

static struct track lay_out(struct kit_run *run, const struct kit_grid *grid)
{
    struct track track = {.stride = grid->width + LONG_CHEAT};
    if (track.stride * (grid->height + 2 * (size_t)LONG_CHEAT) > MAX_CELLS)
        kit_reject_input(run, nullptr,
                         "the map with a margin of %d is beyond this solver's limit of %d cells",
                         LONG_CHEAT, MAX_CELLS);
    track.board = kit_pad_grid(run, grid, '#');
    track.first = LONG_CHEAT * track.stride;
    track.size = 2 * track.first + grid->height * track.stride + LANES;
    return track;
}

static int32_t *with_margin(const struct kit_run *run, const struct track *track,
                            const uint32_t *distances)
{
    int32_t *times = KIT_NEW(run, int32_t, track->size);
    for (size_t i = 0; i < track->size; i++)
        times[i] = NEVER;
    for (size_t y = 0; y < track->board.height; y++) {
        const uint32_t *from = distances + kit_get_cell_index(&track->board, 0, y);
        int32_t *to = times + track->first + y * track->stride;
        for (size_t x = 0; x < track->board.width; x++)
            to[x] = (int32_t)KIT_MIN(from[x], NEVER);
    }
    return times;
}

static kit_i32v load(const int32_t *at)
{
    return *(const kit_i32v *)at;
}

/* For each lane, how many cells at `length` from it are less than `left` from the finish. */
static kit_i32v count_ring(const int32_t *to_finish, ptrdiff_t stride, int length, kit_i32v left)
{
    kit_i32v count = {0};
    ptrdiff_t one_side = length;
    ptrdiff_t next_side = length * stride;
    for (int i = 0; i < length; i++, one_side += stride - 1, next_side -= stride + 1)
        count -= (load(to_finish + one_side) < left) + (load(to_finish - one_side) < left) +
                 (load(to_finish + next_side) < left) + (load(to_finish - next_side) < left);
    return count;
}

/* Counts the cheats with which the race takes less than `too_slow`. */
static void count_cheats(const struct kit_run *run, const struct track *track,
                         const int32_t *from_start, const int32_t *to_finish, int32_t too_slow)
{
    ptrdiff_t stride = (ptrdiff_t)track->stride;
    int64_t totals[2] = {0};
    for (size_t cell = track->first; cell + LANES <= track->size - track->first; cell += LANES) {
        kit_i32v left = too_slow - load(from_start + cell);
        if (!kit_has_any_bit((kit_u64v)(left > 0)))
            continue;
        kit_i32v shortest = count_ring(to_finish + cell, stride, SHORT_CHEAT, left - SHORT_CHEAT);
        kit_i32v all = shortest;
        for (int length = SHORT_CHEAT + 1; length <= LONG_CHEAT; length++)
            all += count_ring(to_finish + cell, stride, length, left - length);
        for (size_t lane = 0; lane < LANES; lane++) {
            totals[0] += shortest[lane];
            totals[1] += all[lane];
        }
    }
    kit_answer_int(run, 1, totals[0]);
    kit_answer_int(run, 2, totals[1]);
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.SE", "'#', '.', 'S' or 'E'");
    size_t start = kit_find_marker_index(run, &grid, 'S', "start");
    size_t finish = kit_find_marker_index(run, &grid, 'E', "end");
    struct track track = lay_out(run, &grid);
    const uint32_t *from_start = kit_compute_distances(run, &track.board, start, '#');
    if (from_start[finish] == KIT_UNREACHABLE) {
        kit_report_no_answers(run, "no track leads from S to E, so there is no time to beat");
        return;
    }
    const uint32_t *to_finish = kit_compute_distances(run, &track.board, finish, '#');

    int32_t saving = (int32_t)kit_get_param(run, "saving");
    if (saving == DEFAULT_SAVING && grid.width * grid.height < EXAMPLE_CELLS)
        kit_add_note(run, "only cheats that save %d picoseconds count; %s", DEFAULT_SAVING,
                     KIT_EXAMPLE_ADVICE("2024/20", "--param saving=50"));
    count_cheats(run, &track, with_margin(run, &track, from_start),
                 with_margin(run, &track, to_finish), (int32_t)from_start[finish] - saving + 1);
}

/* An official track has no loops, so it is shorter than those of a maze of the same size. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.SE]", .height = {141, 141}, .max_width = {141, 141},
     .char_counts = {{"SE", {2, 2}}, {".", {8500, 9799}}}},
    {ADVENTD_POSSIBLY, .lines = "%[#.SE]", .char_counts = {{"S", {1, 1}}, {"E", {1, 1}}},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2024, .day = 20, .parts = 2, .title = "Race Condition", KIT_PARAMS(params))
