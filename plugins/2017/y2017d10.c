/*
 * 2017 day 10, Knot Hash.
 *
 * Part 1 asks about two places only, so it undoes the twists for those two, from the last to the
 * first, and needs no ring. Part 2 is the hash of knot.c, which takes any text: a short one that
 * does not start with a digit is taken for such a text, and has no part 1.
 */
#include "kit/alphabet.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/modular.h"
#include "knot.h"

enum { DEFAULT_SIZE = 256, MAX_BYTES = 100'000, SHORT_TEXT = 64, EXAMPLE_SIZE = 5 };

static const struct adventd_param params[] = {
    KIT_PARAM("size", DEFAULT_SIZE, 2, 1'000'000'000, "marks on the ring of part 1"),
};

static struct kit_span parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_skip_whitespace(&scan);
    struct kit_span text = kit_parse_line(&scan, " -~", "a printable ASCII character");
    kit_expect_end(&scan);
    if (text.length > MAX_BYTES)
        kit_reject_input(run, text.start, "the line is longer than the limit of %d bytes",
                         MAX_BYTES);
    return text;
}

static kit_int_list parse_lengths(struct kit_run *run, struct kit_span text)
{
    struct kit_scanner scan = {run, text.start};
    kit_int_list lengths = {0};
    do {
        kit_skip_whitespace(&scan);
        KIT_PUSH(run, &lengths, kit_parse_int(&scan, 0, INT64_MAX));
    } while (kit_accept_literal(&scan, ","));
    kit_expect_literal(&scan, "\n");
    return lengths;
}

/* The mark that ends up in a place. */
static int64_t mark_at(int64_t place, const kit_int_list *lengths, int64_t size)
{
    int64_t position = 0;
    for (size_t skip = 0; skip < lengths->count; skip++)
        position += lengths->items[skip] + (int64_t)skip;
    for (size_t skip = lengths->count; skip-- > 0;) {
        int64_t length = lengths->items[skip];
        position -= length + (int64_t)skip;
        int64_t distance = kit_mod(place - position, size);
        if (distance < length)
            place = (position + length - 1 - distance) % size;
    }
    return place;
}

static void part1(const struct kit_run *run, kit_int_list lengths)
{
    int64_t size = kit_get_param(run, "size");
    int64_t longest = 0;
    for (size_t i = 0; i < lengths.count; i++)
        longest = KIT_MAX(longest, lengths.items[i]);
    if (size == DEFAULT_SIZE && longest <= EXAMPLE_SIZE)
        kit_add_note(run, "these are short lengths for a ring of %d; %s", DEFAULT_SIZE,
                     KIT_EXAMPLE_ADVICE("2017/10", "--param size=5"));
    if (longest > size)
        kit_report_no_answer(run, 1, "a length is larger than the ring of %d marks", (int)size);
    else
        kit_answer_int(run, 1, mark_at(0, &lengths, size) * mark_at(1, &lengths, size));
}

static void part2(const struct kit_run *run, struct kit_span text)
{
    struct knot_hash hash = knot_hash(text);
    char digits[2 * KNOT_BYTES];
    for (size_t i = 0; i < KNOT_BYTES; i++) {
        digits[2 * i] = "0123456789abcdef"[hash.bytes[i] / 16];
        digits[2 * i + 1] = "0123456789abcdef"[hash.bytes[i] % 16];
    }
    kit_answer_text(run, 2, digits, sizeof digits);
}

static void solve(struct kit_run *run)
{
    struct kit_span text = parse(run);
    if (kit_is_digit(*text.start) || text.length > SHORT_TEXT)
        part1(run, parse_lengths(run, text));
    else
        kit_report_no_answer(run, 1, "the text is not a list of lengths");
    part2(run, text);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9,]", .height = {1, 1}, .max_width = {38, 63},
     .char_counts = {{",", {15, 15}}}},
    {ADVENTD_POSSIBLY, .lines = "%d,%[0-9, ]", .forbidden_chars = "-", .height = {1, 1},
     .max_width = {3, 80}},
};

KIT_PUZZLE(.year = 2017, .day = 10, .parts = 2, .title = "Knot Hash", KIT_PARAMS(params))
