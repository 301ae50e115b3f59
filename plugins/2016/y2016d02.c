/*
 * 2016 day 2, Bathroom Security.
 *
 * Each keypad is drawn within a margin of spaces, and a move onto a space is ignored. One pass
 * moves a finger on both.
 */
#include "kit/kit.h"
#include "kit/point.h"

enum { SIDE = 7, KEYPADS = 2 };

/* clang-format off */
static const char keypads[KEYPADS][SIDE * SIDE + 1] = {
    "       "
    "       "
    "  123  "
    "  456  "
    "  789  "
    "       "
    "       ",

    "       "
    "   1   "
    "  234  "
    " 56789 "
    "  ABC  "
    "   D   "
    "       ",
};
/* clang-format on */

static const char *moved(const char *key, enum kit_direction direction)
{
    struct kit_point step = kit_get_step(direction);
    const char *next = key + step.y * SIDE + step.x;
    return *next == ' ' ? key : next;
}

static void solve(struct kit_run *run)
{
    size_t length = kit_count_byte(run, '\n');
    const char *fingers[KEYPADS];
    char *codes[KEYPADS];
    for (int pad = 0; pad < KEYPADS; pad++) {
        fingers[pad] = strchr(keypads[pad], '5');
        codes[pad] = KIT_NEW(run, char, length);
    }

    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t line = 0; line < length; line++) {
        do {
            enum kit_direction direction = kit_parse_direction(&scan, "RDLU");
            for (int pad = 0; pad < KEYPADS; pad++)
                fingers[pad] = moved(fingers[pad], direction);
        } while (!kit_accept_literal(&scan, "\n"));
        for (int pad = 0; pad < KEYPADS; pad++)
            codes[pad][line] = *fingers[pad];
    }
    kit_answer_text(run, 1, codes[0], length);
    kit_answer_text(run, 2, codes[1], length);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[UDLR]", .height = {2}, .max_width = {100},
     .alphabet_size = {4}},
    {ADVENTD_POSSIBLY, .lines = "%[UDLR]"},
};

KIT_PUZZLE(.year = 2016, .day = 2, .parts = 2, .title = "Bathroom Security")
