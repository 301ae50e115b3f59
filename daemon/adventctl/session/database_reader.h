/* Opens the database that the command line selects, for reading. */
#ifndef ADVENTCTL_SESSION_DATABASE_READER_H
#define ADVENTCTL_SESSION_DATABASE_READER_H

#include "adventctl/cli/options.h"
#include "adventctl/output/output.h"
#include "store/query/query.h"

struct database_reader {
    char *path;
    bool daemon_is_running; /* at the time that the database was opened */
    struct db db;
};

/*
 * Opens the database that --database or the config names. Returns an exit status. On failure, logs
 * an error and leaves `reader` with nothing to close.
 */
[[nodiscard]] int database_reader_open(struct database_reader *reader,
                                       const struct options *options);

/* Closes `reader` and returns an exit status. Logs an error if any query failed. */
[[nodiscard]] int database_reader_close(struct database_reader *reader);

/*
 * Opens the database, calls `print_contents` on a single snapshot, and closes the database. Returns
 * an exit status. `print_contents` must not flush `out`: a reader that blocked on a pager would
 * prevent the daemon from truncating its write-ahead log.
 */
[[nodiscard]] int database_reader_print(const struct options *options, struct output *out,
                                        void (*print_contents)(struct database_reader *reader,
                                                               const struct options *options,
                                                               struct output *out));

#endif
