/* Tests the portable build. The models of the MD5 puzzles compare the AVX builds with Nettle. */
#include "kit/md5.h"
#include "support/md5.h"
#include "support/test.h"

#include <stdio.h>

enum { MAX_LENGTH = 4 * KIT_MD5_BLOCK_BYTES };

/*
 * Loads `lane` with `length` random bytes, of which the last `suffix_length` are the suffix.
 * Returns the expected digest.
 */
static struct hex_digest load_random_message(struct kit_md5_batch *batch, size_t lane,
                                             struct random *random, size_t length,
                                             size_t suffix_length)
{
    char text[MAX_LENGTH + 1] = {0};
    for (size_t i = 0; i < length; i++)
        text[i] = (char)random_next_int(random, 1, 255);
    struct kit_md5_prefix prefix =
        kit_md5_hash_prefix((struct kit_span){text, length - suffix_length});
    kit_md5_load_lane(batch, lane, &prefix,
                      (struct kit_span){text + length - suffix_length, suffix_length});
    return compute_md5("%s", text);
}

static void assert_lane_digest(const kit_md5_row digest[4], size_t lane, struct hex_digest expected)
{
    struct hex_digest actual;
    for (size_t i = 0; i < 4; i++)
        snprintf(actual.digits + 8 * i, 9, "%08x", kit_md5_get_hex_digits(&digest[i], lane));
    assert_string_equal(actual.digits, expected.digits);
}

/* The lanes of one batch have different lengths, and the batch is reused without being cleared. */
static void matches_nettle_for_every_length_and_suffix(void **)
{
    struct random random = {1};
    struct kit_md5_batch batch = {0};
    for (size_t min_length = 0; min_length + KIT_MD5_LANES <= MAX_LENGTH; min_length++) {
        for (size_t suffix_length = 0; suffix_length <= KIT_MIN(min_length, KIT_MD5_MAX_SUFFIX);
             suffix_length++) {
            struct hex_digest expected[KIT_MD5_LANES];
            for (size_t lane = 0; lane < KIT_MD5_LANES; lane++)
                expected[lane] =
                    load_random_message(&batch, lane, &random, min_length + lane, suffix_length);
            kit_md5_row digest[4];
            kit_md5_finish_batch(&batch, digest);
            for (size_t lane = 0; lane < KIT_MD5_LANES; lane++)
                assert_lane_digest(digest, lane, expected[lane]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_nettle_for_every_length_and_suffix)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
