/* Keypad Conundrum, trying ways with any turns and detours on every keypad. */
#include "support/model.h"

#include <string.h>

enum { KEYS = 12, ARROW_KEYS = 6, ACTIVATE = 2 };

static const char numeric[] = "789456123 0A";
static const char directional[] = " ^A<v>";

struct costs {
    int64_t presses[KEYS][KEYS];
};

/* `best` has the presses so far, by where this keypad's arm is and where the steering arm is. */
static void wander(const char *keys, const struct costs *steering, struct costs *best, int key,
                   int arrow, int64_t presses)
{
    if (key < 0 || key >= (int)strlen(keys) || keys[key] == ' ' ||
        presses >= best->presses[key][arrow])
        return;
    best->presses[key][arrow] = presses;
    const int moves[ARROW_KEYS] = {0, -3, 0, key % 3 > 0 ? -1 : 0, 3, key % 3 < 2 ? 1 : 0};
    for (int next = 0; next < ARROW_KEYS; next++)
        if (moves[next] != 0)
            wander(keys, steering, best, key + moves[next], next,
                   presses + steering->presses[arrow][next]);
}

static struct costs all_of(int64_t presses)
{
    struct costs costs;
    for (int i = 0; i < KEYS * KEYS; i++)
        costs.presses[i / KEYS][i % KEYS] = presses;
    return costs;
}

static struct costs steered(const char *keys, const struct costs *steering)
{
    const int64_t never = INT64_MAX / 4;
    struct costs costs = all_of(never);
    for (int from = 0; keys[from]; from++) {
        struct costs best = all_of(never);
        wander(keys, steering, &best, from, ACTIVATE, 0);
        for (int to = 0; keys[to]; to++)
            for (int arrow = 1; arrow < ARROW_KEYS; arrow++)
                costs.presses[from][to] =
                    MIN(costs.presses[from][to],
                        best.presses[to][arrow] + steering->presses[arrow][ACTIVATE]);
    }
    return costs;
}

static int64_t presses_for(const char *code, int robots)
{
    struct costs costs = all_of(1);
    for (int i = 0; i <= robots; i++)
        costs = steered(i < robots ? directional : numeric, &costs);
    int64_t presses = 0;
    for (char from = 'A'; *code != '\n'; from = *code++)
        presses += costs.presses[strchr(numeric, from) - numeric][strchr(numeric, *code) - numeric];
    return presses;
}

/* The first hundred rounds have every pair of digits. */
static void generate(struct sample *sample)
{
    unsigned number = sample->round % 100 * 100 + (unsigned)random_next_int(&sample->random, 1, 99);
    buffer_append_format(&sample->text, "%04uA\n", number);
    sample_set_answer(sample, 1, number * presses_for(sample->text.data, 2));
    sample_set_answer(sample, 2, number * presses_for(sample->text.data, 25));
}

MODEL(.puzzle = {2024, 21}, .rounds = 100, .generate = generate)
