/* Knot Hash, on a ring that is really twisted. */
#include "support/model.h"

struct ring {
    int marks[256];
    int size;
    int position;
    int skip;
};

static struct ring new_ring(int size)
{
    struct ring ring = {.size = size};
    for (int i = 0; i < size; i++)
        ring.marks[i] = i;
    return ring;
}

static void twist(struct ring *ring, int length)
{
    for (int a = ring->position, b = a + length - 1; a < b; a++, b--) {
        int mark = ring->marks[a % ring->size];
        ring->marks[a % ring->size] = ring->marks[b % ring->size];
        ring->marks[b % ring->size] = mark;
    }
    ring->position = (ring->position + length + ring->skip++) % ring->size;
}

static char *hash_of(const char *line)
{
    static const int suffix[] = {17, 31, 73, 47, 23};
    struct ring ring = new_ring(256);
    for (int round = 0; round < 64; round++) {
        for (const char *at = line; *at != '\n'; at++)
            twist(&ring, *at);
        for (size_t i = 0; i < LENGTH(suffix); i++)
            twist(&ring, suffix[i]);
    }
    struct buffer digits = {0};
    for (int block = 0; block < 16; block++) {
        int byte = 0;
        for (int i = 0; i < 16; i++)
            byte ^= ring.marks[16 * block + i];
        buffer_append_format(&digits, "%02x", (unsigned)byte);
    }
    return buffer_detach(&digits);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct ring ring = new_ring(random_next_int(random, 2, sample->round % 2 ? 9 : 256));
    parameter_values_set(&sample->params, "size", ring.size, 0);
    for (int left = random_next_int(random, 1, 12); left > 0; left--) {
        int length = random_next_int(random, 0, ring.size);
        buffer_append_format(&sample->text, "%d%c", length, left > 1 ? ',' : '\n');
        twist(&ring, length);
    }
    sample_set_answer(sample, 1, (int64_t)ring.marks[0] * ring.marks[1]);
    sample->parts[1] = hash_of(sample->text.data);
}

MODEL(.puzzle = {2017, 10}, .rounds = 40, .generate = generate)
