#include "read/normalize.h"
#include "base/strings.h"
#include "support/test.h"

#include <string.h>

#define BYTES(literal) literal, sizeof(literal) - 1

/* Asserts that `bytes` normalizes to `expected`. */
static void expect_normalized(const char *bytes, size_t length, const char *expected)
{
    [[gnu::cleanup(buffer_free)]] struct buffer out = {};
    assert_null(text_normalize(bytes, length, &out));
    assert_string_equal(out.data, expected);
    assert_int_equal(out.length, strlen(expected));
}

/* Asserts that `bytes` is rejected with a message that contains `expected`. */
static void expect_rejected(const char *bytes, size_t length, const char *expected)
{
    [[gnu::cleanup(buffer_free)]] struct buffer out = {};
    AUTO_FREE char *error_message = text_normalize(bytes, length, &out);
    assert_contains(error_message, expected);
}

static void test_preserves_whitespace_and_blank_lines(void **)
{
    expect_normalized(BYTES("\n  a \t\n\n\tb\n\n"), "\n  a \t\n\n\tb\n\n");
}

static void test_appends_missing_final_newline(void **)
{
    expect_normalized(BYTES("a\nb"), "a\nb\n");
    expect_normalized(BYTES("a"), "a\n");
    expect_normalized(BYTES(""), "");
    expect_normalized(BYTES("\xEF\xBB\xBF"), "");
}

static void test_converts_cr_and_crlf_to_lf(void **)
{
    expect_normalized(BYTES("a\r\n\r\nb\r\n"), "a\n\nb\n");
    expect_normalized(BYTES("a\r\rb\r"), "a\n\nb\n");
    expect_normalized(BYTES("a\r\nb\rc\n\r\nd"), "a\nb\nc\n\nd\n");
    expect_normalized(BYTES("a\r\nb\r"), "a\nb\n");
}

static void test_cr_cr_lf_is_one_newline_unless_text_uses_cr_newlines(void **)
{
    expect_normalized(BYTES("a\r\r\n\r\r\nb\r\r\n"), "a\n\nb\n");
    expect_normalized(BYTES("a\r\r\nb\r"), "a\nb\n");
    expect_normalized(BYTES("a\r\r\nb\rc\n"), "a\n\nb\nc\n");
}

static void test_strips_byte_order_marks(void **)
{
    expect_normalized(BYTES("\xEF\xBB\xBF  x\n"), "  x\n");
    expect_normalized(BYTES("\xEF\xBB\xBF\xEF\xBB\xBFx\n\xEF\xBB\xBFy\n"), "x\ny\n");
}

static void test_decodes_utf16_and_utf32_only_with_byte_order_mark(void **)
{
    expect_normalized(BYTES("\xFF\xFEx\0\r\0\n\0"), "x\n");
    expect_normalized(BYTES("\xFE\xFF\0x\0\r\0\n"), "x\n");
    expect_rejected(BYTES("x\0y\0"), "is a binary file");
    expect_rejected(BYTES("\0x\0y"), "is a binary file");
    expect_normalized(BYTES("\xFF\xFE\x3C\xD8\x84\xDF"), "\U0001F384\n");
    expect_normalized(BYTES("\xFF\xFE\0\0x\0\0\0"), "x\n");
    expect_normalized(BYTES("\0\0\xFE\xFF\0\x01\xF3\x84"), "\U0001F384\n");
}

static void test_preserves_utf8_and_rejects_invalid_bytes(void **)
{
    expect_normalized(BYTES("Größe 谜题\n"), "Größe 谜题\n");
    expect_rejected(BYTES("Gr\xF6\xDF\n"), "UTF-8 at byte offset 2;");
    expect_rejected(BYTES("ö\xF6 ß\xC3"), "UTF-8 at byte offset 2;");
    /* These sequences encode values above U+10FFFF. */
    expect_rejected(BYTES("\xF6\xA0\xA0\xA0|\xF8\xA1\xA1\xA1\xA1"), "UTF-8");
    /* These sequences are a surrogate and an overlong encoding. */
    expect_rejected(BYTES("\xED\xA1\xA1\xC0\xA1"), "UTF-8 at byte offset 0;");
}

static void test_decodes_multibyte_character_at_any_offset(void **)
{
    for (int indent = 0; indent < 600; indent++) {
        char *text = string_format("%*s\U0001F384\n", indent, "");
        expect_normalized(text, strlen(text), text);

        struct buffer utf16_text = {0};
        buffer_append(&utf16_text, BYTES("\xFF\xFE"));
        for (int i = 0; i < indent; i++)
            buffer_append(&utf16_text, BYTES(" \0"));
        buffer_append(&utf16_text, BYTES("\x3C\xD8\x84\xDF"));
        expect_normalized(utf16_text.data, utf16_text.length, text);
        buffer_free(&utf16_text);
        free(text);
    }
}

static void test_converts_no_break_spaces_to_ascii(void **)
{
    expect_normalized(BYTES("\u00A0\u00A0x\u202Fy\u2007z\n"), "  x y z\n");
    expect_rejected(BYTES("x\xA0y\n"), "UTF-8 at byte offset 1;");
    expect_normalized(BYTES("\xFF\xFEx\0\xA0\0y\0"), "x y\n");
}

static void test_rejects_binary_data_and_invalid_encodings(void **)
{
    expect_rejected(BYTES("abc\0def\n"), "is a binary file");
    expect_rejected(BYTES("\0\0\0\0"), "is a binary file");
    expect_rejected(BYTES("\177ELF\2\1\1"), "is a binary file");
    expect_rejected(BYTES("\xFF\xFEx\0y"), "UTF-16 at byte offset 4;");
    expect_rejected(BYTES("\xFF\xFE\x3C\xD8x\0"), "UTF-16 at byte offset 2;");
    expect_rejected(BYTES("\xFF\xFE\x84\xDF"), "UTF-16 at byte offset 2;");
    expect_rejected(BYTES("\xFF\xFE\0\0\0\0\x11\0"), "UTF-32 at byte offset 4;");
}

static void test_fast_path_accepts_only_normalized_text(void **)
{
    for (int byte = 0; byte < 256; byte++) {
        const char text[] = {'a', 'b', (char)byte, '\n', '\0'};
        bool is_normalized = byte == '\n' || (byte >= ' ' && byte <= '~');
        assert_int_equal(text_is_normalized(text, 4), is_normalized);
        if (is_normalized)
            expect_normalized(text, 4, text);
    }
    assert_false(text_is_normalized(BYTES("a")));
    assert_false(text_is_normalized(BYTES("")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_preserves_whitespace_and_blank_lines),
        cmocka_unit_test(test_appends_missing_final_newline),
        cmocka_unit_test(test_converts_cr_and_crlf_to_lf),
        cmocka_unit_test(test_cr_cr_lf_is_one_newline_unless_text_uses_cr_newlines),
        cmocka_unit_test(test_strips_byte_order_marks),
        cmocka_unit_test(test_decodes_utf16_and_utf32_only_with_byte_order_mark),
        cmocka_unit_test(test_preserves_utf8_and_rejects_invalid_bytes),
        cmocka_unit_test(test_decodes_multibyte_character_at_any_offset),
        cmocka_unit_test(test_converts_no_break_spaces_to_ascii),
        cmocka_unit_test(test_rejects_binary_data_and_invalid_encodings),
        cmocka_unit_test(test_fast_path_accepts_only_normalized_text)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
