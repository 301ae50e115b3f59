/*
 * Multi-buffer MD5 (RFC 1321), with one message in each lane of several vectors. Each step of the
 * hash depends on the previous step, so three vectors are interleaved to hide the latency.
 *
 * All functions are defined in this header, because the lane count differs between the builds of a
 * vector day.
 */
#ifndef KIT_MD5_H
#define KIT_MD5_H

#include "kit/run.h"
#include "kit/simd.h"

enum {
    KIT_MD5_VECTORS = 3,
    KIT_MD5_LANES = KIT_MD5_VECTORS * KIT_LANES(uint32_t),
    KIT_MD5_BLOCK_BYTES = 64,
    KIT_MD5_BLOCK_WORDS = 16,
    KIT_MD5_LENGTH_WORD = 14, /* the word of the last block that holds the length in bits */
    KIT_MD5_MAX_SUFFIX = 32,  /* in bytes; see kit_md5_load_lane() */
};

/* One 32-bit word for each lane. A digest is four rows of little-endian words. */
typedef union {
    alignas(KIT_VECTOR_BYTES) uint32_t lanes[KIT_MD5_LANES];
    kit_u32v vectors[KIT_MD5_VECTORS];
} kit_md5_row;

/* A partly hashed message: the state after its complete blocks, and the remaining bytes. */
struct kit_md5_prefix {
    uint32_t state[4];
    uint64_t length;
    char buffer[KIT_MD5_BLOCK_BYTES];
};

/* The final blocks of one message per lane. With padding, each has one or two final blocks. */
struct kit_md5_batch {
    kit_md5_row state[4];
    kit_md5_row words[2 * KIT_MD5_BLOCK_WORDS];
    kit_md5_row has_second_block; /* UINT32_MAX or 0 in each lane */
};

/*
 * The additive constant of each step. The table is defined in md5.c so that the compiler loads the
 * constants from memory, which is faster than materializing them.
 */
[[gnu::visibility("hidden")]] extern const uint32_t kit_md5_constants[64];

static const uint32_t kit_md5_initial_state[4] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};

static inline void kit_md5_init_state(kit_md5_row state[4])
{
#pragma GCC unroll 16
    for (size_t i = 0; i < 4 * (size_t)KIT_MD5_VECTORS; i++)
        state[i % 4].vectors[i / 4] = (kit_u32v){0} + kit_md5_initial_state[i % 4];
}

/*
 * Returns a + f(b, c, d), where f is the function of `round`. Each f is arranged to minimize the
 * operations that depend on `b`, which is the last operand to become available.
 */
[[gnu::always_inline]] static inline kit_u32v
kit_md5_add_round_function(unsigned round, kit_u32v a, kit_u32v b, kit_u32v c, kit_u32v d)
{
    switch (round) {
    case 0:
        return a + (d ^ (b & (c ^ d)));
    case 1:
        return kit_prevent_reassociation(a + (c & ~d)) + (b & d);
    case 2:
        return a + (b ^ (c ^ d));
    default:
        return a - (c ^ (~b & d)); /* the missing -1 is folded into kit_md5_constants */
    }
}

/*
 * Applies the compression function to `state`. Reads only the first `word_count` words of `block`
 * and the length word, and treats the other words as 0. A constant `word_count` eliminates their
 * additions.
 */
[[gnu::always_inline]] static inline void
kit_md5_compress_words(kit_md5_row state[4], const kit_md5_row *block, unsigned word_count)
{
    static const unsigned rotations[4][4] = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    static const unsigned first_words[4] = {0, 1, 5, 0};
    static const unsigned word_strides[4] = {1, 5, 3, 7};

    kit_u32v a[KIT_MD5_VECTORS], b[KIT_MD5_VECTORS], c[KIT_MD5_VECTORS], d[KIT_MD5_VECTORS];
#pragma GCC unroll 4
    for (size_t v = 0; v < KIT_MD5_VECTORS; v++) {
        a[v] = state[0].vectors[v];
        b[v] = state[1].vectors[v];
        c[v] = state[2].vectors[v];
        d[v] = state[3].vectors[v];
    }
#pragma GCC unroll 64
    for (unsigned step = 0; step < 64; step++) {
        unsigned round = step / 16;
        unsigned rotation = rotations[round][step % 4];
        unsigned word = (first_words[round] + step * word_strides[round]) % KIT_MD5_BLOCK_WORDS;
#pragma GCC unroll 4
        for (size_t v = 0; v < KIT_MD5_VECTORS; v++) {
            kit_u32v sum = a[v] + kit_md5_constants[step];
            if (word < word_count || word == KIT_MD5_LENGTH_WORD)
                sum += block[word].vectors[v];
            sum =
                kit_md5_add_round_function(round, kit_prevent_reassociation(sum), b[v], c[v], d[v]);
            a[v] = d[v];
            d[v] = c[v];
            c[v] = b[v];
            b[v] += sum << rotation | sum >> (32 - rotation);
        }
    }
#pragma GCC unroll 4
    for (size_t v = 0; v < KIT_MD5_VECTORS; v++) {
        state[0].vectors[v] += a[v];
        state[1].vectors[v] += b[v];
        state[2].vectors[v] += c[v];
        state[3].vectors[v] += d[v];
    }
}

/* Compresses all words of `block` into `state`. Not inlined, because the unrolled code is large. */
[[gnu::noinline]] static void kit_md5_compress_block(kit_md5_row state[4], const kit_md5_row *block)
{
    kit_md5_compress_words(state, block, KIT_MD5_BLOCK_WORDS);
}

/* Stores `count` 32-bit `words` in `lane` of the first `count` `rows`. */
static inline void kit_md5_store_lane(kit_md5_row *rows, size_t lane, const void *words,
                                      size_t count)
{
    for (size_t i = 0; i < count; i++)
        memcpy(&rows[i].lanes[lane], (const char *)words + i * sizeof(uint32_t), sizeof(uint32_t));
}

/* Appends `byte` to `prefix`, and compresses the buffer when it holds a complete block. */
static inline void kit_md5_append_byte(struct kit_md5_prefix *prefix, char byte)
{
    prefix->buffer[prefix->length++ % KIT_MD5_BLOCK_BYTES] = byte;
    if (prefix->length % KIT_MD5_BLOCK_BYTES > 0)
        return;
    kit_md5_row state[4] = {0};
    kit_md5_row block[KIT_MD5_BLOCK_WORDS] = {0};
    kit_md5_store_lane(state, 0, prefix->state, 4);
    kit_md5_store_lane(block, 0, prefix->buffer, KIT_MD5_BLOCK_WORDS);
    kit_md5_compress_block(state, block);
    for (size_t i = 0; i < 4; i++)
        prefix->state[i] = state[i].lanes[0];
}

/* Returns the hash state after `text`, for messages that start with `text`. */
static inline struct kit_md5_prefix kit_md5_hash_prefix(struct kit_span text)
{
    struct kit_md5_prefix prefix = {0};
    memcpy(prefix.state, kit_md5_initial_state, sizeof prefix.state);
    for (size_t i = 0; i < text.length; i++)
        kit_md5_append_byte(&prefix, text.start[i]);
    return prefix;
}

/*
 * Loads `lane` of `batch` with the message `prefix` followed by `suffix`, which has at most
 * KIT_MD5_MAX_SUFFIX bytes. Returns the byte offset of the end of `suffix` within the lane's words.
 */
static inline size_t kit_md5_load_lane(struct kit_md5_batch *batch, size_t lane,
                                       const struct kit_md5_prefix *prefix, struct kit_span suffix)
{
    unsigned char bytes[2 * KIT_MD5_BLOCK_BYTES] = {0};
    size_t end = prefix->length % KIT_MD5_BLOCK_BYTES;
    memcpy(bytes, prefix->buffer, end);
    memcpy(bytes + end, suffix.start, suffix.length);
    end += suffix.length;
    bytes[end] = 0x80;

    uint64_t bit_length = 8 * (prefix->length + suffix.length);
    size_t block_count = (end + sizeof bit_length) / KIT_MD5_BLOCK_BYTES + 1;
    memcpy(bytes + block_count * KIT_MD5_BLOCK_BYTES - sizeof bit_length, &bit_length,
           sizeof bit_length);
    kit_md5_store_lane(batch->state, lane, prefix->state, 4);
    kit_md5_store_lane(batch->words, lane, bytes, block_count * KIT_MD5_BLOCK_WORDS);
    batch->has_second_block.lanes[lane] = block_count == 2 ? UINT32_MAX : 0;
    return end;
}

/*
 * Computes the digest of every lane of `batch`, which must have been zero-initialized before its
 * first use. The digest of a lane that was not loaded is unspecified.
 */
static inline void kit_md5_finish_batch(const struct kit_md5_batch *batch, kit_md5_row digest[4])
{
    memcpy(digest, batch->state, sizeof batch->state);
    kit_md5_compress_block(digest, batch->words);
    kit_u32v has_second_block = {0};
    for (size_t v = 0; v < KIT_MD5_VECTORS; v++)
        has_second_block |= batch->has_second_block.vectors[v];
    if (!kit_has_any_bit((kit_u64v)has_second_block))
        return;

    kit_md5_row second_digest[4];
    memcpy(second_digest, digest, sizeof second_digest);
    kit_md5_compress_block(second_digest, batch->words + KIT_MD5_BLOCK_WORDS);
    for (size_t i = 0; i < 4; i++)
        for (size_t v = 0; v < KIT_MD5_VECTORS; v++)
            digest[i].vectors[v] ^= (digest[i].vectors[v] ^ second_digest[i].vectors[v]) &
                                    batch->has_second_block.vectors[v];
}

/* Returns the eight hexadecimal digits of one digest `word` in `lane`, most significant first. */
static inline uint32_t kit_md5_get_hex_digits(const kit_md5_row *word, size_t lane)
{
    return __builtin_bswap32(word->lanes[lane]);
}

#endif
