/* Lens Library, with boxes whose lenses move up when one is taken out. */
#include "support/model.h"

#include <string.h>

enum { BOXES = 256 };

/* Most of these share one of two boxes. */
static const char *const labels[] = {
    "abz", "cnl", "fwp",          "hta",          "jab",          "lkv", "mxx", "nwh",
    "pcz", "rol", "longlabelaho", "longlabelawp", "longlabelbfp", "a",   "A",   "Zq"};

struct box {
    struct lens {
        const char *label;
        int focal_length;
    } lenses[LENGTH(labels)];
    size_t count;
};

static int hash_of(const char *text)
{
    int value = 0;
    for (; *text; text++)
        value = (value + *text) * 17 % BOXES;
    return value;
}

/* A focal length of 0 takes the lens out. */
static void perform(struct box *box, struct lens lens)
{
    size_t slot = 0;
    while (slot < box->count && strcmp(box->lenses[slot].label, lens.label) != 0)
        slot++;
    if (lens.focal_length > 0) {
        box->lenses[slot] = lens;
        box->count += slot == box->count;
    } else if (slot < box->count) {
        for (box->count--; slot < box->count; slot++)
            box->lenses[slot] = box->lenses[slot + 1];
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct box *boxes = check_allocation(calloc(BOXES, sizeof *boxes));
    int64_t hashes = 0;
    for (int steps = random_next_int(random, 1, 80); steps > 0; steps--) {
        struct lens lens = {labels[random_next_int(random, 0, LENGTH(labels) - 1)], 0};
        lens.focal_length = random_next_bool(random, 30) ? 0 : random_next_int(random, 1, 9);
        perform(&boxes[hash_of(lens.label)], lens);

        struct buffer step = {0};
        if (lens.focal_length > 0)
            buffer_append_format(&step, "%s=%d", lens.label, lens.focal_length);
        else
            buffer_append_format(&step, "%s-", lens.label);
        hashes += hash_of(step.data);
        for (const char *c = step.data; *c; c++)
            buffer_append_format(&sample->text, "%c%s", *c,
                                 random_next_bool(random, 2) ? "\n" : "");
        buffer_append_string(&sample->text, steps > 1 ? "," : "\n");
        buffer_free(&step);
    }
    int64_t power = 0;
    for (int64_t box = 0; box < BOXES; box++)
        for (size_t slot = 0; slot < boxes[box].count; slot++)
            power += (box + 1) * ((int64_t)slot + 1) * boxes[box].lenses[slot].focal_length;
    sample_set_answer(sample, 1, hashes);
    sample_set_answer(sample, 2, power);
    free(boxes);
}

MODEL(.puzzle = {2023, 15}, .rounds = 300, .generate = generate)
