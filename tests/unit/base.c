/* Tests the utility modules in daemon/base, and the parsing of puzzle names. */
#include "base/buffer.h"
#include "base/clock.h"
#include "base/digest.h"
#include "base/path.h"
#include "base/string_map.h"
#include "base/units.h"
#include "base/utf8.h"
#include "model/puzzle.h"
#include "support/random.h"
#include "support/test.h"

#include <limits.h>
#include <locale.h>
#include <string.h>
#include <uchar.h>

static void assert_string_and_free(char *actual, const char *expected)
{
    assert_string_equal(actual, expected);
    free(actual);
}

static void test_utf8_accepts_only_well_formed_sequences(void **)
{
    static const char *const invalid_texts[] = {"\x80",
                                                "\xC0\xAF",
                                                "\xE0\x80\xAF",
                                                "\xED\xA0\x80",
                                                "\xF4\x90\x80\x80",
                                                "\xE2\x82",
                                                "\xF8\x88\x80\x80\x80"};
    for (size_t i = 0; i < LENGTH(invalid_texts); i++)
        assert_false(utf8_is_valid(invalid_texts[i], strlen(invalid_texts[i])));
    assert_false(utf8_is_valid("a\0b", 3));

    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    for (uint32_t code_point = 1; code_point <= 0x10FFFF;
         code_point += code_point == 0xD7FF ? 0x801 : 1) {
        char text[MB_LEN_MAX];
        uint32_t decoded;
        size_t length = c32rtomb(text, code_point, nullptr);
        assert_int_equal(utf8_decode(text, length, &decoded), length);
        assert_int_equal(decoded, code_point);
    }
}

static void test_escapes_control_characters_and_invalid_bytes(void **)
{
    assert_string_and_free(utf8_escape_string("a\x1B[2J\n\xC2\x9B\xFFö", ESCAPE_TERMINAL),
                           "a\\x1b[2J\\n\\xc2\\x9b\\xffö");
    assert_string_and_free(utf8_escape_string("a\\x41\xFF\n", ESCAPE_PATH), "a\\\\x41\\xff\n");
}

static void test_path_escaping_round_trips(void **)
{
    static const char bytes[] = "\\\\xx41f/\xFF\xC3\xB6\n";
    struct random random = {1};
    for (int iteration = 0; iteration < 20000; iteration++) {
        char path[9] = {0};
        for (int i = random_next_int(&random, 0, 7); i >= 0; i--)
            path[i] = bytes[random_next_int(&random, 0, sizeof bytes - 2)];
        char *escaped = utf8_escape_string(path, ESCAPE_PATH);
        assert_true(utf8_is_valid(escaped, strlen(escaped)));
        assert_string_and_free(utf8_unescape_path(escaped), path);
        free(escaped);
    }
}

static void test_joins_normalizes_and_quotes_paths(void **)
{
    assert_string_and_free(path_join("/", "a"), "/a");
    assert_string_and_free(path_join("a", "/b"), "/b");
    assert_string_and_free(path_make_absolute("/a/./b//../../../c/"), "/c");
    assert_string_and_free(path_get_directory("/a"), "/");
    assert_string_and_free(path_get_directory("a"), ".");
    assert_string_and_free(path_quote_for_shell("it's $x"), "'it'\\''s $x'");
    assert_true(path_is_within("a/b", "a") && path_is_within("a", "a") && path_is_within("a", ""));
    assert_false(path_is_within("ab", "a"));
}

static void test_formats_durations_sizes_and_timestamps(void **)
{
    assert_string_equal(units_format_ms(90000).text, "90s");
    assert_string_equal(units_format_ms(120'000).text, "2m");
    assert_string_equal(units_format_bytes(INT64_C(3) << 30).text, "3GiB");
    assert_string_equal(units_format_elapsed(999).text, "999 ns");
    assert_string_equal(units_format_elapsed(12345).text, "12.3 µs");
    assert_string_equal(units_format_elapsed(999'600).text, "1.00 ms");
    assert_string_equal(clock_format_iso(INT64_C(1'608'354'000'007'000'000)).text,
                        "2020-12-19T05:00:00.007Z");
}

static void test_parses_puzzle_year_and_day(void **)
{
    struct puzzle puzzle;
    assert_true(puzzle_parse("2020/09", &puzzle));
    assert_true(puzzle_is_equal(puzzle, (struct puzzle){2020, 9}));
    static const char *const invalid_texts[] = {"2020/", "2020/0",  "2020/26", "2014/1",
                                                "20/1",  "2020/+1", ""};
    for (size_t i = 0; i < LENGTH(invalid_texts); i++)
        assert_false(puzzle_parse(invalid_texts[i], &puzzle));
}

static void test_digest_matches_sha256sum(void **)
{
    assert_string_equal(digest_compute("abc", 3).hex,
                        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

static void test_string_map_get_returns_null_for_missing_key(void **)
{
    struct string_map map = {0};
    int value = 0;
    assert_null(string_map_get(&map, "key"));
    string_map_put(&map, "key", &value);
    assert_ptr_equal(string_map_get(&map, "key"), &value);

    static const char *const missing_keys[] = {"", "ke", "keys", "KEY"};
    for (size_t i = 0; i < LENGTH(missing_keys); i++)
        assert_null(string_map_get(&map, missing_keys[i]));
    string_map_free(&map, nullptr);
}

static void test_string_map_put_copies_key(void **)
{
    struct string_map map = {0};
    int value = 0;
    char key[] = "a";
    const char *stored_key = string_map_put(&map, key, &value);
    key[0] = 'b';
    assert_string_equal(stored_key, "a");
    assert_ptr_equal(string_map_get(&map, "a"), &value);
    assert_null(string_map_get(&map, "b"));
    string_map_free(&map, nullptr);
}

static void test_string_map_put_replaces_value_and_keeps_stored_key(void **)
{
    struct string_map map = {0};
    int old_value = 0;
    int new_value = 0;
    const char *stored_key = string_map_put(&map, "key", &old_value);
    assert_ptr_equal(string_map_put(&map, "key", &new_value), stored_key);
    assert_ptr_equal(string_map_get(&map, "key"), &new_value);
    string_map_free(&map, nullptr);
}

static void test_string_map_add_key_inserts_only_missing_key(void **)
{
    struct string_map map = {0};
    assert_true(string_map_add_key(&map, "key"));
    assert_null(string_map_get(&map, "key"));
    assert_false(string_map_add_key(&map, "key"));

    int value = 0;
    string_map_put(&map, "key", &value);
    assert_false(string_map_add_key(&map, "key"));
    assert_ptr_equal(string_map_get(&map, "key"), &value);
    string_map_free(&map, nullptr);
}

static void test_string_map_remove_deletes_only_given_key(void **)
{
    struct string_map map = {0};
    int values[2] = {0};
    string_map_remove(&map, "missing");
    string_map_put(&map, "a", &values[0]);
    const char *stored_key = string_map_put(&map, "b", &values[1]);
    string_map_remove(&map, "missing");
    assert_ptr_equal(string_map_get(&map, "a"), &values[0]);

    string_map_remove(&map, "a");
    assert_null(string_map_get(&map, "a"));
    assert_ptr_equal(string_map_get(&map, "b"), &values[1]);

    /* The argument may be the map's copy of the key, which the removal frees. */
    string_map_remove(&map, stored_key);
    assert_null(map.root);
}

/* A map value. record_visit() appends its `key` to `visited_keys`. */
struct visit_record {
    const char *key;
    struct buffer *visited_keys;
};

static void record_visit(void *value)
{
    const struct visit_record *record = value;
    buffer_append_format(record->visited_keys, "[%s]", record->key);
}

static void test_string_map_visits_values_in_key_order(void **)
{
    static const char *const keys[] = {"b", "ab", "é", "", "9", "a", "Z", "10"};
    struct string_map map = {0};
    struct buffer visited_keys = {0};
    struct visit_record records[LENGTH(keys)];
    for (size_t i = 0; i < LENGTH(keys); i++) {
        records[i] = (struct visit_record){keys[i], &visited_keys};
        string_map_put(&map, keys[i], &records[i]);
    }
    string_map_visit(&map, record_visit);
    assert_string_equal(visited_keys.data, "[][10][9][Z][a][ab][b][é]");
    string_map_free(&map, nullptr);
    buffer_free(&visited_keys);
}

static void increment_counter(void *counter)
{
    ++*(int *)counter;
}

static void test_string_map_free_passes_each_current_value_once(void **)
{
    enum { REPLACED, REMOVED, FIRST, SECOND, VALUE_COUNT };
    int free_counts[VALUE_COUNT] = {0};
    struct string_map map = {0};
    string_map_put(&map, "a", &free_counts[REPLACED]);
    string_map_put(&map, "a", &free_counts[FIRST]);
    string_map_put(&map, "b", &free_counts[SECOND]);
    string_map_put(&map, "c", &free_counts[REMOVED]);
    string_map_remove(&map, "c");
    string_map_free(&map, increment_counter);
    assert_int_equal(free_counts[REPLACED], 0);
    assert_int_equal(free_counts[REMOVED], 0);
    assert_int_equal(free_counts[FIRST], 1);
    assert_int_equal(free_counts[SECOND], 1);
}

static void test_string_map_is_empty_and_reusable_after_free(void **)
{
    struct string_map map = {0};
    int call_count = 0;
    string_map_put(&map, "key", &call_count);
    string_map_free(&map, nullptr);
    assert_null(string_map_get(&map, "key"));
    string_map_visit(&map, increment_counter);
    string_map_free(&map, increment_counter);
    assert_int_equal(call_count, 0);
    assert_true(string_map_add_key(&map, "key"));
    string_map_free(&map, nullptr);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_utf8_accepts_only_well_formed_sequences),
        cmocka_unit_test(test_escapes_control_characters_and_invalid_bytes),
        cmocka_unit_test(test_path_escaping_round_trips),
        cmocka_unit_test(test_joins_normalizes_and_quotes_paths),
        cmocka_unit_test(test_formats_durations_sizes_and_timestamps),
        cmocka_unit_test(test_parses_puzzle_year_and_day),
        cmocka_unit_test(test_digest_matches_sha256sum),
        cmocka_unit_test(test_string_map_get_returns_null_for_missing_key),
        cmocka_unit_test(test_string_map_put_copies_key),
        cmocka_unit_test(test_string_map_put_replaces_value_and_keeps_stored_key),
        cmocka_unit_test(test_string_map_add_key_inserts_only_missing_key),
        cmocka_unit_test(test_string_map_remove_deletes_only_given_key),
        cmocka_unit_test(test_string_map_visits_values_in_key_order),
        cmocka_unit_test(test_string_map_free_passes_each_current_value_once),
        cmocka_unit_test(test_string_map_is_empty_and_reusable_after_free),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
