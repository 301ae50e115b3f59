/* Seating System round by round. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { LONGEST_SIDE = 11 };

struct room {
    int width;
    int height;
    char cells[LONGEST_SIDE][LONGEST_SIDE];
};

static bool sees_somebody(const struct room *room, int x, int y, int dx, int dy, int reach)
{
    for (; reach > 0; reach--) {
        x += dx;
        y += dy;
        if (x < 0 || y < 0 || x >= room->width || y >= room->height)
            return false;
        if (room->cells[y][x] != '.')
            return room->cells[y][x] == '#';
    }
    return false;
}

static struct room after_round(const struct room *room, int reach, int too_many)
{
    struct room next = *room;
    for (int y = 0; y < room->height; y++) {
        for (int x = 0; x < room->width; x++) {
            int seen = 0;
            for (int way = 0; way < 9; way++)
                seen += way != 4 && sees_somebody(room, x, y, way % 3 - 1, way / 3 - 1, reach);
            if (room->cells[y][x] == 'L' && seen == 0)
                next.cells[y][x] = '#';
            if (room->cells[y][x] == '#' && seen >= too_many)
                next.cells[y][x] = 'L';
        }
    }
    return next;
}

/* Rooms this small settle within a few dozen rounds, or never. */
static void settle(struct sample *sample, int part, struct room room, int reach, int too_many)
{
    for (int round = 0; round < 100; round++) {
        struct room next = after_round(&room, reach, too_many);
        if (memcmp(next.cells, room.cells, sizeof room.cells) == 0) {
            int occupied = 0;
            for (int y = 0; y < room.height; y++)
                for (int x = 0; x < room.width; x++)
                    occupied += room.cells[y][x] == '#';
            sample_set_answer(sample, part, occupied);
            return;
        }
        room = next;
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct room room = {.width = random_next_int(random, 1, LONGEST_SIDE)};
    room.height = random_next_int(random, 1, LONGEST_SIDE);
    int floor = random_next_int(random, 0, 50);
    int seated = sample->round % 3 == 0 ? random_next_int(random, 0, 100) : 0;
    for (int y = 0; y < room.height; y++) {
        for (int x = 0; x < room.width; x++) {
            char seat = random_next_bool(random, seated) ? '#' : 'L';
            room.cells[y][x] = random_next_bool(random, floor) ? '.' : seat;
        }
        buffer_append_format(&sample->text, "%.*s\n", room.width, room.cells[y]);
    }
    settle(sample, 1, room, 1, 4);
    settle(sample, 2, room, LONGEST_SIDE, 5);
}

/* Seats stand in every row and column whose number is a multiple of `pitch`. */
static void check_rectangle(size_t width, size_t height, size_t pitch, char seat,
                            const char *occupied)
{
    struct buffer text = {0};
    for (size_t y = 0; y < height; y++) {
        char *row = memset(buffer_reserve(&text, width), '.', width);
        for (size_t x = 0; x < width && y % pitch == 0; x += pitch)
            row[x] = seat;
        buffer_extend(&text, width);
        buffer_append_string(&text, "\n");
    }
    struct outcome outcome = solver_run((struct puzzle){2020, 11}, text.data, nullptr);
    assert_true(is_same_text(outcome.parts[0], occupied));
    outcome_free(&outcome);
    buffer_free(&text);
}

/* No two seats touch, so in part 1 all are taken. */
static void room_has_millions_of_cells(void **)
{
    check_rectangle(2100, 2100, 3, 'L', "490000");
}

/*
 * A corridor settles from its ends over thousands of rounds, with every other pair of
 * seats taken.
 */
static void corridor_settles_from_empty_and_from_full(void **)
{
    check_rectangle(20001, 2, 1, 'L', "20002");
    check_rectangle(20001, 2, 1, '#', "20002");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(room_has_millions_of_cells),
    cmocka_unit_test(corridor_settles_from_empty_and_from_full),
};

MODEL(.puzzle = {2020, 11}, .rounds = 600, .generate = generate, EXTRA_TESTS(more))
