#include "adventctl/report/years.h"

#include "adventctl/report/columns.h"
#include "adventctl/report/entry.h"
#include "base/strings.h"

#include <string.h>

/* The state of a pass over the answer rows. The rows of each file are consecutive. */
struct aggregation {
    year_list years;
    struct day *day;
    char *file;
    bool present;
    enum severity best_severity;
};

static struct solver_summary *find_or_add_summary(struct day *day, const char *name)
{
    for (size_t i = 0; i < day->solvers.count; i++)
        if (strcmp(day->solvers.items[i].solver, name) == 0)
            return &day->solvers.items[i];
    ARRAY_PUSH(&day->solvers,
               (struct solver_summary){string_copy(name), .score = day_score_create()});
    return &day->solvers.items[day->solvers.count - 1];
}

/* A solved row of a bundled solver counts as right if the file has no known answer. */
static void add_row_to_summary(struct solver_summary *summary, struct run_row row)
{
    struct label label = entry_get_label(&row);
    bool is_unverified = row.status == STATUS_SOLVED && !row.verdict;
    if (is_unverified && row.bundled)
        row.verdict = VERDICT_RIGHT;
    else if (is_unverified)
        label = test_result_get_label(TEST_UNVERIFIED, row.status);
    if (day_score_add(&summary->score, &row))
        summary->label = label;
}

/*
 * Merges the current file's severity into its day. An unsuccessful file is ignored once it has been
 * deleted.
 */
static void end_file(struct aggregation *state)
{
    if (state->file && (state->present || state->best_severity == SEVERITY_SUCCESS))
        state->day->severity = MAX(state->day->severity, state->best_severity);
    string_assign(&state->file, nullptr);
}

static void begin_file(struct aggregation *state, const struct run_row *row)
{
    year_list *years = &state->years;
    if (years->count == 0 || years->items[years->count - 1]->number != row->puzzle.year) {
        ARRAY_PUSH(years, NEW(struct year));
        years->items[years->count - 1]->number = row->puzzle.year;
    }
    struct year *year = years->items[years->count - 1];
    state->day = &year->days[row->puzzle.day];
    year->days_with_files += state->day->file_count++ == 0;
    year->last_day = MAX(puzzle_get_last_day(year->number), row->puzzle.day);
    state->file = string_copy(row->file);
    state->present = row->present;
    state->best_severity = SEVERITY_ERROR;
}

static void aggregate_row(struct aggregation *state, const struct run_row *row)
{
    if (!state->file || strcmp(state->file, row->file) != 0) {
        end_file(state);
        begin_file(state, row);
    }
    struct day *day = state->day;
    enum severity severity = entry_get_label(row).severity;
    state->best_severity = MIN(state->best_severity, severity);
    if (!day->title)
        day->title = string_copy(row->title);
    if (row->solver && (row->present || severity == SEVERITY_SUCCESS))
        add_row_to_summary(find_or_add_summary(day, entry_get_solver_name(row)), *row);
    entry_add(&day->entries, row);
}

static void mark_disagreements(const year_list *years, struct cursor rows)
{
    for (struct disagreement_row row; cursor_read_disagreement(&rows, &row);)
        for (size_t i = 0; i < years->count; i++)
            if (years->items[i]->number == row.puzzle.year && puzzle_is_valid(row.puzzle))
                years->items[i]->days[row.puzzle.day].has_disagreement = true;
}

year_list years_query(struct db *db, struct puzzle filter)
{
    struct aggregation state = {0};
    struct cursor rows = query_answers(db, filter);
    for (struct run_row row; cursor_read_run(&rows, &row);)
        if (puzzle_is_valid(row.puzzle))
            aggregate_row(&state, &row);
    end_file(&state);
    mark_disagreements(&state.years, query_unresolved_disagreements(db, filter));

    year_list newest_first = {0};
    for (size_t i = state.years.count; i-- > 0;) {
        columns_arrange(state.years.items[i]);
        ARRAY_PUSH(&newest_first, state.years.items[i]);
    }
    free(state.years.items);
    return newest_first;
}

static void free_day(struct day *day)
{
    for (size_t i = 0; i < day->solvers.count; i++)
        free(day->solvers.items[i].solver);
    free(day->solvers.items);
    free(day->title);
    buffer_free(&day->entries);
}

void years_free(year_list *years)
{
    for (size_t i = 0; i < years->count; i++) {
        struct year *year = years->items[i];
        for (size_t day = 0; day < LENGTH(year->days); day++)
            free_day(&year->days[day]);
        for (size_t column = 0; column < year->columns.count; column++)
            free(year->columns.items[column].name);
        free(year->columns.items);
        free(year);
    }
    free(years->items);
}
