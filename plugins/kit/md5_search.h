/*
 * Searches for nonces: integers that, appended in decimal to a key, give an MD5 digest with leading
 * zeros. A solver that uses this header should be a vector day.
 *
 * The nonces of one range have equal length and differ only in their last four digits. The message
 * is therefore built once per range with zeros in those positions, and each batch adds its digits
 * from a table.
 */
#ifndef KIT_MD5_SEARCH_H
#define KIT_MD5_SEARCH_H

#include "kit/bits.h"
#include "kit/md5.h"
#include "kit/parallel.h"

#include <stdio.h>

enum {
    KIT_MD5_NONCE_LIMIT = 1'000'000'000, /* the exclusive upper bound of the search */
    KIT_MD5_RANGE_DIGITS = 4,
    KIT_MD5_RANGE_SIZE = 10000,
    KIT_MD5_SHORT_WORDS = 5, /* enough for the message if the key has at most ten bytes */
};

struct kit_md5_match {
    uint32_t nonce;
    uint32_t digits; /* the first eight hexadecimal digits of the digest, most significant first */
};

/* Receives the matches in nonce order, on any thread. Returns true to stop the search. */
typedef bool kit_md5_match_callback(void *context, struct kit_md5_match match);

struct kit_md5_search {
    struct kit_md5_prefix key;
    uint32_t zero_mask; /* the bits of the digest's first word that must be 0 */
    kit_md5_match_callback *on_match;
    void *context;
    uint32_t digits[KIT_MD5_RANGE_SIZE +
                    KIT_MD5_LANES]; /* four decimal digits per index, one per byte */
};

struct kit_md5_match_list {
    size_t count;
    struct kit_md5_match items[KIT_MD5_RANGE_SIZE];
};

/* The nonces from `base + first` to `base + end - 1`, which differ in their last `width` digits. */
struct kit_md5_range {
    uint32_t base;
    uint32_t first;
    uint32_t end;
    unsigned width;
};

/* Returns the range of `step`. The first four ranges are the nonces of one to four digits. */
static inline struct kit_md5_range kit_md5_get_range(size_t step)
{
    static const uint32_t starts[] = {0, 10, 100, 1000, KIT_MD5_RANGE_SIZE};
    if (step < KIT_MD5_RANGE_DIGITS)
        return (struct kit_md5_range){0, starts[step], starts[step + 1], (unsigned)step + 1};
    uint32_t base = (uint32_t)(step + 1 - KIT_MD5_RANGE_DIGITS) * KIT_MD5_RANGE_SIZE;
    return (struct kit_md5_range){base, 0, KIT_MD5_RANGE_SIZE, KIT_MD5_RANGE_DIGITS};
}

/*
 * Appends to `matches` each lane whose first digest `word` has the required leading zeros. Lane 0
 * holds the nonce `range.base + batch_start`.
 */
static inline void kit_md5_record_matches(const struct kit_md5_search *search,
                                          struct kit_md5_range range, uint32_t batch_start,
                                          const kit_md5_row *word,
                                          struct kit_md5_match_list *matches)
{
    kit_i32v match_mask = {0};
#pragma GCC unroll 4
    for (size_t v = 0; v < KIT_MD5_VECTORS; v++)
        match_mask |= (word->vectors[v] & search->zero_mask) == 0;
    if (!kit_has_any_bit((kit_u64v)match_mask))
        return;
    for (uint32_t lane = 0; lane < KIT_MD5_LANES && batch_start + lane < range.end; lane++)
        if ((word->lanes[lane] & search->zero_mask) == 0)
            matches->items[matches->count++] = (struct kit_md5_match){
                range.base + batch_start + lane, kit_md5_get_hex_digits(word, lane)};
}

/*
 * The `compute_result` callback of the parallel loop: stores the matches of one range in `result`.
 */
static inline void kit_md5_search_range(const void *task, size_t step, void *result)
{
    const struct kit_md5_search *search = task;
    struct kit_md5_range range = kit_md5_get_range(step);
    char text[KIT_MD5_MAX_SUFFIX];
    int length = snprintf(text, sizeof text, "%0*u", (int)range.width, range.base);
    struct kit_md5_batch batch = {0};
    size_t end = 0;
    for (size_t lane = 0; lane < KIT_MD5_LANES; lane++)
        end =
            kit_md5_load_lane(&batch, lane, &search->key, (struct kit_span){text, (size_t)length});

    /* The varying digits span at most two words. */
    kit_md5_row *words = &batch.words[(end - range.width) / 4];
    uint32_t base_words[2] = {words[0].lanes[0], words[1].lanes[0]};
    unsigned unused_bits = 8 * (KIT_MD5_RANGE_DIGITS - range.width);
    unsigned shift = 8 * ((end - range.width) % 4);

    struct kit_md5_match_list *matches = result;
    matches->count = 0;
    for (uint32_t batch_start = range.first; batch_start < range.end;
         batch_start += KIT_MD5_LANES) {
#pragma GCC unroll 4
        for (size_t v = 0; v < KIT_MD5_VECTORS; v++) {
            kit_u32v digits = ((const kit_u32v *)(search->digits + batch_start))[v] >> unused_bits;
            words[0].vectors[v] = base_words[0] + (digits << shift);
            words[1].vectors[v] = base_words[1] + (digits >> 1 >> (31 - shift));
        }
        if (end < KIT_MD5_SHORT_WORDS * sizeof(uint32_t) &&
            search->key.length < KIT_MD5_BLOCK_BYTES) {
            kit_md5_row digest[4];
            kit_md5_init_state(digest);
            kit_md5_compress_words(digest, batch.words, KIT_MD5_SHORT_WORDS);
            kit_md5_row first_word = digest[0]; /* lets the compiler drop the other words */
            kit_md5_record_matches(search, range, batch_start, &first_word, matches);
        } else {
            kit_md5_row digest[4];
            kit_md5_finish_batch(&batch, digest);
            kit_md5_record_matches(search, range, batch_start, digest, matches);
        }
    }
}

/* The `consume_result` callback of the parallel loop: passes each match to `on_match`. */
static inline bool kit_md5_report_matches(void *accumulator, size_t, const void *result)
{
    const struct kit_md5_search *search = accumulator;
    const struct kit_md5_match_list *matches = result;
    for (size_t i = 0; i < matches->count; i++)
        if (search->on_match(search->context, matches->items[i]))
            return true;
    return false;
}

/*
 * Calls `on_match` for each nonce, in ascending order from 0, whose digest starts with `zero_count`
 * (1 to 8) hexadecimal zeros. Stops when `on_match` returns true, or at KIT_MD5_NONCE_LIMIT.
 */
static inline void kit_md5_find_nonces(const struct kit_run *run, struct kit_span key,
                                       unsigned zero_count, kit_md5_match_callback *on_match,
                                       void *context)
{
    struct kit_md5_search *search = KIT_NEW(run, struct kit_md5_search, 1);
    search->key = kit_md5_hash_prefix(key);
    search->zero_mask = __builtin_bswap32(~(uint32_t)kit_make_low_mask(32 - 4 * zero_count));
    search->on_match = on_match;
    search->context = context;
    for (uint32_t i = 0; i < KIT_LENGTH(search->digits); i++)
        search->digits[i] = i / 1000 | i / 100 % 10 << 8 | i / 10 % 10 << 16 | i % 10 << 24;
    kit_run_parallel_loop(
        run, &(struct kit_parallel_loop){.step_count = KIT_MD5_RANGE_DIGITS - 1 +
                                                       KIT_MD5_NONCE_LIMIT / KIT_MD5_RANGE_SIZE,
                                         .result_size = sizeof(struct kit_md5_match_list),
                                         .compute_result = kit_md5_search_range,
                                         .task = search,
                                         .consume_result = kit_md5_report_matches,
                                         .accumulator = search});
}

#endif
