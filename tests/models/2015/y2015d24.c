/* It Hangs in the Balance, with every package put in every group that has room. */
#include "support/model.h"

enum { MAX_PACKAGES = 11, MAX_GROUPS = 4 };

struct load {
    int weights[MAX_PACKAGES];
    int count;
    int groups;
    int room[MAX_GROUPS];
    int fewest;
    int64_t best;
};

/* `size` and `product` are those of the first group. */
static void place(struct load *load, int next, int size, int64_t product)
{
    if (next == load->count) {
        if (size < load->fewest || (size == load->fewest && product < load->best)) {
            load->fewest = size;
            load->best = product;
        }
        return;
    }
    int weight = load->weights[next];
    for (int group = 0; group < load->groups; group++) {
        load->room[group] -= weight;
        if (load->room[group] >= 0)
            place(load, next + 1, size + (group == 0), group == 0 ? product * weight : product);
        load->room[group] += weight;
    }
}

/* The last package mostly brings the total to a multiple of 12. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct load load = {.count = random_next_int(random, 3, MAX_PACKAGES)};
    int heaviest = random_next_int(random, 4, 24);
    int total = 0;
    for (int i = 0; i < load.count; i++) {
        bool evens_out = i + 1 == load.count && random_next_bool(random, 90);
        load.weights[i] = evens_out ? 12 - total % 12 : random_next_int(random, 1, heaviest);
        total += load.weights[i];
        buffer_append_format(&sample->text, "%d\n", load.weights[i]);
    }
    for (load.groups = 3; load.groups <= MAX_GROUPS; load.groups++) {
        for (int group = 0; group < load.groups; group++)
            load.room[group] = total / load.groups;
        load.fewest = MAX_PACKAGES;
        place(&load, 0, 0, 1);
        if (load.fewest < MAX_PACKAGES)
            sample_set_answer(sample, load.groups - 2, load.best);
    }
}

MODEL(.puzzle = {2015, 24}, .rounds = 300, .generate = generate)
