/*
 * 2022 day 20, Grove Positioning System.
 *
 * Where a number lands depends only on its own place. So a batch of moves is played on the places
 * of the batch's numbers alone, which fit in a few vectors. All other numbers keep their order, and
 * the list is touched just twice a batch: to lift the batch out, and to put it back.
 * Lists too long for places of 16 bits are mixed by halves instead.
 */
#include "y2022d20_halves.h"

#include "kit/compaction.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/modular.h"

enum { MAX_NUMBERS = 2'000'000, MAX_IN_BATCHES = 65000 };
enum { KEY = 811'589'153, KEYED_ROUNDS = 10, STRIDE = 1000, COORDINATES = 3 };
enum { BATCH = 256, LANES = KIT_LANES(int16_t), VECTORS = BATCH / LANES };

/* Vectors compare signed numbers best, so they hold places with this added. */
enum { BIAS = INT16_MIN };

/* Fills the list's last pack, and belongs to no batch. */
enum { NOBODY = UINT16_MAX };

/* A number is known by its line, counted from 0. */
struct ring {
    size_t count;
    size_t packs;
    uint16_t *order;
    uint16_t *others;      /* the order without the batch */
    const uint32_t *steps; /* by line: how far forward it moves, less than count - 1 */
    uint32_t *marks;       /* by pack */
};

struct batch {
    size_t first;
    size_t count;
    int16_t places[BATCH];
};

static void lift(const struct ring *ring, struct batch *batch)
{
    uint16_t found[BATCH + 2 * KIT_CHUNK_ITEMS] = {0};
    uint16_t first = (uint16_t)batch->first;
    uint16_t last = (uint16_t)(batch->first + batch->count - 1);
    const uint16_t *order = ring->order;
    uint16_t *others = ring->others;
    size_t lifted = 0;
    for (size_t at = 0, end = ring->count; at < end; at += KIT_CHUNK_ITEMS) {
        uint32_t marks = kit_find_items_in_range(order + at, first, last);
        kit_list_mask_indices(found + lifted, (uint16_t)at, marks);
        kit_compress_chunk(others + at - lifted, order + at, marks);
        lifted += kit_popcount(marks);
    }
    for (size_t i = 0; i < lifted; i++)
        batch->places[order[found[i]] - first] = (int16_t)(found[i] + BIAS);
}

static void put_back(const struct ring *ring, const struct batch *batch)
{
    uint32_t *marks = memset(ring->marks, 0, ring->packs * sizeof *marks);
    for (size_t i = 0; i < batch->count; i++) {
        unsigned place = (unsigned)(batch->places[i] - BIAS);
        marks[place / KIT_CHUNK_ITEMS] |= UINT32_C(1) << place % KIT_CHUNK_ITEMS;
    }
    uint16_t *order = ring->order;
    const uint16_t *others = ring->others;
    for (size_t pack = 0, end = ring->packs; pack < end; pack++) {
        uint32_t gaps = marks[pack];
        kit_expand_chunk(order + pack * KIT_CHUNK_ITEMS, others, gaps);
        others += KIT_CHUNK_ITEMS - kit_popcount(gaps);
    }
    for (size_t i = 0; i < batch->count; i++)
        order[batch->places[i] - BIAS] = (uint16_t)(batch->first + i);
}

/* Numbers whose place is above `from` move down one, and those above `to` move up one. */
static kit_i16v shifted(kit_i16v places, int from, int to)
{
    kit_i16v lowered = kit_add_if_greater(places, -1, places, (int16_t)from);
    return kit_add_if_greater(lowered, 1, places, (int16_t)to);
}

/*
 * Moves the numbers of the vector that starts at `first`. Each place is read a move early and
 * brought up to date apart, so that no move waits for the vector.
 */
static void play(const struct ring *ring, struct batch *batch, size_t first)
{
    const uint32_t *steps = ring->steps + batch->first + first;
    size_t count = KIT_MIN(batch->count - first, LANES);
    int gaps = (int)ring->count - 1;
    kit_i16v movers = *(kit_i16v *)(batch->places + first);
    kit_i16v all[VECTORS];
    memcpy(all, batch->places, sizeof all);

    int from = movers[0];
    for (size_t i = 0; i < count; i++) {
        int next = movers[(i + 1) % LANES];
        int place = from + (int)steps[i];
        /* In a ring the last place is as good as the first, so wrapping never ends at the first. */
        bool wraps = place > gaps + BIAS;
        int to = wraps ? place - gaps - 1 : place;
        kit_i16v mover = movers == (int16_t)from;
        movers = (shifted(movers, from, to) & ~mover) | (mover & (int16_t)(to + wraps));
#pragma GCC unroll 32
        for (size_t k = 0; k < VECTORS; k++)
            all[k] = shifted(all[k], from, to);
        from = next - (next > from) + (next > to);
    }
    memcpy(batch->places, all, sizeof all);
    *(kit_i16v *)(batch->places + first) = movers;
}

static void mix_in_batches(const struct kit_run *run, const uint32_t *steps, uint32_t *order,
                           size_t count, int rounds)
{
    struct ring ring = {count, (count + KIT_CHUNK_ITEMS - 1) / KIT_CHUNK_ITEMS, .steps = steps};
    size_t room = (ring.packs + 2) * KIT_CHUNK_ITEMS;
    ring.order = KIT_NEW(run, uint16_t, room);
    ring.others = KIT_NEW_ZEROED(run, uint16_t, room);
    ring.marks = KIT_NEW(run, uint32_t, ring.packs);
    for (size_t i = 0; i < room; i++)
        ring.order[i] = i < count ? (uint16_t)i : NOBODY;

    for (int round = 0; round < rounds && count > 1; round++) {
        for (struct batch batch = {0}; batch.first < count; batch.first += BATCH) {
            batch.count = KIT_MIN(count - batch.first, BATCH);
            lift(&ring, &batch);
            for (size_t first = 0; first < batch.count; first += LANES)
                play(&ring, &batch, first);
            put_back(&ring, &batch);
        }
    }
    for (size_t i = 0; i < count; i++)
        order[i] = ring.order[i];
}

static kit_int128 decrypt(const struct kit_run *run, kit_int_list numbers, int64_t key, int rounds)
{
    size_t count = numbers.count;
    int64_t gaps = (int64_t)KIT_MAX(count - 1, 1);
    uint32_t *steps = KIT_NEW(run, uint32_t, count);
    for (size_t i = 0; i < count; i++)
        steps[i] = (uint32_t)(kit_mod(numbers.items[i], gaps) * key % gaps);
    uint32_t *order = KIT_NEW(run, uint32_t, count);
    if (count <= MAX_IN_BATCHES)
        mix_in_batches(run, steps, order, count, rounds);
    else
        mix_by_halves(KIT_NEW(run, struct mover, HALVES_ROOM * count), steps, order, count, rounds);

    size_t zero = 0;
    while (numbers.items[order[zero]] != 0)
        zero++;
    kit_int128 sum = 0;
    for (size_t i = 1; i <= COORDINATES; i++)
        sum += numbers.items[order[(zero + i * STRIDE) % count]];
    return sum * key;
}

static void solve(struct kit_run *run)
{
    kit_int_list numbers = kit_parse_int_lines(run, -INT64_MAX, INT64_MAX);
    if (numbers.count > MAX_NUMBERS)
        kit_reject_input(run, nullptr, "there are more numbers than the limit of %d", MAX_NUMBERS);
    size_t zeros = 0;
    for (size_t i = 0; i < numbers.count; i++)
        zeros += numbers.items[i] == 0;
    if (zeros != 1) {
        kit_report_no_answers(run, "the coordinates count from the one 0, but the list has %zu",
                              zeros);
        return;
    }
    kit_answer_int128(run, 1, decrypt(run, numbers, 1, 1));
    kit_answer_int128(run, 2, decrypt(run, numbers, KEY, KEYED_ROUNDS));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d", .height = {5000, 5000}, .char_counts = {{"-", {1000}}}},
    {ADVENTD_POSSIBLY, .lines = "%d", .height = {2}, .char_counts = {{"-", {1}}},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2022, .day = 20, .parts = 2, .title = "Grove Positioning System")
