#include "base/secrets.h"

#include "base/memory.h"

#include <fnmatch.h>
#include <string.h>

/* A token is hexadecimal, and starts with the encoding of "Salted__". */
static const char token_prefix[] = "53616c7465645f5f";
static const char replacement[] = "[login token]";
static_assert(sizeof replacement <= sizeof token_prefix, "redaction does not lengthen a text");

/* docs/commands.md lists these names. The short ones match only between underscores. */
static const char secret_name_pattern[] =
    "@(*@(SESSION|TOKEN|SECRET|COOKIE|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|APIKEY)*"
    "|?(*_)@(KEY|PASS|AUTH)?(_*))";

/* Returns the start of the first token in `text`, or nullptr. */
static const char *find_token(const char *text)
{
    /* The prefix's leading digits have no case, and strstr() is far faster than strcasestr(). */
    for (; (text = strstr(text, "53616")); text++)
        if (strncasecmp(text, token_prefix, strlen(token_prefix)) == 0)
            return text;
    return nullptr;
}

bool secrets_contain_token(const char *text)
{
    return find_token(text) != nullptr;
}

char *secrets_redact_tokens(char *text)
{
    if (!text)
        return nullptr;
    char *output = text;
    const char *input = text;
    for (const char *token; (token = find_token(input));) {
        size_t kept_length = (size_t)(token - input);
        memmove(output, input, kept_length);
        input = token + strspn(token, "0123456789abcdefABCDEF");
        output = mempcpy(output + kept_length, replacement, strlen(replacement));
    }
    memmove(output, input, strlen(input) + 1);
    return text;
}

/* `variable` has the form NAME=VALUE. */
static bool is_secret_variable(const char *variable)
{
    AUTO_FREE char *name = check_allocation(strndup(variable, strcspn(variable, "=")));
    bool has_secret_name = fnmatch(secret_name_pattern, name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
    return has_secret_name || secrets_contain_token(variable);
}

char **secrets_filter_environment(char *const *environment)
{
    ARRAY(char *) kept = {};
    for (; *environment; environment++)
        if (!is_secret_variable(*environment))
            ARRAY_PUSH(&kept, *environment);
    ARRAY_PUSH(&kept, nullptr);
    return kept.items;
}
