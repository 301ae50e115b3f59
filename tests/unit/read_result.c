/* Tests the classification of file contents as an input, an empty file or a known non-input. */
#include "read/read_result.h"
#include "base/file.h"
#include "base/strings.h"
#include "support/test.h"

#include <string.h>
#include <unistd.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static void expect_error(struct read_result result, enum status expected_status,
                         const char *expected_substring)
{
    assert_null(result.input);
    assert_int_equal(result.status, expected_status);
    assert_contains(result.message, expected_substring);
    read_result_free(&result);
}

static void expect_rejected(const char *bytes, size_t length, const char *expected_substring)
{
    expect_error(read_result_from_bytes(bytes, length), STATUS_REJECTED, expected_substring);
}

static void expect_input(struct read_result result, const char *expected_text)
{
    assert_non_null(result.input);
    assert_string_equal(result.input->text, expected_text);
    read_result_free(&result);
}

static void test_identifies_site_error_responses(void **)
{
    expect_rejected(BYTES("Please log in to get your puzzle input.\n"), "log-in notice");
    expect_rejected(BYTES("\xEF\xBB\xBFPLEASE LOG IN\r\n"), "log-in notice");
    expect_rejected(BYTES("Do not ask for this before it unlocks!"), "not unlocked yet");
    expect_rejected(BYTES("404 Not Found\n"), "404 reply");
    expect_rejected(BYTES("404: Not Found"), "404 reply");
    expect_rejected(BYTES("400 Bad Request\n"), "400 reply");
    expect_rejected(BYTES("500 Internal Server Error\n"), "server error");
}

static void test_identifies_html_lfs_pointer_and_rtf(void **)
{
    expect_rejected(BYTES("\n <!DOCTYPE HTML>\n<title>404 Not Found</title>"), "web page");
    expect_rejected(BYTES("<html lang=\"en\">"), "web page");
    expect_rejected(BYTES("<!-- saved from the web -->\n<html>"), "web page");
    expect_rejected(BYTES("<pre>1\n2\n</pre>"), "web page");
    expect_rejected(BYTES("version https://git-lfs.github.com/spec/v1\nsize 9\n"), "git lfs pull");
    expect_rejected(BYTES("{\\rtf1\\ansi 1\\par}"), "rich text");
}

static void test_identifies_binary_files(void **)
{
    expect_rejected(BYTES("\0GITCRYPT\0\x80\x81"), "git-crypt unlock");
    expect_rejected(BYTES("PK\3\4\24\0"), "unpack it");
    expect_rejected(BYTES("\x1F\x8B\10\0"), "unpack it");
    expect_rejected(BYTES("\3757zXZ\0"), "unpack it");
    expect_rejected(BYTES("\x89PNG\r\n\x1A\n"), "binary file");
    expect_rejected(BYTES("\0"), "binary file");
}

static void test_accepts_inputs_that_resemble_signatures(void **)
{
    static const char *const texts[] = {"<<>><>\n", "<{([\n", "{<!-->}\n", "404\n500\n", "BZh\n"};
    for (size_t i = 0; i < LENGTH(texts); i++)
        expect_input(read_result_from_bytes(texts[i], strlen(texts[i])), texts[i]);

    char *long_text = string_format("please log in%1000s\n", "(contains fish)");
    expect_input(read_result_from_bytes(long_text, strlen(long_text)), long_text);
    free(long_text);
}

static void test_blank_file_has_waiting_status(void **)
{
    expect_error(read_result_from_bytes(BYTES("")), STATUS_WAITING, "empty");
    expect_error(read_result_from_bytes(BYTES(" \t\r\n\n")), STATUS_WAITING, "empty");
    expect_error(read_result_from_bytes(BYTES("\xFF\xFE")), STATUS_WAITING, "empty");
}

static void test_hashes_raw_bytes_and_normalized_text_separately(void **)
{
    struct read_result lf_result = read_result_from_bytes(BYTES("1\n"));
    struct read_result crlf_result = read_result_from_bytes(BYTES("1\r\n"));
    assert_string_equal(lf_result.sha256.hex, digest_compute(BYTES("1\n")).hex);
    assert_string_equal(crlf_result.sha256.hex, digest_compute(BYTES("1\r\n")).hex);
    assert_string_equal(lf_result.input->digest.hex, lf_result.sha256.hex);
    assert_string_equal(crlf_result.input->digest.hex, lf_result.sha256.hex);
    read_result_free(&lf_result);
    read_result_free(&crlf_result);
}

static void test_rejects_oversized_file_without_reading(void **)
{
    int fd = file_create_in_memory("input", BYTES("1234\n"));
    expect_error(read_result_from_fd(fd, 4), STATUS_REJECTED, "max_input");
    assert_int_equal(lseek(fd, 0, SEEK_CUR), 0);
    expect_input(read_result_from_fd(fd, 5), "1234\n");
    close(fd);
}

static void test_applies_size_limit_to_pipe(void **)
{
    int pipe_fds[2];
    assert_int_equal(pipe(pipe_fds), 0);
    assert_true(file_write_all(pipe_fds[1], BYTES("1234\n")));
    expect_error(read_result_from_fd(pipe_fds[0], 4), STATUS_REJECTED, "max_input");
    close(pipe_fds[0]);
    close(pipe_fds[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_identifies_site_error_responses),
        cmocka_unit_test(test_identifies_html_lfs_pointer_and_rtf),
        cmocka_unit_test(test_identifies_binary_files),
        cmocka_unit_test(test_accepts_inputs_that_resemble_signatures),
        cmocka_unit_test(test_blank_file_has_waiting_status),
        cmocka_unit_test(test_hashes_raw_bytes_and_normalized_text_separately),
        cmocka_unit_test(test_rejects_oversized_file_without_reading),
        cmocka_unit_test(test_applies_size_limit_to_pipe)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
