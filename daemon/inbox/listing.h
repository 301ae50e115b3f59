/* Lists the input files that a daemon would record, for programs that run without the daemon. */
#ifndef INBOX_LISTING_H
#define INBOX_LISTING_H

#include "base/strings.h"
#include "config/config.h"

struct listing {
    string_list files;       /* relative to the inbox; includes symlinks to files */
    string_list directories; /* the absolute paths of the visited directories */
    int error;               /* an errno value if the inbox could not be opened, or 0 */
};

/* Lists `config->inbox` recursively, blocking on disk I/O. The caller calls listing_free(). */
struct listing listing_read_inbox(const struct config *config);
void listing_free(struct listing *listing);

#endif
