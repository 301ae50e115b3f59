/* Detects path tokens whose digits do not refer to a puzzle: dates, hashes and UUIDs. */
#ifndef IDENTIFY_IGNORED_TOKENS_H
#define IDENTIFY_IGNORED_TOKENS_H

/* Returns the end of the ignored token at `start`, which points into `path`, or nullptr if none. */
const char *ignored_token_find_end(const char *path, const char *start);

#endif
