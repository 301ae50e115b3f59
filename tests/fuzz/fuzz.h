/* Declarations and assertions for the libFuzzer targets. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const char *bytes, size_t length);

/* Aborts if `condition` is false. Unlike assert(), this macro ignores NDEBUG. */
#define REQUIRE(condition) check_assertion(condition, __FILE__, __LINE__, #condition)

static inline void check_assertion(bool is_true, const char *file, int line, const char *condition)
{
    if (!is_true) {
        fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
        abort();
    }
}

static inline bool is_utf8_or_null(const char *string)
{
    return !string || utf8_is_valid(string, strlen(string));
}

#endif
