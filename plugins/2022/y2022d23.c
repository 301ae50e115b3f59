/*
 * 2022 day 23, Unstable Diffusion.
 *
 * One bit per tile. Only elves that come from opposite sides can want the same tile, so a round is
 * two passes of bitwise logic: propose, then move. The grove is laid out afresh, with a new margin,
 * whenever an elf reaches its edge.
 */
#include "y2022d23_grove.h"

#include "kit/grid.h"
#include "kit/kit.h"

enum { EARLY_ROUNDS = 10 };

/* The tiles of all rounds together, in units of 2^30. Nothing proves that elves always settle. */
enum { MAX_WORK = 64 };

/* The order of the proposals. Each round starts one further on. */
static const enum kit_direction order[] = {KIT_UP, KIT_DOWN, KIT_LEFT, KIT_RIGHT,
                                           KIT_UP, KIT_DOWN, KIT_LEFT};

#define ANY(a, b, c) ((a) | (b) | (c))
#define ALL(a, b, c) ((a) & (b) & (c))
#define ALL_BUT_LAST(a, b, c) ((a) & (b) & ~(c))
#define FIRST_OR_ONE(a, b, c) ((a) | ((b) ^ (c)))
#define FIRST_UNLESS_ALONE(a, b, c) ((a) & ~((b) & ~(c)))

static elf_list parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.", "'#' or '.'");
    elf_list elves = {KIT_NEW(run, struct kit_point, kit_count_byte(run, '#') + 1)};
    for (size_t y = 0; y < grid.height; y++) {
        for (size_t x = 0; x < grid.width; x++) {
            elves.items[elves.count] = (struct kit_point){(int64_t)x, (int64_t)y};
            elves.count += kit_get_row(&grid, y)[x] == '#';
        }
    }
    if (elves.count == 0)
        kit_reject_input(run, nullptr, "the scan shows no elf");
    return elves;
}

static kit_u64v any_of_three(const struct patch *middle, ptrdiff_t step)
{
    return KIT_BITWISE(ANY, middle[-step].elves, middle->elves, middle[step].elves);
}

/* Inlined once for each order of the `ways`, which keeps `blocked` in registers. */
[[gnu::always_inline]] static inline void propose(struct grove grove,
                                                  const enum kit_direction *ways)
{
    for (ptrdiff_t x = 0; x < grove.columns; x++) {
        struct patch *patch = grove_patch(&grove, x, 0);
        kit_u64v above = any_of_three(patch - 1, grove.stride);
        kit_u64v level = any_of_three(patch, grove.stride);
        for (const struct patch *end = patch + grove.rows; patch < end; patch++) {
            kit_u64v below = any_of_three(patch + 1, grove.stride);
            kit_u64v blocked[KIT_DIRECTION_COUNT] = {
                [KIT_UP] = above,
                [KIT_DOWN] = below,
                [KIT_LEFT] = any_of_three(patch - grove.stride, 1),
                [KIT_RIGHT] = any_of_three(patch + grove.stride, 1)};
            kit_u64v a = blocked[ways[0]];
            kit_u64v b = blocked[ways[1]];
            kit_u64v c = blocked[ways[2]];
            kit_u64v d = blocked[ways[3]];
            kit_u64v elves = patch->elves;
            kit_u64v twice_blocked = KIT_BITWISE(ALL, elves, a, b);
            patch->wish[ways[0]] = KIT_BITWISE(ALL_BUT_LAST, elves, KIT_BITWISE(ANY, b, c, d), a);
            patch->wish[ways[1]] = KIT_BITWISE(ALL_BUT_LAST, elves, a, b);
            patch->wish[ways[2]] = twice_blocked & ~c;
            patch->wish[ways[3]] = KIT_BITWISE(ALL_BUT_LAST, twice_blocked, c, d);
            above = level;
            level = below;
        }
    }
}

/* Returns whether any elf moved. */
static bool move(struct grove grove)
{
    kit_u64v moved = {0};
    ptrdiff_t across = grove.stride;
    for (ptrdiff_t x = 0; x < grove.columns; x++) {
        struct patch *at = grove_patch(&grove, x, 0);
        for (const struct patch *end = at + grove.rows; at < end; at++) {
            kit_u64v stay = at->elves;
            stay = KIT_BITWISE(FIRST_UNLESS_ALONE, stay, at->wish[KIT_UP], at[-2].wish[KIT_DOWN]);
            stay = KIT_BITWISE(FIRST_UNLESS_ALONE, stay, at->wish[KIT_DOWN], at[2].wish[KIT_UP]);
            stay = KIT_BITWISE(FIRST_UNLESS_ALONE, stay, at->wish[KIT_LEFT],
                               at[-2 * across].wish[KIT_RIGHT]);
            stay = KIT_BITWISE(FIRST_UNLESS_ALONE, stay, at->wish[KIT_RIGHT],
                               at[2 * across].wish[KIT_LEFT]);
            kit_u64v come = KIT_BITWISE(FIRST_OR_ONE, at[1].wish[KIT_UP] ^ at[-1].wish[KIT_DOWN],
                                        at[across].wish[KIT_LEFT], at[-across].wish[KIT_RIGHT]);
            at->elves = stay | come;
            moved |= come;
        }
    }
    return kit_has_any_bit(moved);
}

static bool play_round(const struct grove *grove, int64_t round)
{
    if (round % 4 == 0)
        propose(*grove, order);
    else if (round % 4 == 1)
        propose(*grove, order + 1);
    else if (round % 4 == 2)
        propose(*grove, order + 2);
    else
        propose(*grove, order + 3);
    grove_wrap_wishes(*grove);
    return move(*grove);
}

static int64_t empty_tiles(const struct grove *grove, elf_list *elves)
{
    grove_list(grove, elves);
    struct kit_box box = box_around(elves);
    return (box.max.x - box.min.x + 1) * (box.max.y - box.min.y + 1) - (int64_t)elves->count;
}

/*
 * A round without a move is the last for good: of the elves that have a neighbour, the one that is
 * farthest in the round's first direction would meet nobody there.
 */
static void solve(struct kit_run *run)
{
    elf_list elves = parse(run);
    struct grove grove = grove_around(run, &elves, 0);
    int64_t rounds = 0;
    bool moved = true;
    for (size_t work = 0; moved && work >> 30 < MAX_WORK; work += grove_tiles(&grove)) {
        while (grove.origin && !grove_wrap_elves(grove)) {
            grove_list(&grove, &elves);
            grove = grove_around(run, &elves, grove.laid_out);
        }
        if (!grove.origin) {
            for (int part = rounds < EARLY_ROUNDS ? 1 : 2; part <= 2; part++)
                kit_report_no_answer(run, part,
                                     "the elves need more room than the limit of 2^31 tiles");
            return;
        }
        moved = play_round(&grove, rounds++);
        if (rounds == EARLY_ROUNDS || (rounds < EARLY_ROUNDS && !moved))
            kit_answer_int(run, 1, empty_tiles(&grove, &elves));
    }
    if (moved)
        kit_report_no_answer(
            run, 2, "the elves still move at the limit of %d * 2^30 tiles times rounds", MAX_WORK);
    else
        kit_answer_int(run, 2, rounds);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {68, 76}, .max_width = {68, 76}},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2022, .day = 23, .parts = 2, .title = "Unstable Diffusion")
