/*
 * 2017 day 19, A Series of Tubes.
 *
 * The packet goes straight on wherever it can, and else turns to the one side to which a line
 * leads. Only a '+' or a letter can be a corner. Each such move can be undone in just one way, and
 * none leads to the start, so the packet never goes round in a loop.
 *
 * Pasting often drops the spaces before line 1. The loss shows, since line 2 then has a loose end.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { MAX_CELLS = 1 << 26 };

/* Whether a line goes on in a direction, perhaps under others that cross it. */
static bool leads(const struct kit_padded_grid *map, size_t cell, enum kit_direction direction)
{
    char across = direction == KIT_UP || direction == KIT_DOWN ? '-' : '|';
    size_t step = kit_get_cell_offset(map, kit_get_step(direction));
    do
        cell += step;
    while (map->cells[cell] == across);
    return map->cells[cell] != ' ';
}

/* Whether a cell of line 2 makes sense only with a line that comes from above. */
static bool is_loose(const struct kit_padded_grid *map, size_t x)
{
    size_t cell = kit_get_cell_index(map, x, 1);
    if (map->cells[cell] == '+')
        return leads(map, cell, KIT_LEFT) + leads(map, cell, KIT_DOWN) +
                   leads(map, cell, KIT_RIGHT) ==
               1;
    return map->cells[cell] == '|' ||
           (map->cells[cell] == '-' && map->cells[kit_get_cell_index(map, x, 2)] == '|');
}

static size_t lost_indent(struct kit_run *run, const struct kit_padded_grid *map)
{
    if (map->height < 2 || memcmp(run->text, "|\n", 2) != 0 ||
        leads(map, kit_get_cell_index(map, 0, 0), KIT_DOWN))
        return 0;
    size_t indent = 0;
    size_t loose_ends = 0;
    for (size_t x = 0; x < map->width; x++)
        if (is_loose(map, x)) {
            indent = x;
            loose_ends++;
        }
    if (loose_ends != 1)
        kit_reject_input(
            run, run->text,
            "this line seems to have lost its indent, and the next does not show how much");
    return indent;
}

/* Reads the map, and gives the cell at which the packet enters it. */
static size_t parse(struct kit_run *run, struct kit_padded_grid *map)
{
    struct kit_grid grid = kit_parse_single_ragged_grid(
        run, " |+A-Z-", "'|', '-', '+', a capital or a space", "diagram", MAX_CELLS);
    *map = kit_pad_grid(run, &grid, ' ');
    size_t x = strcspn(run->text, "|\n");
    if (run->text[x] != '|')
        kit_reject_input(run, run->text, "no '|' enters the diagram from the top");
    const char *second = strpbrk(run->text + x + 1, "|\n");
    if (*second == '|')
        kit_reject_input(run, second, "a second '|' enters the diagram from the top");

    size_t indent = lost_indent(run, map);
    kit_restore_indent(run, map, indent);
    return kit_get_cell_index(map, x + indent, 0);
}

static void solve(struct kit_run *run)
{
    struct kit_padded_grid map;
    size_t cell = parse(run, &map);
    KIT_ARRAY(char) letters = {0};
    int64_t steps = 1;
    for (enum kit_direction direction = KIT_DOWN;;) {
        size_t step = kit_get_cell_offset(&map, kit_get_step(direction));
        do {
            cell += step;
            steps++;
        } while (map.cells[cell] == '|' || map.cells[cell] == '-');
        if (map.cells[cell] == ' ') {
            steps--;
            break;
        }
        if (map.cells[cell] != '+')
            KIT_PUSH(run, &letters, map.cells[cell]);
        if (leads(&map, cell, direction))
            continue;

        bool left = leads(&map, cell, kit_turn_right(direction, 3));
        bool right = leads(&map, cell, kit_turn_right(direction, 1));
        if (left && right) {
            struct kit_point at = kit_get_cell_point(&map, cell);
            kit_report_no_answers(run, "the path forks in row %d, column %d", (int)at.y + 1,
                                  (int)at.x + 1);
            return;
        }
        if (!left && !right)
            break;
        direction = kit_turn_right(direction, left ? 3 : 1);
    }
    if (letters.count == 0)
        kit_report_no_answer(run, 1, "the packet passes no letter");
    else
        kit_answer_text(run, 1, letters.items, letters.count);
    kit_answer_int(run, 2, steps);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[ |+A-Z-]", .char_counts = {{"|", {1}}, {"A-Z", {1}}},
     .forbidden_chars = "/\\.", .contains = "+-"},
    {ADVENTD_POSSIBLY, .lines = "%[ |+A-Z-]", .char_counts = {{"|", {1}}},
     .forbidden_chars = "/\\."},
};

KIT_PUZZLE(.year = 2017, .day = 19, .parts = 2, .title = "A Series of Tubes")
