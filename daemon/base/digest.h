/* SHA-256 digests in lowercase hexadecimal, as sha256sum prints them. */
#ifndef BASE_DIGEST_H
#define BASE_DIGEST_H

#include <nettle/sha2.h>
#include <stddef.h>

struct digest {
    char hex[2 * SHA256_DIGEST_SIZE + 1]; /* the empty string if there is no digest */
};

struct digest digest_compute(const void *bytes, size_t length);

/* Finalizes `context` and returns the digest of the data that was hashed. */
struct digest digest_finish(struct sha256_ctx *context);

/* Finalizes `context` and writes the binary digest to `bytes`. */
void digest_finish_bytes(struct sha256_ctx *context, uint8_t bytes[SHA256_DIGEST_SIZE]);

#endif
