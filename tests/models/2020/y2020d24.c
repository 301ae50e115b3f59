/* 2020 day 24. The plain solver keeps a list of the black tiles, and counts by sorting. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

/* Columns are half a tile wide. */
struct tile {
    long column;
    long row;
};

typedef ARRAY(struct tile) tile_list;

enum { DIRECTIONS = 6 };

/* In order around the tile, so that the opposite of each is three further on. */
static const struct {
    const char *name;
    struct tile step;
} directions[DIRECTIONS] = {
    {"e", {2, 0}},  {"se", {1, 1}},   {"sw", {-1, 1}},
    {"w", {-2, 0}}, {"nw", {-1, -1}}, {"ne", {1, -1}},
};

static struct tile beside(struct tile tile, int direction)
{
    struct tile step = directions[direction].step;
    return (struct tile){tile.column + step.column, tile.row + step.row};
}

/* A walk that ends so many steps to the east and south-east, with detours, in any order. */
static void add_walk(struct sample *sample, int east, int south_east)
{
    ARRAY(int) steps = {0};
    for (int i = 0; i < abs(east); i++)
        ARRAY_PUSH(&steps, east > 0 ? 0 : 3);
    for (int i = 0; i < abs(south_east); i++)
        ARRAY_PUSH(&steps, south_east > 0 ? 1 : 4);
    for (int detours = random_next_int(&sample->random, 1, 5); detours > 0; detours--) {
        int first = random_next_int(&sample->random, 0, DIRECTIONS - 1);
        int turn = random_next_int(&sample->random, 2, 3); /* a triangle, or there and back */
        for (int turned = 0; turned < DIRECTIONS; turned += turn)
            ARRAY_PUSH(&steps, (first + turned) % DIRECTIONS);
    }
    random_shuffle(&sample->random, steps.items, steps.count, sizeof *steps.items);
    for (size_t i = 0; i < steps.count; i++)
        buffer_append_string(&sample->text, directions[steps.items[i]].name);
    buffer_append_string(&sample->text, "\n");
    free(steps.items);
}

/* Walks that end in a hexagon of that radius, whose centre is at most `distance` out each way. */
static void add_group(struct sample *sample, int walks, int radius, int distance)
{
    struct random *random = &sample->random;
    int east = random_next_int(random, -distance, distance);
    int south_east = random_next_int(random, -distance, distance);
    for (; walks > 0; walks--) {
        int a = random_next_int(random, -radius, radius);
        int b = random_next_int(random, -radius - MIN(a, 0), radius - MAX(a, 0));
        add_walk(sample, east + a, south_east + b);
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    if (sample->size != SAMPLE_SMALL) {
        add_group(sample, 480, 15, 0);
        if (sample->size == SAMPLE_LARGE)
            parameter_values_set(&sample->params, "days", 2000, 0);
        return;
    }

    /* Groups that meet, groups that stay apart, and one group that has time to grow. */
    static const struct {
        int groups, distance, days;
    } kinds[] = {{4, 12, 20}, {6, 70, 20}, {14, 500, 12}, {1, 60, 45}};
    size_t kind = sample->round % LENGTH(kinds);
    for (int groups = random_next_int(random, 1, kinds[kind].groups); groups > 0; groups--)
        add_group(sample, random_next_int(random, 1, 14), random_next_int(random, 1, 4),
                  kinds[kind].distance);
    parameter_values_set(&sample->params, "days", random_next_int(random, 0, kinds[kind].days), 0);
}

static int compare_tiles(const void *left, const void *right)
{
    const struct tile *a = left;
    const struct tile *b = right;
    long difference = a->row != b->row ? a->row - b->row : a->column - b->column;
    return (difference > 0) - (difference < 0);
}

static void sort_tiles(const tile_list *tiles)
{
    if (tiles->count > 0)
        qsort(tiles->items, tiles->count, sizeof *tiles->items, compare_tiles);
}

/* How often the tile at `first` is repeated in a sorted list. */
static size_t repeats(const tile_list *tiles, size_t first)
{
    size_t end = first;
    while (end < tiles->count && compare_tiles(&tiles->items[first], &tiles->items[end]) == 0)
        end++;
    return end - first;
}

static tile_list black_after_walks(const char *text)
{
    tile_list flips = {0};
    for (; *text; text++) {
        struct tile tile = {0, 0};
        for (int i = 0; *text != '\n'; i = (i + 1) % DIRECTIONS) {
            size_t length = strlen(directions[i].name);
            if (strncmp(text, directions[i].name, length) == 0) {
                tile = beside(tile, i);
                text += length;
            }
        }
        ARRAY_PUSH(&flips, tile);
    }
    sort_tiles(&flips);
    tile_list black = {0};
    for (size_t i = 0; i < flips.count; i += repeats(&flips, i))
        if (repeats(&flips, i) % 2 == 1)
            ARRAY_PUSH(&black, flips.items[i]);
    free(flips.items);
    return black;
}

static void pass_day(tile_list *black)
{
    tile_list touched = {0};
    for (size_t i = 0; i < black->count; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            ARRAY_PUSH(&touched, beside(black->items[i], direction));
    sort_tiles(&touched);

    tile_list next = {0};
    for (size_t i = 0; i < touched.count; i += repeats(&touched, i)) {
        struct tile tile = touched.items[i];
        size_t neighbours = repeats(&touched, i);
        if (neighbours == 2 || (neighbours == 1 && bsearch(&tile, black->items, black->count,
                                                           sizeof tile, compare_tiles)))
            ARRAY_PUSH(&next, tile);
    }
    free(touched.items);
    free(black->items);
    *black = next;
}

static void solve(struct sample *sample)
{
    tile_list black = black_after_walks(sample->text.data);
    sample_set_answer(sample, 1, (int64_t)black.count);
    for (int64_t days = sample_get_param(sample, "days", 100); days > 0; days--)
        pass_day(&black);
    sample_set_answer(sample, 2, (int64_t)black.count);
    free(black.items);
}

/* Follows the path that carries a marker. A column is 7 units wide there, and a row 12 high. */
static void assert_marked(const char *svg, const char *marker, const tile_list *wanted)
{
    assert_contains(svg, marker);
    const char *at = strstr(strstr(svg, marker), "M0 0") + 4;
    tile_list marked = {0};
    for (struct tile tile = {0, 0}; *at == 'h' || *at == 'l';) {
        bool is_level = *at == 'h';
        tile.column += parse_long(at + 1, &at) / 7;
        tile.row += is_level ? 0 : parse_long(at, &at) / 12;
        ARRAY_PUSH(&marked, tile);
    }
    sort_tiles(&marked);
    assert_int_equal(marked.count, wanted->count);
    assert_memory_equal(marked.items, wanted->items, wanted->count * sizeof *wanted->items);
    free(marked.items);
}

static void picture_shows_first_and_last_day(void **)
{
    struct sample sample = {.size = SAMPLE_OFFICIAL, .random = {7}};
    generate(&sample);
    struct outcome outcome =
        solver_run_with_picture((struct puzzle){2020, 24}, sample.text.data, nullptr);
    assert_contains(outcome.picture, "</svg>\n");

    tile_list black = black_after_walks(sample.text.data);
    assert_marked(outcome.picture, "url(#first)", &black);
    for (int day = 0; day < 100; day++)
        pass_day(&black);
    assert_marked(outcome.picture, "url(#black)", &black);
    free(black.items);
    outcome_free(&outcome);
    sample_free(&sample);
}

static void huge_floor_has_answers_but_no_picture(void **)
{
    struct sample sample = {.size = SAMPLE_LARGE, .random = {7}};
    generate(&sample);
    struct outcome outcome =
        solver_run_with_picture((struct puzzle){2020, 24}, sample.text.data, &sample.params);
    assert_int_equal(outcome.status, STATUS_SOLVED);
    assert_null(outcome.picture);
    assert_contains(outcome.message, "there is no picture");
    outcome_free(&outcome);
    sample_free(&sample);
}

/* Two tiles side by side keep growing. */
static void many_growing_groups_meet_the_limit(void **)
{
    struct sample sample = {0};
    for (int east = -7500; east <= 7500; east += 750) {
        for (int south_east = -7500; south_east <= 7500; south_east += 750) {
            add_walk(&sample, east, south_east);
            add_walk(&sample, east + 1, south_east);
        }
    }
    parameter_values_set(&sample.params, "days", 10000, 0);
    struct outcome outcome =
        solver_run((struct puzzle){2020, 24}, sample.text.data, &sample.params);
    assert_string_equal(outcome.parts[0], "882");
    assert_unanswered(outcome, 2, "limit of 205520896 tiles");
    sample_free(&sample);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(picture_shows_first_and_last_day),
    cmocka_unit_test(huge_floor_has_answers_but_no_picture),
    cmocka_unit_test(many_growing_groups_meet_the_limit),
};

MODEL(.puzzle = {2020, 24}, .rounds = 400, .generate = generate, .solve = solve,
      .supports_sizes = true, EXTRA_TESTS(more))
