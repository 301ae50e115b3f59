/* Rucksack Reorganization, looking for each item type in turn. */
#include "support/model.h"

#include <string.h>

/* A group's types are its badge and 17 for each elf: one for both compartments, 8 for either. */
enum { GROUP = 3, TYPES = 52, EACH_ELF = 17, EACH_SIDE = 8, LONGEST_HALF = 70 };

static const char by_priority[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct items {
    char types[2 * LONGEST_HALF + 1];
};

/* Adds the priority of the one type that all lists hold. Any other number of them gives -1. */
static int add_shared(int sum, const struct items *lists, int count)
{
    int found = 0;
    int priority = 0;
    for (int type = 0; type < TYPES; type++) {
        int holders = 0;
        for (int i = 0; i < count; i++)
            holders += strchr(lists[i].types, by_priority[type]) != nullptr;
        if (holders == count) {
            found++;
            priority = type + 1;
        }
    }
    return sum >= 0 && found == 1 ? sum + priority : -1;
}

static void pack(struct sample *sample, const char *own, char badge, struct items halves[2])
{
    struct random *random = &sample->random;
    int size = random_next_int(random, 3, sample->round % 2 ? LONGEST_HALF : 28);
    int badge_side = random_next_int(random, 0, 1);
    for (int side = 0; side < 2; side++) {
        char *types = halves[side].types;
        for (int i = 0; i < size; i++)
            types[i] = own[1 + side * EACH_SIDE + random_next_int(random, 0, EACH_SIDE - 1)];
        types[0] = own[0];
        if (side == badge_side)
            types[1] = badge;
        if (sample->size == SAMPLE_SMALL && random_next_bool(random, 10))
            types[random_next_int(random, 0, 2)] =
                by_priority[random_next_int(random, 0, TYPES - 1)];
        random_shuffle(random, types, (size_t)size, 1);
    }
}

static void add_group(struct sample *sample, int sums[2])
{
    char types[TYPES];
    memcpy(types, by_priority, TYPES);
    random_shuffle(&sample->random, types, TYPES, 1);
    struct items rucksacks[GROUP] = {0};
    for (size_t elf = 0; elf < GROUP; elf++) {
        struct items halves[2] = {0};
        pack(sample, types + 1 + elf * EACH_ELF, types[0], halves);
        size_t size = strlen(halves[0].types);
        memcpy(rucksacks[elf].types, halves[0].types, size);
        memcpy(rucksacks[elf].types + size, halves[1].types, size);
        buffer_append_format(&sample->text, "%s\n", rucksacks[elf].types);
        sums[0] = add_shared(sums[0], halves, 2);
    }
    sums[1] = add_shared(sums[1], rucksacks, GROUP);
}

static void generate(struct sample *sample)
{
    const int sizes[] = {random_next_int(&sample->random, 1, 4), 100, 1000};
    int sums[2] = {0};
    for (int group = 0; group < sizes[sample->size]; group++)
        add_group(sample, sums);
    for (int i = 0; i < 2; i++)
        if (sums[i] >= 0)
            sample_set_answer(sample, i + 1, sums[i]);
}

MODEL(.puzzle = {2022, 3}, .rounds = 300, .generate = generate, .supports_sizes = true)
