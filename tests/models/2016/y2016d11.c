/* Radioisotope Thermoelectric Generators, by a breadth-first search over every item's floor. */
#include "support/model.h"

#include <stdlib.h>

/* Two bits for each floor: the elevator's, then each element's generator's and chip's. */
static unsigned floor_of(unsigned state, unsigned thing)
{
    return state >> 2 * thing & 3;
}

static bool is_safe(unsigned state, unsigned items)
{
    for (unsigned chip = 2; chip <= items; chip += 2)
        if (floor_of(state, chip) != floor_of(state, chip - 1))
            for (unsigned generator = 1; generator < items; generator += 2)
                if (floor_of(state, generator) == floor_of(state, chip))
                    return false;
    return true;
}

static void search(struct sample *sample, int part, unsigned start, unsigned items)
{
    unsigned goal = (4U << 2 * items) - 1;
    uint8_t *moves = calloc(goal + 1, 1); /* plus one */
    unsigned *queue = malloc((goal + 1) * sizeof *queue);
    size_t queued = is_safe(start, items);
    queue[0] = start;
    moves[start] = 1;
    for (size_t i = 0; i < queued; i++) {
        unsigned state = queue[i];
        unsigned floor = floor_of(state, 0);
        if ((state | 3) == goal) {
            sample_set_answer(sample, part, moves[state] - 1);
            break;
        }
        for (unsigned a = 1; a <= items; a++)
            for (unsigned b = a; b <= items && floor_of(state, a) == floor; b++) {
                unsigned load = 1 | 1U << 2 * a | 1U << 2 * b;
                unsigned next[] = {floor < 3 ? state + load : state, floor ? state - load : state};
                for (size_t way = 0; way < 2 && floor_of(state, b) == floor; way++)
                    if (!moves[next[way]] && is_safe(next[way], items)) {
                        moves[next[way]] = (uint8_t)(moves[state] + 1);
                        queue[queued++] = next[way];
                    }
            }
    }
    free(moves);
    free(queue);
}

/* Elerium among the elements leaves out part 2, which would take long. */
static void generate(struct sample *sample)
{
    static const char *const names[] = {"tin", "zinc", "elerium", "lead"};
    static const char *const ordinals[] = {"first", "second", "third", "fourth"};
    unsigned items = 2 * (unsigned)random_next_int(&sample->random, 1, 4);
    unsigned start;
    do
        start = (unsigned)random_next_bits(&sample->random) % (1U << 2 * items) << 2;
    while (!is_safe(start, items) && sample->round % 8 > 0);

    for (unsigned floor = 0; floor < 4; floor++) {
        buffer_append_format(&sample->text, "The %s floor contains", ordinals[floor]);
        bool any = false;
        for (unsigned item = 1; item <= items; item++)
            if (floor_of(start, item) == floor) {
                buffer_append_format(&sample->text, "%s a %s%s", any ? " and" : "",
                                     names[(item - 1) / 2],
                                     item % 2 ? " generator" : "-compatible microchip");
                any = true;
            }
        buffer_append_string(&sample->text, any ? ".\n" : " nothing relevant.\n");
    }
    search(sample, 1, start, items);
    if (items <= 4)
        search(sample, 2, start, items + 4);
}

MODEL(.puzzle = {2016, 11}, .rounds = 16, .generate = generate)
