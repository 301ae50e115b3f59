#include "queue/memory_quota.h"
#include "base/strings.h"
#include "support/test.h"

enum { RUN_BYTES = 1 << 16 };

static int set_up_quota(void **state)
{
    struct memory_quota *quota = *state = NEW(struct memory_quota);
    memory_quota_init(quota);
    quota->worker_count = 2;
    return 0;
}

static int tear_down_quota(void **state)
{
    memory_quota_free(*state);
    free(*state);
    return 0;
}

static size_t reserve_until_full(struct memory_quota *quota, const char *file)
{
    size_t reserved_bytes = 0;
    for (; memory_quota_has_capacity(quota, file); reserved_bytes += RUN_BYTES)
        memory_quota_reserve(quota, file, RUN_BYTES);
    return reserved_bytes;
}

static void test_each_directory_leaves_capacity_for_another(void **state)
{
    assert_int_equal(reserve_until_full(*state, "a/1"), MEMORY_QUOTA_BYTES / 2);
    assert_int_equal(reserve_until_full(*state, "b/1"), MEMORY_QUOTA_BYTES / 4);
    assert_true(memory_quota_has_capacity(*state, "top"));
    assert_false(memory_quota_has_capacity(*state, "a/2"));
}

static void test_admits_one_run_per_worker_regardless_of_size(void **state)
{
    memory_quota_reserve(*state, "a/1", MEMORY_QUOTA_BYTES);
    assert_true(memory_quota_has_capacity(*state, "a/2"));
    memory_quota_reserve(*state, "a/2", MEMORY_QUOTA_BYTES);
    assert_false(memory_quota_has_capacity(*state, "b/1"));
}

/*
 * Simulates reading the next page, which must start at `expected_start_path`. The read stops at
 * `next_start_path`, which is nullptr if it reaches the end of the directory.
 */
static void read_page(struct memory_quota *quota, const char *expected_start_path,
                      const char *next_start_path)
{
    struct pending_page page;
    assert_true(memory_quota_begin_page(quota, &page));
    assert_string_equal(page.start_path, expected_start_path);
    string_assign(&page.start_path, string_copy(next_start_path));
    memory_quota_end_page(quota, &page);
}

static void test_pages_rotate_and_finish_pass_before_restarting(void **state)
{
    memory_quota_mark_pending(*state, "a/5");
    memory_quota_mark_pending(*state, "b/1");
    memory_quota_mark_pending(*state, "a/3");
    read_page(*state, "a/3", "a/7");
    memory_quota_mark_pending(*state, "a/1");
    read_page(*state, "b/1", nullptr);
    read_page(*state, "a/7", nullptr);
    read_page(*state, "a/1", nullptr);
    assert_false(memory_quota_begin_page(*state, &(struct pending_page){0}));
    assert_null(((struct memory_quota *)*state)->directories.root);
}

static void test_defers_page_until_directory_has_few_runs(void **state)
{
    for (int i = 0; i < 3; i++)
        memory_quota_reserve(*state, "a/1", RUN_BYTES);
    memory_quota_mark_pending(*state, "a/2");
    memory_quota_mark_pending(*state, "b/1");
    read_page(*state, "b/1", nullptr);
    assert_false(memory_quota_begin_page(*state, &(struct pending_page){0}));
    memory_quota_release(*state, "a/1", RUN_BYTES);
    read_page(*state, "a/2", nullptr);
}

#define TEST_WITH_QUOTA(test) cmocka_unit_test_setup_teardown(test, set_up_quota, tear_down_quota)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_WITH_QUOTA(test_each_directory_leaves_capacity_for_another),
        TEST_WITH_QUOTA(test_admits_one_run_per_worker_regardless_of_size),
        TEST_WITH_QUOTA(test_pages_rotate_and_finish_pass_before_restarting),
        TEST_WITH_QUOTA(test_defers_page_until_directory_has_few_runs)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
