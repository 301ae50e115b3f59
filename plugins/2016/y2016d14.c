/*
 * 2016 day 14, One-Time Pad.
 *
 * An index is judged only once the thousand after it are known, and then by whether its triple's
 * digit has since come five times in a row. So the keys come in order, although a later one may
 * have been confirmed sooner.
 *
 * Nearly all the time goes to stretching, in which the digests never leave their lanes.
 */
#include "kit/kit.h"
#include "kit/md5.h"
#include "kit/parallel.h"

#include <stdio.h>

enum { KEYS = 64, WINDOW = 1000, MAX_HASHES = 480'000, DIGITS = 32 };

static const struct adventd_param params[] = {
    KIT_PARAM("stretch", 2016, 0, 100'000, "further hashings in part 2"),
};

struct recipe {
    struct kit_md5_prefix salt;
    int64_t stretch;
};

/* The runs in one hash, as sets of digits. */
struct runs {
    uint16_t first_triple;
    uint16_t fives;
};

struct pad {
    struct runs latest[WINDOW]; /* by index, in a ring */
    size_t last_five[16];       /* the index, by digit */
    size_t keys;
    size_t last_key;
};

/* The digits of the two low bytes of each word, as four characters. */
static inline kit_u32v spell(kit_u32v words)
{
    kit_u32v spread = (words & 0xFF) | (words & 0xFF00) << 8;
    kit_i8v digits = (kit_i8v)((spread >> 4 | spread << 8) & 0x0F0F0F0F);
    return (kit_u32v)(digits + '0' + ((digits > 9) & ('a' - '0' - 10)));
}

static void rehash(kit_md5_row digest[4], int64_t times)
{
    enum { TEXT_WORDS = DIGITS / 4 };
    for (; times > 0; times--) {
        kit_md5_row block[KIT_MD5_BLOCK_WORDS];
#pragma GCC unroll 4
        for (size_t v = 0; v < KIT_MD5_VECTORS; v++) {
#pragma GCC unroll 8
            for (size_t i = 0; i < TEXT_WORDS; i++)
                block[i].vectors[v] = spell(digest[i / 2].vectors[v] >> i % 2 * 16);
            block[TEXT_WORDS].vectors[v] = (kit_u32v){0} + 0x80;
            block[KIT_MD5_LENGTH_WORD].vectors[v] = (kit_u32v){0} + 8 * DIGITS;
        }
        kit_md5_init_state(digest);
        kit_md5_compress_words(digest, block, TEXT_WORDS + 1);
    }
}

static struct runs runs_in(const kit_md5_row digest[4], size_t lane)
{
    struct runs runs = {0};
    unsigned length = 0;
    uint16_t before = 0;
    for (unsigned i = 0; i < DIGITS; i++) {
        uint16_t digit =
            (uint16_t)(1U << (kit_md5_get_hex_digits(&digest[i / 8], lane) << i % 8 * 4 >> 28));
        length = digit == before ? length + 1 : 1;
        before = digit;
        if (length == 3 && !runs.first_triple)
            runs.first_triple = digit;
        if (length == 5)
            runs.fives |= digit;
    }
    return runs;
}

/* A step has an index for each lane. */
static void hash_indexes(const void *task, size_t step, void *result)
{
    const struct recipe *recipe = task;
    struct kit_md5_batch batch = {0};
    for (size_t lane = 0; lane < KIT_MD5_LANES; lane++) {
        char text[KIT_MD5_MAX_SUFFIX];
        int length = snprintf(text, sizeof text, "%zu", step * KIT_MD5_LANES + lane);
        kit_md5_load_lane(&batch, lane, &recipe->salt, (struct kit_span){text, (size_t)length});
    }
    kit_md5_row digest[4];
    kit_md5_finish_batch(&batch, digest);
    rehash(digest, recipe->stretch);
    for (size_t lane = 0; lane < KIT_MD5_LANES; lane++)
        ((struct runs *)result)[lane] = runs_in(digest, lane);
}

static bool judge_indexes(void *tally, size_t step, const void *result)
{
    struct pad *pad = tally;
    for (size_t lane = 0; lane < KIT_MD5_LANES && pad->keys < KEYS; lane++) {
        size_t index = step * KIT_MD5_LANES + lane;
        struct runs runs = ((const struct runs *)result)[lane];
        for (uint64_t fives = runs.fives; fives; fives &= fives - 1)
            pad->last_five[kit_find_lowest_bit(fives)] = index;

        uint16_t triple = pad->latest[index % WINDOW].first_triple;
        pad->latest[index % WINDOW] = runs;
        if (triple && pad->last_five[kit_find_lowest_bit(triple)] > index - WINDOW) {
            pad->keys++;
            pad->last_key = index - WINDOW;
        }
    }
    return pad->keys == KEYS;
}

static void answer(const struct kit_run *run, int part, struct recipe recipe)
{
    struct pad pad = {0};
    struct kit_parallel_loop loop = {.step_count = MAX_HASHES / KIT_MD5_LANES,
                                     .result_size = sizeof(struct runs[KIT_MD5_LANES]),
                                     .compute_result = hash_indexes,
                                     .task = &recipe,
                                     .consume_result = judge_indexes,
                                     .accumulator = &pad};
    if (kit_run_parallel_loop(run, &loop))
        kit_answer_int(run, part, (int64_t)pad.last_key);
    else
        kit_report_no_answer(run, part, "the keys need more than this solver's limit of %d indexes",
                             MAX_HASHES);
}

static void solve(struct kit_run *run)
{
    struct kit_md5_prefix salt = kit_md5_hash_prefix(kit_parse_single_label(run));
    answer(run, 1, (struct recipe){salt, 0});
    answer(run, 2, (struct recipe){salt, kit_get_param(run, "stretch")});
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {3, 10}},
};

KIT_PUZZLE(.year = 2016, .day = 14, .parts = 2, .title = "One-Time Pad", KIT_PARAMS(params))
