#include "base/fair_queue.h"
#include "support/test.h"

struct item {
    const char *path;
    struct fair_queue_entry entry;
};

static void enqueue_items(struct fair_queue *queue, struct item *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        fair_queue_add(queue, &items[i].entry, items[i].path);
}

static struct fair_queue_entry *start_next_entry(struct fair_queue *queue,
                                                 const char *expected_path)
{
    struct fair_queue_entry *entry = fair_queue_peek(queue);
    assert_non_null(entry);
    assert_string_equal(CONTAINER_OF(entry, struct item, entry)->path, expected_path);
    fair_queue_start(queue, entry);
    return entry;
}

static void complete_next_entry(struct fair_queue *queue, const char *expected_path)
{
    fair_queue_remove(queue, start_next_entry(queue, expected_path));
}

static void test_round_robin_groups_by_top_level_directory(void **)
{
    struct item items[] = {{"a/1"}, {"a/deep/2"}, {"a/3"}, {"x"}, {"y"}, {"ab/1"}};
    const char *const expected_order[] = {"a/1", "x", "ab/1", "a/deep/2", "y", "a/3"};
    struct fair_queue queue;
    fair_queue_init(&queue);
    enqueue_items(&queue, items, LENGTH(items));
    assert_int_equal(fair_queue_count_entries(&queue, "a/other"), 3);
    for (size_t i = 0; i < LENGTH(expected_order); i++)
        complete_next_entry(&queue, expected_order[i]);
    assert_null(fair_queue_peek(&queue));
    assert_null(queue.groups.root);
}

static void test_new_group_precedes_last_served_group(void **)
{
    struct item items[] = {{"a/1"}, {"a/2"}, {"b/1"}};
    struct fair_queue queue;
    fair_queue_init(&queue);
    enqueue_items(&queue, items, 2);
    complete_next_entry(&queue, "a/1");
    enqueue_items(&queue, items + 2, 1);
    complete_next_entry(&queue, "b/1");
    complete_next_entry(&queue, "a/2");
}

static void test_prefers_group_with_fewest_entries_in_flight(void **)
{
    struct item items[] = {{"a/1"}, {"a/2"}, {"a/3"}, {"b/1"}, {"b/2"}};
    struct fair_queue queue;
    fair_queue_init(&queue);
    enqueue_items(&queue, items, LENGTH(items));
    start_next_entry(&queue, "a/1");
    complete_next_entry(&queue, "b/1");
    complete_next_entry(&queue, "b/2");
    fair_queue_remove(&queue, &items[1].entry);
    start_next_entry(&queue, "a/3");
    assert_int_equal(queue.in_flight_count, 2);
    fair_queue_free(&queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_round_robin_groups_by_top_level_directory),
        cmocka_unit_test(test_new_group_precedes_last_served_group),
        cmocka_unit_test(test_prefers_group_with_fewest_entries_in_flight)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
