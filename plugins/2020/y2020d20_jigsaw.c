/*
 * A backtracking search. Where no border is shared or reads the same both ways, each place has one
 * candidate, and the search is one pass in and one pass out. The square grows from its top left
 * corner a shell at a time, so that a wrong tile on the rim is found out by the very next one.
 */
#include "y2020d20_jigsaw.h"

#include "kit/bits.h"
#include "kit/map.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_STEPS = 50'000'000 };

constexpr uint32_t NO_POSE = UINT32_MAX;

struct place {
    uint32_t x;
    uint32_t y;
    uint32_t untried; /* where the walk along its chain goes on */
};

struct jigsaw {
    struct kit_run *run;
    struct tiles tiles;

    /* Poses are chained by the hash of their top border. */
    uint32_t *chains;
    uint32_t *next;
    unsigned shift;

    uint32_t corner; /* the next pose to start from, and the end of those */
    uint32_t corner_end;
    struct place *places; /* in the order in which they are filled */
    uint32_t filled;
    uint32_t *square;
    bool *used; /* by tile */

    uint64_t steps;
    uint32_t most_filled;
    uint32_t dead_end; /* the pose that the place after those had to match */
};

static uint32_t *chain_of(const struct jigsaw *jigsaw, uint64_t border)
{
    return &jigsaw->chains[kit_hash_key(border) >> jigsaw->shift];
}

static uint64_t left_of(const struct jigsaw *jigsaw, uint32_t pose)
{
    return jigsaw->tiles.tops[transposed(pose)];
}

static void spend(struct jigsaw *jigsaw, uint64_t steps)
{
    jigsaw->steps += steps;
    if (KIT_UNLIKELY(jigsaw->steps > MAX_STEPS))
        kit_reject_input(
            jigsaw->run, nullptr,
            "so many borders are shared by several tiles or read the same both ways that "
            "trying them passes this solver's limit of %d steps",
            MAX_STEPS);
}

static void chain_poses(struct jigsaw *jigsaw)
{
    uint32_t poses = jigsaw->tiles.count * TURNS;
    unsigned bits = kit_find_highest_bit(poses) + 1;
    jigsaw->shift = 64 - bits;
    jigsaw->chains = KIT_NEW(jigsaw->run, uint32_t, (size_t)1 << bits);
    memset(jigsaw->chains, 0xFF, sizeof(uint32_t) << bits);
    jigsaw->next = KIT_NEW(jigsaw->run, uint32_t, poses);
    for (uint32_t pose = 0; pose < poses; pose++) {
        uint32_t *chain = chain_of(jigsaw, jigsaw->tiles.tops[pose]);
        jigsaw->next[pose] = *chain;
        *chain = pose;
    }
}

static inline bool top_has_match(struct jigsaw *jigsaw, uint32_t pose)
{
    uint64_t top = jigsaw->tiles.tops[pose];
    for (uint32_t other = *chain_of(jigsaw, top); other != NO_POSE; other = jigsaw->next[other]) {
        if (jigsaw->tiles.tops[other] == top && other / TURNS != pose / TURNS)
            return true;
        spend(jigsaw, 1);
    }
    return false;
}

/* A pose that nothing fits above or to the left of must be a corner. Without one, any may be. */
static void choose_corners(struct jigsaw *jigsaw)
{
    jigsaw->corner_end = jigsaw->tiles.count * TURNS;
    for (uint32_t tile = 0; tile < jigsaw->tiles.count; tile++) {
        uint32_t pose = tile * TURNS;
        if (top_has_match(jigsaw, pose))
            pose ^= FLIPPED;
        if (top_has_match(jigsaw, pose))
            continue;
        if (top_has_match(jigsaw, transposed(pose)))
            pose ^= MIRRORED;
        if (top_has_match(jigsaw, transposed(pose)))
            continue;
        jigsaw->corner = pose;
        jigsaw->corner_end = pose + 1;
        return;
    }
}

static void order_places(struct jigsaw *jigsaw)
{
    struct place *place = KIT_NEW(jigsaw->run, struct place, jigsaw->tiles.count);
    jigsaw->places = place;
    for (uint32_t shell = 0; shell < jigsaw->tiles.across; shell++) {
        for (uint32_t y = 0; y < shell; y++)
            *place++ = (struct place){shell, y};
        for (uint32_t x = 0; x <= shell; x++)
            *place++ = (struct place){x, shell};
    }
}

struct jigsaw *jigsaw_start(struct kit_run *run, const struct tiles *tiles)
{
    struct jigsaw *jigsaw = KIT_NEW(run, struct jigsaw, 1);
    *jigsaw = (struct jigsaw){.run = run, .tiles = *tiles};
    jigsaw->square = KIT_NEW(run, uint32_t, tiles->count);
    jigsaw->used = KIT_NEW_ZEROED(run, bool, tiles->count);
    chain_poses(jigsaw);
    choose_corners(jigsaw);
    order_places(jigsaw);
    return jigsaw;
}

static uint32_t *slot_of(const struct jigsaw *jigsaw, const struct place *place)
{
    return &jigsaw->square[place->y * jigsaw->tiles.across + place->x];
}

/* The pose above a place. The top row is looked at transposed, so there it is the one before. */
static inline uint32_t pose_above(const struct jigsaw *jigsaw, const struct place *place)
{
    const uint32_t *slot = slot_of(jigsaw, place);
    return place->y > 0 ? *(slot - jigsaw->tiles.across) : transposed(slot[-1]);
}

/* The next pose that fits a place other than the first, or NO_POSE. */
static uint32_t next_fit(struct jigsaw *jigsaw, struct place *place, bool afresh)
{
    uint64_t top = jigsaw->tiles.tops[pose_above(jigsaw, place) ^ FLIPPED];
    bool inner = place->x > 0 && place->y > 0;
    uint64_t left = inner ? left_of(jigsaw, slot_of(jigsaw, place)[-1] ^ MIRRORED) : 0;
    uint32_t pose = afresh ? *chain_of(jigsaw, top) : place->untried;
    for (; pose != NO_POSE; pose = jigsaw->next[pose]) {
        spend(jigsaw, 1);
        if (jigsaw->tiles.tops[pose] == top && !jigsaw->used[pose / TURNS] &&
            (!inner || left_of(jigsaw, pose) == left)) {
            place->untried = jigsaw->next[pose];
            return place->y > 0 ? pose : transposed(pose);
        }
    }
    if (jigsaw->filled > jigsaw->most_filled) {
        jigsaw->most_filled = jigsaw->filled;
        jigsaw->dead_end = pose_above(jigsaw, place);
    }
    return NO_POSE;
}

/* A transposed corner would only give the other squares again, transposed. */
static uint32_t next_corner(struct jigsaw *jigsaw)
{
    if (jigsaw->corner & TRANSPOSED)
        jigsaw->corner += TRANSPOSED;
    return jigsaw->corner < jigsaw->corner_end ? jigsaw->corner++ : NO_POSE;
}

static void take_back(struct jigsaw *jigsaw)
{
    jigsaw->used[*slot_of(jigsaw, &jigsaw->places[--jigsaw->filled]) / TURNS] = false;
}

static bool fill_square(struct jigsaw *jigsaw)
{
    bool afresh = jigsaw->filled == 0;
    if (!afresh)
        take_back(jigsaw);
    while (jigsaw->filled < jigsaw->tiles.count) {
        struct place *place = &jigsaw->places[jigsaw->filled];
        uint32_t pose = jigsaw->filled ? next_fit(jigsaw, place, afresh) : next_corner(jigsaw);
        afresh = pose != NO_POSE;
        if (afresh) {
            *slot_of(jigsaw, place) = pose;
            jigsaw->used[pose / TURNS] = true;
            jigsaw->filled++;
        } else if (jigsaw->filled > 0) {
            take_back(jigsaw);
        } else {
            return false;
        }
    }
    return true;
}

const uint32_t *jigsaw_next(struct jigsaw *jigsaw)
{
    const struct tiles *tiles = &jigsaw->tiles;
    if (fill_square(jigsaw)) {
        /* The caller is about to look at every cell, which counts as work too. */
        spend(jigsaw, 100 + tiles->count * tiles->side * tiles->side / 8);
        jigsaw->most_filled = tiles->count;
        return jigsaw->square;
    }
    if (jigsaw->most_filled < tiles->count) {
        const struct tile *tile = &tiles->items[jigsaw->dead_end / TURNS];
        kit_reject_input(jigsaw->run, tile->cells - 1,
                         "the tiles fit into no square: after %" PRIu32
                         " of them, none fits beside tile "
                         "%" PRId64 "; check that no border was changed",
                         jigsaw->most_filled, tile->id);
    }
    return nullptr;
}
