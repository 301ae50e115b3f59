/* Gift Shop, by looking at the digits of every ID. */
#include "support/model.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_RANGES = 6, MOST_DIGITS = 18 };

static bool repeats(const char *id, size_t times)
{
    size_t length = strlen(id);
    return length % times == 0 && strncmp(id, id + length / times, length - length / times) == 0;
}

/* An ID that repeats a block, though perhaps not a whole number of times, or one of all nines. */
static int64_t near_miss(struct random *random)
{
    int digits = random_next_int(random, 1, random_next_bool(random, 50) ? 4 : MOST_DIGITS);
    int block = random_next_int(random, 1, MAX(1, digits / 2));
    int lowest = random_next_bool(random, 15) ? '9' : '1';
    char id[MOST_DIGITS + 1] = {0};
    for (int i = 0; i < digits; i++)
        id[i] = (char)(i < block ? random_next_int(random, lowest, '9') : id[i - block]);
    return strtoll(id, nullptr, 10);
}

static void add_if_invalid(int64_t sums[2], int64_t id)
{
    char digits[24];
    size_t length = (size_t)snprintf(digits, sizeof digits, "%" PRId64, id);
    size_t times = 2;
    while (times <= length && !repeats(digits, times))
        times++;
    sums[0] += repeats(digits, 2) ? id : 0;
    sums[1] += times <= length ? id : 0;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int64_t firsts[MOST_RANGES];
    int64_t lasts[MOST_RANGES];
    int64_t sums[2] = {0};
    for (int i = 0, count = random_next_int(random, 1, MOST_RANGES); i < count; i++) {
        int64_t middle = near_miss(random);
        int reach = random_next_bool(random, 50) ? 1 : 200;
        firsts[i] = middle - random_next_int64(random, 0, MIN(reach, middle));
        lasts[i] = middle + random_next_int(random, 0, reach);
        buffer_append_separator(&sample->text, ",");
        buffer_append_format(&sample->text, "%" PRId64 "-%" PRId64, firsts[i], lasts[i]);
        for (int64_t id = firsts[i]; id <= lasts[i]; id++) {
            bool seen = false;
            for (int earlier = 0; earlier < i; earlier++)
                seen |= firsts[earlier] <= id && id <= lasts[earlier];
            if (!seen)
                add_if_invalid(sums, id);
        }
    }
    buffer_append_string(&sample->text, "\n");
    sample_set_answer(sample, 1, sums[0]);
    sample_set_answer(sample, 2, sums[1]);
}

MODEL(.puzzle = {2025, 2}, .rounds = 400, .generate = generate)
