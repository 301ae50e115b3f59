/* Queries about solvers, their builds and their problems. */
#include "base/strings.h"
#include "store/query/query.h"

#include "store/query/columns.h"

struct cursor query_builds(struct db *db, struct puzzle filter)
{
    return query_with_filter(
        db,
        "WITH builds AS ("
        "  SELECT method, solver, year, day, build, params, min(started_at) AS first_run_at,"
        "   count(*) AS runs, sum(status = 'solved') AS solved,"
        "   lag(method) OVER by_age AS previous,"
        "   count(coalesce(part1, part2)) AS answered,"
        "   row_number() OVER by_age AS ordinal, count(*) OVER all_builds AS build_count"
        "  FROM runs JOIN methods ON methods.id = method WHERE " PUZZLE_FILTER
        " GROUP BY method, solver"
        "  WINDOW all_builds AS (PARTITION BY year, day, solver, params),"
        "   by_age AS (all_builds ORDER BY min(runs.id))),"
        " ranked_runs AS ("
        "  SELECT method, solver, status, solve_ns, count(*) OVER same_status AS total,"
        "   row_number() OVER (same_status ORDER BY solve_ns) AS rank"
        "  FROM runs WHERE status IN ('solved', 'partial') AND coalesce(part1, part2) NOT NULL"
        "  WINDOW same_status AS (PARTITION BY method, solver, status)),"
        " medians AS ("
        "  SELECT method, solver, coalesce(avg(solve_ns) FILTER (WHERE status = 'solved'),"
        "   avg(solve_ns)) AS median FROM ranked_runs"
        "  WHERE rank IN ((total + 1) / 2, total / 2 + 1) GROUP BY method, solver),"
        " time_ratios AS ("
        "  SELECT new.method, new.solver, total(new.solve_ns) / total(old.solve_ns) AS ratio"
        "  FROM runs new CROSS JOIN builds USING (method, solver)"
        "  CROSS JOIN runs old ON old.input = new.input AND old.method = previous AND old.stands"
        "  WHERE new.status IN ('solved', 'partial') AND old.status = new.status"
        "   AND (new.part1 || old.part1 NOT NULL OR new.part2 || old.part2 NOT NULL)"
        "  GROUP BY new.method, new.solver)"
        " SELECT year, day, solver, build, params, first_run_at, runs, solved, answered,"
        "  coalesce(median, -1), coalesce(round(100 * ratio), -1), ordinal, build_count,"
        "  method IN (SELECT method FROM solvers)"
        " FROM builds LEFT JOIN medians USING (method, solver)"
        " LEFT JOIN time_ratios USING (method, solver) ORDER BY year, day, solver, params, ordinal",
        filter);
}

bool cursor_read_build(struct cursor *cursor, struct build_row *row)
{
    struct column_reader reader;
    if (!cursor_step(cursor, &reader))
        return false;
    row->puzzle = column_read_puzzle(&reader);
    row->solver = column_read_text(&reader);
    row->build = column_read_text(&reader);
    row->params = column_read_text(&reader);
    row->first_run_at = column_read_text(&reader);
    row->run_count = column_read_int(&reader);
    row->solved_count = column_read_int(&reader);
    row->answered_count = column_read_int(&reader);
    row->median_ns = column_read_int(&reader);
    row->percent_of_previous = column_read_int(&reader);
    row->ordinal = column_read_int(&reader);
    row->build_count = column_read_int(&reader);
    row->current = column_read_int(&reader);
    return true;
}

struct cursor query_solvers(struct db *db, struct puzzle filter)
{
    return query_with_filter(
        db,
        "SELECT year, day, name, title, build, origin, params, parameters, timeout_ms, memory"
        " FROM (SELECT s.*, build, params FROM solvers s JOIN methods m ON m.id = method)"
        " WHERE " PUZZLE_FILTER " ORDER BY year, day, name",
        filter);
}

bool cursor_read_solver(struct cursor *cursor, struct solver_row *row)
{
    struct column_reader reader;
    if (!cursor_step(cursor, &reader))
        return false;
    row->puzzle = column_read_puzzle(&reader);
    row->name = column_read_text(&reader);
    row->title = column_read_text(&reader);
    row->build = column_read_text(&reader);
    row->origin = column_read_text(&reader);
    row->params = column_read_text(&reader);
    row->parameters = column_read_text(&reader);
    row->limits.timeout_ms = column_read_int(&reader);
    row->limits.memory_bytes = column_read_int(&reader);
    return true;
}

string_list query_warnings(struct db *db)
{
    string_list warnings = {0};
    sqlite3_stmt *row = db_query(db, "SELECT message FROM notices ORDER BY rowid", nullptr);
    while (db_step(db, row))
        ARRAY_PUSH(&warnings, string_copy(db_get_text(row, 0)));
    return warnings;
}

struct cursor query_problems(struct db *db)
{
    return (struct cursor){
        db, db_query(db, "SELECT origin, message FROM problems ORDER BY rowid", nullptr)};
}

bool cursor_read_problem(struct cursor *cursor, struct problem_row *row)
{
    struct column_reader reader;
    if (!cursor_step(cursor, &reader))
        return false;
    row->origin = column_read_text(&reader);
    row->message = column_read_text(&reader);
    return true;
}
