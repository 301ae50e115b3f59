/*
 * 2019 day 17, Set and Forget.
 *
 * A route is a string of turns and single steps, and the movement functions are three pieces of it
 * from which all of it can be put together. The routes that use no stretch of scaffold twice are
 * tried in turn, first the one that goes straight wherever it can, which suits official inputs.
 * Functions may split a move only in a second search, since that gives many more pieces to try.
 */
#include "ascii.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"

#include <stdio.h>

enum { WAKE_UP = 2, FUNCTIONS = 3, LINE = 20, CALLS = (LINE + 1) / 2, MOST_EFFORT = 50'000'000 };
enum { SPACE = '.', STEP = 'F' };

static const char robots[] = ">v<^";

/*
 * The camera's picture, up to a blank line. Its cells are nullptr unless it is a whole
 * rectangle.
 */
static struct kit_padded_grid picture_in(const struct kit_run *run, const char *reply)
{
    reply += strspn(reply, "\n");
    struct kit_grid view = {reply, strcspn(reply, "\n"), 0};
    for (const char *row = reply; *row && *row != '\n'; view.height++) {
        if (strspn(row, ".#>v<^X") != view.width || strcspn(row, "\n") != view.width)
            return (struct kit_padded_grid){0};
        row += view.width + (row[view.width] == '\n');
    }
    return view.height > 0 ? kit_pad_grid(run, &view, SPACE) : (struct kit_padded_grid){0};
}

/* What the program shows first. If that has no cells, the part is left without an answer. */
static struct kit_padded_grid look(struct ascii *camera, int part)
{
    const char *reply = ascii_listen(camera, ASCII_MOST_CHARACTERS);
    enum intcode_state state = camera->machine.state;
    if (state != INTCODE_HALTED && state != INTCODE_WAITING) {
        ascii_no_answer(camera, part);
        return (struct kit_padded_grid){0};
    }
    struct kit_padded_grid view = picture_in(camera->machine.run, reply);
    if (!view.cells)
        kit_report_no_answer(camera->machine.run, part,
                             "the cameras show no rectangle of scaffolds");
    return view;
}

/* An X is a robot that has fallen off. */
static bool is_scaffold(const struct kit_padded_grid *view, size_t cell)
{
    return view->cells[cell] != SPACE && view->cells[cell] != 'X';
}

static size_t neighbour(const struct kit_padded_grid *view, size_t cell,
                        enum kit_direction direction)
{
    return cell + kit_get_cell_offset(view, kit_get_step(direction));
}

static void part1(const struct kit_run *run, const struct intcode *program)
{
    struct ascii camera = {.machine = intcode_fresh(program)};
    struct kit_padded_grid view = look(&camera, 1);
    if (!view.cells)
        return;
    int64_t sum = 0;
    for (size_t cell = 0; cell < view.size; cell++) {
        bool crossing = is_scaffold(&view, cell);
        for (enum kit_direction way = 0; crossing && way < KIT_DIRECTION_COUNT; way++)
            crossing = is_scaffold(&view, neighbour(&view, cell, way));
        if (crossing)
            sum += kit_get_cell_point(&view, cell).x * kit_get_cell_point(&view, cell).y;
    }
    kit_answer_int(run, 1, sum);
}

struct routine {
    bool splits_moves;
    int64_t effort_left;
    char calls[CALLS + 1];
    struct kit_span functions[FUNCTIONS];
};

/* How many characters an action adds to a function that then ends with so many steps. */
static size_t added_length(char action, size_t steps)
{
    if (action != STEP || steps == 1)
        return 2;
    while (steps % 10 == 0)
        steps /= 10;
    return steps == 1;
}

/* Whether the calls that remain can make up the rest of a route, with `known` functions fixed. */
static bool compress(struct routine *routine, const char *rest, size_t call, size_t known)
{
    if (!*rest) {
        routine->calls[call] = '\0';
        for (; known < FUNCTIONS; known++)
            routine->functions[known] = KIT_SPAN("L");
        return true;
    }
    if (call == CALLS || routine->effort_left < 0)
        return false;
    for (size_t i = 0; i < known; i++) {
        struct kit_span function = routine->functions[i];
        routine->effort_left -= (int64_t)(1 + function.length / 32);
        routine->calls[call] = (char)('A' + i);
        if (strncmp(rest, function.start, function.length) == 0 &&
            compress(routine, rest + function.length, call + 1, known))
            return true;
    }
    size_t written = 0; /* with a comma after each word */
    for (size_t length = 1, steps = 0; known < FUNCTIONS && rest[length - 1]; length++) {
        steps = rest[length - 1] == STEP ? steps + 1 : 0;
        written += added_length(rest[length - 1], steps);
        if (written > LINE + 1 || --routine->effort_left < 0)
            break;
        routine->calls[call] = (char)('A' + known);
        routine->functions[known] = (struct kit_span){rest, length};
        if ((routine->splits_moves || (steps > 0 && rest[length] != STEP)) &&
            compress(routine, rest + length, call + 1, known + 1))
            return true;
    }
    return false;
}

/* A place on the route so far. */
struct stop {
    size_t cell;
    enum kit_direction facing;
    size_t turns_tried;
    size_t route_length;
};

struct search {
    const struct kit_padded_grid *view;
    uint8_t *used; /* by cell, a bit for each direction in which the route joins it to the next */
    size_t unvisited;
    char *route;
};

/* Adds the stretch by which a stop is reached to the route, or takes it away again. */
static void toggle_stretch(struct search *search, const struct stop *stop)
{
    uint8_t *here = &search->used[stop->cell];
    search->unvisited -= *here == 0;
    *here ^= (uint8_t)(1U << kit_turn_right(stop->facing, 2));
    search->unvisited += *here == 0;
    search->used[stop[-1].cell] ^= (uint8_t)(1U << stop->facing);
}

/* Tries a stop's next turn and a step, and says whether they lead to a new stop after it. */
static bool go_on(struct search *search, struct stop *stop)
{
    static const struct {
        unsigned right_turns;
        const char *actions;
    } turns[KIT_DIRECTION_COUNT] = {{0, "F"}, {3, "LF"}, {1, "RF"}, {2, "RRF"}};
    size_t turn = stop->turns_tried++;
    enum kit_direction facing = kit_turn_right(stop->facing, turns[turn].right_turns);
    size_t cell = neighbour(search->view, stop->cell, facing);
    if (!is_scaffold(search->view, cell) || search->used[stop->cell] >> facing & 1)
        return false;
    char *end = stpcpy(search->route + stop->route_length, turns[turn].actions);
    stop[1] = (struct stop){cell, facing, 0, (size_t)(end - search->route)};
    toggle_stretch(search, stop + 1);
    return true;
}

static bool find_routine(const struct kit_run *run, const struct kit_padded_grid *view,
                         size_t start, struct routine *routine)
{
    size_t scaffolds = 0;
    for (size_t cell = 0; cell < view->size; cell++)
        scaffolds += is_scaffold(view, cell);
    size_t most_stops = 2 * scaffolds + 1;
    struct search search = {view, KIT_NEW_ZEROED(run, uint8_t, view->size), scaffolds - 1,
                            KIT_NEW(run, char, 2 * most_stops + 1)};
    search.used[start] = 1U << KIT_DIRECTION_COUNT;
    if (search.unvisited == 0) /* but a routine cannot be empty */
        return compress(routine, "L", 0, 0);

    struct stop *first = KIT_NEW(run, struct stop, most_stops);
    *first = (struct stop){.cell = start,
                           .facing = (unsigned)(strchr(robots, view->cells[start]) - robots)};
    for (struct stop *stop = first; --routine->effort_left >= 0;) {
        if (stop->turns_tried == KIT_DIRECTION_COUNT) {
            if (stop == first)
                break;
            toggle_stretch(&search, stop--);
        } else if (go_on(&search, stop)) {
            stop++;
            if (search.unvisited == 0 && compress(routine, search.route, 0, 0))
                return true;
        }
    }
    return false;
}

/* Types calls, or turns and steps, as a line of words. */
static void type_line(struct ascii *robot, struct kit_span actions)
{
    for (const char *at = actions.start, *end = at + actions.length; at < end;) {
        char word[LINE + 1] = {*at};
        size_t steps = KIT_MIN(strspn(at, "F"), (size_t)(end - at));
        if (steps > 0)
            snprintf(word, sizeof word, "%zu", steps);
        at += KIT_MAX(steps, 1U);
        ascii_type(robot, word);
        ascii_type(robot, at < end ? "," : "\n");
    }
}

static void collect_dust(struct ascii *robot, const struct routine *routine)
{
    type_line(robot, (struct kit_span){routine->calls, strlen(routine->calls)});
    for (size_t i = 0; i < FUNCTIONS; i++)
        type_line(robot, routine->functions[i]);
    ascii_type(robot, "n\n");
    ascii_listen(robot, ASCII_MOST_CHARACTERS);
    if (robot->has_number)
        kit_answer_int(robot->machine.run, 2, robot->number);
    else
        ascii_no_answer(robot, 2);
}

static void part2(const struct kit_run *run, const struct intcode *program)
{
    struct ascii robot = {.machine = intcode_fresh(program)};
    robot.machine.cells[0] = WAKE_UP;
    struct kit_padded_grid view = look(&robot, 2);
    if (!view.cells)
        return;
    size_t start = 0, count = 0;
    for (size_t cell = 0; cell < view.size; cell++) {
        if (is_scaffold(&view, cell) && view.cells[cell] != '#') {
            start = cell;
            count++;
        }
    }
    if (count != 1) {
        kit_report_no_answer(run, 2, "the cameras show %zu robots on the scaffold", count);
        return;
    }
    struct routine whole = {.effort_left = MOST_EFFORT};
    struct routine split = {.effort_left = MOST_EFFORT, .splits_moves = true};
    if (find_routine(run, &view, start, &whole))
        collect_dust(&robot, &whole);
    else if (find_routine(run, &view, start, &split))
        collect_dust(&robot, &split);
    else if (split.effort_left < 0)
        kit_report_no_answer(run, 2, "no routine was found within this solver's limit of %d tries",
                             MOST_EFFORT);
    else
        kit_report_no_answer(run, 2, "no routine visits every scaffold without retracing a step");
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    part1(run, &program);
    part2(run, &program);
}

/* Some players have woken the robot in the file itself. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[12],330,331,332,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 17, .parts = 2, .title = "Set and Forget")
