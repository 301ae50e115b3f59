#include "watch/path_queue.h"
#include "base/clock.h"
#include "base/strings.h"
#include "support/test.h"

enum { NOW_MS = 1000, AFTER_DELAY_MS = NOW_MS + PATH_QUEUE_DELAY_MS };

static int set_up_queue(void **state)
{
    *state = NEW(struct path_queue);
    path_queue_init(*state);
    return 0;
}

static int tear_down_queue(void **state)
{
    path_queue_free(*state);
    free(*state);
    return 0;
}

static struct queued_path *pop_expected_path(struct path_queue *queue, uint64_t now_ms,
                                             const char *path)
{
    struct queued_path *entry = path_queue_pop(queue, now_ms);
    assert_non_null(entry);
    assert_string_equal(entry->path, path);
    return entry;
}

static void test_deduplicates_paths_in_fifo_order(void **state)
{
    path_queue_add(*state, "b", CAUSE_CLOSED, NOW_MS);
    path_queue_add(*state, "a", CAUSE_FOUND, NOW_MS);
    path_queue_add(*state, "b", CAUSE_CLOSED, NOW_MS);
    path_queue_finish(*state, pop_expected_path(*state, NOW_MS, "b"), NOW_MS);
    path_queue_finish(*state, pop_expected_path(*state, NOW_MS, "a"), NOW_MS);
    assert_null(path_queue_pop(*state, AFTER_DELAY_MS));
    assert_int_equal(((struct path_queue *)*state)->estimated_bytes, 0);
}

static void test_delays_created_file(void **state)
{
    path_queue_add(*state, "a", CAUSE_CREATED, NOW_MS);
    assert_null(path_queue_pop(*state, AFTER_DELAY_MS - 1));
    assert_int_equal(queued_path_get_debounce_ns(pop_expected_path(*state, AFTER_DELAY_MS, "a")),
                     NS_PER_S);
}

static void test_close_event_cancels_delay(void **state)
{
    path_queue_add(*state, "a", CAUSE_WRITING, NOW_MS);
    path_queue_add(*state, "a", CAUSE_CLOSED, NOW_MS);
    const struct queued_path *entry = pop_expected_path(*state, NOW_MS, "a");
    assert_int_equal(queued_path_get_debounce_ns(entry), 0);
    assert_true(entry->closed_after_write);
}

static void test_rename_skips_debounce_without_recording_write(void **state)
{
    path_queue_add(*state, "a", CAUSE_MOVED, NOW_MS);
    const struct queued_path *entry = pop_expected_path(*state, NOW_MS, "a");
    assert_int_equal(queued_path_get_debounce_ns(entry), 0);
    assert_false(entry->closed_after_write);
}

static void test_open_writer_extends_debounce_until_reset(void **state)
{
    path_queue_add(*state, "a", CAUSE_CLOSED, NOW_MS);
    path_queue_add(*state, "a", CAUSE_WRITING, NOW_MS);
    path_queue_add(*state, "a", CAUSE_FOUND, NOW_MS);
    const struct queued_path *entry = pop_expected_path(*state, AFTER_DELAY_MS, "a");
    assert_int_equal(queued_path_get_debounce_ns(entry), 30 * NS_PER_S);
    path_queue_reset_writers(*state);
    assert_int_equal(queued_path_get_debounce_ns(entry), NS_PER_S);
}

static void test_event_requeues_in_progress_path(void **state)
{
    path_queue_add(*state, "a", CAUSE_FOUND, NOW_MS);
    struct queued_path *entry = pop_expected_path(*state, NOW_MS, "a");
    path_queue_add(*state, "a", CAUSE_CLOSED, NOW_MS);
    assert_true(entry->superseded);
    assert_null(path_queue_pop(*state, AFTER_DELAY_MS));
    path_queue_finish(*state, entry, NOW_MS);
    assert_false(pop_expected_path(*state, NOW_MS, "a")->superseded);
}

static void test_directory_scan_requeues_its_in_progress_paths(void **state)
{
    path_queue_add(*state, "a/input", CAUSE_CLOSED, NOW_MS);
    path_queue_add(*state, "ab/input", CAUSE_CLOSED, NOW_MS);
    struct queued_path *inside = pop_expected_path(*state, NOW_MS, "a/input");
    struct queued_path *outside = pop_expected_path(*state, NOW_MS, "ab/input");
    path_queue_mark_for_recheck(*state, "a");
    path_queue_finish(*state, outside, NOW_MS);
    path_queue_finish(*state, inside, NOW_MS);
    pop_expected_path(*state, NOW_MS, "a/input");
    assert_null(path_queue_pop(*state, AFTER_DELAY_MS));
}

static void test_file_changed_during_read_is_debounced_again(void **state)
{
    path_queue_add(*state, "a", CAUSE_CLOSED, NOW_MS);
    path_queue_delay(*state, pop_expected_path(*state, NOW_MS, "a"), NOW_MS);
    assert_null(path_queue_pop(*state, AFTER_DELAY_MS - 1));
    struct queued_path *entry = pop_expected_path(*state, AFTER_DELAY_MS, "a");
    assert_int_equal(queued_path_get_debounce_ns(entry), NS_PER_S);

    path_queue_add(*state, "a", CAUSE_CLOSED, AFTER_DELAY_MS);
    path_queue_delay(*state, entry, AFTER_DELAY_MS);
    assert_int_equal(queued_path_get_debounce_ns(pop_expected_path(*state, AFTER_DELAY_MS, "a")),
                     0);
}

static void test_scan_does_not_supersede_read_and_rechecks_after_commit(void **state)
{
    path_queue_add(*state, "a", CAUSE_CLOSED, NOW_MS);
    struct queued_path *entry = pop_expected_path(*state, NOW_MS, "a");
    assert_false(queued_path_can_trust_row(entry));
    path_queue_add(*state, "a", CAUSE_FOUND, NOW_MS);
    assert_false(entry->superseded);
    entry->uncommitted_count++;
    path_queue_finish(*state, entry, NOW_MS);
    assert_null(path_queue_pop(*state, AFTER_DELAY_MS));
    assert_int_equal(((struct path_queue *)*state)->unread_count, 0);
    path_queue_handle_commit(*state, entry, NOW_MS);
    assert_true(queued_path_can_trust_row(pop_expected_path(*state, NOW_MS, "a")));
}

static void test_rechecks_run_last_and_serially_unless_file_changes(void **state)
{
    path_queue_add(*state, "a", CAUSE_RECHECK, NOW_MS);
    path_queue_add(*state, "b", CAUSE_RECHECK, NOW_MS);
    path_queue_add(*state, "c", CAUSE_RECHECK, NOW_MS);
    path_queue_add(*state, "d", CAUSE_FOUND, NOW_MS);
    path_queue_add(*state, "c", CAUSE_CLOSED, NOW_MS);
    pop_expected_path(*state, NOW_MS, "d");
    pop_expected_path(*state, NOW_MS, "c");
    struct queued_path *entry = pop_expected_path(*state, NOW_MS, "a");
    assert_null(path_queue_pop(*state, NOW_MS));
    path_queue_finish(*state, entry, NOW_MS);
    pop_expected_path(*state, NOW_MS, "b");
}

static bool add_long_path(struct path_queue *queue, int index, enum queue_reason cause)
{
    char *path = string_format("%4000d", index);
    bool added = path_queue_add(queue, path, cause, NOW_MS);
    free(path);
    return added;
}

static void test_limits_memory_use(void **state)
{
    int path_count = 0;
    while (path_count < PATH_QUEUE_MAX_BYTES / 4000 &&
           add_long_path(*state, path_count, CAUSE_FOUND))
        path_count++;
    assert_true(path_count >= PATH_QUEUE_MAX_BYTES / 5000 &&
                path_count < PATH_QUEUE_MAX_BYTES / 4000);
    assert_true(add_long_path(*state, 1, CAUSE_FOUND));
    path_queue_finish(*state, path_queue_pop(*state, NOW_MS), NOW_MS);
    assert_true(add_long_path(*state, path_count, CAUSE_FOUND));
}

static void test_rechecks_and_single_directory_cannot_exhaust_capacity(void **state)
{
    int path_count = 0;
    while (add_long_path(*state, path_count, CAUSE_RECHECK))
        path_count++;
    assert_true(add_long_path(*state, path_count, CAUSE_CLOSED));
    while (add_long_path(*state, path_count, CAUSE_CLOSED))
        path_count++;
    char *path = string_format("other/%4000d", path_count);
    assert_true(path_queue_add(*state, path, CAUSE_CLOSED, NOW_MS));
    free(path);
}

#define TEST_WITH_QUEUE(test) cmocka_unit_test_setup_teardown(test, set_up_queue, tear_down_queue)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_WITH_QUEUE(test_deduplicates_paths_in_fifo_order),
        TEST_WITH_QUEUE(test_delays_created_file),
        TEST_WITH_QUEUE(test_close_event_cancels_delay),
        TEST_WITH_QUEUE(test_rename_skips_debounce_without_recording_write),
        TEST_WITH_QUEUE(test_open_writer_extends_debounce_until_reset),
        TEST_WITH_QUEUE(test_event_requeues_in_progress_path),
        TEST_WITH_QUEUE(test_directory_scan_requeues_its_in_progress_paths),
        TEST_WITH_QUEUE(test_file_changed_during_read_is_debounced_again),
        TEST_WITH_QUEUE(test_scan_does_not_supersede_read_and_rechecks_after_commit),
        TEST_WITH_QUEUE(test_rechecks_run_last_and_serially_unless_file_changes),
        TEST_WITH_QUEUE(test_rechecks_and_single_directory_cannot_exhaust_capacity),
        TEST_WITH_QUEUE(test_limits_memory_use)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
