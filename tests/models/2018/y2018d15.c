/* Beverage Bandits, with a table of distances for each choice, and every attack power in turn. */
#include "support/model.h"

#include <string.h>

/* Some maps lie across the end of a word, behind a thick wall. */
enum { WIDTH = 8, SQUARES = 7 * WIDTH, FAR = 999, THICK_WALL = 60 };
static const int beside[] = {-WIDTH, -1, 1, WIDTH};

struct cave {
    char marks[SQUARES];
    int health[SQUARES];
};

static void measure(const struct cave *cave, int start, int *distances)
{
    int queue[SQUARES] = {start};
    for (int i = 0; i < SQUARES; i++)
        distances[i] = i == start ? 0 : FAR;
    for (int done = 0, queued = 1; done < queued; done++) {
        for (int i = 0; i < 4; i++) {
            int next = queue[done] + beside[i];
            if (cave->marks[next] == '.' && distances[next] == FAR) {
                distances[next] = distances[queue[done]] + 1;
                queue[queued++] = next;
            }
        }
    }
}

/* Square 0 is a wall, and stands for none. */
static int weakest(const struct cave *cave, int at, char enemy)
{
    int best = 0;
    for (int i = 0; i < 4; i++)
        if (cave->marks[at + beside[i]] == enemy &&
            (!best || cave->health[at + beside[i]] < cave->health[best]))
            best = at + beside[i];
    return best;
}

static int move(struct cave *cave, int at, char enemy)
{
    int distances[SQUARES];
    measure(cave, at, distances);
    int chosen = 0;
    for (int i = 0; i < SQUARES; i++)
        if (distances[i] < distances[chosen] && weakest(cave, i, enemy))
            chosen = i;
    if (!chosen)
        return at;
    measure(cave, chosen, distances);
    int step = 0;
    for (int i = 0; i < 4; i++)
        if (distances[at + beside[i]] < distances[step])
            step = at + beside[i];
    cave->marks[step] = cave->marks[at];
    cave->health[step] = cave->health[at];
    cave->marks[at] = '.';
    cave->health[at] = 0;
    return step;
}

/* Returns false if it finds the combat over. */
static bool play_round(struct cave *cave, int power, bool *elf_died)
{
    bool done[SQUARES] = {0};
    for (int start = 0; start < SQUARES; start++) {
        if (cave->health[start] == 0 || done[start])
            continue;
        char enemy = cave->marks[start] == 'E' ? 'G' : 'E';
        if (!memchr(cave->marks, enemy, SQUARES))
            return false;
        int at = weakest(cave, start, enemy) ? start : move(cave, start, enemy);
        done[at] = true;
        int victim = weakest(cave, at, enemy);
        if (!victim)
            continue;
        cave->health[victim] -= enemy == 'G' ? power : 3;
        if (cave->health[victim] <= 0) {
            cave->health[victim] = 0;
            cave->marks[victim] = '.';
            *elf_died |= enemy == 'E';
        }
    }
    return true;
}

/* The outcome, or -1. */
static int fight(struct cave cave, int power)
{
    bool elf_died = false;
    for (int rounds = 0;; rounds++) {
        const struct cave before = cave;
        bool goes_on = play_round(&cave, power, &elf_died);
        if ((power > 3 && elf_died) ||
            (goes_on && memcmp(before.health, cave.health, sizeof cave.health) == 0))
            return -1;
        int health = 0;
        for (int i = 0; i < SQUARES; i++)
            health += cave.health[i];
        if (!goes_on)
            return rounds * health;
    }
}

static void generate(struct sample *sample)
{
    struct cave cave = {0};
    for (int i = 0; i < SQUARES; i++) {
        bool rim = i < WIDTH || i >= SQUARES - WIDTH || (i + 1) % WIDTH < 2;
        cave.marks[i] = "#..........#EGG"[rim ? 0 : random_next_int(&sample->random, 0, 14)];
    }
    cave.marks[2 * WIDTH + 3] = 'E';
    for (int i = 0; i < SQUARES; i++) {
        cave.health[i] = cave.marks[i] == 'E' || cave.marks[i] == 'G' ? 200 : 0;
        for (int x = 0; i % WIDTH == 0 && sample->round % 2 && x < THICK_WALL; x++)
            buffer_append_string(&sample->text, "#");
        buffer_append_format(&sample->text, "%c%s", cave.marks[i], (i + 1) % WIDTH ? "" : "\n");
    }
    int outcome = fight(cave, 3);
    if (outcome >= 0)
        sample_set_answer(sample, 1, outcome);
    outcome = -1;
    for (int power = 4; power <= 200 && outcome < 0; power++)
        outcome = fight(cave, power);
    if (outcome >= 0)
        sample_set_answer(sample, 2, outcome);
}

MODEL(.puzzle = {2018, 15}, .rounds = 40, .generate = generate)
