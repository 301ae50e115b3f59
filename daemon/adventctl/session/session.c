#include "adventctl/session/session.h"

#include "adventctl/cli/command.h"
#include "adventctl/cli/selection.h"
#include "base/exit.h"
#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"
#include "catalog/load.h"
#include "system/install_paths.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

struct load_waiter {
    void (*on_loaded)(void *context);
    void *context;
};

struct bundled_catalog {
    const struct session *session;
    struct puzzle puzzle;
    bool is_loading;
    struct catalog *catalog; /* contains only this day's plugin; nullptr if none is bundled */
    ARRAY(struct load_waiter) waiters;
};

/* Logs nothing for SOLVERS_USER commands, which report load problems themselves. */
static void log_load_problems(const struct session *session)
{
    const problem_list *problems = &session->runtime.catalog->problems;
    for (size_t i = 0; session->options->command->solvers != SOLVERS_USER && i < problems->count;
         i++)
        if (options_include_solver(session->options, problems->items[i].solver_name) ||
            problems->items[i].in_config)
            log_write(LOG_WARNING, "%s", problems->items[i].message);
}

int session_try_open(struct session *session, const struct options *options, char **error_message)
{
    struct config *config = selection_load_config(options, error_message);
    if (!config)
        return EXIT_USAGE;
    *session = (struct session){.options = options};
    bool started = runtime_open(&session->runtime, config);
    config_release(config);
    if (!started)
        return EXIT_FAILURE;

    const struct catalog *catalog = session->runtime.catalog;
    for (size_t i = 0; i < catalog->solvers.count; i++)
        if (options_include_solver(options, catalog->solvers.items[i].name))
            ARRAY_PUSH(&session->solvers, &catalog->solvers.items[i]);
    if ((*error_message = selection_describe_missing(catalog, options))) {
        session_close(session);
        return EXIT_USAGE;
    }
    log_load_problems(session);
    return EXIT_SUCCESS;
}

int session_open(struct session *session, const struct options *options)
{
    AUTO_FREE char *error_message = nullptr;
    int status = session_try_open(session, options, &error_message);
    for (char *remaining = error_message, *line; (line = strsep(&remaining, "\n"));)
        log_write(LOG_ERR, "%s", line);
    return status;
}

void session_close(struct session *session)
{
    session->is_closing = true;
    runtime_close(&session->runtime);
    for (size_t i = 0; i < session->bundled.count; i++) {
        catalog_release(session->bundled.items[i]->catalog);
        free(session->bundled.items[i]->waiters.items);
        free(session->bundled.items[i]);
    }
    free(session->bundled.items);
    free(session->solvers.items);
}

struct puzzle session_infer_puzzle(const struct session *session, struct puzzle filter)
{
    struct puzzle common = filter;
    size_t match_count = 0;
    for (size_t i = 0; i < session->solvers.count; i++) {
        struct puzzle solver_puzzle = session->solvers.items[i]->build->puzzle;
        if (!puzzle_matches_filter(solver_puzzle, filter))
            continue;
        common = match_count++ == 0
                     ? solver_puzzle
                     : (struct puzzle){solver_puzzle.year == common.year ? solver_puzzle.year : 0,
                                       solver_puzzle.day == common.day ? solver_puzzle.day : 0};
    }
    return common;
}

struct hints session_get_hints(const struct session *session, const char *path)
{
    const struct config *config = session->runtime.catalog->config;
    AUTO_FREE char *absolute_path = path ? path_make_absolute(path) : nullptr;
    struct hints hints = absolute_path ? hints_parse_path(absolute_path, 0) : (struct hints){0};
    const char *relative_path =
        absolute_path && config->inbox ? path_get_relative(absolute_path, config->inbox) : nullptr;
    struct puzzle matched_puzzle;
    if (relative_path && input_patterns_match(&config->inputs, relative_path, &matched_puzzle))
        hints_override(&hints, matched_puzzle);

    hints_override(&hints, session->options->puzzle);
    hints.explicit_puzzle = session_infer_puzzle(session, hints.explicit_puzzle);
    if (!hints.explicit_puzzle.year)
        hints.explicit_puzzle.year = config->year;
    return hints;
}

#define PLUGIN_NAME_FORMAT "y%ud%02u.so"

/* An inaccessible plugin counts as present, so that the attempt to load it reports the error. */
bool has_bundled_solver(struct puzzle puzzle)
{
    AUTO_FREE char *path = install_paths_get_plugin_directory();
    string_assign(&path, string_format("%s/" PLUGIN_NAME_FORMAT, path, puzzle.year, puzzle.day));
    return access(path, F_OK) == 0 || errno != ENOENT;
}

static struct bundled_catalog *find_bundled_catalog(const struct session *session,
                                                    struct puzzle puzzle)
{
    for (size_t i = 0; i < session->bundled.count; i++)
        if (puzzle_is_equal(session->bundled.items[i]->puzzle, puzzle))
            return session->bundled.items[i];
    return nullptr;
}

static void on_bundled_catalog_loaded(void *context, struct catalog *catalog)
{
    struct bundled_catalog *bundled = context;
    bundled->catalog = catalog;
    bundled->is_loading = false;
    for (size_t i = 0; i < catalog->problems.count && !bundled->session->is_closing; i++)
        log_write(LOG_WARNING, "%s", catalog->problems.items[i].message);
    for (size_t i = 0; i < bundled->waiters.count; i++)
        bundled->waiters.items[i].on_loaded(bundled->waiters.items[i].context);
}

static struct bundled_catalog *start_bundled_catalog_load(struct session *session,
                                                          struct puzzle puzzle)
{
    struct bundled_catalog *bundled = NEW(struct bundled_catalog);
    *bundled = (struct bundled_catalog){session, puzzle, .is_loading = has_bundled_solver(puzzle)};
    ARRAY_PUSH(&session->bundled, bundled);
    if (!bundled->is_loading)
        return bundled;
    AUTO_FREE char *name = string_format(PLUGIN_NAME_FORMAT, puzzle.year, puzzle.day);
    struct config *config = config_create_default();
    config->limits = session->runtime.catalog->config->limits;
    solver_entries_use_plugin(&config->solvers, name);
    catalog_load_inline(session->runtime.pool, config, on_bundled_catalog_loaded, bundled);
    config_release(config);
    return bundled;
}

void session_load_bundled_solver(struct session *session, struct puzzle puzzle,
                                 void (*on_loaded)(void *context), void *context)
{
    struct bundled_catalog *bundled = find_bundled_catalog(session, puzzle);
    if (!bundled)
        bundled = start_bundled_catalog_load(session, puzzle);
    if (bundled->is_loading)
        ARRAY_PUSH(&bundled->waiters, (struct load_waiter){on_loaded, context});
    else
        on_loaded(context);
}

/* Returns the loaded catalog of the bundled solver for `puzzle`, or nullptr. */
static const struct catalog *get_bundled_catalog(const struct session *session,
                                                 struct puzzle puzzle)
{
    const struct bundled_catalog *bundled = find_bundled_catalog(session, puzzle);
    return bundled ? bundled->catalog : nullptr;
}

const struct solver *session_find_next_solver(const struct session *session, struct puzzle puzzle,
                                              const struct solver *previous)
{
    const struct catalog *catalog = selection_is_explicit(session->options)
                                        ? session->runtime.catalog
                                        : get_bundled_catalog(session, puzzle);
    if (!catalog)
        return nullptr;
    const struct solver *solver = catalog_find_next_solver(catalog, puzzle, previous);
    while (solver && !options_include_solver(session->options, solver->name))
        solver = catalog_find_next_solver(catalog, puzzle, solver);
    return solver;
}

bool session_get_reference_solver(const struct session *session, const struct solver *user_solver,
                                  struct solver *reference)
{
    const struct catalog *catalog = get_bundled_catalog(session, user_solver->build->puzzle);
    const struct solver *bundled =
        catalog ? catalog_find_next_solver(catalog, user_solver->build->puzzle, nullptr) : nullptr;
    *reference = bundled ? solver_copy(bundled) : (struct solver){0};
    const struct parameter_value *invalid_parameter;
    AUTO_FREE char *error_message =
        bundled ? solver_set_params(reference, &user_solver->params, &invalid_parameter) : nullptr;
    return bundled && !error_message;
}

char *session_describe_missing_solver(const struct session *session, struct puzzle puzzle)
{
    if (session->options->command->solvers == SOLVERS_USER)
        return string_format("you have no solver for %u day %u", puzzle.year, puzzle.day);
    if (!selection_is_explicit(session->options))
        return string_format(
            "no solver for %u day %u is bundled; specify your own with --plugin or --solver",
            puzzle.year, puzzle.day);
    const struct solver *solver = session->solvers.items[0];
    struct puzzle solver_puzzle = session_infer_puzzle(session, (struct puzzle){0});
    if (!puzzle_is_valid(solver_puzzle))
        return string_format("%s does not solve %u day %u; 'adventctl solvers' lists its puzzles",
                             solver->name, puzzle.year, puzzle.day);
    return string_format("%s solves %u day %u, not %u day %u; to run it anyway, pass --puzzle "
                         "%u/%u",
                         solver->name, solver_puzzle.year, solver_puzzle.day, puzzle.year,
                         puzzle.day, solver_puzzle.year, solver_puzzle.day);
}
