/*
 * Flawed Frequency Transmission, by multiplying out the pattern. That is only affordable for a
 * message near the end of the signal, so one further from it is found by running sums.
 */
#include "support/model.h"

#include <stdlib.h>

enum { REPEATS = 10000, SHORT = 50 };

static void run_phase(int *digits, int offset, int count)
{
    static const int pattern[] = {0, 1, 0, -1};
    if (count > SHORT) {
        for (int i = count - 2; i >= 0; i--)
            digits[i] = (digits[i] + digits[i + 1]) % 10;
        return;
    }
    for (int i = 0; i < count; i++) {
        int sum = 0;
        for (int j = i; j < count; j++)
            sum += digits[j] * pattern[(offset + j + 1) / (offset + i + 1) % 4];
        digits[i] = abs(sum) % 10;
    }
}

static char *message(const char *period, int length, int offset, int count, int phases)
{
    int *digits = check_allocation(calloc((size_t)count, sizeof *digits));
    for (int i = 0; i < count; i++)
        digits[i] = period[(offset + i) % length] - '0';
    for (int phase = 0; phase < phases; phase++)
        run_phase(digits, offset, count);
    struct buffer text = {0};
    for (int i = 0; i < 8; i++)
        buffer_append_format(&text, "%d", digits[i]);
    free(digits);
    return buffer_detach(&text);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int length = random_next_int(random, 8, SHORT);
    int count = random_next_int(random, 8, random_next_bool(random, 50) ? SHORT : 3000);
    int offset = length * REPEATS - count;
    int phases = random_next_int(random, 1, 130);
    parameter_values_set(&sample->params, "phases", phases, 0);
    buffer_append_format(&sample->text, "%07d", offset);
    for (int i = 7; i < length; i++)
        buffer_append_format(&sample->text, "%d", random_next_int(random, 0, 9));
    buffer_append_string(&sample->text, "\n");
    sample->parts[0] = message(sample->text.data, length, 0, length, phases);
    sample->parts[1] = message(sample->text.data, length, offset, count, phases);
}

MODEL(.puzzle = {2019, 16}, .rounds = 60, .generate = generate)
