/*
 * 2017 day 21, Fractal Art.
 *
 * At every third step the image's side is a power of 3. Each of its 3 by 3 squares then grows by
 * itself, to sides of 4, 6 and 9, which is nine such squares again. So it is enough to count how
 * often each of the 512 occurs.
 */
#include "kit/kit.h"

enum { PATTERNS = 512, START = 0x1E2, CYCLE = 3, LARGEST = 9, MAX_STEPS = 1000, FEW_RULES = 10 };

static const struct adventd_param params[] = {
    KIT_PARAM("steps1", 5, 0, MAX_STEPS, "part 1's enhancements"),
    KIT_PARAM("steps2", 18, 0, MAX_STEPS, "part 2's enhancements"),
};

/* A pattern has a bit for each pixel, in reading order from the lowest. */
struct rule {
    bool exists;
    uint16_t output;
};

struct book {
    struct rule rules[2][PATTERNS]; /* for sides 2 and 3 */
};

struct square {
    unsigned side;
    uint16_t rows[LARGEST];
};

static unsigned parse_pattern(struct kit_scanner *scan, unsigned side)
{
    unsigned pattern = 0;
    for (unsigned y = 0; y < side; y++) {
        if (y > 0)
            kit_expect_literal(scan, "/");
        for (unsigned x = 0; x < side; x++, scan->cursor++) {
            if ((*scan->cursor == '#') == (*scan->cursor == '.'))
                kit_reject_character(scan->run, scan->cursor, "#.");
            pattern |= (unsigned)(*scan->cursor == '#') << (y * side + x);
        }
    }
    return pattern;
}

/* Mirrors in the diagonal or upside down. Taken in turns, those give all eight orientations. */
static unsigned mirrored(unsigned pattern, unsigned side, bool diagonal)
{
    unsigned result = 0;
    for (unsigned y = 0; y < side; y++)
        for (unsigned x = 0; x < side; x++)
            result |= (pattern >> (y * side + x) & 1)
                      << (diagonal ? x * side + y : (side - 1 - y) * side + x);
    return result;
}

static void parse(struct kit_run *run, struct book *book)
{
    struct kit_scanner scan = kit_create_scanner(run);
    while (kit_has_input(&scan)) {
        const char *line = scan.cursor;
        unsigned side = line[2] == '/' ? 2 : 3;
        unsigned input = parse_pattern(&scan, side);
        kit_expect_literal(&scan, " => ");
        struct rule rule = {true, (uint16_t)parse_pattern(&scan, side + 1)};
        kit_expect_literal(&scan, "\n");

        struct rule *rules = book->rules[side - 2];
        if (rules[input].exists && rules[input].output != rule.output)
            kit_reject_input(run, line, "an earlier rule turns the same pattern into another");
        for (unsigned i = 0; i < 8; i++) {
            rules[input] = rule;
            input = mirrored(input, side, i % 2);
        }
    }
}

/* The pattern of a block, whose x and y count blocks. */
static unsigned block_at(const struct square *square, unsigned side, unsigned x, unsigned y)
{
    unsigned pattern = 0;
    for (unsigned row = 0; row < side; row++)
        pattern |= (square->rows[y * side + row] >> x * side & ((1U << side) - 1)) << row * side;
    return pattern;
}

static void put_block(struct square *square, unsigned side, unsigned x, unsigned y,
                      unsigned pattern)
{
    for (unsigned row = 0; row < side; row++, pattern >>= side)
        square->rows[y * side + row] |= (uint16_t)((pattern & ((1U << side) - 1)) << x * side);
}

/* Returns false if a block has no rule. */
static bool enhance(const struct book *book, struct square *square)
{
    unsigned side = square->side % 2 == 0 ? 2 : 3;
    unsigned blocks = square->side / side;
    struct square next = {.side = blocks * (side + 1)};
    for (unsigned y = 0; y < blocks; y++)
        for (unsigned x = 0; x < blocks; x++) {
            struct rule rule = book->rules[side - 2][block_at(square, side, x, y)];
            if (!rule.exists)
                return false;
            put_block(&next, side + 1, x, y, rule.output);
        }
    *square = next;
    return true;
}

/* Up to three steps from a 3 by 3 pattern. */
static bool grow(const struct book *book, unsigned pattern, int64_t steps, struct square *square)
{
    *square = (struct square){.side = 3};
    put_block(square, 3, 0, 0, pattern);
    for (; steps > 0; steps--)
        if (!enhance(book, square))
            return false;
    return true;
}

/* Returns false if a rule is missing on the way. */
static bool count_lit(const struct book *book, int64_t steps, int64_t *lit)
{
    int64_t counts[PATTERNS] = {[START] = 1};
    for (; steps >= 0; steps -= CYCLE) {
        int64_t next[PATTERNS] = {0};
        for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
            struct square square;
            if (counts[pattern] == 0)
                continue;
            if (!grow(book, pattern, KIT_MIN(steps, CYCLE), &square))
                return false;
            for (unsigned i = 0; steps >= CYCLE && i < 3 * 3; i++) {
                int64_t *count = &next[block_at(&square, 3, i % 3, i / 3)];
                *count = kit_checked_add(*count, counts[pattern]);
            }
            for (unsigned y = 0; steps < CYCLE && y < square.side; y++)
                *lit = kit_checked_add(
                    *lit, kit_checked_multiply(counts[pattern], kit_popcount(square.rows[y])));
        }
        memcpy(counts, next, sizeof counts);
    }
    return true;
}

static void solve(struct kit_run *run)
{
    struct book book = {0};
    parse(run, &book);
    for (int part = 1; part <= 2; part++) {
        int64_t lit = 0;
        if (count_lit(&book, kit_get_param(run, params[part - 1].name), &lit))
            kit_answer_checked_int(run, part, lit);
        else
            kit_report_no_answer(run, part, "a square of the image matches no rule%s",
                                 part == 1 && kit_count_byte(run, '\n') < FEW_RULES
                                     ? "; " KIT_EXAMPLE_ADVICE("2017/21", "--param steps1=2")
                                     : "");
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]/%[#./] => %[#./]"},
};

KIT_PUZZLE(.year = 2017, .day = 21, .parts = 2, .title = "Fractal Art", KIT_PARAMS(params))
