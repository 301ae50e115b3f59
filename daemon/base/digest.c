#include "base/digest.h"

#include <nettle/base16.h>
#include <nettle/version.h>

struct digest digest_compute(const void *bytes, size_t length)
{
    struct sha256_ctx context;
    sha256_init(&context);
    if (length > 0)
        sha256_update(&context, length, bytes);
    return digest_finish(&context);
}

void digest_finish_bytes(struct sha256_ctx *context, uint8_t bytes[SHA256_DIGEST_SIZE])
{
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(context, bytes);
#else
    sha256_digest(context, SHA256_DIGEST_SIZE, bytes);
#endif
}

struct digest digest_finish(struct sha256_ctx *context)
{
    uint8_t bytes[SHA256_DIGEST_SIZE];
    struct digest digest = {0};
    digest_finish_bytes(context, bytes);
    base16_encode_update(digest.hex, sizeof bytes, bytes);
    return digest;
}
