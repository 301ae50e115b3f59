/* Reads and hashes the source files of a build. These functions block on disk I/O. */
#ifndef CATALOG_BUILD_HASH_H
#define CATALOG_BUILD_HASH_H

#include "base/string_map.h"
#include "config/config.h"
#include "pool/build.h"

/* The hasher caches file digests, because many builds share the same interpreter. */
struct build_hasher {
    const struct config *config;
    struct string_map digests; /* maps "FINGERPRINT PATH" to a `struct digest` */
};

void build_hasher_free(struct build_hasher *hasher);

/*
 * Hashes the files in `build->sources` and sets `build->digest`, or `build->error` on failure. A
 * plugin's bytes are kept in `build->image`, unless the plugin must be loaded from disk.
 *
 * A plugin's digest equals the output of sha256sum. A command's digest covers its command line, its
 * `options_key`, and the basename and content of each source file.
 */
void build_hasher_hash_build(struct build_hasher *hasher, struct build *build);

/*
 * Extends the digest of the described plugin `build` to cover the basename and content of each of
 * its private libraries. Sets `build->error` on failure.
 */
void build_hasher_hash_libraries(struct build_hasher *hasher, struct build *build);

#endif
