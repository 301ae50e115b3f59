/*
 * A plugin for 2047 day 2 that relies on zero-initialized globals. Its answers are the numbers of
 * solver calls and recognizer calls in the current process.
 */
#include "faulty.h"

#include <string.h>

static int64_t solve_count;
static int64_t recognize_count;

static void solve_input(const struct adventd_host *host, const char *, size_t)
{
    host->answer_int(host, 1, ++solve_count);
    host->answer_int(host, 2, recognize_count);
}

static int recognize_input(const struct adventd_host *, const char *text, size_t)
{
    return ++recognize_count == 1 && strstr(text, "count") ? ADVENTD_CERTAINLY : ADVENTD_UNLIKE;
}

FAULTY_PLUGIN(.abi_version = ADVENTD_ABI_VERSION, .day = 2, .solve = solve_input,
              .recognize = recognize_input)
