/* Playground, with all pairs sorted, and many orders of those that tie. Small inputs only. */
#include "support/model.h"

enum { MAX_BOXES = 60, FEW_BOXES = 6, ORDERS = 300, NONE = -1 };

struct pair {
    int64_t distance;
    int a;
    int b;
};

struct room {
    int64_t boxes[MAX_BOXES][3];
    int count;
    struct pair pairs[MAX_BOXES * MAX_BOXES / 2];
    int pair_count;
};

static int by_distance(const void *left, const void *right)
{
    const struct pair *a = left;
    const struct pair *b = right;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

static int64_t product_of_largest(const int *circuits, int count)
{
    int sizes[MAX_BOXES] = {0};
    for (int i = 0; i < count; i++)
        sizes[circuits[i]]++;
    int64_t product = 1;
    for (int taken = 0; taken < 3; taken++) {
        int largest = 0;
        for (int i = 0; i < count; i++)
            largest = sizes[i] > sizes[largest] ? i : largest;
        product *= sizes[largest];
        sizes[largest] = 0;
    }
    return product > 0 ? product : NONE;
}

static void connect_all(const struct room *room, int wanted, int64_t answers[2])
{
    int circuits[MAX_BOXES] = {0};
    for (int i = 0; i < room->count; i++)
        circuits[i] = i;
    answers[0] = answers[1] = NONE;
    for (int p = 0; p < room->pair_count; p++) {
        struct pair pair = room->pairs[p];
        int old = circuits[pair.a];
        if (old != circuits[pair.b]) {
            answers[1] = room->boxes[pair.a][0] * room->boxes[pair.b][0];
            for (int i = 0; i < room->count; i++)
                circuits[i] = circuits[i] == old ? circuits[pair.b] : circuits[i];
        }
        if (p + 1 == wanted)
            answers[0] = product_of_largest(circuits, room->count);
    }
}

static void shuffle_ties(struct room *room, struct random *random)
{
    for (int first = 0, end = 0; first < room->pair_count; first = end) {
        while (end < room->pair_count && room->pairs[end].distance == room->pairs[first].distance)
            end++;
        random_shuffle(random, room->pairs + first, (size_t)(end - first), sizeof *room->pairs);
    }
}

static void add_box(struct room *room, struct sample *sample, int64_t spread, int64_t shift)
{
    int64_t *box = room->boxes[room->count];
    for (int axis = 0; axis < 3; axis++)
        box[axis] = random_next_int64(&sample->random, 0, spread) + shift;
    buffer_append_format(&sample->text, "%d,%d,%d\n", (int)box[0], (int)box[1], (int)box[2]);
    for (int other = 0; other < room->count; other++) {
        struct pair pair = {0, other, room->count};
        for (int axis = 0; axis < 3; axis++) {
            int64_t gap = box[axis] - room->boxes[other][axis];
            pair.distance += gap * gap;
        }
        room->pairs[room->pair_count++] = pair;
    }
    room->count++;
}

/* A few boxes on a tiny lattice are full of ties. Many boxes form up to four distant clusters. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    bool tiny = sample->round % 2;
    struct room room = {0};
    int clusters = tiny ? 1 : random_next_int(random, 1, 4);
    for (int i = random_next_int(random, 1, tiny ? FEW_BOXES : MAX_BOXES); i > 0; i--)
        add_box(&room, sample, tiny ? 3 : 1'000'000, (int64_t)(i % clusters) * 100'000'000);
    int wanted = random_next_int(random, 1, room.count);
    parameter_values_set(&sample->params, "pairs", wanted, 0);

    qsort(room.pairs, (size_t)room.pair_count, sizeof *room.pairs, by_distance);
    int64_t answers[2];
    connect_all(&room, wanted, answers);
    for (int order = 0; tiny && order < ORDERS; order++) {
        int64_t others[2];
        shuffle_ties(&room, random);
        connect_all(&room, wanted, others);
        for (int i = 0; i < 2; i++)
            answers[i] = others[i] == answers[i] ? answers[i] : NONE;
    }
    for (int i = 0; i < 2; i++)
        if (answers[i] != NONE)
            sample_set_answer(sample, i + 1, answers[i]);
}

MODEL(.puzzle = {2025, 8}, .rounds = 400, .generate = generate)
