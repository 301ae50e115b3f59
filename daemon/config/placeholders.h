/* The placeholders {year}, {yy}, {day} and {dd} in a config's paths and command arguments. */
#ifndef CONFIG_PLACEHOLDERS_H
#define CONFIG_PLACEHOLDERS_H

#include "base/memory.h"
#include "model/puzzle.h"

enum { CENTURY_BASE_YEAR = 2000 }; /* a year minus CENTURY_BASE_YEAR is the value of {yy} */

struct placeholder {
    const char *text;
    bool is_year;
    int min_digits;    /* the width to which the expanded number is zero-padded */
    const char *regex; /* matches the placeholder's values in a path */
};

/* Returns the placeholder at the start of `text`, or nullptr. */
const struct placeholder *placeholder_match_prefix(const char *text);

enum { PLACEHOLDER_YEAR = 1, PLACEHOLDER_DAY = 2 };

/* Returns the mask of PLACEHOLDER_YEAR and PLACEHOLDER_DAY for the placeholders in `text`. */
unsigned placeholders_detect(const char *text);

/*
 * Returns `text` with its placeholders replaced by the year and day of `puzzle`. Doubled braces, as
 * in {{day}}, become single braces. The caller frees the result.
 */
char *placeholders_expand(const char *text, struct puzzle puzzle);

/*
 * Selects how strictly braces are validated. Arguments, and especially code, have other uses for
 * braces.
 */
enum text_kind { TEXT_PATH, TEXT_ARGUMENT, TEXT_CODE };

/* Returns nullptr if the braces in `text` are valid, or an error message that the caller frees. */
[[nodiscard]] char *placeholders_validate(const char *text, enum text_kind kind);

#endif
