/*
 * 2022 day 24, Blizzard Basin.
 *
 * All places where the expedition can be are one set of bits, which spreads each minute. Blizzards
 * are never moved: each kind is stored twice in a row, and read through a window that slides.
 *
 * Since one can wait at a gate, the earliest arrival is the best start for the next trip, and the
 * set only grows from one period of the blizzards to the next. Once it does not, there is no way.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/point.h"

enum { MAX_WORK = 1 << 30 /* words times minutes, for each trip */ };
enum { NO_WAY = -1, TOO_LONG = -2 };

/*
 * The inside of the walls. A set of places is stored in strips of 64 columns, with a word for each
 * row. Spare words lie between the strips, and a spare strip on either side.
 */
struct valley {
    size_t width;
    size_t height;
    size_t strips;
    size_t stride; /* words from one strip to the next */
    size_t most_minutes;
    size_t start; /* the place next to each gate */
    size_t goal;
    uint64_t *blizzards[KIT_DIRECTION_COUNT]; /* twice as wide as the valley, or twice as high */
};

static uint64_t *new_set(const struct kit_run *run, const struct valley *valley, size_t strips)
{
    return KIT_NEW_ZEROED(run, uint64_t, (strips + 2) * valley->stride) + valley->stride;
}

/* A place is known by its bit in a set. */
static size_t place(const struct valley *valley, size_t x, size_t y)
{
    return (x / 64 * valley->stride + y) * 64 + x % 64;
}

/* Returns the gate's column inside the walls. */
static size_t parse_gate(struct kit_run *run, const char *wall, size_t width)
{
    size_t gate = strspn(wall, "#");
    if (wall[gate] != '.' || gate == 0 || gate == width - 1)
        kit_reject_input(run, wall + gate,
                         "expected a wall of '#' with one gate between its corners");
    const char *rest = wall + gate + 1 + strspn(wall + gate + 1, "#");
    if (*rest != '\n')
        kit_reject_unexpected(run, rest, "'#'");
    return gate - 1;
}

static void parse_row(struct kit_run *run, const struct valley *valley, const char *row, size_t y)
{
    const char *wall = strpbrk(row + 1, "#\n");
    if (*row != '#')
        kit_reject_unexpected(run, row, "'#'");
    if (*wall != '#')
        kit_reject_unexpected(run, wall - 1, "'#'");
    if (wall[1] != '\n')
        kit_reject_unexpected(run, wall, "'.' or a blizzard");
    static const uint8_t ways[256] = {['v'] = KIT_DOWN, ['<'] = KIT_LEFT, ['^'] = KIT_UP};
    for (size_t x = 0; x < valley->width; x++) {
        if (row[x + 1] == '.')
            continue;
        enum kit_direction way = ways[(uint8_t)row[x + 1]];
        size_t copy = way == KIT_LEFT || way == KIT_RIGHT ? place(valley, x + valley->width, y)
                                                          : place(valley, x, y + valley->height);
        kit_set_bit(valley->blizzards[way], place(valley, x, y));
        kit_set_bit(valley->blizzards[way], copy);
    }
}

static struct valley parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.<>^v", "'#', '.' or a blizzard");
    if (grid.width < 3 || grid.height < 3)
        kit_reject_input(run, nullptr, "expected a valley with a wall on all four sides");
    size_t start = parse_gate(run, kit_get_row(&grid, 0), grid.width);
    size_t goal = parse_gate(run, kit_get_row(&grid, grid.height - 1), grid.width);

    struct valley valley = {grid.width - 2, grid.height - 2, kit_get_word_count(grid.width - 2)};
    valley.stride = 2 * valley.height + 1;
    valley.most_minutes = MAX_WORK / (valley.strips * valley.height);
    if (valley.height + KIT_MAX(start, goal) - KIT_MIN(start, goal) > valley.most_minutes)
        kit_reject_input(run, nullptr,
                         "even a straight trip passes the limit of 2^36 tiles times minutes");
    valley.start = place(&valley, start, 0);
    valley.goal = place(&valley, goal, valley.height - 1);
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        valley.blizzards[way] = new_set(run, &valley, 2 * valley.strips);

    bool blows_at_gate = false;
    for (size_t y = 0; y < valley.height; y++) {
        const char *row = kit_get_row(&grid, y + 1);
        parse_row(run, &valley, row, y);
        blows_at_gate |= row[start + 1] == '^' || row[goal + 1] == 'v';
    }
    if (blows_at_gate)
        kit_add_note(run, "blizzards that blow toward a gate are taken to wrap there as at a wall");
    return valley;
}

/* One row's 64 columns from x on. */
static uint64_t window(const uint64_t *row, size_t stride, size_t x)
{
    row += x / 64 * stride;
    return row[0] >> x % 64 | row[stride] << 1 << (63 - x % 64);
}

/* Where one can be at `minute`, given where one could be a minute before. */
static void spread(struct valley valley, const uint64_t *before, uint64_t *restrict after,
                   size_t minute)
{
    size_t across = minute % valley.width;
    size_t down = minute % valley.height;
    size_t stride = valley.stride;
    for (size_t strip = 0; strip < valley.strips; strip++) {
        uint64_t ground = kit_make_low_mask(valley.width - 64 * strip);
        for (size_t i = strip * stride; i < strip * stride + valley.height; i++) {
            const uint64_t *at = before + i;
            uint64_t reach = *at | at[-1] | at[1] | *at << 1 | *(at - stride) >> 63 | *at >> 1 |
                             at[stride] << 63;
            uint64_t storm =
                window(valley.blizzards[KIT_LEFT] + i, stride, across) |
                window(valley.blizzards[KIT_RIGHT] + i, stride, valley.width - across) |
                valley.blizzards[KIT_UP][i + down] |
                valley.blizzards[KIT_DOWN][i + valley.height - down];
            after[i] = reach & ground & ~storm;
        }
    }
}

/* The minute of arrival at the far gate, or NO_WAY or TOO_LONG, as `start` may be. */
static int64_t cross(const struct kit_run *run, const struct valley *valley, bool back,
                     int64_t start)
{
    if (start < 0)
        return start;
    uint64_t *now = new_set(run, valley, valley->strips);
    uint64_t *next = new_set(run, valley, valley->strips);
    uint64_t *period_ago = new_set(run, valley, valley->strips);
    size_t from = back ? valley->goal : valley->start;
    size_t to = back ? valley->start : valley->goal;
    kit_set_bit(back ? now + 1 : now - 1, from); /* the gate, in a spare word */
    kit_set_bit(back ? next + 1 : next - 1, from);
    size_t bytes = valley->strips * valley->stride * sizeof *now;
    size_t period = (size_t)kit_lcm((int64_t)valley->width, (int64_t)valley->height);

    for (size_t minutes = 1; minutes <= valley->most_minutes; minutes++) {
        spread(*valley, now, next, (size_t)start + minutes);
        if (kit_test_bit(next, to))
            return start + (int64_t)minutes + 1;
        if (minutes % period == 0) {
            if (memcmp(next, period_ago, bytes) == 0)
                return NO_WAY;
            memcpy(period_ago, next, bytes);
        }
        uint64_t *spare = now;
        now = next;
        next = spare;
    }
    return TOO_LONG;
}

static void answer(const struct kit_run *run, int part, int64_t minute, const char *way)
{
    if (minute == NO_WAY)
        kit_report_no_answer(run, part, "the blizzards leave no way %s", way);
    else if (minute == TOO_LONG)
        kit_report_no_answer(
            run, part, "no way %s was found within the limit of 2^36 tiles times minutes", way);
    else
        kit_answer_int(run, part, minute);
}

static void solve(struct kit_run *run)
{
    struct valley valley = parse(run);
    int64_t there = cross(run, &valley, false, 0);
    answer(run, 1, there, "to the goal");
    int64_t back = cross(run, &valley, true, there);
    answer(run, 2, cross(run, &valley, false, back), there < 0 ? "to the goal" : "back");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "#%[.<>^v]#\n%[#].%[#]", .prefix = "%[#].%[#]\n#",
     .char_counts = {{"<>^v", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "#%[.<>^v]#\n%[#].%[#]", .prefix = "%[#].%[#]\n#"},
};

KIT_PUZZLE(.year = 2022, .day = 24, .parts = 2, .title = "Blizzard Basin")
