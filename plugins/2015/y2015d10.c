/*
 * 2015 day 10, Elves Look, Elves Say.
 *
 * A sequence keeps its last digit for ever. So it can be cut after a 2 if the rest will never start
 * with a 2, and the two pieces then grow apart. With X for a digit other than the first, these
 * openings lead to one another in a ring, as long as no run is longer than three:
 *
 *     1 and a single X  ->  111  ->  3 and one or two X  ->  1 and a single X
 *
 * That is one case of Conway's splitting theorem. By his cosmological theorem the pieces soon
 * repeat, so each is said aloud only once, and a step just adds up lengths.
 */
#include "kit/alphabet.h"
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/names.h"

#include <stdio.h>

enum { MAX_STEPS = 200, MAX_DIGITS = 1 << 24, STEPS1 = 40, EXAMPLE_DIGITS = 6 };

static const struct adventd_param params[] = {
    KIT_PARAM("steps1", STEPS1, 0, MAX_STEPS, "how often part 1 says the sequence aloud"),
    KIT_PARAM("steps2", 50, 0, MAX_STEPS, "how often part 2 does, from the start"),
};

struct chemistry {
    struct kit_name_table pieces; /* the first is the whole input */
    kit_edge_list decays;         /* from a piece to each of those that it becomes */
};

static size_t run_length(const char *at, const char *end)
{
    const char *next = at + 1;
    while (next < end && *next == *at)
        next++;
    return (size_t)(next - at);
}

struct saying {
    struct kit_span digits; /* followed by zero bytes, as the text is */
    bool short_runs;        /* none is longer than three, which counts of one digit ensure */
};

static struct saying say(const struct kit_run *run, struct kit_span piece)
{
    char *digits = KIT_NEW_ZEROED(run, char, 2 * piece.length + ADVENTD_TEXT_PADDING);
    char *next = digits;
    bool short_runs = true;
    for (const char *at = piece.start, *end = at + piece.length; at < end;) {
        size_t count = run_length(at, end);
        if (count < 10) {
            *next++ = (char)('0' + count);
        } else {
            next += snprintf(next, count, "%zu", count);
            short_runs = false;
        }
        *next++ = *at;
        at += count;
    }
    return (struct saying){{digits, (size_t)(next - digits)}, short_runs};
}

/* Whether the digits open in one of the three ways above. */
static bool never_starts_with_2(const char *at)
{
    if (at[1] == '\0')
        return false;
    if (at[0] == '1')
        return at[1] == '1' ? at[2] == '1' : at[2] != at[1];
    return at[0] == '3' && at[1] != '3' && (at[2] != at[1] || at[3] != at[1]);
}

static void decay(const struct kit_run *run, struct chemistry *chemistry, uint32_t piece)
{
    struct saying saying = say(run, chemistry->pieces.spans.items[piece]);
    const char *start = saying.digits.start;
    const char *end = start + saying.digits.length;
    for (const char *cut = start + 1; cut <= end; cut++) {
        if (cut == end || (saying.short_runs && cut[-1] == '2' && never_starts_with_2(cut))) {
            uint32_t product = kit_intern_name(&chemistry->pieces,
                                               (struct kit_span){start, (size_t)(cut - start)});
            KIT_PUSH(run, &chemistry->decays, (struct kit_edge){piece, product});
            start = cut;
        }
    }
}

/* Finds every piece that will ever occur, unless they are too many. */
static bool discover(const struct kit_run *run, struct chemistry *chemistry)
{
    size_t digits = 0;
    for (uint32_t piece = 0; piece < chemistry->pieces.spans.count; piece++) {
        digits += chemistry->pieces.spans.items[piece].length;
        if (digits > MAX_DIGITS)
            return false;
        decay(run, chemistry, piece);
    }
    return true;
}

/* By the number of steps, the length of the whole sequence. */
static void measure(const struct kit_run *run, const struct chemistry *chemistry, int64_t steps,
                    int64_t *totals)
{
    size_t pieces = chemistry->pieces.spans.count;
    int64_t *lengths = KIT_NEW(run, int64_t, pieces);
    int64_t *before = KIT_NEW(run, int64_t, pieces);
    for (size_t piece = 0; piece < pieces; piece++)
        lengths[piece] = (int64_t)chemistry->pieces.spans.items[piece].length;
    totals[0] = lengths[0];
    for (int64_t step = 1; step <= steps; step++) {
        memcpy(before, lengths, pieces * sizeof *lengths);
        memset(lengths, 0, pieces * sizeof *lengths);
        for (size_t i = 0; i < chemistry->decays.count; i++) {
            struct kit_edge edge = chemistry->decays.items[i];
            lengths[edge.from] = kit_checked_add(lengths[edge.from], before[edge.to]);
        }
        totals[step] = lengths[0];
    }
}

static void solve(struct kit_run *run)
{
    struct kit_span sequence = kit_parse_single_line(run, "0-9", "a digit");
    int64_t steps1 = kit_get_param(run, "steps1");
    int64_t steps2 = kit_get_param(run, "steps2");
    if (sequence.length <= EXAMPLE_DIGITS && steps1 == STEPS1)
        kit_add_note(run,
                     "the sequence is short; " KIT_EXAMPLE_ADVICE("2015/10", "--param steps1=5"));

    struct chemistry chemistry = {.pieces = kit_create_name_table(run, 128)};
    kit_intern_name(&chemistry.pieces, sequence);
    if (!discover(run, &chemistry)) {
        kit_report_no_answers(
            run, "the sequence's different pieces exceed this solver's limit of %d digits",
            MAX_DIGITS);
        return;
    }
    int64_t totals[MAX_STEPS + 1];
    measure(run, &chemistry, KIT_MAX(steps1, steps2), totals);
    kit_answer_checked_int(run, 1, totals[steps1]);
    kit_answer_checked_int(run, 2, totals[steps2]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[1-3]", .height = {1, 1}, .max_width = {1, 50}},
};

KIT_PUZZLE(.year = 2015, .day = 10, .parts = 2, .title = "Elves Look, Elves Say",
           KIT_PARAMS(params))
