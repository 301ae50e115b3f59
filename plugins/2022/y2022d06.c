/*
 * 2022 day 6, Tuning Trouble.
 *
 * The run of different characters that ends at a character starts after the latest one that has
 * come again since. It grows by one at most, so it meets the markers' sizes in order.
 */
#include "kit/kit.h"
#include "kit/map.h"

static const uint64_t marker_sizes[] = {4, 14};

/* The bytes of a character in UTF-8, as one number. */
static uint64_t take_character(struct kit_scanner *scan)
{
    uint64_t bytes = (uint8_t)*scan->cursor++;
    while ((*scan->cursor & 0xC0) == 0x80)
        bytes = bytes << 8 | (uint8_t)*scan->cursor++;
    return bytes;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_read_line(&scan);
    kit_expect_end(&scan);

    struct kit_map last_seen = kit_create_map(run, UINT8_MAX);
    uint64_t start = 0;
    int found = 0;
    scan.cursor = run->text;
    for (uint64_t count = 1; found < 2 && *scan.cursor != '\n'; count++) {
        uint64_t *last = kit_map_put(&last_seen, take_character(&scan));
        start = KIT_MAX(start, *last);
        *last = count;
        if (count - start == marker_sizes[found])
            kit_answer_int(run, ++found, (int64_t)count);
    }
    for (; found < 2; found++)
        kit_report_no_answer(run, found + 1,
                             "the stream never has %d different characters in a row",
                             (int)marker_sizes[found]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {4000, 4200}},
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {14}},
};

KIT_PUZZLE(.year = 2022, .day = 6, .parts = 2, .title = "Tuning Trouble")
