/*
 * 2016 day 16, Dragon Checksum.
 *
 * A digit of the checksum stands for a block whose length is a power of two, and is 1 if the block
 * has an even number of ones. The disk holds the initial state and its reversed complement by
 * turns, each followed by a bit of the dragon curve. So the ones before any place can be counted,
 * and the disk is never filled.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { DEFAULT_LENGTH = 272, SHORT_STATE = 13 };

static const struct adventd_param params[] = {
    KIT_PARAM("length1", DEFAULT_LENGTH, 1, INT64_MAX, "the length of part 1's disk"),
    KIT_PARAM("length2", 35'651'584, 1, INT64_MAX, "the length of part 2's disk"),
};

struct state {
    size_t length;
    size_t *ones; /* among the first so many bits */
};

static struct state parse(struct kit_run *run)
{
    struct kit_span bits = kit_parse_single_line(run, "01", "'0' or '1'");
    size_t *ones = KIT_NEW_ZEROED(run, size_t, bits.length + 1);
    for (size_t i = 0; i < bits.length; i++)
        ones[i + 1] = ones[i] + (bits.start[i] == '1');
    return (struct state){bits.length, ones};
}

/* Bit n of the curve, from 1 on, is set if the odd part of n is 3 more than a multiple of 4. */
static uint64_t dragon_ones(uint64_t count)
{
    uint64_t ones = 0;
    for (; count > 0; count /= 2)
        ones += (count + 1) / 4;
    return ones;
}

/* The state and its complement together have as many ones as either has bits. */
static uint64_t ones_before(const struct state *state, uint64_t place)
{
    uint64_t copies = place / (state->length + 1);
    uint64_t rest = place % (state->length + 1);
    uint64_t ones = dragon_ones(copies) + copies / 2 * state->length;
    return ones + (copies % 2 == 0 ? state->ones[rest] : rest + state->ones[state->length - rest]);
}

static void answer(const struct kit_run *run, int part, const struct state *state, uint64_t length)
{
    uint64_t block = UINT64_C(1) << kit_find_lowest_bit(length);
    uint64_t digits = length / block;
    if (block == 1) {
        kit_report_no_answer(run, part, "a disk of odd length cannot be split into pairs");
        return;
    }
    if (digits > ADVENTD_MAX_ANSWER) {
        kit_report_no_answer(run, part, "the checksum is longer than the limit of %d digits",
                             ADVENTD_MAX_ANSWER);
        return;
    }
    char *checksum = KIT_NEW(run, char, digits);
    for (uint64_t i = 0; i < digits; i++) {
        uint64_t ones = ones_before(state, (i + 1) * block) - ones_before(state, i * block);
        checksum[i] = ones % 2 == 0 ? '1' : '0';
    }
    kit_answer_text(run, part, checksum, digits);
}

static void solve(struct kit_run *run)
{
    struct state state = parse(run);
    uint64_t length1 = (uint64_t)kit_get_param(run, "length1");
    if (length1 == DEFAULT_LENGTH && state.length < SHORT_STATE)
        kit_add_note(run, "part 1 fills a disk of length %d; %s", DEFAULT_LENGTH,
                     KIT_EXAMPLE_ADVICE("2016/16", "--param length1=20"));
    answer(run, 1, &state, length1);
    answer(run, 2, &state, (uint64_t)kit_get_param(run, "length2"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[01]", .height = {1, 1}, .max_width = {1, 32}},
};

KIT_PUZZLE(.year = 2016, .day = 16, .parts = 2, .title = "Dragon Checksum", KIT_PARAMS(params))
