/* Restricts access to the inbox and the database when they are in the user's data directory. */
#ifndef ADVENTD_PERMISSIONS_H
#define ADVENTD_PERMISSIONS_H

#include <sys/types.h>

/* Returns the mode with which to create the missing directories of the path `inbox`. */
mode_t permissions_get_inbox_mode(const char *inbox);

/*
 * If `database` is in the user's data directory, creates the file with mode 0600 and its missing
 * directories with mode 0700, and changes any existing world-readable database file to mode 0600. A
 * failure to create the file is left for store_open() to report.
 */
void permissions_protect_database(const char *database);

#endif
