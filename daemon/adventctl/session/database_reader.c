#include "adventctl/session/database_reader.h"

#include "base/exit.h"
#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"
#include "store/open.h"

/*
 * Returns the allocated database path, or logs an error and returns nullptr. With --database, no
 * config is loaded.
 */
static char *resolve_database_path(const struct options *options)
{
    if (options->values[OPTION_DATABASE])
        return path_make_absolute(options->values[OPTION_DATABASE]);
    struct config *config = options_load_config(options);
    char *path = config ? string_copy(config->database) : nullptr;
    if (config && !path)
        options_report_usage_error(
            options, "HOME is not set, so specify the database with --database or --config");
    config_release(config);
    return path;
}

int database_reader_open(struct database_reader *reader, const struct options *options)
{
    *reader = (struct database_reader){.path = resolve_database_path(options)};
    if (!reader->path)
        return EXIT_USAGE;
    reader->daemon_is_running = store_is_locked(reader->path);
    AUTO_FREE char *error_message = options->values[OPTION_FOLLOW]
                                        ? store_open_reader(&reader->db, reader->path)
                                        : store_open_any_release(&reader->db, reader->path);
    if (!error_message)
        return EXIT_SUCCESS;
    log_write(LOG_ERR, "%s", error_message);
    free(reader->path);
    return EXIT_FAILURE;
}

int database_reader_close(struct database_reader *reader)
{
    int status = reader->db.error ? EXIT_FAILURE : EXIT_SUCCESS;
    if (reader->db.error)
        log_write(LOG_ERR, "cannot read the database %s: %s", reader->path, reader->db.error);
    db_close(&reader->db);
    free(reader->path);
    return status;
}

int database_reader_print(const struct options *options, struct output *out,
                          void (*print_contents)(struct database_reader *reader,
                                                 const struct options *options, struct output *out))
{
    struct database_reader reader;
    int status = database_reader_open(&reader, options);
    if (status != EXIT_SUCCESS)
        return status;
    query_begin_snapshot(&reader.db);
    print_contents(&reader, options, out);
    if (reader.db.error) /* Discard partial output, which would look complete. */
        buffer_free(&out->pending);
    return database_reader_close(&reader);
}
