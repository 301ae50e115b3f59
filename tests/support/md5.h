/* Nettle's MD5, as the reference for testing the kit's implementation. */
#ifndef SUPPORT_MD5_H
#define SUPPORT_MD5_H

#include "base/memory.h"
#include "support/random.h"

struct hex_digest {
    char digits[33];
};

/* Returns the MD5 digest of the printf-formatted text. */
PRINTF_LIKE(1, 2) struct hex_digest compute_md5(const char *format, ...);

enum { KEY_SIZE = 160 };

/*
 * Fills `key` with random lowercase letters. Half of the keys are short, and the others have a
 * length near the end of the first or second MD5 block.
 */
void generate_random_key(struct random *random, char key[KEY_SIZE]);

#endif
