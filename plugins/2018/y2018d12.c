/*
 * 2018 day 12, Subterranean Sustainability.
 *
 * The rules are the same at every pot. So once a row comes again, wherever it has moved to, it
 * keeps coming with the same period and the same shift, and whole periods can be skipped.
 *
 * Far out, all pots are alike, though a rule may fill them. A row is kept as the pots that differ
 * from that background.
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"

enum { WINDOW = 5, REACH = WINDOW / 2, PATTERNS = 1 << WINDOW, FULL = PATTERNS - 1 };
enum { PART1_GENERATIONS = 20, MAX_STEPS = 500'000'000 };
constexpr int64_t PART2_GENERATIONS = 50'000'000'000;

struct row {
    const uint8_t *pots; /* 1 where it differs from the background, as the first and the last do */
    size_t length;
    int64_t first; /* the number of the first pot */
    bool background;
    int64_t generation;
};

struct tunnel {
    const struct kit_run *run;
    bool grows[PATTERNS]; /* the leftmost pot is a pattern's highest bit */
    struct row row;
    uint8_t *buffers[2]; /* which generations use in turn */
    size_t capacity;
    size_t steps; /* pots worked out */
};

static struct row trimmed(struct row row)
{
    while (row.length > 0 && !row.pots[row.length - 1])
        row.length--;
    for (; row.length > 0 && !*row.pots; row.length--, row.first++)
        row.pots++;
    return row;
}

static bool parse_pot(struct kit_scanner *scan)
{
    if (*scan->cursor != '#' && *scan->cursor != '.')
        kit_reject_character(scan->run, scan->cursor, "#.");
    return *scan->cursor++ == '#';
}

static void parse_rules(struct kit_scanner *scan, bool *grows)
{
    bool listed[PATTERNS] = {0};
    while (kit_has_input(scan)) {
        const char *line = scan->cursor;
        size_t pattern = 0;
        for (size_t i = 0; i < WINDOW; i++)
            pattern = 2 * pattern + parse_pot(scan);
        kit_expect_literal(scan, " => ");
        bool result = parse_pot(scan);
        kit_expect_literal(scan, "\n");
        if (listed[pattern] && grows[pattern] != result)
            kit_reject_input(scan->run, line, "this rule contradicts an earlier one");
        listed[pattern] = true;
        grows[pattern] = result;
    }
}

static struct tunnel parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "initial state: ");
    struct kit_span state = kit_parse_line(&scan, "#.", "'#' or '.'");
    uint8_t *pots = KIT_NEW(run, uint8_t, state.length);
    for (size_t i = 0; i < state.length; i++)
        pots[i] = state.start[i] == '#';
    struct tunnel tunnel = {run,
                            .row = trimmed((struct row){.pots = pots, .length = state.length})};
    kit_expect_literal(&scan, "\n");
    parse_rules(&scan, tunnel.grows);
    return tunnel;
}

static void grow(struct tunnel *tunnel)
{
    struct row old = tunnel->row;
    size_t length = old.length + WINDOW - 1;
    if (length > tunnel->capacity) {
        tunnel->capacity = 2 * length;
        for (size_t i = 0; i < KIT_LENGTH(tunnel->buffers); i++)
            tunnel->buffers[i] = KIT_NEW(tunnel->run, uint8_t, tunnel->capacity);
    }
    uint8_t *pots = tunnel->buffers[old.generation % 2];
    size_t far_out = old.background ? FULL : 0;
    bool background = tunnel->grows[far_out];
    for (size_t i = 0, window = 0; i < length; i++) {
        window = 2 * window + (i < old.length ? old.pots[i] : 0);
        pots[i] = tunnel->grows[(window ^ far_out) % PATTERNS] != background;
    }
    tunnel->row =
        trimmed((struct row){pots, length, old.first - REACH, background, old.generation + 1});
    tunnel->steps += length;
}

static void answer(const struct kit_run *run, int part, struct row row)
{
    kit_int128 sum = 0;
    for (size_t i = 0; i < row.length; i++)
        sum += row.pots[i] ? row.first + (int64_t)i : 0;
    if (row.background)
        kit_report_no_answer(run, part, "the plants fill endlessly many pots");
    else
        kit_answer_int128(run, part, sum);
}

static bool is_alike(struct row a, struct row b)
{
    return a.length == b.length && a.background == b.background &&
           memcmp(a.pots, b.pots, a.length) == 0;
}

/* Grows until the row is like an earlier one, which is taken afresh at ever longer intervals. */
static bool find_repeat(struct tunnel *tunnel, struct row *earlier)
{
    for (;;) {
        *earlier = tunnel->row;
        earlier->pots =
            kit_grow_array(tunnel->run, earlier->pots, earlier->length, earlier->length, 1);
        for (int64_t left = earlier->generation / 4; left > 0; left--) {
            if (tunnel->steps > MAX_STEPS)
                return false;
            grow(tunnel);
            if (is_alike(tunnel->row, *earlier))
                return true;
        }
    }
}

static void part2(struct tunnel *tunnel)
{
    struct row earlier;
    if (!find_repeat(tunnel, &earlier)) {
        kit_report_no_answer(tunnel->run, 2,
                             "no row repeats within this solver's limit of %d steps", MAX_STEPS);
        return;
    }
    int64_t period = tunnel->row.generation - earlier.generation;
    int64_t shift = tunnel->row.first - earlier.first;
    while ((PART2_GENERATIONS - tunnel->row.generation) % period != 0)
        grow(tunnel);
    tunnel->row.first += (PART2_GENERATIONS - tunnel->row.generation) / period * shift;
    answer(tunnel->run, 2, tunnel->row);
}

static void solve(struct kit_run *run)
{
    struct tunnel tunnel = parse(run);
    while (tunnel.row.generation < PART1_GENERATIONS)
        grow(&tunnel);
    answer(run, 1, tunnel.row);
    part2(&tunnel);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "initial state: "},
};

KIT_PUZZLE(.year = 2018, .day = 12, .parts = 2, .title = "Subterranean Sustainability")
