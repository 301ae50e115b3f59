#include "queue/in_flight_keys.h"
#include "support/test.h"

#include <stdio.h>

static int set_up_keys(void **state)
{
    *state = NEW(struct in_flight_keys);
    return 0;
}

static int tear_down_keys(void **state)
{
    in_flight_keys_free(*state);
    free(*state);
    return 0;
}

static void commit_unrelated_keys(struct in_flight_keys *keys, int count)
{
    for (int i = 0; i < count; i++) {
        char input_digest[32];
        snprintf(input_digest, sizeof input_digest, "other %ju", (uintmax_t)keys->epoch);
        in_flight_keys_commit(keys, check_allocation(in_flight_keys_acquire(
                                        keys, input_digest, "solver", keys->epoch)));
    }
}

static void test_acquired_key_is_exclusive_until_released(void **state)
{
    struct in_flight_keys *keys = *state;
    struct in_flight_key *entry =
        check_allocation(in_flight_keys_acquire(keys, "input", "solver", 0));
    assert_non_null(in_flight_keys_acquire(keys, "input", "another", 0));
    assert_non_null(in_flight_keys_acquire(keys, "another", "solver", 0));
    commit_unrelated_keys(keys, 2 * RECENT_KEY_CAPACITY);
    assert_null(in_flight_keys_acquire(keys, "input", "solver", keys->epoch));
    in_flight_keys_release(keys, entry);
    assert_non_null(in_flight_keys_acquire(keys, "input", "solver", 0));
}

static void test_reacquiring_key_requires_epoch_after_commit(void **state)
{
    struct in_flight_keys *keys = *state;
    commit_unrelated_keys(keys, 3);
    uint64_t stale_epoch = keys->epoch;
    in_flight_keys_commit(
        keys, check_allocation(in_flight_keys_acquire(keys, "input", "solver", stale_epoch)));
    assert_null(in_flight_keys_acquire(keys, "input", "solver", stale_epoch));
    assert_non_null(in_flight_keys_acquire(keys, "input", "solver", keys->epoch));

    /* The reacquired key must stay in flight after its earlier commit is evicted from `recent`. */
    commit_unrelated_keys(keys, RECENT_KEY_CAPACITY);
    assert_null(in_flight_keys_acquire(keys, "input", "solver", keys->epoch));
}

static void test_committed_key_is_evicted_at_capacity(void **state)
{
    struct in_flight_keys *keys = *state;
    in_flight_keys_commit(keys,
                          check_allocation(in_flight_keys_acquire(keys, "input", "solver", 0)));
    commit_unrelated_keys(keys, RECENT_KEY_CAPACITY - 1);
    assert_null(in_flight_keys_acquire(keys, "input", "solver", 0));
    commit_unrelated_keys(keys, 1);
    assert_non_null(in_flight_keys_acquire(keys, "input", "solver", 0));
}

#define TEST_WITH_KEYS(test) cmocka_unit_test_setup_teardown(test, set_up_keys, tear_down_keys)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_WITH_KEYS(test_acquired_key_is_exclusive_until_released),
        TEST_WITH_KEYS(test_reacquiring_key_requires_epoch_after_commit),
        TEST_WITH_KEYS(test_committed_key_is_evicted_at_capacity)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
