/*
 * 2022 day 22, Monkey Map.
 *
 * The walk goes a step at a time. Only at the edge of the map does it matter whether that wraps
 * flat or folds into a cube. Either way, going straight on leads round a closed lap, so a move
 * that has come round once is cut down to its remainder.
 */
#include "y2022d22.h"

#include "kit/kit.h"
#include "kit/map.h"
#include "kit/svg.h"

#include <assert.h>

enum { MAX_STEPS = 1 << 29 /* for each part */ };

/* A count of steps, which may have no digits, and the turn after it, if any. */
struct move {
    const char *digits;
    uint32_t steps; /* UINT32_MAX stands for more as well */
    unsigned right_turns;
};

typedef KIT_ARRAY(struct move) move_list;

struct walk {
    const struct kit_padded_grid *map;
    const struct cube *cube; /* nullptr if the map stays flat */
    struct trail *trail;     /* nullptr unless the walk is to be drawn */
    struct kit_map wraps;    /* on the flat map, by cell and facing: the cell over the edge */
    size_t offsets[KIT_DIRECTION_COUNT];
    size_t steps;
};

static move_list parse_path(struct kit_scanner *scan)
{
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a blank line and the path");
    const char *at = scan->cursor + strspn(scan->cursor, "\n");
    move_list path = {KIT_NEW(scan->run, struct move, strlen(at))};
    while (*at != '\n') {
        const char *digits = at;
        uint64_t steps = 0;
        for (; kit_is_digit(*at); at++)
            steps = KIT_MIN(steps * 10 + (uint64_t)(*at - '0'), UINT32_MAX);
        unsigned right_turns = (*at == 'R') + 3U * (*at == 'L');
        if (right_turns)
            at++;
        else if (*at != '\n')
            kit_reject_unexpected(scan->run, at, "a number, 'L' or 'R'");
        path.items[path.count++] = (struct move){digits, (uint32_t)steps, right_turns};
    }
    kit_expect_end(&(struct kit_scanner){scan->run, at + 1});
    return path;
}

/* Folds the map, or else puts in its place one that folds once row 1 has the indent of row 2. */
static bool fold_or_mend(const struct kit_run *run, struct kit_padded_grid *map, struct cube *cube)
{
    size_t tiles = kit_count_byte(run, '.') + kit_count_byte(run, '#');
    if (fold(map, tiles, cube))
        return true;
    if (map->height < 2)
        return false;
    struct kit_grid grid = kit_get_interior(map);
    const char *first = run->text + strspn(run->text, " ");
    size_t length = strcspn(first, "\n");
    size_t indent = strspn(kit_get_row(&grid, 1), " ");
    struct kit_padded_grid mended =
        kit_create_padded_grid(run, KIT_MAX(grid.width, indent + length), grid.height, ' ', ' ');
    memcpy(mended.cells + kit_get_cell_index(&mended, indent, 0), first, length);
    for (size_t y = 1; y < grid.height; y++)
        memcpy(mended.cells + kit_get_cell_index(&mended, 0, y), kit_get_row(&grid, y), grid.width);
    if (!fold(&mended, tiles, cube))
        return false;
    *map = mended;
    kit_add_note(run,
                 "the map's first line was given the indent of its second, which makes it fold");
    return true;
}

/* Where one step leads from a place that faces the edge of the map. */
static struct place wrap(struct walk *walk, struct place place)
{
    if (walk->cube)
        return cross_seam(walk->map, walk->cube, place);
    uint64_t *far = kit_map_put(&walk->wraps, place.cell * KIT_DIRECTION_COUNT + place.facing);
    if (*far == 0) {
        size_t offset = walk->offsets[place.facing];
        while (walk->map->cells[place.cell - offset] != ' ')
            place.cell -= offset;
        *far = place.cell;
    }
    return (struct place){*far, place.facing};
}

static size_t remainder_of(const char *digits, size_t divisor)
{
    size_t rest = 0;
    for (; kit_is_digit(*digits); digits++)
        rest = (rest * 10 + (size_t)(*digits - '0')) % divisor;
    return rest;
}

/* The open tiles ahead, up to `most`. Taking two at a time saves a quarter of the time. */
static size_t steps_free(const char *at, ptrdiff_t offset, size_t most)
{
    size_t steps = 0;
    for (; steps + 1 < most && at[offset] == '.' && at[2 * offset] == '.'; at += 2 * offset)
        steps += 2;
    return steps + ((steps < most) & (at[offset] == '.'));
}

/* Makes a move without its turn, in straight legs from edge to edge. */
static struct place go(struct walk *walk, struct place place, const struct move *move)
{
    const char *cells = walk->map->cells;
    size_t taken = 0;
    size_t wanted = move->steps;
    struct place mark = {0}; /* where the first wrap led */
    size_t taken_at_mark = 0;
    for (;;) {
        struct leg leg = {place};
        size_t offset = walk->offsets[place.facing];
        leg.steps = steps_free(cells + place.cell, (ptrdiff_t)offset, wanted - taken);
        place.cell += leg.steps * offset;
        taken += leg.steps;
        if (cells[place.cell + offset] == ' ' && taken < wanted) {
            struct place next = wrap(walk, place);
            leg.wraps = cells[next.cell] == '.';
            place = leg.wraps ? next : place;
        }
        if (walk->trail && walk->trail->legs.count < MAX_LEGS)
            KIT_PUSH(walk->trail->run, &walk->trail->legs, leg);
        if (!leg.wraps)
            break;
        taken++;
        if (taken_at_mark == 0) {
            mark = place;
            taken_at_mark = taken;
        } else if (place.cell == mark.cell && place.facing == mark.facing) {
            size_t lap = taken - taken_at_mark;
            assert(lap > 0);
            wanted = taken + (remainder_of(move->digits, lap) + lap - taken % lap) % lap;
        }
    }
    walk->steps += taken;
    return place;
}

static void follow(struct kit_run *run, int part, const move_list *path, struct walk walk)
{
    const char *top = walk.map->cells + kit_get_cell_index(walk.map, 0, 0);
    const char *start = memchr(top, '.', walk.map->width);
    if (!start)
        kit_reject_input(run, run->text, "the top row has no open tile to start on");
    walk.wraps = kit_create_map(run, 256);
    for (enum kit_direction facing = 0; facing < KIT_DIRECTION_COUNT; facing++)
        walk.offsets[facing] = kit_get_cell_offset(walk.map, kit_get_step(facing));

    struct place place = {(size_t)(start - walk.map->cells), KIT_RIGHT};
    for (const struct move *move = path->items; move < path->items + path->count; move++) {
        if (walk.steps > MAX_STEPS) {
            kit_report_no_answer(run, part, "the walk passes the limit of %d steps", MAX_STEPS);
            return;
        }
        place = go(&walk, place, move);
        place.facing = kit_turn_right(place.facing, move->right_turns);
    }
    struct kit_point end = point_of(walk.map, place.cell);
    kit_answer_int(run, part, 1000 * (end.y + 1) + 4 * (end.x + 1) + place.facing);
    if (walk.trail)
        draw_walk(walk.map, walk.cube, walk.trail, place);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct kit_grid grid =
        kit_parse_ragged_grid(&scan, " .#", "'.', '#' or a space, up to a blank line and the path");
    move_list path = parse_path(&scan);
    struct kit_padded_grid map = kit_pad_grid(run, &grid, ' ');
    struct cube cube;
    bool folds = fold_or_mend(run, &map, &cube);
    struct trail *trail = kit_is_picture_requested(run) ? &(struct trail){run} : nullptr;
    follow(run, 1, &path, (struct walk){&map, nullptr, folds ? nullptr : trail});
    if (folds)
        follow(run, 2, &path, (struct walk){&map, &cube, trail});
    else
        kit_report_no_answer(run, 2, "the map does not fold into a cube");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[ .#]\n", .last_line = "%[0-9LR]"},
    {ADVENTD_POSSIBLY, .lines = "%[ .#]", .prefix = "%[ ]%[.#]\n"},
};

KIT_PUZZLE(.year = 2022, .day = 22, .parts = 2, .title = "Monkey Map")
