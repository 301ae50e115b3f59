/*
 * 2021 day 13, Transparent Origami.
 *
 * The folds move the dots, and no paper is laid out until the end. Then the code is read from the
 * box around them.
 */
#include "kit/kit.h"
#include "kit/letters.h"
#include "kit/map.h"

/* A fold line is not negative, so no dot ever gets below -MAX_COORDINATE. */
enum { MAX_COORDINATE = 1'000'000'000, MAX_MOVES = 1'000'000'000 };

struct fold {
    const char *text;
    bool along_x;
    int64_t line;
};

struct manual {
    KIT_ARRAY(struct kit_point) dots;
    KIT_ARRAY(struct fold) folds;
};

static struct fold parse_fold(struct kit_scanner *scan)
{
    struct fold fold = {.text = scan->cursor};
    kit_expect_literal(scan, "fold along ");
    fold.along_x = kit_accept_literal(scan, "x");
    if (!fold.along_x && !kit_accept_literal(scan, "y"))
        kit_reject_character(scan->run, scan->cursor, "xy");
    kit_expect_literal(scan, "=");
    fold.line = kit_parse_int(scan, 0, MAX_COORDINATE);
    kit_expect_literal(scan, "\n");
    return fold;
}

static struct manual parse(struct kit_run *run)
{
    struct manual manual = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        KIT_PUSH(run, &manual.dots, kit_parse_point(&scan, ",", 0, MAX_COORDINATE));
        kit_expect_literal(&scan, "\n");
    } while (kit_is_digit(*scan.cursor));
    if (!kit_accept_literal(&scan, "\n"))
        kit_reject_unexpected(run, scan.cursor, "a dot, or a blank line and the folds");
    do
        KIT_PUSH(run, &manual.folds, parse_fold(&scan));
    while (kit_has_input(&scan));
    if (manual.dots.count * manual.folds.count > MAX_MOVES)
        kit_reject_input(run, nullptr, "dots times folds is beyond this solver's limit of %d",
                         MAX_MOVES);
    return manual;
}

/* If a dot lies on the line, says that the part has no answer. */
static bool apply(const struct kit_run *run, int part, struct manual *manual, struct fold fold)
{
    bool on_line = false;
    for (size_t i = 0; i < manual->dots.count; i++) {
        int64_t *place = fold.along_x ? &manual->dots.items[i].x : &manual->dots.items[i].y;
        on_line |= *place == fold.line;
        *place = KIT_MIN(*place, 2 * fold.line - *place);
    }
    if (on_line)
        kit_report_no_answer(run, part, "the fold on line %zu runs through a dot",
                             kit_get_line_number(run, fold.text));
    return !on_line;
}

static void part1(const struct kit_run *run, struct manual *manual)
{
    if (!apply(run, 1, manual, manual->folds.items[0]))
        return;
    struct kit_map visible = kit_create_map(run, 2 * manual->dots.count);
    for (size_t i = 0; i < manual->dots.count; i++)
        kit_map_put(&visible, kit_get_point_key(manual->dots.items[i]));
    kit_answer_int(run, 1, (int64_t)visible.count);
}

/* Making the first fold a second time changes nothing. */
static void part2(const struct kit_run *run, struct manual *manual)
{
    for (size_t i = 0; i < manual->folds.count; i++)
        if (!apply(run, 2, manual, manual->folds.items[i]))
            return;
    kit_answer_dots(run, 2, "The folded paper", manual->dots.items, manual->dots.count);
}

static void solve(struct kit_run *run)
{
    struct manual manual = parse(run);
    part1(run, &manual);
    part2(run, &manual);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%d,%d\n", .contains = "fold along %[xy]=%d"},
};

KIT_PUZZLE(.year = 2021, .day = 13, .parts = 2, .title = "Transparent Origami")
