/* Extracts puzzle hints from a file's path. docs/inputs.md has the rules, with examples. */
#ifndef IDENTIFY_HINTS_H
#define IDENTIFY_HINTS_H

#include "config/config.h"

struct hints {
    struct puzzle explicit_puzzle; /* authoritative; the path's last year and day win */
    unsigned numbers[8];           /* other numbers that could be a day, from right to left */
    size_t number_count;
    size_t basename_number_count; /* how many of `numbers` are in the basename */
};

/*
 * Returns the hints in `path`. If `path` has no year, `default_year` is the explicit year (0 for
 * none).
 */
struct hints hints_parse_path(const char *path, unsigned default_year);

/* Overrides `hints->explicit_puzzle` with the nonzero fields of `puzzle`. */
void hints_override(struct hints *hints, struct puzzle puzzle);

/*
 * Returns the hints for `file`, which is relative to the inbox. The inbox's basename is parsed as
 * part of the path, and a matching pattern in `config->inputs` overrides the result.
 */
struct hints hints_parse_inbox_path(const struct config *config, const char *file);

#endif
