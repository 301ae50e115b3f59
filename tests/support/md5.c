#include "support/md5.h"

#include "support/test.h"

#include <nettle/base16.h>
#include <nettle/md5.h>
#include <nettle/version.h>
#include <stdio.h>

struct hex_digest compute_md5(const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_true(length < sizeof text);

    struct md5_ctx hash;
    uint8_t bytes[MD5_DIGEST_SIZE];
    md5_init(&hash);
    md5_update(&hash, length, (const uint8_t *)text);
#if NETTLE_VERSION_MAJOR >= 4
    md5_digest(&hash, bytes);
#else
    md5_digest(&hash, sizeof bytes, bytes);
#endif
    struct hex_digest digest = {0};
    base16_encode_update(digest.digits, sizeof bytes, bytes);
    return digest;
}

void generate_random_key(struct random *random, char key[KEY_SIZE])
{
    int length = random_next_bool(random, 50)
                     ? random_next_int(random, 1, 20)
                     : random_next_int(random, 48, 68) + 64 * random_next_int(random, 0, 1);
    for (int i = 0; i < length; i++)
        key[i] = (char)random_next_int(random, 'a', 'z');
    key[length] = '\0';
}
