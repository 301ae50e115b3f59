/* Parsing of integer lists. */
#ifndef KIT_INTS_H
#define KIT_INTS_H

#include "kit/array.h"
#include "kit/scan.h"

typedef KIT_ARRAY(int64_t) kit_int_list;

/* Parses one or more integers from `min` to `max`, separated by `separator`, and then a newline. */
kit_int_list kit_parse_int_list(struct kit_scanner *scanner, const char *separator, int64_t min,
                                int64_t max);

/*
 * Parses one or more integers from `min` to `max`, with whitespace before and between them, and
 * stops at the first token that is not an integer. They replace the contents of `list`, so the
 * caller can reuse one list for every line.
 */
void kit_parse_spaced_ints(struct kit_scanner *scanner, kit_int_list *list, int64_t min,
                           int64_t max);

/* Parses an input that has one integer from `min` to `max` on each line. */
kit_int_list kit_parse_int_lines(struct kit_run *run, int64_t min, int64_t max);

#endif
