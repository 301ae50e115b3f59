/* Recognizes credentials, so that they reach neither solvers nor the database nor the log. */
#ifndef BASE_SECRETS_H
#define BASE_SECRETS_H

/* Returns whether `text` contains a login token of the puzzle site, in either letter case. */
bool secrets_contain_token(const char *text);

/*
 * Replaces each login token in `text` with "[login token]", in place. Returns `text`, which may be
 * nullptr.
 */
char *secrets_redact_tokens(char *text);

/*
 * Returns a null-terminated copy of `environment` without the variables whose name suggests a
 * secret or whose value contains a login token. The caller frees the array, but not its strings.
 */
char **secrets_filter_environment(char *const *environment);

#endif
