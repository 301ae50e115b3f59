/* Combo Breaker from the side of the card and the door, who know their loop sizes. */
#include "support/model.h"

#include <inttypes.h>

enum { MODULUS = 20'201'227 };

/* A thousand loops at a time, and then the rest. */
static int64_t transform(int64_t subject, int loops)
{
    int64_t thousand = 1;
    for (int i = 0; i < 1000; i++)
        thousand = thousand * subject % MODULUS;
    int64_t value = 1;
    for (int i = 0; i < loops / 1000; i++)
        value = value * thousand % MODULUS;
    for (int i = 0; i < loops % 1000; i++)
        value = value * subject % MODULUS;
    return value;
}

/* The first rounds take the card through every remainder by 174. */
static void generate(struct sample *sample)
{
    int card =
        sample->round < 200 ? (int)sample->round : random_next_int(&sample->random, 1, MODULUS);
    int door = random_next_int(&sample->random, 1, MODULUS);
    int64_t card_key = transform(7, card);
    buffer_append_format(&sample->text, "%" PRId64 "\n%" PRId64 "\n", card_key, transform(7, door));
    sample_set_answer(sample, 1, transform(card_key, door));
}

MODEL(.puzzle = {2020, 25}, .rounds = 500, .generate = generate)
