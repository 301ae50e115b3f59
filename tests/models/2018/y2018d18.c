/* Settlers of The North Pole, an acre at a time, with every minute kept to find the cycle. */
#include "support/model.h"

#include <string.h>

enum { MOST = 14, MINUTES = 1000 };

/* With a border of zeros. */
struct area {
    char acres[MOST + 2][MOST + 2];
};

static struct area next_minute(const struct area *area)
{
    struct area next = *area;
    for (int y = 1; area->acres[y][1]; y++) {
        for (int x = 1; area->acres[y][x]; x++) {
            int trees = 0;
            int yards = 0;
            for (int i = 0; i < 9; i++) {
                trees += i != 4 && area->acres[y - 1 + i / 3][x - 1 + i % 3] == '|';
                yards += i != 4 && area->acres[y - 1 + i / 3][x - 1 + i % 3] == '#';
            }
            if (area->acres[y][x] == '.' && trees >= 3)
                next.acres[y][x] = '|';
            if (area->acres[y][x] == '|' && yards >= 3)
                next.acres[y][x] = '#';
            if (area->acres[y][x] == '#' && (trees == 0 || yards == 0))
                next.acres[y][x] = '.';
        }
    }
    return next;
}

static int64_t count(const struct area *area, char kind)
{
    int64_t found = 0;
    for (size_t i = 0; i < sizeof *area; i++)
        found += ((const char *)area)[i] == kind;
    return found;
}

static void generate(struct sample *sample)
{
    static struct area history[MINUTES];
    history[0] = (struct area){0};
    int width = random_next_int(&sample->random, sample->round % 4 ? 10 : 1, MOST);
    int height = random_next_int(&sample->random, sample->round % 4 ? 10 : 1, MOST);
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++)
            history[0].acres[y][x] = "...|#"[random_next_int(&sample->random, 0, 4)];
        buffer_append_format(&sample->text, "%s\n", &history[0].acres[y][1]);
    }
    for (int minute = 1; minute < MINUTES; minute++) {
        history[minute] = next_minute(&history[minute - 1]);
        for (int first = 10; first < minute; first++) {
            if (memcmp(&history[first], &history[minute], sizeof *history) == 0) {
                const struct area *last =
                    &history[first + (1'000'000'000 - first) % (minute - first)];
                sample_set_answer(sample, 1, count(&history[10], '|') * count(&history[10], '#'));
                sample_set_answer(sample, 2, count(last, '|') * count(last, '#'));
                return;
            }
        }
    }
}

MODEL(.puzzle = {2018, 18}, .rounds = 100, .generate = generate)
