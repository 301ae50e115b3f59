#include "adventd/check.h"

#include "base/exit.h"
#include "base/log.h"
#include "base/strings.h"
#include "runner/runtime.h"
#include "store/open.h"
#include "store/query/query.h"

/*
 * Returns the problems that the daemon recorded in `database`, or an empty list if the database
 * cannot be read.
 */
static problem_list read_recorded_problems(const char *database)
{
    problem_list recorded = {0};
    struct db db;
    AUTO_FREE char *error = store_open_any_release(&db, database);
    if (error)
        return recorded;
    struct cursor rows = query_problems(&db);
    for (struct problem_row row; cursor_read_problem(&rows, &row);)
        ARRAY_PUSH(&recorded, (struct problem){string_copy(row.origin), string_copy(row.message)});
    db_close(&db);
    return recorded;
}

static int check_catalog(const struct catalog *catalog, bool for_reload)
{
    const struct config *config = catalog->config;
    [[gnu::cleanup(problem_list_free)]] problem_list recorded =
        for_reload ? read_recorded_problems(config->database) : (problem_list){0};
    catalog_log_warnings(catalog, nullptr);
    bool has_new_problems = catalog_log_new_problems(catalog, &recorded);
    if (!has_new_problems)
        log_write(LOG_INFO, "the config %s: %zu solvers, inbox %s, database %s",
                  catalog->problems.count > 0 ? "has no new errors" : "is valid",
                  catalog->solvers.count, config->inbox, config->database);
    return has_new_problems ? EXIT_USAGE : EXIT_SUCCESS;
}

int check_config(struct config *config, bool for_reload)
{
    struct runtime runtime;
    if (!runtime_open(&runtime, config))
        return EXIT_FAILURE;
    int status = check_catalog(runtime.catalog, for_reload);
    runtime_close(&runtime);
    return status;
}
