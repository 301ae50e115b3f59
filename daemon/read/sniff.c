#include "read/sniff.h"

#include "base/memory.h"
#include "base/secrets.h"

#include <string.h>

/*
 * The site's error responses have one or two lines. An input that happens to contain one of their
 * phrases is longer.
 */
enum { MAX_ERROR_RESPONSE_LENGTH = 400 };

#define WEB_PAGE_MESSAGE                                                                           \
    "this is a web page (HTML), not an input; save the input itself as plain text"
#define ARCHIVE_MESSAGE "this is a compressed archive, not an input; unpack it first"
#define BYTES_AND_LENGTH(literal) literal, sizeof(literal) - 1

struct signature {
    const char *bytes;
    size_t length;
    const char *message;
};

static const struct signature binary_prefixes[] = {
    {BYTES_AND_LENGTH("\0GITCRYPT"),
     "this file is still encrypted by git-crypt; run git-crypt unlock"},
    {BYTES_AND_LENGTH("PK\3\4"), ARCHIVE_MESSAGE},
    {BYTES_AND_LENGTH("\x1F\x8B"), ARCHIVE_MESSAGE},
    {BYTES_AND_LENGTH("\x28\xB5\x2F\xFD"), ARCHIVE_MESSAGE},
    {BYTES_AND_LENGTH("\3757zXZ"), ARCHIVE_MESSAGE},
    {BYTES_AND_LENGTH("BZh"), ARCHIVE_MESSAGE},
};

static const struct signature text_prefixes[] = {
    {BYTES_AND_LENGTH("<!doctype html"), WEB_PAGE_MESSAGE},
    {BYTES_AND_LENGTH("<html"), WEB_PAGE_MESSAGE},
    {BYTES_AND_LENGTH("<head"), WEB_PAGE_MESSAGE},
    {BYTES_AND_LENGTH("<body"), WEB_PAGE_MESSAGE},
    {BYTES_AND_LENGTH("<meta "), WEB_PAGE_MESSAGE},
    {BYTES_AND_LENGTH("<pre"), WEB_PAGE_MESSAGE},
    {BYTES_AND_LENGTH("<!-- "), WEB_PAGE_MESSAGE}, /* browsers record the source URL in a comment */
    {BYTES_AND_LENGTH("version https://git-lfs"),
     "this is a Git LFS pointer, not the input; fetch the file with git lfs pull"},
    {BYTES_AND_LENGTH("{\\rtf"), "this is rich text (RTF); save the input as plain text"},
};

static const struct signature error_response_phrases[] = {
    {BYTES_AND_LENGTH("please log in"),
     "this is the site's log-in notice, not an input; log in and download it again"},
    {BYTES_AND_LENGTH("before it unlocks"),
     "the site replied that this puzzle is not unlocked yet; download it again once it is"},
    {BYTES_AND_LENGTH("404 not found"),
     "this is a 404 reply, not an input; check the year and day, and download it again"},
    {BYTES_AND_LENGTH("404: not found"),
     "this is a 404 reply, not an input; check the address, and download it again"},
    {BYTES_AND_LENGTH("400 bad request"),
     "this is a 400 reply, not an input; log in again and repeat the download"},
    {BYTES_AND_LENGTH("internal server error"),
     "this is a server error reply, not an input; log in again and repeat the download"},
};

const char *sniff_binary_format(const char *bytes, size_t length)
{
    for (const struct signature *signature = binary_prefixes;
         signature < binary_prefixes + LENGTH(binary_prefixes); signature++)
        if (length >= signature->length && memcmp(bytes, signature->bytes, signature->length) == 0)
            return signature->message;
    return nullptr;
}

const char *sniff_text_format(const char *text, size_t length)
{
    if (secrets_contain_token(text))
        return "this file contains a login token, so it is not an input and its text is not stored";
    const char *start = text + strspn(text, " \t\n");
    for (size_t i = 0; i < LENGTH(text_prefixes); i++)
        if (strncasecmp(start, text_prefixes[i].bytes, text_prefixes[i].length) == 0)
            return text_prefixes[i].message;
    for (size_t i = 0; length <= MAX_ERROR_RESPONSE_LENGTH && i < LENGTH(error_response_phrases);
         i++)
        if (strcasestr(start, error_response_phrases[i].bytes))
            return error_response_phrases[i].message;
    return nullptr;
}
