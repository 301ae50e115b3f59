/*
 * 2018 day 10, The Stars Align.
 *
 * The rules do not say what a message is. It is taken to be the sky at the second when the points
 * are closest together, provided that each of them then touches another. The width plus the height
 * of their box is a convex function of time, so bisection finds that second.
 */
#include "kit/kit.h"
#include "kit/letters.h"
#include "kit/padded_grid.h"

enum { MAX_POSITION = 1'000'000'000, MAX_SPEED = 100'000'000 };

struct star {
    struct kit_point position;
    struct kit_point velocity;
};

struct sky {
    struct star *stars;
    size_t count;
};

static inline struct kit_point parse_pair(struct kit_scanner *scan, int64_t max)
{
    kit_skip_whitespace(scan);
    int64_t x = kit_parse_int(scan, -max, max);
    kit_expect_literal(scan, ",");
    kit_skip_whitespace(scan);
    return (struct kit_point){x, kit_parse_int(scan, -max, max)};
}

static struct sky parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct star *stars = KIT_NEW(run, struct star, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        kit_expect_literal(&scan, "position=<");
        stars[i].position = parse_pair(&scan, MAX_POSITION);
        kit_expect_literal(&scan, "> velocity=<");
        stars[i].velocity = parse_pair(&scan, MAX_SPEED);
        kit_expect_literal(&scan, ">\n");
    }
    return (struct sky){stars, count};
}

static struct kit_point star_at(struct sky sky, size_t star, int64_t time)
{
    return kit_move_point(sky.stars[star].position, sky.stars[star].velocity, time);
}

static struct kit_box box_at(struct sky sky, int64_t time)
{
    struct kit_box box = {star_at(sky, 0, time), star_at(sky, 0, time)};
    for (size_t i = 1; i < sky.count; i++)
        box = kit_extend_box(box, star_at(sky, i, time));
    return box;
}

static int64_t spread_at(struct sky sky, int64_t time)
{
    struct kit_box box = box_at(sky, time);
    return kit_get_manhattan_distance(box.min, box.max);
}

/* The first such second. By twice the first spread, any two points that move apart exceed it. */
static int64_t time_of_least_spread(struct sky sky)
{
    int64_t early = 0;
    for (int64_t late = 2 * spread_at(sky, 0); early < late;) {
        int64_t middle = (early + late) / 2;
        if (spread_at(sky, middle + 1) < spread_at(sky, middle))
            early = middle + 1;
        else
            late = middle;
    }
    return early;
}

static bool is_rigid(struct sky sky)
{
    for (size_t i = 1; i < sky.count; i++)
        if (!kit_is_same_point(sky.stars[i].velocity, sky.stars[0].velocity))
            return false;
    return true;
}

static bool touches_another(const struct kit_padded_grid *screen, size_t cell)
{
    size_t lit = 0;
    for (int64_t y = -1; y <= 1; y++)
        for (int64_t x = -1; x <= 1; x++)
            lit +=
                screen->cells[cell + kit_get_cell_offset(screen, (struct kit_point){x, y})] == '#';
    return lit > 1;
}

static bool has_lone_point(const struct kit_padded_grid *screen)
{
    for (size_t cell = 0; cell < screen->size; cell++)
        if (screen->cells[cell] == '#' && !touches_another(screen, cell))
            return true;
    return false;
}

static void read_message(const struct kit_run *run, struct sky sky, int64_t time)
{
    struct kit_point *dots = KIT_NEW(run, struct kit_point, sky.count);
    for (size_t i = 0; i < sky.count; i++)
        dots[i] = star_at(sky, i, time);
    struct kit_padded_grid board = kit_rasterize_dots(run, dots, sky.count);
    if (!board.cells) {
        kit_report_no_answers(run, "the points never gather within this solver's limit of %d cells",
                              KIT_MAX_SCREEN_CELLS);
        return;
    }
    struct kit_grid screen = kit_get_interior(&board);
    if (has_lone_point(&board)) {
        kit_report_no_answers(run, "even when the points are closest together, some stand alone");
    } else {
        kit_answer_letters(run, 1, &screen);
        kit_answer_int(run, 2, time);
    }
    kit_draw_screen(run, "The points of light when they are closest together", &screen);
}

static void solve(struct kit_run *run)
{
    struct sky sky = parse(run);
    int64_t time = time_of_least_spread(sky);
    if (spread_at(sky, time + 1) == spread_at(sky, time) && !is_rigid(sky))
        kit_report_no_answers(run, "the points are closest together for more than one second");
    else
        read_message(run, sky, time);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "position=<%[0-9, -]> velocity=<%*"},
};

KIT_PUZZLE(.year = 2018, .day = 10, .parts = 2, .title = "The Stars Align")
