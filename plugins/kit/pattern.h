/*
 * Patterns that match lines of text.
 *
 *     %d      an integer, with an optional '-'
 *     %w      one or more letters
 *     %c      any one character except a newline
 *     %[set]  one or more characters of a set, as in alphabet.h; ']' may be its first character
 *     %*      the rest of the line, which may be empty
 *
 * Fields are greedy and never backtrack. A '\n' also matches the spaces and tabs before the
 * newline. Any other character is a literal.
 *
 * The text must end with '\n', followed by ADVENTD_TEXT_PADDING zero bytes.
 */
#ifndef KIT_PATTERN_H
#define KIT_PATTERN_H

/* Returns whether `pattern` matches a prefix of the text at `cursor`. */
bool kit_match_prefix(const char *cursor, const char *pattern);

/* Returns whether all of `line` matches one of `patterns`, which are separated by '\n'. */
bool kit_match_line(const char *line, const char *patterns);

/* Returns whether `pattern` matches anywhere in `text`. A literal prefix speeds up the search. */
bool kit_contains_match(const char *text, const char *pattern);

#endif
