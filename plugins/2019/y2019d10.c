/*
 * 2019 day 10, Monitoring Station.
 *
 * Sight is mutual, so each asteroid looks only at those after it in reading order. There the first
 * in each direction is the visible one, and a sieve has told the direction of every offset. The
 * laser hits the nth asteroid of a direction in its nth rotation.
 *
 * If several stations are best, part 2 has an answer only when they all give the same.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/point.h"
#include "kit/unique_answer.h"

#include <stdlib.h>

enum { BET = 200, MAX_ASTEROIDS = 20000, MAX_CELLS = 1 << 22 };

struct belt {
    struct kit_point *asteroids; /* in reading order */
    size_t count;
    int64_t width;
    int64_t height;
};

static struct belt parse(struct kit_run *run)
{
    struct kit_grid map = kit_parse_single_grid(run, "#.", "'#' or '.'");
    size_t count = kit_count_byte(run, '#');
    if (count > MAX_ASTEROIDS || map.width * map.height > MAX_CELLS)
        kit_reject_input(run, nullptr,
                         "the map is beyond this solver's limit of %d asteroids and %d cells",
                         MAX_ASTEROIDS, MAX_CELLS);
    struct belt belt = {KIT_NEW(run, struct kit_point, count), 0, (int64_t)map.width,
                        (int64_t)map.height};
    for (size_t y = 0; y < map.height; y++)
        for (size_t x = 0; x < map.width; x++)
            if (kit_get_row(&map, y)[x] == '#')
                belt.asteroids[belt.count++] = (struct kit_point){(int64_t)x, (int64_t)y};
    return belt;
}

/* Rows are numbered twice as wide as they are, so that a difference tells both x and y. */
static int64_t index_of(const struct belt *belt, struct kit_point point)
{
    return point.y * 2 * belt->width + point.x;
}

/* By the index of a forward offset, that of the shortest one in the same direction. */
static uint32_t *sieve_directions(const struct kit_run *run, const struct belt *belt)
{
    uint32_t *directions = KIT_NEW_ZEROED(run, uint32_t, (size_t)(2 * belt->width * belt->height));
    for (int64_t y = 0; y < belt->height; y++) {
        for (int64_t x = y == 0 ? 1 : 1 - belt->width; x < belt->width; x++) {
            struct kit_point step = {x, y};
            if (directions[index_of(belt, step)] != 0)
                continue;
            for (struct kit_point at = step; at.y < belt->height && llabs(at.x) < belt->width;
                 at = kit_move_point(at, step, 1))
                directions[index_of(belt, at)] = (uint32_t)index_of(belt, step);
        }
    }
    return directions;
}

/* By asteroid, how many others it sees. */
static uint32_t *count_visible(const struct kit_run *run, const struct belt *belt)
{
    const uint32_t *directions = sieve_directions(run, belt);
    uint32_t *last_viewer = KIT_NEW_ZEROED(run, uint32_t, (size_t)(2 * belt->width * belt->height));
    uint32_t *visible = KIT_NEW_ZEROED(run, uint32_t, belt->count);
    uint32_t *indexes = KIT_NEW(run, uint32_t, belt->count);
    for (size_t i = 0; i < belt->count; i++)
        indexes[i] = (uint32_t)index_of(belt, belt->asteroids[i]);
    for (uint32_t i = 0; i < belt->count; i++) {
        uint32_t ahead = 0;
        for (size_t j = i + 1; j < belt->count; j++) {
            uint32_t *viewer = &last_viewer[directions[indexes[j] - indexes[i]]];
            bool is_first = *viewer != i + 1;
            *viewer = i + 1;
            ahead += is_first;
            visible[j] += is_first;
        }
        visible[i] += ahead;
    }
    return visible;
}

struct target {
    struct kit_point offset; /* from the station */
    size_t rotation;
};

static bool is_in_second_half(struct kit_point offset)
{
    return offset.x < 0 || (offset.x == 0 && offset.y > 0);
}

/* Clockwise from straight up. */
static int compare_angles(struct kit_point a, struct kit_point b)
{
    if (is_in_second_half(a) != is_in_second_half(b))
        return is_in_second_half(a) ? 1 : -1;
    return (a.y * b.x > a.x * b.y) - (a.y * b.x < a.x * b.y);
}

static int compare_targets(const void *first, const void *second)
{
    struct kit_point a = ((const struct target *)first)->offset;
    struct kit_point b = ((const struct target *)second)->offset;
    int order = compare_angles(a, b);
    return order != 0 ? order : (int)(llabs(a.x) + llabs(a.y) - llabs(b.x) - llabs(b.y));
}

/* There are enough other asteroids for the bet, and `targets` has room for them. */
static struct kit_point winner(const struct belt *belt, struct kit_point station,
                               struct target *targets)
{
    size_t count = 0;
    for (size_t i = 0; i < belt->count; i++)
        if (!kit_is_same_point(belt->asteroids[i], station))
            targets[count++] = (struct target){kit_move_point(belt->asteroids[i], station, -1), 0};
    qsort(targets, count, sizeof *targets, compare_targets);
    for (size_t i = 1; i < count; i++)
        if (compare_angles(targets[i - 1].offset, targets[i].offset) == 0)
            targets[i].rotation = targets[i - 1].rotation + 1;

    for (size_t rotation = 0, hits = 0;; rotation++)
        for (size_t i = 0; i < count; i++)
            if (targets[i].rotation == rotation && ++hits == BET)
                return kit_move_point(station, targets[i].offset, 1);
}

static void solve(struct kit_run *run)
{
    struct belt belt = parse(run);
    const uint32_t *visible = count_visible(run, &belt);
    uint32_t most = 0;
    for (size_t i = 0; i < belt.count; i++)
        most = KIT_MAX(most, visible[i]);
    if (belt.count == 0)
        kit_report_no_answer(run, 1, "there is no asteroid to build on");
    else
        kit_answer_int(run, 1, most);

    struct kit_unique_answer result = {0};
    struct target *targets = KIT_NEW(run, struct target, belt.count);
    for (size_t i = 0; belt.count > BET && i < belt.count && result.count < 2; i++) {
        if (visible[i] == most) {
            struct kit_point hit = winner(&belt, belt.asteroids[i], targets);
            kit_add_candidate(&result, hit.x * 100 + hit.y);
        }
    }
    kit_answer_if_unique(run, 2, &result, "the laser has fewer than 200 asteroids to hit",
                         "several stations see equally many asteroids");
}

/* Official maps differ in size. At 25 by 25, only a crowded one is surely not another puzzle's. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {26, 55}, .max_width = {26, 55},
     .char_counts = {{"#", {201, 600}}}, .layout = KIT_RECTANGLE},
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {25, 25}, .max_width = {25, 25},
     .char_counts = {{"#", {370}}}, .layout = KIT_RECTANGLE},
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {18, 24}, .max_width = {18, 24},
     .char_counts = {{"#", {201}}}, .layout = KIT_RECTANGLE},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .height = {1, 60}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2019, .day = 10, .parts = 2, .title = "Monitoring Station")
