#include "kit/names.h"
#include "support/kit_run.h"

#include <stdio.h>

/* Returns a copy of `name` that is followed by `padding` bytes, like a name inside an input. */
static struct kit_span create_padded_span(const struct kit_run *run, const char *name, char padding)
{
    size_t length = strlen(name);
    char *text = KIT_NEW(run, char, length + ADVENTD_TEXT_PADDING);
    memcpy(text, name, length + 1);
    memset(text + length, padding, ADVENTD_TEXT_PADDING);
    return (struct kit_span){text, length};
}

static void assigns_ids_in_order_of_first_occurrence(void **state)
{
    static const char *const spellings[] = {"b",
                                            "a",
                                            "A",
                                            "",
                                            "aaaaaaa",
                                            "aaaaaaaa",
                                            "aaaaaaab",
                                            "aaaaaaaaa",
                                            "aaaaaaaab",
                                            "baaaaaaaa",
                                            "aaaaaaaaaaaaaaaa",
                                            "aaaaaaaaaaaaaaaaa",
                                            "pale green",
                                            "caf\xC3\xA9"};
    struct kit_name_table names = kit_create_name_table(*state, 0);
    for (size_t i = 0; i < LENGTH(spellings); i++)
        assert_int_equal(kit_intern_name(&names, create_padded_span(*state, spellings[i], 'a')), i);
    for (size_t i = 0; i < LENGTH(spellings); i++) {
        assert_int_equal(kit_intern_name(&names, create_padded_span(*state, spellings[i], 'z')), i);
        assert_int_equal(names.spans.items[i].length, strlen(spellings[i]));
        assert_memory_equal(names.spans.items[i].start, spellings[i], strlen(spellings[i]));
    }
    assert_int_equal(names.spans.count, LENGTH(spellings));
}

static void keeps_ids_while_growing(void **state)
{
    struct kit_name_table names = kit_create_name_table(*state, 0);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 20000; i++) {
            char name[32];
            snprintf(name, sizeof name, "%0*d", i % 20, i);
            assert_int_equal(kit_intern_name(&names, create_padded_span(*state, name, ' ')), i);
        }
    }
}

/* Simulates a hash collision by making the second name's key refer to the first name. */
static void distinguishes_long_names_with_equal_hashes(void **state)
{
    struct kit_span first = create_padded_span(*state, "the first long name", ' ');
    struct kit_span second = create_padded_span(*state, "another long name", ' ');
    struct kit_name_table names = kit_create_name_table(*state, 0);
    assert_int_equal(kit_intern_name(&names, second), 0);
    names.spans.items[0] = first;
    assert_int_equal(kit_intern_name(&names, second), 1);
    assert_int_equal(kit_intern_name(&names, second), 1);
}

static void finds_only_interned_names(void **state)
{
    struct kit_name_table names = kit_create_name_table(*state, 0);
    kit_intern_name(&names, create_padded_span(*state, "starting", 'a'));
    kit_intern_name(&names, create_padded_span(*state, "end", 'a'));
    assert_int_equal(kit_find_name(&names, "starting"), 0);
    assert_int_equal(kit_find_name(&names, "end"), 1);
    assert_int_equal(kit_find_name(&names, "start"), KIT_NO_NAME);
}

static void compares_names_bytewise(void **state)
{
    static const char *const sorted[] = {"", "Z", "egg", "eggs", "f", "\xC3\xA9"};
    for (size_t i = 0; i < LENGTH(sorted); i++) {
        for (size_t j = 0; j < LENGTH(sorted); j++) {
            int order = kit_compare_names(create_padded_span(*state, sorted[i], 'z'),
                                          create_padded_span(*state, sorted[j], 'a'));
            assert_int_equal(order < 0, i < j);
            assert_int_equal(order > 0, i > j);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(assigns_ids_in_order_of_first_occurrence),
                                       cmocka_unit_test(keeps_ids_while_growing),
                                       cmocka_unit_test(distinguishes_long_names_with_equal_hashes),
                                       cmocka_unit_test(finds_only_interned_names),
                                       cmocka_unit_test(compares_names_bytewise)};
    return cmocka_run_group_tests(tests, test_run_set_up, test_run_tear_down);
}
