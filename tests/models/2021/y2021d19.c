/* Beacon Scanner, with scanners that are put down one by one, so that the map is known. */
#include "support/model.h"

enum { MAX_SCANNERS = 6, MAX_SEEN = 80, SHARED = 12, REACH = 400 };

struct scanner {
    int position[3];
    int seen[MAX_SEEN][3];
    int count;
};

/* A beacon within range of both, which may be one scanner. */
static void plant(struct random *random, struct scanner *a, struct scanner *b, bool in_plane)
{
    for (int axis = 0; axis < 3; axis++) {
        int at =
            a->position[axis] + (in_plane && axis == 0 ? 0 : random_next_int(random, -600, 600));
        a->seen[a->count][axis] = b->seen[b->count][axis] = at;
    }
    a->count++;
    b->count += a != b;
}

/* A quarter turn about an axis. */
static void turn(struct scanner *scanner, int axis)
{
    for (int i = 0; i < scanner->count; i++) {
        int *beacon = scanner->seen[i];
        int old = beacon[(axis + 1) % 3];
        beacon[(axis + 1) % 3] = -beacon[(axis + 2) % 3];
        beacon[(axis + 2) % 3] = old;
    }
}

static void report(struct sample *sample, struct scanner *scanner, int number)
{
    for (int i = 0; i < scanner->count * 3; i++)
        scanner->seen[i / 3][i % 3] -= scanner->position[i % 3];
    for (int turns = random_next_int(&sample->random, 0, 9); turns > 0; turns--)
        turn(scanner, random_next_int(&sample->random, 0, 2));
    random_shuffle(&sample->random, scanner->seen, (size_t)scanner->count, sizeof *scanner->seen);
    buffer_append_format(&sample->text, "--- scanner %d ---\n", number);
    for (int i = 0; i < scanner->count; i++)
        buffer_append_format(&sample->text, "%d,%d,%d\n", scanner->seen[i][0], scanner->seen[i][1],
                             scanner->seen[i][2]);
    buffer_append_string(&sample->text, "\n");
}

static int largest_distance(const struct scanner *scanners, int count)
{
    int largest = 0;
    for (int i = 0; i < count * count; i++) {
        int distance = 0;
        for (int axis = 0; axis < 3; axis++)
            distance +=
                abs(scanners[i / count].position[axis] - scanners[i % count].position[axis]);
        largest = MAX(largest, distance);
    }
    return largest;
}

/* Some overlaps are a beacon short. Some lie almost in a plane, where segments fit in many ways. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct scanner scanners[MAX_SCANNERS] = {0};
    int count = random_next_int(random, 2, MAX_SCANNERS);
    int beacons = 0;
    bool connected = true;
    for (int id = 1; id < count; id++) {
        struct scanner *old = &scanners[random_next_int(random, 0, id - 1)];
        for (int axis = 0; axis < 3; axis++)
            scanners[id].position[axis] =
                old->position[axis] + random_next_int(random, -REACH, REACH);
        int shared = random_next_bool(random, 8) ? SHARED - 1 : random_next_int(random, SHARED, 14);
        for (int i = 0; i < shared; i++)
            plant(random, old, &scanners[id], sample->round % 2 && i % 3 > 0);
        plant(random, &scanners[id], &scanners[id], false);
        beacons += shared + 1;
        connected &= shared >= SHARED;
    }
    random_shuffle(random, scanners, (size_t)count, sizeof *scanners);
    for (int id = 0; id < count; id++)
        report(sample, &scanners[id], id);
    if (connected) {
        sample_set_answer(sample, 1, beacons);
        sample_set_answer(sample, 2, largest_distance(scanners, count));
    }
}

MODEL(.puzzle = {2021, 19}, .rounds = 100, .generate = generate)
