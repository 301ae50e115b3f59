/*
 * 2018 day 13, Mine Cart Madness.
 *
 * A cart is a cell and a state: its direction and its next choice. A table gives the state in which
 * it leaves each kind of track. Few carts change places in reading order during a tick, so an
 * insertion sort keeps them in order. If all come back to an earlier state, none will ever crash.
 *
 * Pasting often drops the spaces before line 1. The loss shows, since the tracks that lead down
 * from that line must meet those that lead up from line 2.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { MAX_CELLS = 1 << 26, MAX_STEPS = 300'000'000 };
enum { CHOICES = 3, STATES = CHOICES * KIT_DIRECTION_COUNT, DERAILED = STATES };

struct cart {
    uint32_t cell;
    uint32_t state; /* its next choice times KIT_DIRECTION_COUNT, plus its direction */
};

struct mine {
    const struct kit_run *run;
    struct kit_padded_grid map;
    KIT_ARRAY(struct cart) carts;
    bool *occupied;                     /* by cell */
    uint8_t next[INT8_MAX + 1][STATES]; /* by the character that a cart moves onto */
    uint32_t offsets[STATES];
    bool has_crashed;
    size_t steps; /* a cart is moved, or passed in the list */
};

/* The first column from x on where a track leaves a row upward or downward, or else the width. */
static size_t next_exit(const struct kit_grid *grid, size_t y, size_t x, bool up, bool *from_left)
{
    for (const char *row = kit_get_row(grid, y); x < grid->width; x++) {
        bool is_curve = row[x] == '/' || row[x] == '\\';
        bool leads_up = (row[x] == '/') == *from_left;
        *from_left = is_curve ? !*from_left : strchr("-+<>", row[x]) != nullptr;
        if (is_curve ? leads_up == up : strchr("|+^v", row[x]) != nullptr)
            break;
    }
    return x;
}

/* How far right line 1 must move for all its tracks to meet those of line 2; or else 0. */
static size_t lost_indent(const struct kit_grid *grid)
{
    if (grid->height < 2 || *grid->cells == ' ')
        return 0;
    bool from_left[2] = {false, false};
    size_t above = next_exit(grid, 0, 0, false, &from_left[0]);
    size_t below = next_exit(grid, 1, 0, true, &from_left[1]);
    if (below <= above || below == grid->width)
        return 0;
    size_t indent = below - above;
    while (below < grid->width && above + indent == below) {
        above = next_exit(grid, 0, above + 1, false, &from_left[0]);
        below = next_exit(grid, 1, below + 1, true, &from_left[1]);
    }
    return above == grid->width && below == grid->width ? indent : 0;
}

static struct kit_padded_grid parse_map(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_ragged_grid(
        run, " |/\\+<>^v-", "a track, a cart or a space", "map", MAX_CELLS);
    struct kit_padded_grid map = kit_pad_grid(run, &grid, ' ');
    size_t indent = lost_indent(&grid);
    if (indent + strcspn(run->text, "\n") <= grid.width)
        kit_restore_indent(run, &map, indent);
    return map;
}

/* A cart's own character stands for the straight track under it. */
static unsigned state_on(char track, unsigned state)
{
    enum kit_direction direction = state % KIT_DIRECTION_COUNT;
    unsigned choice = state / KIT_DIRECTION_COUNT;
    bool is_level = direction == KIT_LEFT || direction == KIT_RIGHT;
    if (track == '+')
        return (choice + 1) % CHOICES * KIT_DIRECTION_COUNT + kit_turn_right(direction, 3 + choice);
    if (track == '/' || track == '\\')
        return choice * KIT_DIRECTION_COUNT +
               kit_turn_right(direction, (track == '/') == is_level ? 3 : 1);
    return strchr(is_level ? "-<>" : "|^v", track) ? state : DERAILED;
}

static void parse(struct kit_run *run, struct mine *mine)
{
    static const char arrows[KIT_DIRECTION_COUNT] = {'>', 'v', '<', '^'};
    mine->map = parse_map(run);
    mine->occupied = KIT_NEW_ZEROED(run, bool, mine->map.size);
    for (uint32_t cell = 0; cell < mine->map.size; cell++) {
        char c = mine->map.cells[cell];
        if (KIT_UNLIKELY(c >= '<' && c != '\\' && c != '|')) {
            const char *arrow = memchr(arrows, c, sizeof arrows);
            KIT_PUSH(run, &mine->carts, (struct cart){cell, (uint32_t)(arrow - arrows)});
            mine->occupied[cell] = true;
        }
    }
    if (mine->carts.count == 0)
        kit_reject_input(run, nullptr, "the map has no cart");
    for (unsigned state = 0; state < STATES; state++) {
        mine->offsets[state] =
            (uint32_t)kit_get_cell_offset(&mine->map, kit_get_step(state % KIT_DIRECTION_COUNT));
        for (const char *track = " |/\\+<>^v-"; *track; track++)
            mine->next[(uint8_t)*track][state] = (uint8_t)state_on(*track, state);
    }
}

static void answer_place(const struct mine *mine, int part, size_t cell)
{
    struct kit_point at = kit_get_cell_point(&mine->map, cell);
    kit_answer_printf(mine->run, part, "%d,%d", (int)at.x, (int)at.y);
}

static int first_open_part(const struct mine *mine)
{
    return mine->has_crashed ? 2 : 1;
}

/* Removes the two carts in a cell, and returns how many of those before `moved` are left. */
static size_t crash(struct mine *mine, uint32_t cell, size_t moved)
{
    if (!mine->has_crashed)
        answer_place(mine, 1, cell);
    mine->has_crashed = true;
    mine->occupied[cell] = false;
    size_t kept = 0;
    size_t kept_before = 0;
    for (size_t i = 0; i < mine->carts.count; i++)
        if (mine->carts.items[i].cell != cell) {
            mine->carts.items[kept++] = mine->carts.items[i];
            kept_before += i < moved;
        }
    mine->carts.count = kept;
    mine->steps += kept;
    return kept_before;
}

static void derail(const struct mine *mine, size_t cell)
{
    struct kit_point at = kit_get_cell_point(&mine->map, cell);
    for (int part = first_open_part(mine); part <= 2; part++)
        kit_report_no_answer(mine->run, part, "a cart runs off its track after %d,%d", (int)at.x,
                             (int)at.y);
}

/* Sorts each cart in among those that have moved. Returns false if it leaves no part open. */
static bool tick(struct mine *mine)
{
    struct cart *carts = mine->carts.items;
    for (size_t moved = 0; moved < mine->carts.count;) {
        struct cart old = carts[moved];
        uint32_t cell = old.cell + mine->offsets[old.state];
        struct cart cart = {cell, mine->next[(uint8_t)mine->map.cells[cell]][old.state]};
        if (KIT_UNLIKELY(cart.state == DERAILED)) {
            derail(mine, old.cell);
            return false;
        }
        size_t place = moved++;
        for (; place > 0 && carts[place - 1].cell > cell; place--)
            carts[place] = carts[place - 1];
        carts[place] = cart;
        mine->steps += moved - place;

        mine->occupied[old.cell] = false;
        if (KIT_UNLIKELY(mine->occupied[cell]))
            moved = crash(mine, cell, moved);
        else
            mine->occupied[cell] = true;
        if (KIT_UNLIKELY(mine->steps > MAX_STEPS)) {
            for (int part = first_open_part(mine); part <= 2; part++)
                kit_report_no_answer(mine->run, part,
                                     "the carts run beyond this solver's limit of %d steps",
                                     MAX_STEPS);
            return false;
        }
    }
    return true;
}

/* Runs until fewer than two carts are left, or else says why not and returns false. */
static bool run_carts(struct mine *mine)
{
    struct cart *earlier = KIT_NEW(mine->run, struct cart, mine->carts.count);
    for (size_t ticks = 1;; ticks *= 2) {
        size_t count = mine->carts.count;
        memcpy(earlier, mine->carts.items, count * sizeof *earlier);
        for (size_t i = 0; i < ticks; i++) {
            if (!tick(mine))
                return false;
            if (mine->carts.count < 2)
                return true;
            if (mine->carts.items->cell == earlier->cell && mine->carts.count == count &&
                memcmp(mine->carts.items, earlier, count * sizeof *earlier) == 0) {
                for (int part = first_open_part(mine); part <= 2; part++)
                    kit_report_no_answer(mine->run, part, "%zu carts go round for ever", count);
                return false;
            }
        }
    }
}

static void solve(struct kit_run *run)
{
    struct mine mine = {.run = run};
    parse(run, &mine);
    if (!run_carts(&mine))
        return;
    if (!mine.has_crashed)
        kit_report_no_answer(run, 1, "a single cart never crashes");
    if (mine.carts.count == 0)
        kit_report_no_answer(run, 2, "the last two carts crash into each other");
    else
        answer_place(&mine, 2, mine.carts.items->cell);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[ |/\\+<>^v-]", .char_counts = {{"<>^v", {1}}, {"/\\", {2}}}},
    {ADVENTD_POSSIBLY, .lines = "%[ |/\\+<>^v-]", .char_counts = {{"<>^v", {1}}, {"|-", {1}}}},
};

KIT_PUZZLE(.year = 2018, .day = 13, .parts = 2, .title = "Mine Cart Madness")
