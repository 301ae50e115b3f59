#include "kit/ints.h"
#include "kit/modular.h"
#include "support/kit_run.h"

static void reports_int128_exactly_or_as_overflow(void **state)
{
    kit_int128 max_value = -(KIT_INT128_OVERFLOW + 1);
    kit_answer_int128(*state, 1, 0);
    assert_string_equal(test_run_get_answer(*state), "0");
    kit_answer_int128(*state, 1, kit_int128_multiply(INT64_MIN, INT64_MIN));
    assert_string_equal(test_run_get_answer(*state), "85070591730234615865843651857942052864");
    kit_answer_int128(*state, 1, -max_value);
    assert_string_equal(test_run_get_answer(*state), "-170141183460469231731687303715884105727");

    kit_answer_int128(*state, 1, kit_int128_add(kit_int128_add(max_value, 1), -5));
    assert_null(test_run_get_answer(*state));
    assert_contains(test_run_get_message(*state), "128 bits");
    assert_true(kit_int128_multiply(max_value, -2) == KIT_INT128_OVERFLOW);
    assert_true(kit_int128_multiply(KIT_INT128_OVERFLOW, 0) == 0);
}

static void computes_gcd_lcm_and_modular_powers(void **)
{
    assert_true(kit_gcd(-12, 18) == 6 && kit_gcd(0, -7) == 7 && kit_gcd(0, 0) == 0);
    assert_int_equal(kit_lcm(4, 6), 12);
    assert_int_equal(kit_lcm(INT64_MAX, INT64_MAX), INT64_MAX);
    assert_int_equal(kit_lcm(kit_lcm(INT64_MAX, 2), 1), KIT_OVERFLOW);
    assert_int_equal(kit_mod(-7, 5), 3);
    assert_int_equal(kit_mod(INT64_MIN, INT64_MAX), INT64_MAX - 1);
    assert_int_equal(kit_pow_mod(5, 0, 1), 0);
    assert_int_equal(kit_pow_mod(2, 10, 1000), 24);
    uint64_t prime = (UINT64_C(1) << 61) - 1;
    assert_int_equal(kit_pow_mod(123'456'789, prime - 1, prime), 1);
}

static void merges_congruences_like_linear_search(void **)
{
    enum { MAX_MODULUS = 12 };
    for (int i = 0; i < MAX_MODULUS * MAX_MODULUS * MAX_MODULUS * MAX_MODULUS; i++) {
        int moduli[] = {i % MAX_MODULUS + 1, i / MAX_MODULUS % MAX_MODULUS + 1};
        int remainders[] = {i / MAX_MODULUS / MAX_MODULUS % MAX_MODULUS,
                            -(i / MAX_MODULUS / MAX_MODULUS / MAX_MODULUS)};
        int min_solution = 0;
        while (min_solution < MAX_MODULUS * MAX_MODULUS &&
               ((min_solution - remainders[0]) % moduli[0] ||
                (min_solution - remainders[1]) % moduli[1]))
            min_solution++;
        struct kit_congruence congruence = {0, 1};
        assert_int_equal(kit_merge_congruence(&congruence, remainders[0], moduli[0]), KIT_CRT_OK);
        assert_int_equal(kit_merge_congruence(&congruence, remainders[1], moduli[1]),
                         min_solution < MAX_MODULUS * MAX_MODULUS ? KIT_CRT_OK
                                                                  : KIT_CRT_NO_SOLUTION);
        if (min_solution < MAX_MODULUS * MAX_MODULUS)
            assert_true(congruence.residue == min_solution &&
                        congruence.modulus == kit_lcm(moduli[0], moduli[1]));
    }
}

static void merges_congruences_after_modulus_overflows(void **)
{
    struct kit_congruence congruence = {0, 1};
    for (int64_t offset = 0; offset < 3; offset++)
        assert_int_equal(kit_merge_congruence(&congruence, 5, INT64_MAX - offset), KIT_CRT_OK);
    assert_true(congruence.residue == 5 && congruence.modulus == KIT_INT128_OVERFLOW);
    assert_int_equal(kit_merge_congruence(&congruence, 2, 3), KIT_CRT_OK);
    assert_int_equal(kit_merge_congruence(&congruence, 6, 1'000'003), KIT_CRT_OVERFLOW);
}

static void parses_int_lists_and_locates_errors(void **state)
{
    struct kit_run *run = *state;
    test_run_set_text(run, "3, -4, 5\n6,7\n");
    struct kit_scanner scanner = kit_create_scanner(run);
    kit_int_list list = kit_parse_int_list(&scanner, ", ", -9, 9);
    assert_int_equal(list.count, 3);
    assert_int_equal(list.items[1], -4);
    assert_rejects(run, kit_parse_int_list(&scanner, ", ", -9, 9),
                   "2:2: expected the end of the line");

    test_run_set_text(run, "  7\t-8   9 | 5 | x\n");
    scanner = kit_create_scanner(run);
    kit_parse_spaced_ints(&scanner, &list, -9, 9);
    assert_true(list.count == 3 && list.items[1] == -8 && kit_accept_literal(&scanner, "|"));
    kit_parse_spaced_ints(&scanner, &list, -9, 9);
    assert_true(list.count == 1 && list.items[0] == 5 && kit_accept_literal(&scanner, "|"));
    assert_rejects(run, kit_parse_spaced_ints(&scanner, &list, -9, 9), "1:18: expected an integer");

    test_run_set_text(run, "1\n20\n");
    assert_int_equal(kit_parse_int_lines(run, 0, 20).items[1], 20);
    assert_rejects(run, kit_parse_int_lines(run, 0, 19), "2:1: expected an integer from 0 to 19");
}

static void joins_digit_groups_into_answer(void **state)
{
    struct kit_run *run = *state;
    static const uint64_t groups[] = {7, 0, 45, 0};
    kit_answer_digit_groups(run, 1, groups, LENGTH(groups), 3);
    assert_string_equal(test_run_get_answer(run), "45000007");
    kit_answer_digit_groups(run, 1, groups, 0, 3);
    assert_string_equal(test_run_get_answer(run), "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIT_TEST(reports_int128_exactly_or_as_overflow),
        KIT_TEST(computes_gcd_lcm_and_modular_powers),
        KIT_TEST(merges_congruences_like_linear_search),
        KIT_TEST(merges_congruences_after_modulus_overflows),
        KIT_TEST(joins_digit_groups_into_answer),
        KIT_TEST(parses_int_lists_and_locates_errors),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
