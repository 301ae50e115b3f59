/*
 * 2020 day 20. The generator draws a sea and cuts it up. The plain solver knows nothing of that: it
 * tries every tile in every turn at every place, comparing characters.
 */
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>
#include <string.h>

enum { TURNS = 8, MONSTER_WIDTH = 20, MONSTER_HEIGHT = 3 };

static const char *const monster[MONSTER_HEIGHT] = {
    "..................#.",
    "#....##....##....###",
    ".#..#..#..#..#..#...",
};

struct image {
    int side;
    char *cells;
};

static struct image new_image(int side)
{
    size_t size = (size_t)side * (size_t)side;
    return (struct image){side, memset(check_allocation(malloc(size)), '.', size)};
}

static char *cell(struct image image, int x, int y)
{
    return &image.cells[y * image.side + x];
}

/* The cell at (x, y) after so many quarter turns, and from the fourth on a flip. */
static char *turned_cell(struct image image, int turn, int x, int y)
{
    for (int i = 0; i < turn % 4; i++) {
        int old_x = x;
        x = y;
        y = image.side - 1 - old_x;
    }
    return cell(image, turn < 4 ? x : image.side - 1 - x, y);
}

static struct image turned(struct image image, int turn)
{
    struct image result = new_image(image.side);
    for (int y = 0; y < image.side; y++)
        for (int x = 0; x < image.side; x++)
            *cell(result, x, y) = *turned_cell(image, turn, x, y);
    return result;
}

static int count_rough(struct image image)
{
    int count = 0;
    for (int i = 0; i < image.side * image.side; i++)
        count += image.cells[i] == '#';
    return count;
}

static void draw_monster(struct image image, int turn, int left, int top)
{
    for (int y = 0; y < MONSTER_HEIGHT; y++)
        for (int x = 0; x < MONSTER_WIDTH; x++)
            if (monster[y][x] == '#')
                *turned_cell(image, turn, left + x, top + y) = '#';
}

/* The generator. */

struct recipe {
    int across;
    int side;
    int rough;       /* per cent of the sea */
    int monsters;    /* in the main turn */
    int strays;      /* in any turn */
    int palindromes; /* per cent of the borders */
    int shared;      /* per cent of the borders */
    bool twins;      /* a corner tile has the borders of the middle one */
    bool damaged;    /* one tile has a border cell changed, or is left out */
};

static struct image draw_sea(struct random *random, const struct recipe *recipe)
{
    struct image sea = new_image(recipe->across * (recipe->side - 2));
    for (int i = 0; i < sea.side * sea.side; i++)
        sea.cells[i] = random_next_bool(random, recipe->rough) ? '#' : '.';
    int main_turn = random_next_int(random, 0, TURNS - 1);
    for (int i = 0; sea.side >= MONSTER_WIDTH && i < recipe->monsters + recipe->strays; i++)
        draw_monster(sea, i < recipe->monsters ? main_turn : random_next_int(random, 0, TURNS - 1),
                     random_next_int(random, 0, sea.side - MONSTER_WIDTH),
                     random_next_int(random, 0, sea.side - MONSTER_HEIGHT));
    return sea;
}

/* A border in the frame: the image of all tiles in place, where neighbours share their border. */
struct border {
    char *first;
    int step;
};

/* Even numbers are the borders to the right of a crossing, odd ones those below it. */
static struct border border_at(struct image frame, const struct recipe *recipe, int number)
{
    int along = number / 2 % recipe->across * (recipe->side - 1);
    int line = number / 2 / recipe->across * (recipe->side - 1);
    return number % 2 ? (struct border){cell(frame, line, along), frame.side}
                      : (struct border){cell(frame, along, line), 1};
}

static struct border reversed(struct border border, int side)
{
    return (struct border){border.first + (side - 1) * border.step, -border.step};
}

static bool same_border(struct border a, struct border b, int side)
{
    for (int i = 0; i < side; i++)
        if (a.first[i * a.step] != b.first[i * b.step])
            return false;
    return true;
}

/* Leaves the ends alone, which other borders hold too. */
static void copy_border(struct border to, struct border from, int side)
{
    for (int i = 1; i < side - 1; i++)
        to.first[i * to.step] = from.first[i * from.step];
}

static bool is_unique(struct image frame, const struct recipe *recipe, int number)
{
    struct border border = border_at(frame, recipe, number);
    struct border back = reversed(border, recipe->side);
    for (int i = 0; i < number; i++) {
        struct border other = border_at(frame, recipe, i);
        if (same_border(border, other, recipe->side) || same_border(back, other, recipe->side))
            return false;
    }
    return !same_border(border, back, recipe->side);
}

/* Small tiles have too few borders to go round, so this gives up on a unique one at some point. */
static void draw_border(struct random *random, struct image frame, const struct recipe *recipe,
                        int number)
{
    struct border border = border_at(frame, recipe, number);
    int tries = 0;
    do {
        for (int i = 1; i < recipe->side - 1; i++)
            border.first[i * border.step] = random_next_bool(random, 50) ? '#' : '.';
    } while (!is_unique(frame, recipe, number) && ++tries < 100);

    if (random_next_bool(random, recipe->palindromes))
        copy_border(border, reversed(border, recipe->side), recipe->side);
    if (random_next_bool(random, recipe->shared))
        copy_border(border, border_at(frame, recipe, random_next_int(random, 0, number)),
                    recipe->side);
}

static struct image draw_frame(struct random *random, const struct recipe *recipe)
{
    int pitch = recipe->side - 1;
    int piece = recipe->side - 2;
    struct image frame = new_image(recipe->across * pitch + 1);
    struct image sea = draw_sea(random, recipe);
    for (int y = 0; y < sea.side; y++)
        for (int x = 0; x < sea.side; x++)
            *cell(frame, x + x / piece + 1, y + y / piece + 1) = *cell(sea, x, y);
    free(sea.cells);

    bool equal_ends = recipe->palindromes || recipe->shared || recipe->twins;
    for (int y = 0; y < frame.side; y += pitch)
        for (int x = 0; x < frame.side; x += pitch)
            *cell(frame, x, y) = equal_ends || random_next_bool(random, 50) ? '#' : '.';
    for (int number = 0; number < 2 * recipe->across * (recipe->across + 1); number++)
        draw_border(random, frame, recipe, number);

    for (int i = 0; recipe->twins && i < pitch; i++) {
        for (int line = 0; line <= pitch; line += pitch) {
            *cell(frame, i, line) = *cell(frame, pitch + i, pitch + line);
            *cell(frame, line, i) = *cell(frame, pitch + line, pitch + i);
        }
    }
    return frame;
}

static void add_tile(struct sample *sample, int id, struct image tile)
{
    struct image shown = turned(tile, random_next_int(&sample->random, 0, TURNS - 1));
    buffer_append_format(&sample->text, "Tile %d:\n", id);
    for (int y = 0; y < shown.side; y++)
        buffer_append_format(&sample->text, "%.*s\n", shown.side, cell(shown, 0, y));
    buffer_append_string(&sample->text, "\n");
    free(shown.cells);
}

static int *shuffled_numbers(struct random *random, int count)
{
    int *numbers = check_allocation(calloc((size_t)count, sizeof *numbers));
    for (int i = 0; i < count; i++)
        numbers[i] = i;
    random_shuffle(random, numbers, (size_t)count, sizeof *numbers);
    return numbers;
}

static void add_jigsaw(struct sample *sample, const struct recipe *recipe)
{
    struct random *random = &sample->random;
    int count = recipe->across * recipe->across;
    struct image frame = draw_frame(random, recipe);
    struct image tile = new_image(recipe->side);
    int *places = shuffled_numbers(random, count);
    int *ids = shuffled_numbers(random, 3000);
    for (int i = recipe->damaged && random_next_bool(random, 20); i < count; i++) {
        int left = places[i] % recipe->across * (tile.side - 1);
        int top = places[i] / recipe->across * (tile.side - 1);
        for (int y = 0; y < tile.side; y++)
            memcpy(cell(tile, 0, y), cell(frame, left, top + y), (size_t)tile.side);
        if (recipe->damaged && i == count - 1)
            *cell(tile, 1, 0) ^= '#' ^ '.';
        add_tile(sample, 1000 + ids[i], tile);
    }
    free(ids);
    free(places);
    free(tile.cells);
    free(frame.cells);
}

static struct recipe small_recipe(struct random *random, unsigned round)
{
    struct recipe recipe = {random_next_int(random, 2, 4), random_next_int(random, 7, 14),
                            random_next_int(random, 10, 60), random_next_int(random, 0, 9),
                            random_next_int(random, 0, 3)};
    switch (round % 8) {
    case 0: /* rows of several words, and seas that end just before a word does */
        recipe.across = 2;
        recipe.side =
            round % 16 ? random_next_int(random, 32, 34) : 64 - 2 * (int)(round / 16 % 25);
        recipe.rough = random_next_int(random, 10, 90);
        break;
    case 1:
        recipe.across = random_next_int(random, 4, 5);
        recipe.side = random_next_int(random, 8, 9);
        break;
    case 2:
        recipe.across = 2;
        recipe.side = random_next_int(random, 4, 6);
        break;
    case 3:
        recipe.palindromes = 40;
        break;
    case 4:
        recipe.shared = 60 / recipe.across + 10;
        recipe.palindromes = 10;
        break;
    case 5:
        recipe.across = 3;
        recipe.twins = true;
        break;
    case 6:
        recipe.damaged = true;
        break;
    default:
        recipe.rough = random_next_int(random, 60, 100);
    }
    if (round % 25 == 3 && recipe.across <= 3) /* borders of more than a word, of each kind */
        recipe.side = round % 2 ? 65 : random_next_int(random, 66, 140);
    return recipe;
}

static void generate(struct sample *sample)
{
    struct recipe recipe = sample->size == SAMPLE_OFFICIAL ? (struct recipe){12, 10, 20, 22}
                           : sample->size == SAMPLE_LARGE
                               ? (struct recipe){38, 20, 20, 1000}
                               : small_recipe(&sample->random, sample->round);
    add_jigsaw(sample, &recipe);
}

/* The plain solver. */

struct tile {
    int64_t id;
    struct image turns[TURNS];
    bool used;
};

struct placed {
    int64_t id;
    struct image image;
};

struct table {
    ARRAY(struct tile) tiles;
    int across;
    struct placed *square;
    int squares;
    int64_t answers[2]; /* of the last square */
    bool differ[2];
};

static bool monster_at(struct image sea, int left, int top)
{
    for (int y = 0; y < MONSTER_HEIGHT; y++)
        for (int x = 0; x < MONSTER_WIDTH; x++)
            if (monster[y][x] == '#' && *cell(sea, left + x, top + y) != '#')
                return false;
    return true;
}

static struct image upright_monsters(struct image sea)
{
    struct image monsters = new_image(sea.side);
    for (int y = 0; y + MONSTER_HEIGHT <= sea.side; y++)
        for (int x = 0; x + MONSTER_WIDTH <= sea.side; x++)
            if (monster_at(sea, x, y))
                draw_monster(monsters, 0, x, y);
    return monsters;
}

static int roughness(const struct table *table)
{
    int piece = table->square[0].image.side - 2;
    struct image sea = new_image(table->across * piece);
    for (int y = 0; y < sea.side; y++)
        for (int x = 0; x < sea.side; x++)
            *cell(sea, x, y) = *cell(table->square[y / piece * table->across + x / piece].image,
                                     x % piece + 1, y % piece + 1);
    int most = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        struct image seen = turned(sea, turn);
        struct image monsters = upright_monsters(seen);
        most = MAX(most, count_rough(monsters));
        free(monsters.cells);
        free(seen.cells);
    }
    int rest = count_rough(sea) - most;
    free(sea.cells);
    return rest;
}

static void judge_square(struct table *table)
{
    const struct placed *first = table->square;
    const struct placed *last = first + table->tiles.count - 1;
    int64_t answers[2] = {first->id * first[table->across - 1].id * last[1 - table->across].id *
                              last->id,
                          roughness(table)};
    for (int part = 0; part < 2; part++) {
        table->differ[part] |= table->squares > 0 && answers[part] != table->answers[part];
        table->answers[part] = answers[part];
    }
    table->squares++;
}

static bool fits(const struct table *table, int place, struct image image)
{
    int last = image.side - 1;
    for (int i = 0; i <= last; i++) {
        if (place % table->across > 0 &&
            *cell(image, 0, i) != *cell(table->square[place - 1].image, last, i))
            return false;
        if (place >= table->across &&
            *cell(image, i, 0) != *cell(table->square[place - table->across].image, i, last))
            return false;
    }
    return true;
}

static void fill_from(struct table *table, int place)
{
    if (place == table->across * table->across) {
        judge_square(table);
        return;
    }
    for (size_t i = 0; i < table->tiles.count && !(table->differ[0] && table->differ[1]); i++) {
        struct tile *tile = &table->tiles.items[i];
        for (int turn = 0; turn < TURNS && !tile->used; turn++) {
            if (fits(table, place, tile->turns[turn])) {
                table->square[place] = (struct placed){tile->id, tile->turns[turn]};
                tile->used = true;
                fill_from(table, place + 1);
                tile->used = false;
            }
        }
    }
}

static void read_tiles(struct table *table, const char *text)
{
    while ((text = strstr(text, "Tile "))) {
        struct tile tile = {.id = strtol(text + 5, nullptr, 10)};
        text = strchr(text, '\n') + 1;
        struct image image = new_image((int)strcspn(text, "\n"));
        for (int y = 0; y < image.side; y++, text += image.side + 1)
            memcpy(cell(image, 0, y), text, (size_t)image.side);
        for (int turn = 0; turn < TURNS; turn++)
            tile.turns[turn] = turned(image, turn);
        free(image.cells);
        ARRAY_PUSH(&table->tiles, tile);
    }
}

static void solve(struct sample *sample)
{
    struct table table = {.across = 2};
    read_tiles(&table, sample->text.data);
    while (table.across * table.across < (int)table.tiles.count)
        table.across++;
    table.square =
        check_allocation(calloc((size_t)table.across * (size_t)table.across, sizeof *table.square));
    fill_from(&table, 0);

    sample->rejected = table.squares == 0;
    for (int part = 0; part < 2; part++)
        if (!sample->rejected && !table.differ[part])
            sample_set_answer(sample, part + 1, table.answers[part]);
    for (size_t i = 0; i < table.tiles.count * TURNS; i++)
        free(table.tiles.items[i / TURNS].turns[i % TURNS].cells);
    free(table.tiles.items);
    free(table.square);
}

/* The picture. */

/* The cells of the path with that id, whose shapes are written as in "M3 5h2v1h-2z". */
static struct image painted(const char *svg, const char *id, int side)
{
    struct image image = new_image(side);
    assert_contains(svg, id);
    for (const char *at = strstr(strstr(svg, id), " d=\"") + 4; *at == 'M';
         at = strchr(at, 'z') + 1) {
        int x = (int)parse_long(at + 1, &at);
        int y = (int)parse_long(at, &at);
        int width = (int)parse_long(at + 1, &at);
        assert_true(x + width <= side && y < side);
        memset(cell(image, x, y), '#', (size_t)width);
    }
    return image;
}

static void picture_shows_upright_monsters(void **)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct sample sample = {.random = {seed}};
        add_jigsaw(&sample, &(struct recipe){4, 10, 20, 5, 1});
        struct outcome outcome =
            solver_run_with_picture((struct puzzle){2020, 20}, sample.text.data, nullptr);
        assert_contains(outcome.picture, "</svg>\n");

        struct image sea = painted(outcome.picture, "id=\"rough\"", 32);
        struct image coloured = painted(outcome.picture, "id=\"monsters\"", 32);
        struct image monsters = upright_monsters(sea);
        assert_memory_equal(coloured.cells, monsters.cells, 32 * 32);
        assert_int_equal(count_rough(sea) - count_rough(coloured),
                         strtol(outcome.parts[1], nullptr, 10));
        free(monsters.cells);
        free(coloured.cells);
        free(sea.cells);
        outcome_free(&outcome);
        sample_free(&sample);
    }
}

static void check_blank_tiles(int count, const char *message)
{
    struct buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_append_string(&text, "Tile 1:\n...\n...\n...\n\n");
    struct outcome outcome = solver_run((struct puzzle){2020, 20}, text.data, nullptr);
    assert_contains(outcome.message, message);
    outcome_free(&outcome);
    buffer_free(&text);
}

static void only_steps_are_limited(void **)
{
    check_blank_tiles(1025 * 1025 - 1, "needs 1050625 tiles, not 1050624");
    check_blank_tiles(9, "limit of 50000000 steps");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(picture_shows_upright_monsters),
    cmocka_unit_test(only_steps_are_limited),
};

MODEL(.puzzle = {2020, 20}, .rounds = 400, .generate = generate, .solve = solve,
      .supports_sizes = true, EXTRA_TESTS(more))
