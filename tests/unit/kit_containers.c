/* Tests the kit's radix sort, priority queues and graph. */
#include "kit/bucket_queue.h"
#include "kit/graph.h"
#include "kit/heap.h"
#include "kit/sort.h"
#include "support/kit_run.h"
#include "support/random.h"

enum { RECORD_COUNT = 500 };

struct record {
    size_t original_index;
    int64_t key;
};

/* Narrow keys produce many duplicates, and the range of 64-bit keys overflows an int64_t. */
static void sorts_stably_for_every_key_width(void **state)
{
    struct kit_run *run = *state;
    struct random random = {1};
    for (unsigned bits = 1; bits <= 64; bits++) {
        int64_t keys[RECORD_COUNT];
        struct record records[RECORD_COUNT];
        for (size_t i = 0; i < RECORD_COUNT; i++) {
            keys[i] = (int64_t)random_next_bits(&random) >> (64 - bits);
            records[i] = (struct record){i, keys[i]};
        }
        KIT_SORT_BY(run, records, RECORD_COUNT, key);
        for (size_t i = 0; i < RECORD_COUNT; i++)
            assert_int_equal(records[i].key, keys[records[i].original_index]);
        for (const struct record *record = records; record < records + RECORD_COUNT - 1; record++)
            assert_true(record[0].key < record[1].key ||
                        (record[0].key == record[1].key &&
                         record[0].original_index < record[1].original_index));

        KIT_SORT(run, keys, RECORD_COUNT);
        for (size_t i = 0; i < RECORD_COUNT; i++)
            assert_int_equal(keys[i], records[i].key);
    }
}

static void heap_pops_minimum_key(void **state)
{
    struct random random = {1};
    kit_heap heap = {0};
    int pending_counts[40] = {0}; /* indexed by key */
    for (int step = 0; step < 5000 || heap.count > 0; step++) {
        if (step < 5000 && (heap.count == 0 || random_next_bool(&random, 55))) {
            int key = random_next_int(&random, 0, LENGTH(pending_counts) - 1);
            kit_heap_push(*state, &heap, key - 20, (uint64_t)key);
            pending_counts[key]++;
            continue;
        }
        int min_key = 0;
        while (pending_counts[min_key] == 0)
            min_key++;
        pending_counts[min_key]--;
        struct kit_heap_entry popped = kit_heap_pop(&heap);
        assert_int_equal(popped.key, min_key - 20);
        assert_int_equal(popped.value, min_key);
    }
}

static void bucket_queue_pops_minimum_key(void **state)
{
    enum { FIRST_KEY = 100, MAX_INCREASE = 8, STEP_COUNT = 2000 };
    struct random random = {1};
    struct kit_bucket_queue queue = kit_create_bucket_queue(*state, FIRST_KEY, MAX_INCREASE);
    int pending_counts[FIRST_KEY + MAX_INCREASE * STEP_COUNT] = {0}; /* indexed by key */
    size_t min_key = FIRST_KEY;
    for (int step = 0; step < STEP_COUNT || queue.count > 0; step++) {
        if (step < STEP_COUNT && (queue.count == 0 || random_next_bool(&random, 55))) {
            size_t key = min_key + (size_t)random_next_int(&random, 0, MAX_INCREASE);
            kit_bucket_queue_push(*state, &queue, key, (uint32_t)key);
            pending_counts[key]++;
            continue;
        }
        while (pending_counts[min_key] == 0)
            min_key++;
        pending_counts[min_key]--;
        assert_int_equal(kit_bucket_queue_pop(&queue), min_key);
        assert_int_equal(queue.key, min_key);
    }
}

static void graph_preserves_edge_order(void **state)
{
    struct kit_edge edges[] = {{2, 1}, {0, 3}, {2, 0}, {2, 1}, {0, 0}};
    struct kit_graph graph = kit_create_graph(*state, 4, &(kit_edge_list){edges, LENGTH(edges)});
    static const uint32_t starts[] = {0, 2, 2, 5, 5};
    static const uint32_t targets[] = {3, 0, 1, 0, 1};
    assert_memory_equal(graph.starts, starts, sizeof starts);
    assert_memory_equal(graph.targets, targets, sizeof targets);
    assert_int_equal(kit_get_out_degree(&graph, 2), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIT_TEST(sorts_stably_for_every_key_width),
        KIT_TEST(heap_pops_minimum_key),
        KIT_TEST(bucket_queue_pops_minimum_key),
        KIT_TEST(graph_preserves_edge_order),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
