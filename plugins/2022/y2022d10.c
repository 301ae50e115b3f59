/*
 * 2022 day 10, Cathode-Ray Tube.
 *
 * One run of the program serves both parts. Only the cycles of the screen's one frame matter, and
 * those are too few for any sum to pass 128 bits.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/letters.h"
#include "kit/padded_grid.h"

enum { WIDTH = 40, HEIGHT = 6, CYCLES = WIDTH * HEIGHT, FIRST_SAMPLE = 20, LAST_SAMPLE = 220 };

struct device {
    kit_int128 x;
    kit_int128 strength;
    size_t cycles;
    struct kit_padded_grid screen;
};

static void tick(struct device *device)
{
    if (device->cycles == CYCLES)
        return;
    size_t column = device->cycles % WIDTH;
    if (device->x + 1 >= column && device->x - 1 <= column)
        device->screen.cells[kit_get_cell_index(&device->screen, column, device->cycles / WIDTH)] =
            '#';
    if (++device->cycles % WIDTH == FIRST_SAMPLE)
        device->strength += device->x * device->cycles;
}

static void execute(struct kit_run *run, struct device *device)
{
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        tick(device);
        if (kit_accept_literal(&scan, "addx ")) {
            tick(device);
            device->x += kit_parse_int(&scan, -INT64_MAX, INT64_MAX);
        } else if (!kit_accept_literal(&scan, "noop")) {
            kit_reject_unexpected(run, scan.cursor, "'noop', or 'addx' and a number");
        }
    }
}

/* Says why a part has no answer if the program ends too soon for it. */
static bool lasts(const struct kit_run *run, int part, size_t cycles, size_t needed)
{
    if (cycles < needed)
        kit_report_no_answer(run, part, "it takes %zu cycles, and the program ends after %zu",
                             needed, cycles);
    return cycles >= needed;
}

static void solve(struct kit_run *run)
{
    struct device device = {.x = 1, .screen = kit_create_padded_grid(run, WIDTH, HEIGHT, '.', '.')};
    execute(run, &device);
    struct kit_grid screen = kit_get_interior(&device.screen);
    if (lasts(run, 1, device.cycles, LAST_SAMPLE))
        kit_answer_int128(run, 1, device.strength);
    if (lasts(run, 2, device.cycles, CYCLES))
        kit_answer_letters(run, 2, &screen);
    kit_draw_screen(run, "The screen of the cathode-ray tube", &screen);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "noop\naddx %d"},
};

KIT_PUZZLE(.year = 2022, .day = 10, .parts = 2, .title = "Cathode-Ray Tube")
