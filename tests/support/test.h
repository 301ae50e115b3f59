/* The cmocka headers and the helpers that every test suite shares. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"

/* Fails the current test with a printf-style message, which also appears in TAP output. */
#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)
PRINTF_LIKE(3, 4) [[noreturn]] void test_fail(const char *file, int line, const char *format, ...);

/* Fails the current test if `text` is nullptr or does not contain `substring`. */
#define assert_contains(text, substring) test_assert_contains(__FILE__, __LINE__, text, substring)
void test_assert_contains(const char *file, int line, const char *text, const char *substring);

/*
 * Returns `relative_path` joined to the source directory. The caller frees the result. That
 * directory is $ADVENTD_SOURCE, which tests/run sets. It defaults to "..", so a suite can also run
 * directly from a build directory inside the source directory.
 */
char *test_get_source_path(const char *relative_path);

/*
 * Returns `relative_path` joined to the build directory. The caller frees the result. That
 * directory is $ADVENTD_BUILD, which tests/run sets. It defaults to ".".
 */
char *test_get_build_path(const char *relative_path);

/*
 * Parses the decimal integer at the start of `text` as strtol() does, but with a const `end`. Sets
 * `*end` to the first character after the integer.
 */
long parse_long(const char *text, const char **end);

#endif
