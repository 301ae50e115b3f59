#include "worker/arena.h"
#include "support/test.h"

#include <adventd.h>
#include <string.h>

/* Allocation sizes near the boundaries of the alignment, a huge page and an arena block. */
static const size_t sizes[] = {0, 1, 63, 64, 65, 2 << 20, (6 << 20) + 1, 5, 8 << 20, (8 << 20) + 1,
                               7};

static void assert_filled(const char *bytes, size_t size, char value)
{
    assert_true(size == 0 || (bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0));
}

static void test_allocations_are_aligned_and_disjoint(void **)
{
    struct arena arena = {0};
    char *allocations[LENGTH(sizes)];
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        allocations[i] = check_allocation(arena_allocate(&arena, sizes[i], false));
        assert_int_equal((uintptr_t)allocations[i] % ADVENTD_ALIGNMENT, 0);
        memset(allocations[i], (char)i, sizes[i]);
    }
    for (size_t i = 0; i < LENGTH(sizes); i++)
        assert_filled(allocations[i], sizes[i], (char)i);
    arena_free(&arena);
}

/*
 * Each pass starts at a different index in `sizes`, so its allocations overlap the bytes that
 * earlier passes wrote at different offsets.
 */
static void test_zeroed_allocation_is_cleared_after_reset(void **)
{
    struct arena arena = {0};
    for (size_t first_index = 0; first_index < LENGTH(sizes); first_index += 3) {
        for (size_t i = 0; i < LENGTH(sizes); i++) {
            size_t size = sizes[(first_index + i) % LENGTH(sizes)];
            char *allocation = check_allocation(arena_allocate(&arena, size, true));
            assert_filled(allocation, size, 0);
            memset(allocation, 'x', size);
        }
        arena_reset(&arena);
        assert_int_equal(arena.blocks.count, 0);
    }
    arena_free(&arena);
}

static void test_oversized_allocation_fails_without_corrupting_arena(void **)
{
    struct arena arena = {0};
    char *earlier_allocation =
        memset(check_allocation(arena_allocate(&arena, 100, false)), 'x', 100);
    assert_null(arena_allocate(&arena, SIZE_MAX, false));
    assert_null(arena_allocate(&arena, SIZE_MAX - ADVENTD_ALIGNMENT, true));
    assert_null(arena_allocate(&arena, PTRDIFF_MAX, false));
    assert_filled(check_allocation(arena_allocate(&arena, 100, true)), 100, 0);
    assert_filled(earlier_allocation, 100, 'x');
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_allocations_are_aligned_and_disjoint),
        cmocka_unit_test(test_zeroed_allocation_is_cleared_after_reset),
        cmocka_unit_test(test_oversized_allocation_fails_without_corrupting_arena)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
