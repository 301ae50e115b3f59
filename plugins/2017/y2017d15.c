/*
 * 2017 day 15, Dueling Generators.
 *
 * A generator's nth value is its start times the nth power of its factor. So any stretch of values
 * can be made without those before it, and a row of 64 becomes the next row by one multiplication
 * of each. The modulus is 2^31 - 1, so a remainder needs only shifts and additions.
 *
 * Both parts judge the same values, and so one pass serves them.
 */
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/parallel.h"
#include "kit/simd.h"

enum { MODULUS = INT32_MAX, ROW = 64, STRETCH = 1 << 16 };
enum { LANES = KIT_LANES(uint32_t), VECTORS = ROW / LANES };

static const uint32_t factors[2] = {16807, 48271};
static const uint32_t divisors[2] = {4, 8};

static const struct adventd_param params[] = {
    KIT_PARAM("pairs1", 40'000'000, 0, 1'000'000'000, "pairs judged in part 1"),
    KIT_PARAM("pairs2", 5'000'000, 0, 100'000'000, "pairs judged in part 2"),
};

struct duel {
    uint32_t starts[2];
    size_t pairs[2]; /* by part */
};

union row {
    alignas(KIT_VECTOR_BYTES) uint32_t values[ROW];
    kit_u32v vectors[VECTORS];
};

struct stretch {
    size_t matches; /* for part 1 */
    size_t counts[2];
    uint16_t picks[2][STRETCH]; /* the low bits of the values that part 2 hands in */
};

struct judge {
    const struct duel *duel;
    size_t matches[2];
    size_t counts[2];  /* of each generator's picks */
    uint16_t *waiting; /* by pair: the pick of the generator that got there first */
};

static struct duel parse(struct kit_run *run)
{
    struct duel duel = {
        .pairs = {(size_t)kit_get_param(run, "pairs1"), (size_t)kit_get_param(run, "pairs2")}};
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < 2; i++) {
        kit_expect_literal(&scan, i == 0 ? "Generator A starts with " : "Generator B starts with ");
        duel.starts[i] = (uint32_t)(kit_parse_int(&scan, 0, INT64_MAX) % MODULUS);
        kit_expect_literal(&scan, "\n");
    }
    kit_expect_end(&scan);
    return duel;
}

/* The modulus is prime, so no sum is the modulus itself. */
static inline kit_u32v times(kit_u32v values, uint32_t factor)
{
    kit_u32v sums = kit_multiply_high_halves(values, 2 * factor) + (values * factor & MODULUS);
    return (sums & MODULUS) + (sums >> 31);
}

/* The values that come after so many. */
static union row row_after(const struct duel *duel, size_t generator, size_t count)
{
    union row row;
    uint64_t value = duel->starts[generator] * kit_pow_mod(factors[generator], count, MODULUS);
    for (size_t i = 0; i < ROW; i++) {
        value = value % MODULUS * factors[generator];
        row.values[i] = (uint32_t)(value % MODULUS);
    }
    return row;
}

/* Among the first `count` pairs. Few rows have any. */
static inline size_t matches_in(const union row rows[2], size_t count)
{
    kit_i32v any = {0};
#pragma GCC unroll 16
    for (size_t v = 0; v < VECTORS; v++)
        any |= (rows[0].vectors[v] ^ rows[1].vectors[v]) << 16 == 0;
    if (!kit_has_any_bit((kit_u64v)any))
        return 0;
    size_t matches = 0;
    for (size_t i = 0; i < KIT_MIN(count, ROW); i++)
        matches += (uint16_t)rows[0].values[i] == (uint16_t)rows[1].values[i];
    return matches;
}

/* Appends the row's multiples of a power of two, and returns their end. */
static inline uint16_t *pick(uint16_t *to, const union row *row, uint32_t divisor)
{
    uint64_t picked = 0;
#pragma GCC unroll 16
    for (size_t v = 0; v < VECTORS; v++)
        picked |= kit_get_word_mask((kit_i32v)((row->vectors[v] & (divisor - 1)) - 1)) << v * LANES;
    for (; picked; picked &= picked - 1)
        *to++ = (uint16_t)row->values[kit_find_lowest_bit(picked)];
    return to;
}

static void generate(const void *task, size_t step, void *result)
{
    const struct duel *duel = task;
    struct stretch *stretch = result;
    size_t first = step * STRETCH;
    union row rows[2] = {row_after(duel, 0, first), row_after(duel, 1, first)};
    uint32_t leaps[2] = {(uint32_t)kit_pow_mod(factors[0], ROW, MODULUS),
                         (uint32_t)kit_pow_mod(factors[1], ROW, MODULUS)};
    uint16_t *ends[2] = {stretch->picks[0], stretch->picks[1]};
    stretch->matches = 0;
    for (size_t at = first; at < first + STRETCH; at += ROW) {
        if (at < duel->pairs[0])
            stretch->matches += matches_in(rows, duel->pairs[0] - at);
#pragma GCC unroll 2
        for (size_t g = 0; g < 2; g++) {
            ends[g] = pick(ends[g], &rows[g], divisors[g]);
#pragma GCC unroll 16
            for (size_t v = 0; v < VECTORS; v++)
                rows[g].vectors[v] = times(rows[g].vectors[v], leaps[g]);
        }
    }
    for (size_t g = 0; g < 2; g++)
        stretch->counts[g] = (size_t)(ends[g] - stretch->picks[g]);
}

/* Picks are compared with those that wait for them, and the rest wait in their turn. */
static void hand_in(struct judge *judge, size_t generator, const uint16_t *picks, size_t count)
{
    size_t at = judge->counts[generator];
    size_t end = KIT_MIN(at + count, judge->duel->pairs[1]);
    size_t awaited = KIT_MIN(judge->counts[1 - generator], end);
    uint32_t matches = 0;
    for (; at < awaited; at++)
        matches += judge->waiting[at] == *picks++;
    memcpy(judge->waiting + at, picks, (end - at) * sizeof *picks);
    judge->matches[1] += matches;
    judge->counts[generator] = end;
}

static bool judge_stretch(void *tally, size_t step, const void *result)
{
    struct judge *judge = tally;
    const struct stretch *stretch = result;
    judge->matches[0] += stretch->matches;
    for (size_t g = 0; g < 2; g++)
        hand_in(judge, g, stretch->picks[g], stretch->counts[g]);
    return (step + 1) * STRETCH >= judge->duel->pairs[0] &&
           KIT_MIN(judge->counts[0], judge->counts[1]) == judge->duel->pairs[1];
}

/* A generator stays at 0 or goes through all other values, so its picks never run out. */
static void solve(struct kit_run *run)
{
    struct duel duel = parse(run);
    struct judge judge = {&duel, .waiting = KIT_NEW(run, uint16_t, duel.pairs[1])};
    kit_run_parallel_loop(run, &(struct kit_parallel_loop){.step_count = SIZE_MAX,
                                                           .result_size = sizeof(struct stretch),
                                                           .compute_result = generate,
                                                           .task = &duel,
                                                           .consume_result = judge_stretch,
                                                           .accumulator = &judge});
    kit_answer_int(run, 1, (int64_t)judge.matches[0]);
    kit_answer_int(run, 2, (int64_t)judge.matches[1]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Generator A starts with "},
};

KIT_PUZZLE(.year = 2017, .day = 15, .parts = 2, .title = "Dueling Generators", KIT_PARAMS(params))
