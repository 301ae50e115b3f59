/*
 * 2021 day 15, Chiton.
 *
 * Dijkstra's search. A step costs the risk of the place that it enters, wherever it comes from, so
 * the first way to reach a place is the best, and each place is queued once. Its risk is then set
 * to 0, which also marks the border.
 *
 * A branch on whether a neighbour is new would often be mispredicted. So every neighbour is written
 * to a list, over the one before unless that was new, and the list is queued afterwards.
 */
#include "kit/bucket_queue.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { MAX_RISK = 9, TILES = 5, BATCH = 256, MAX_PLACES = 2'000'000 };

struct arrival {
    uint32_t place;
    uint32_t risk;
};

static void raise_row(char *to, const char *digits, size_t width, size_t amount)
{
    for (size_t x = 0; x < width; x++) {
        uint8_t risk = (uint8_t)(digits[x] - '0' + (uint8_t)amount);
        to[x] = (char)(risk > MAX_RISK ? risk - MAX_RISK : risk);
    }
}

/* The risks of a cave that is so many tiles wide and high. */
static struct kit_padded_grid tiled(const struct kit_run *run, const struct kit_grid *tile,
                                    size_t tiles)
{
    struct kit_padded_grid cave =
        kit_create_padded_grid(run, tile->width * tiles, tile->height * tiles, 0, 0);
    for (size_t y = 0; y < cave.height; y++)
        for (size_t across = 0; across < tiles; across++)
            raise_row(cave.cells + kit_get_cell_index(&cave, across * tile->width, y),
                      kit_get_row(tile, y % tile->height), tile->width, across + y / tile->height);
    return cave;
}

/* Writes down a place, and returns where to write the next. */
static struct arrival *enter(char *risks, size_t place, struct arrival *next)
{
    uint8_t risk = (uint8_t)risks[place];
    risks[place] = 0;
    *next = (struct arrival){(uint32_t)place, risk};
    return next + (risk != 0);
}

static int64_t lowest_risk(const struct kit_run *run, struct kit_padded_grid cave)
{
    size_t start = kit_get_cell_index(&cave, 0, 0);
    size_t goal = kit_get_cell_index(&cave, cave.width - 1, cave.height - 1);
    size_t down = kit_get_cell_offset(&cave, kit_get_step(KIT_DOWN));
    struct kit_bucket_queue queue = kit_create_bucket_queue(run, 0, MAX_RISK);
    kit_bucket_queue_push(run, &queue, 0, (uint32_t)start);
    cave.cells[start] = 0;
    for (;;) {
        struct arrival arrivals[BATCH + KIT_DIRECTION_COUNT];
        struct arrival *end = arrivals;
        do {
            size_t place = kit_bucket_queue_pop(&queue);
            if (place == goal)
                return (int64_t)queue.key;
            end = enter(cave.cells, place + 1, end);
            end = enter(cave.cells, place - 1, end);
            end = enter(cave.cells, place + down, end);
            end = enter(cave.cells, place - down, end);
        } while (kit_bucket_queue_has_current_key(&queue) && end < arrivals + BATCH);
        for (const struct arrival *arrival = arrivals; arrival < end; arrival++)
            kit_bucket_queue_push(run, &queue, queue.key + arrival->risk, arrival->place);
    }
}

static void solve(struct kit_run *run)
{
    struct kit_grid tile = kit_parse_single_grid(run, "1-9", "a risk level from 1 to 9");
    kit_answer_int(run, 1, lowest_risk(run, tiled(run, &tile, 1)));
    if (tile.width * tile.height > MAX_PLACES)
        kit_report_no_answer(run, 2, "the map is beyond this solver's limit of %d places",
                             MAX_PLACES);
    else
        kit_answer_int(run, 2, lowest_risk(run, tiled(run, &tile, TILES)));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[1-9]", .layout = KIT_NO_BLANK_LINES, .height = {100, 100},
     .max_width = {100, 100}, .forbidden_chars = "0"},
    {ADVENTD_POSSIBLY, .lines = "%[1-9]", .layout = KIT_RECTANGLE, .height = {3, 124},
     .max_width = {5, 124}, .forbidden_chars = "0"},
};

KIT_PUZZLE(.year = 2021, .day = 15, .parts = 2, .title = "Chiton")
