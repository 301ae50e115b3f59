/*
 * 2016 day 13, A Maze of Twisty Little Cubicles.
 *
 * One breadth-first search serves both parts. The building has no far walls, so the places that the
 * search has reached are kept in a hash table.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

enum { DEFAULT_X = 31, DEFAULT_Y = 39, SMALL_NUMBER = 100, NEAR = 50, MAX_PLACES = 1'000'000 };

static const struct adventd_param params[] = {
    KIT_PARAM("x", DEFAULT_X, 0, 1'000'000, "the column of part 1's goal"),
    KIT_PARAM("y", DEFAULT_Y, 0, 1'000'000, "the row of part 1's goal"),
};

static const struct kit_point start = {1, 1};

struct search {
    uint64_t favourite;
    struct kit_map steps;              /* to each place reached */
    KIT_ARRAY(struct kit_point) queue; /* those places, nearest first */
    size_t done;                       /* how many of them have had their neighbours tried */
};

static bool is_open(const struct search *search, struct kit_point place)
{
    int64_t x = place.x;
    int64_t y = place.y;
    uint64_t sum = (uint64_t)(x * x + 3 * x + 2 * x * y + y + y * y) + search->favourite;
    return x >= 0 && y >= 0 && kit_popcount(sum) % 2 == 0;
}

static const uint64_t *steps_to(const struct search *search, struct kit_point place)
{
    return kit_map_find(&search->steps, kit_get_point_key(place));
}

static void reach(const struct kit_run *run, struct search *search, struct kit_point place,
                  uint64_t steps)
{
    if (!is_open(search, place) || steps_to(search, place))
        return;
    *kit_map_put(&search->steps, kit_get_point_key(place)) = steps;
    KIT_PUSH(run, &search->queue, place);
}

static void advance(const struct kit_run *run, struct search *search)
{
    struct kit_point place = search->queue.items[search->done++];
    uint64_t steps = *steps_to(search, place);
    for (enum kit_direction direction = 0; direction < KIT_DIRECTION_COUNT; direction++)
        reach(run, search, kit_move_point(place, kit_get_step(direction), 1), steps + 1);
}

static int64_t count_near(const struct kit_run *run, struct search *search)
{
    while (search->done < search->queue.count &&
           *steps_to(search, search->queue.items[search->done]) <= NEAR)
        advance(run, search);
    return (int64_t)search->done;
}

static void seek(const struct kit_run *run, struct search *search, struct kit_point goal)
{
    while (!steps_to(search, goal) && search->done < KIT_MIN(search->queue.count, MAX_PLACES))
        advance(run, search);
    const uint64_t *steps = steps_to(search, goal);
    if (steps)
        kit_answer_int(run, 1, (int64_t)*steps);
    else if (!is_open(search, goal))
        kit_report_no_answer(run, 1, "the goal is a wall");
    else if (search->done == search->queue.count)
        kit_report_no_answer(run, 1, "no way leads to the goal");
    else
        kit_report_no_answer(
            run, 1, "the goal is not found within this solver's limit of %d places", MAX_PLACES);
}

static void solve(struct kit_run *run)
{
    struct search search = {.favourite = (uint64_t)kit_parse_single_int(run, 0, INT64_MAX),
                            .steps = kit_create_map(run, 256)};
    struct kit_point goal = {kit_get_param(run, "x"), kit_get_param(run, "y")};
    if (!is_open(&search, start)) {
        kit_report_no_answers(run, "the start at 1,1 is a wall");
        return;
    }
    if (goal.x == DEFAULT_X && goal.y == DEFAULT_Y && search.favourite < SMALL_NUMBER)
        kit_add_note(run, "part 1's goal is %d,%d; %s", DEFAULT_X, DEFAULT_Y,
                     KIT_EXAMPLE_ADVICE("2016/13", "--param x=7 --param y=4"));
    reach(run, &search, start, 0);
    int64_t near = count_near(run, &search);
    seek(run, &search, goal);
    kit_answer_int(run, 2, near);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {1, 4}},
};

KIT_PUZZLE(.year = 2016, .day = 13, .parts = 2, .title = "A Maze of Twisty Little Cubicles",
           KIT_PARAMS(params))
