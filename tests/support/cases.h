/*
 * Parses tests/cases/YEAR/DAY.cases. Each case starts at its `case:` line:
 *
 *     case: the name of the case
 *     params: cups=9 moves=10
 *     part1: 42
 *     part2: -
 *     says: a substring of the message
 *     resembles: certainly
 *     | the input's first line
 *     |
 *     | its third line
 *
 * - `part1` and `part2` give the expected answer, in which \n is a newline, or "-" for no answer.
 *   An omitted part is not checked.
 * - `rejected: 8` replaces the parts. Its value is the line number in the rejection, or "-" for
 *   none.
 * - `says` must not contain a line number, because each case is also run with leading blank lines.
 * - `resembles` is the expected grade: certainly, possibly or unlike.
 * - `file: samples/2020/16.txt`, relative to tests/, replaces the input lines.
 *
 * Blank lines and lines that start with '#' are skipped.
 */
#ifndef SUPPORT_CASES_H
#define SUPPORT_CASES_H

#include "base/buffer.h"
#include "model/parameters.h"
#include "model/puzzle.h"

struct test_case {
    char *name; /* prefixed with the puzzle */
    struct puzzle puzzle;
    parameter_values params;
    char *parts[2];
    char *rejected_line;
    char *expected_message;
    char *expected_grade;
    struct buffer text;
};

typedef ARRAY(struct test_case) case_list;

/*
 * Appends to `cases` the cases of all files that match `pattern`, such as "2020/16" or "*". Exits
 * if no file matches or a file is malformed.
 */
void cases_read(case_list *cases, const char *pattern);
void cases_free(case_list *cases);

#endif
