/* Parses answers from lines that are labeled with their part, such as "Part 1: 42". */
#ifndef JUDGE_LABELS_H
#define JUDGE_LABELS_H

#include "base/regex.h"
#include "model/puzzle.h"

/* A later answer for a part replaces an earlier answer, unless its confidence is lower. */
enum label_confidence { CONFIDENCE_NONE, CONFIDENCE_TIMING, CONFIDENCE_LIKELY, CONFIDENCE_CERTAIN };

struct label_parser {
    struct regex *certain_regex;
    struct regex *likely_regex;
    struct regex *timing_regex;
    enum label_confidence confidence[MAX_PARTS];
    unsigned pending_part; /* the part whose label was alone on the previous line, or 0 */
};

struct label_parser label_parser_open(void);
void label_parser_close(struct label_parser *parser);

/* Parses the next `line`. Returns the part that it answers and sets `*answer`, or returns 0. */
unsigned label_parser_parse_line(struct label_parser *parser, struct span line,
                                 struct span *answer);

#endif
