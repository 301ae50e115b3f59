/* Stores the daemon's state: its start, its solvers and its identification settings. */
#include "base/strings.h"
#include "store/apply/apply.h"

#include "base/utf8.h"
#include "store/schema.h"

#include <inttypes.h>
#include <jansson.h>

/* Sets `name` to `value` in the key-value table `facts`. Returns whether the value changed. */
static bool set_fact(struct db *db, const char *name, const char *value)
{
    return db_execute(db,
                      "INSERT INTO facts VALUES (?1, ?2)"
                      " ON CONFLICT DO UPDATE SET value = ?2 WHERE value != ?2",
                      DB_VALUES(DB_TEXT(name), DB_TEXT(value))) > 0;
}

static void mark_all_for_recheck(struct db *db, struct post_commit_work *work)
{
    work->needs_rescan |=
        db_execute(db, "UPDATE files SET recheck = 1 WHERE present OR input NOT NULL", nullptr) > 0;
}

void apply_start(struct db *db, const struct digest *program_digest, struct post_commit_work *work)
{
    db_execute(db,
               "UPDATE runs SET stands = 0, status = 'interrupted',"
               " message = 'the daemon ended during this run'"
               " WHERE " CURRENT_WITHOUT_RESULT " AND status = 'running'",
               nullptr);
    if (set_fact(db, "program", program_digest->hex))
        mark_all_for_recheck(db, work);
}

void apply_activity(struct db *db, struct activity activity)
{
    AUTO_FREE char *unread_count = string_format("%zu", activity.unread_count);
    set_fact(db, "unread", unread_count);
    set_fact(db, "rescan_cause", activity.rescan_cause ? activity.rescan_cause : "");
}

/* Serializes the settings of `config` that affect identification. The caller frees the result. */
static char *format_identification_rules(const struct config *config)
{
    struct buffer rules = {0};
    buffer_append_format(&rules, "year %u, max_input %" PRId64, config->year, config->max_input);
    for (size_t i = 0; i < config->ignore.count; i++)
        buffer_append_format(&rules, "\nignore %s", config->ignore.items[i]);
    for (size_t i = 0; i < config->inputs.count; i++)
        buffer_append_format(&rules, "\ninputs %s", config->inputs.items[i].text);
    return buffer_detach(&rules);
}

/*
 * Marks the files that a change of the inbox, the rules or the recognizers may affect. The column
 * `recognized` holds `depends_on_recognizers`.
 */
static void mark_affected_for_recheck(struct db *db, const struct catalog *catalog,
                                      struct post_commit_work *work)
{
    AUTO_FREE char *inbox = utf8_escape_string(catalog->config->inbox, ESCAPE_INVALID);
    AUTO_FREE char *rules = format_identification_rules(catalog->config);
    bool inbox_changed = set_fact(db, "inbox", inbox);
    if (set_fact(db, "rules", rules) || inbox_changed)
        mark_all_for_recheck(db, work);
    if (set_fact(db, "recognizers", catalog->identification_digest.hex))
        work->needs_rescan |=
            db_execute(db, "UPDATE files SET recheck = 1 WHERE recognized", nullptr) > 0;
}

int64_t apply_solver_variant(struct db *db, const struct solver *solver)
{
    const struct build *build = solver->build;
    const struct db_value *values =
        DB_VALUES(DB_INT(build->puzzle.year), DB_INT(build->puzzle.day), DB_TEXT(build->digest.hex),
                  DB_TEXT(solver->params_json));
    int64_t id = db_query_scalar(
        db, "SELECT id FROM methods WHERE (year, day, build, params) = (?1, ?2, ?3, ?4)", values);
    if (id)
        return id;
    db_execute(db, "INSERT INTO methods (year, day, build, params) VALUES (?1, ?2, ?3, ?4)",
               values);
    return sqlite3_last_insert_rowid(db->handle);
}

/* Returns the parameter declarations of `build` as JSON. The caller frees the result. */
static char *format_parameters_json(const struct build *build)
{
    json_t *array = json_array();
    for (size_t i = 0; i < build->params.count; i++) {
        const struct build_param *param = &build->params.items[i];
        json_array_append_new(array, json_pack("{s:s, s:I, s:I, s:I, s:s?}", "name", param->name,
                                               "default", (json_int_t)param->default_value, "min",
                                               (json_int_t)param->min, "max",
                                               (json_int_t)param->max, "help", param->help));
    }
    char *json = check_allocation(json_dumps(array, JSON_COMPACT));
    json_decref(array);
    return json;
}

static void insert_solver(struct db *db, const struct solver *solver)
{
    const struct build *build = solver->build;
    AUTO_FREE char *origin = utf8_escape_string(build->origin, ESCAPE_INVALID);
    AUTO_FREE char *parameters = format_parameters_json(build);
    db_execute(db,
               "INSERT INTO solvers VALUES (?1, ?2, ?3, ?4, ?5, redact_tokens(?6), ?7, ?8, ?9,"
               " ?10, ?11, NULL)",
               DB_VALUES(DB_INT(build->puzzle.year), DB_INT(build->puzzle.day),
                         DB_TEXT(solver->name), DB_INT(apply_solver_variant(db, solver)),
                         DB_TEXT(build->title), DB_TEXT(origin), DB_TEXT(parameters),
                         DB_INT_OR_NULL(solver->limits.timeout_ms),
                         DB_INT_OR_NULL(solver->limits.memory_bytes), DB_INT(build->bundled),
                         DB_INT(MAX(build->part_count, puzzle_get_part_count(build->puzzle)))));
}

/*
 * If `solver` has switched variants, gives its new variant the next activation order (the column
 * `turn`). Returns whether it has switched to a variant that was active before.
 */
static bool activate_variant(struct db *db, const struct solver *solver)
{
    const struct db_value *values =
        DB_VALUES(DB_INT(apply_solver_variant(db, solver)), DB_TEXT(solver->name));
    if (db_query_scalar(db, "SELECT 1 FROM solvers WHERE (method, name) = (?1, ?2)", values))
        return false;
    bool was_active = db_query_scalar(db, "SELECT turn FROM methods WHERE id = ?1", values);
    db_execute(db,
               "UPDATE methods SET turn = (SELECT ifnull(max(turn), 0) + 1 FROM methods)"
               " WHERE id = ?1",
               values);
    return was_active;
}

static void replace_solvers(struct db *db, const struct catalog *catalog, bool *reverted)
{
    for (size_t i = 0; reverted && i < catalog->solvers.count; i++)
        reverted[i] = activate_variant(db, &catalog->solvers.items[i]);
    db_execute_script(db, "DELETE FROM solvers");
    for (size_t i = 0; i < catalog->solvers.count; i++)
        insert_solver(db, &catalog->solvers.items[i]);
    /* A title belongs to the puzzle, so a solver that has none inherits it from another solver. */
    db_execute(db,
               "UPDATE solvers SET title = (SELECT min(title) FROM solvers other"
               " WHERE (other.year, other.day) = (solvers.year, solvers.day)) WHERE title IS NULL",
               nullptr);
    db_execute(db,
               "UPDATE solvers SET reference = (SELECT method FROM bundled_methods b"
               " WHERE b.peer = solvers.method) WHERE NOT bundled",
               nullptr);
}

static void store_config_path(struct db *db, const struct config *config)
{
    AUTO_FREE char *file = utf8_escape_string(config->file ? config->file : "", ESCAPE_PATH);
    set_fact(db, "config", file);
}

void apply_catalog(struct db *db, const struct catalog *catalog, bool *reverted,
                   struct post_commit_work *work)
{
    replace_solvers(db, catalog, reverted);
    store_config_path(db, catalog->config);
    db_execute_script(db, "DELETE FROM problems");
    for (size_t i = 0; i < catalog->problems.count; i++)
        db_execute(db, "INSERT INTO problems VALUES (redact_tokens(?1), redact_tokens(?2))",
                   DB_VALUES(DB_TEXT(catalog->problems.items[i].origin),
                             DB_TEXT(catalog->problems.items[i].message)));
    db_execute_script(db, "DELETE FROM notices");
    for (size_t i = 0; i < catalog->warnings.count; i++)
        db_execute(db, "INSERT INTO notices VALUES (redact_tokens(?1))",
                   DB_VALUES(DB_TEXT(catalog->warnings.items[i])));
    db_execute(db, "UPDATE runs SET stands = 0 WHERE " FAILED_UNDER_OTHER_LIMITS, nullptr);
    work->has_pending_runs = true;
    mark_affected_for_recheck(db, catalog, work);
}
