/*
 * The ring is never reordered. Each mark keeps its own distance from the current position instead,
 * as a byte that wraps as the ring does. A twist is then the same arithmetic on all marks, with no
 * branch and no shuffle, and a vector does many of them at once.
 */
#include "knot.h"

#include "kit/simd.h"

enum { MARKS = 256, ROUNDS = 64, VECTORS = MARKS / KIT_VECTOR_BYTES };

struct ring {
    union {
        uint8_t distances[MARKS]; /* by mark */
        kit_u8v vectors[VECTORS];
    };
    uint8_t position;
    uint8_t skip;
};

/* A mark within the length goes from d to length - 1 - d, which is ~d + length. */
static void twist(struct ring *ring, uint8_t length)
{
    uint8_t move = (uint8_t)(length + ring->skip++);
    ring->position += move;
#pragma GCC unroll 16
    for (size_t i = 0; i < VECTORS; i++) {
        kit_u8v within = (kit_u8v)(ring->vectors[i] < length);
        ring->vectors[i] = (ring->vectors[i] ^ within) + (within & length) - move;
    }
}

struct knot_hash knot_hash(struct kit_span text)
{
    static const uint8_t suffix[] = {17, 31, 73, 47, 23};
    struct ring ring = {0};
    for (size_t mark = 0; mark < MARKS; mark++)
        ring.distances[mark] = (uint8_t)mark;
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < text.length + KIT_LENGTH(suffix); i++)
            twist(&ring, i < text.length ? (uint8_t)text.start[i] : suffix[i - text.length]);

    struct knot_hash hash = {0};
    for (size_t mark = 0; mark < MARKS; mark++) {
        uint8_t place = (uint8_t)(ring.position + ring.distances[mark]);
        hash.bytes[place / (MARKS / KNOT_BYTES)] ^= (uint8_t)mark;
    }
    return hash;
}
