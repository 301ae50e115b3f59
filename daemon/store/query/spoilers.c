#include "store/query/spoilers.h"

#include "judge/verdict.h"

static void hide_answer(const char **answer, const char *replacement)
{
    if (*answer)
        *answer = replacement;
}

void spoilers_hide_expected(struct run_row *row, const char *replacement)
{
    for (size_t part = 0; part < MAX_PARTS; part++)
        if (!row->known_answer_files[part] &&
            part_result_compute(row->parts[part], row->expected[part]) != PART_RIGHT)
            hide_answer(&row->expected[part], replacement);
}

bool spoilers_apply_to_solver(struct db *db, struct puzzle puzzle, const char *solver)
{
    return db_query_scalar(
        db,
        "SELECT 1 FROM solvers WHERE (year, day, name) = (?1, ?2, ?3) AND bundled AND"
        " EXISTS (SELECT 1 FROM solvers WHERE (year, day) = (?1, ?2) AND NOT bundled)",
        DB_VALUES(DB_INT(puzzle.year), DB_INT(puzzle.day), DB_TEXT(solver)));
}

void spoilers_hide_in_run(struct db *db, struct run_row *row, const char *replacement)
{
    spoilers_hide_expected(row, replacement);
    if (spoilers_apply_to_solver(db, row->puzzle, row->solver))
        for (size_t part = 0; part < MAX_PARTS; part++)
            hide_answer(&row->parts[part], replacement);
}

void spoilers_hide_in_disagreement(struct db *db, struct disagreement_row *row,
                                   const char *replacement)
{
    for (size_t i = 0; i < LENGTH(row->solvers); i++)
        if (spoilers_apply_to_solver(db, row->puzzle, row->solvers[i].solver))
            hide_answer(&row->solvers[i].answer, replacement);
}
