/*
 * While one half of a batch moves, the other keeps its order and its places among all that stand
 * still. So each half in turn is lifted out, played as a batch of its own, and merged back in.
 */
#include "y2022d20_halves.h"

struct batch {
    struct mover *movers; /* by rising place */
    uint32_t first;       /* line */
    uint32_t count;
};

/* Takes the movers of `half` out of the batch. The places of the rest close up over them. */
static void lift(struct batch batch, struct batch half, struct mover *rest)
{
    uint32_t lifted = 0;
    for (uint32_t i = 0; i < batch.count; i++) {
        struct mover mover = batch.movers[i];
        half.movers[lifted] = mover;
        rest[i - lifted] = (struct mover){mover.line, mover.place - lifted};
        lifted += mover.line - half.first < half.count;
    }
    half.movers[half.count].place = UINT32_MAX;
    rest[batch.count - half.count].place = INT32_MAX;
}

/* The reverse. Both lists end in a place beyond all others. */
static void put_back(struct batch batch, const struct mover *half, const struct mover *rest)
{
    uint32_t back = 0;
    for (uint32_t i = 0; i < batch.count; i++) {
        struct mover choices[] = {{rest[i - back].line, rest[i - back].place + back}, half[back]};
        bool from_half = choices[1].place <= choices[0].place;
        batch.movers[i] = choices[from_half];
        back += from_half;
    }
}

static void play(struct batch batch, const uint32_t *steps, uint32_t gaps, struct mover *room)
{
    if (batch.count == 1) {
        uint32_t to = batch.movers->place + steps[batch.first];
        batch.movers->place = to < gaps ? to : to - gaps;
        return;
    }
    uint32_t early = batch.count / 2;
    const struct batch halves[] = {{room, batch.first, early},
                                   {room, batch.first + early, batch.count - early}};
    for (const struct batch *half = halves; half < halves + 2; half++) {
        struct mover *rest = room + half->count + 1;
        lift(batch, *half, rest);
        play(*half, steps, gaps, room + batch.count + 2);
        put_back(batch, half->movers, rest);
    }
}

void mix_by_halves(struct mover *room, const uint32_t *steps, uint32_t *order, size_t count,
                   int rounds)
{
    struct batch all = {room, 0, (uint32_t)count};
    for (uint32_t i = 0; i < all.count; i++)
        all.movers[i] = (struct mover){i, i};
    for (int round = 0; round < rounds; round++)
        play(all, steps, all.count - 1, room + count);
    for (size_t i = 0; i < count; i++)
        order[i] = all.movers[i].line;
}
