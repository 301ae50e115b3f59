/* Fuzzes paths: their hints must be in range, and their escaping for the database must round-trip.
 */
#include "identify/hints.h"
#include "fuzz/fuzz.h"

static bool is_valid_day(unsigned day)
{
    return puzzle_is_valid((struct puzzle){FIRST_YEAR, day});
}

static void check_hints(const char *path)
{
    struct hints hints = hints_parse_path(path, 0);
    REQUIRE(hints.explicit_puzzle.year == 0 ||
            puzzle_is_valid((struct puzzle){hints.explicit_puzzle.year, 1}));
    REQUIRE(hints.explicit_puzzle.day == 0 || is_valid_day(hints.explicit_puzzle.day));
    REQUIRE(hints.number_count <= LENGTH(hints.numbers));
    for (size_t i = 0; i < hints.number_count; i++)
        REQUIRE(is_valid_day(hints.numbers[i]));

    unsigned year = hints_parse_path(path, FIRST_YEAR).explicit_puzzle.year;
    REQUIRE(year == (hints.explicit_puzzle.year ? hints.explicit_puzzle.year : FIRST_YEAR));
}

static void check_escaping(const char *path)
{
    char *escaped = utf8_escape_string(path, ESCAPE_PATH);
    char *unescaped = utf8_unescape_path(escaped);
    REQUIRE(is_utf8_or_null(escaped));
    REQUIRE(strcmp(unescaped, path) == 0);
    free(unescaped);
    free(escaped);
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    char *path = check_allocation(strndup(bytes, length));
    check_hints(path);
    check_escaping(path);
    free(path);
    return 0;
}
