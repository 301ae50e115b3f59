/*
 * 2020 day 14, Docking Data.
 *
 * In part 2 a write reaches a set of addresses, which is never listed. Instead the address space is
 * halved on one bit after another, and each half keeps the writes that reach it. A half that its
 * latest write fills is summed by a multiplication. Counting the union of such sets is hard in
 * general, so the work has a limit.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { BITS = 36, BASE_STEPS = 50'000'000, STEPS_PER_WRITE = 1000 };
static const int64_t all_bits = (INT64_C(1) << BITS) - 1;

struct mask {
    uint64_t ones;
    uint64_t floating;
};

/* A write of part 2. Address bits that are in neither set float. */
struct write {
    uint64_t fixed_to[2];
    int64_t value;
};

struct program {
    struct write *writes;
    size_t count;
    kit_int128 first_sum; /* of part 1's memory */
};

static struct mask parse_mask(struct kit_scanner *scan)
{
    struct mask mask = {0};
    for (int i = 0; i < BITS; i++, scan->cursor++) {
        char c = *scan->cursor;
        if ((c == '0') + (c == '1') + (c == 'X') == 0)
            kit_reject_unexpected(scan->run, scan->cursor, "36 of '0', '1' and 'X'");
        mask = (struct mask){mask.ones * 2 + (c == '1'), mask.floating * 2 + (c == 'X')};
    }
    return mask;
}

/* Runs part 1 while it reads. */
static struct program parse(struct kit_run *run)
{
    size_t most_writes = kit_count_byte(run, ']');
    struct program program = {.writes = KIT_NEW(run, struct write, most_writes)};
    struct kit_map memory = kit_create_map(run, KIT_MIN(most_writes, 4096));
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "mask = ");
    struct mask mask = parse_mask(&scan);
    for (kit_expect_literal(&scan, "\n"); kit_has_input(&scan); kit_expect_literal(&scan, "\n")) {
        if (kit_accept_literal(&scan, "mask = ")) {
            mask = parse_mask(&scan);
            continue;
        }
        if (!kit_accept_literal(&scan, "mem["))
            kit_reject_input(run, scan.cursor, "expected 'mask = ' or 'mem['");
        uint64_t address = (uint64_t)kit_parse_int(&scan, 0, all_bits);
        kit_expect_literal(&scan, "] = ");
        int64_t value = kit_parse_int(&scan, 0, all_bits);
        uint64_t *cell = kit_map_put(&memory, address);
        program.first_sum -= *cell;
        *cell = ((uint64_t)value & mask.floating) | mask.ones;
        program.first_sum += *cell;

        uint64_t fixed = (uint64_t)all_bits & ~mask.floating;
        uint64_t ones = (address | mask.ones) & fixed;
        program.writes[program.count++] = (struct write){{fixed & ~ones, ones}, value};
    }
    return program;
}

struct search {
    const struct write *writes;
    size_t steps;
    size_t max_steps;
};

/* The addresses that agree on all but the `open` bits, and the writes to them, the latest first. */
struct region {
    uint64_t open;
    uint32_t *writes; /* followed by room for the lists of the regions within */
    size_t count;
};

static uint64_t fixed_bits(const struct write *write)
{
    return write->fixed_to[0] | write->fixed_to[1];
}

/* What the writes to a region do with each bit. */
struct survey {
    uint64_t somewhere[2]; /* fixed to 0, and to 1 */
    uint64_t floats_once;  /* or more often */
    uint64_t floats_twice;
};

static struct survey survey_of(const struct search *search, struct region region)
{
    struct survey survey = {0};
    for (size_t i = 0; i < region.count; i++) {
        const struct write *write = &search->writes[region.writes[i]];
        survey.somewhere[0] |= write->fixed_to[0];
        survey.somewhere[1] |= write->fixed_to[1];
        survey.floats_twice |= survey.floats_once & ~fixed_bits(write);
        survey.floats_once |= ~fixed_bits(write);
    }
    return survey;
}

/*
 * One of the bits that the latest write fixes, so that one half loses it. The best also parts it
 * from another write, and floats in none, since a write in which it floats goes to both halves.
 */
static uint64_t choose_bit(uint64_t bits, struct survey survey)
{
    const uint64_t wishes[] = {survey.somewhere[0] & survey.somewhere[1], ~survey.floats_twice,
                               ~survey.floats_once};
    for (size_t i = 0; i < KIT_LENGTH(wishes); i++)
        bits = bits & wishes[i] ? bits & wishes[i] : bits;
    return bits & -bits;
}

/* The half in which `bit` is `side`. A write that fills it hides all earlier ones. */
static struct region half_of(const struct search *search, struct region region, uint64_t bit,
                             int side)
{
    struct region half = {region.open & ~bit, region.writes + region.count, 0};
    for (size_t i = 0; i < region.count; i++) {
        const struct write *write = &search->writes[region.writes[i]];
        uint64_t misses = write->fixed_to[!side] & bit;
        half.writes[half.count] = region.writes[i];
        half.count += !misses;
        if ((misses | (fixed_bits(write) & half.open)) == 0)
            break;
    }
    return half;
}

/* Recurses at most BITS deep. The result means nothing once the steps pass their limit. */
static kit_int128 sum_of_region(struct search *search, struct region region)
{
    if (region.count == 0 || search->steps > search->max_steps)
        return 0;
    search->steps += region.count;

    /* Where all writes fix a bit alike, the other half is empty. */
    struct survey survey = survey_of(search, region);
    region.open &= survey.floats_once | (survey.somewhere[0] & survey.somewhere[1]);
    const struct write *latest = &search->writes[region.writes[0]];
    uint64_t unfilled = region.open & fixed_bits(latest);
    if (unfilled == 0)
        return (kit_int128)latest->value << kit_popcount(region.open);

    uint64_t bit = choose_bit(unfilled, survey);
    kit_int128 low = sum_of_region(search, half_of(search, region, bit, 0));
    return low + sum_of_region(search, half_of(search, region, bit, 1));
}

static void part2(const struct kit_run *run, const struct program *program)
{
    struct region all = {.open = (uint64_t)all_bits,
                         .writes = KIT_NEW(run, uint32_t, program->count *(BITS + 1)),
                         .count = program->count};
    for (size_t i = 0; i < all.count; i++)
        all.writes[i] = (uint32_t)(all.count - 1 - i);
    struct search search = {program->writes, .max_steps = BASE_STEPS + STEPS_PER_WRITE * all.count};
    kit_int128 sum = sum_of_region(&search, all);
    if (search.steps > search.max_steps)
        kit_report_no_answer(
            run, 2, "the writes overlap in too many ways for this solver's limit of %zu steps",
            search.max_steps);
    else
        kit_answer_int128(run, 2, sum);
}

static void solve(struct kit_run *run)
{
    struct program program = parse(run);
    kit_answer_int128(run, 1, program.first_sum);
    part2(run, &program);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "mask = %[01X]\nmem[%d] = %d"},
};

KIT_PUZZLE(.year = 2020, .day = 14, .parts = 2, .title = "Docking Data")
