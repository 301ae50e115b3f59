#include "kit/map.h"
#include "support/kit_run.h"

static void keeps_all_keys_while_growing(void **state)
{
    struct kit_map map = kit_create_map(*state, 0);
    for (int64_t key = -3; key < 500; key++) {
        assert_null(kit_map_find(&map, (uint64_t)key));
        uint64_t *value = kit_map_put(&map, (uint64_t)key);
        assert_int_equal(*value, 0);
        *value = (uint64_t)(key + 10);
    }
    assert_int_equal(map.count, 503);
    for (int64_t key = -3; key < 500; key++) {
        assert_non_null(kit_map_find(&map, (uint64_t)key));
        assert_int_equal(*kit_map_put(&map, (uint64_t)key), key + 10);
    }
    assert_int_equal(map.count, 503);
}

static void iterates_over_each_entry_once_until_cleared(void **state)
{
    struct kit_map map = kit_create_map(*state, 0);
    assert_null(kit_map_get_next(&map, nullptr));
    for (int64_t key = -1; key < 3; key++)
        *kit_map_put(&map, (uint64_t)key) = UINT64_C(1) << 4 * (key + 1);
    uint64_t sum = 0;
    for (struct kit_map_entry *entry = nullptr; (entry = kit_map_get_next(&map, entry));)
        sum += entry->value;
    assert_int_equal(sum, 0x1111);

    kit_map_clear(&map);
    assert_int_equal(map.count, 0);
    assert_null(kit_map_get_next(&map, nullptr));
    assert_null(kit_map_find(&map, UINT64_MAX));
    assert_int_equal(*kit_map_put(&map, UINT64_MAX), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIT_TEST(keeps_all_keys_while_growing),
        KIT_TEST(iterates_over_each_entry_once_until_cleared),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
