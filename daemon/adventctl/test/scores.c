#include "adventctl/test/scores.h"

/*
 * Orders by puzzle, solver name and file size. The files are in one array that is sorted by size,
 * so comparing their addresses compares their sizes.
 */
static int compare_test_cases(const void *a, const void *b)
{
    const struct test_case *left = a;
    const struct test_case *right = b;
    int order = puzzle_compare(left->file->puzzle, right->file->puzzle);
    if (order == 0)
        order = strcmp(left->solver->name, right->solver->name);
    return order != 0 ? order : (left->file > right->file) - (left->file < right->file);
}

static void add_test_case(struct day_summary *day, const struct test_case *test_case)
{
    struct run_row row = test_case_get_row(test_case);
    if (day_score_add(&day->score, &row)) {
        day->worst = test_case;
        day->label = test_result_get_label(day->score.result, row.status);
    }
}

static struct year_summary *find_or_add_year_summary(struct suite_summary *summary,
                                                     const struct day_summary *day)
{
    for (size_t i = 0; i < summary->years.count; i++) {
        struct year_summary *year = &summary->years.items[i];
        if (year->year == day->puzzle.year && strcmp(year->solver, day->solver->name) == 0)
            return year;
    }
    ARRAY_PUSH(&summary->years, (struct year_summary){day->puzzle.year, day->solver->name});
    return &summary->years.items[summary->years.count - 1];
}

struct suite_summary suite_summary_compute(const struct suite *suite)
{
    struct suite_summary summary = {0};
    for (size_t i = 0; i < suite->batch.started_count; i++) {
        const struct input_file *file = &suite->batch.files.list.items[i];
        for (size_t k = 0; k < file->cases.count; k++)
            ARRAY_PUSH(&summary.cases, file->cases.items[k]);
    }
    if (summary.cases.count > 0)
        qsort(summary.cases.items, summary.cases.count, sizeof(struct test_case),
              compare_test_cases);

    for (size_t i = 0; i < summary.cases.count; i++) {
        const struct test_case *test_case = &summary.cases.items[i];
        if (i == 0 || test_case->solver != test_case[-1].solver)
            ARRAY_PUSH(&summary.days,
                       (struct day_summary){test_case->file->puzzle, test_case->solver, test_case,
                                            day_score_create()});
        add_test_case(&summary.days.items[summary.days.count - 1], test_case);
    }
    for (size_t i = 0; i < summary.days.count; i++) {
        const struct day_summary *day = &summary.days.items[i];
        year_totals_add_day(&find_or_add_year_summary(&summary, day)->totals, &day->score);
    }
    return summary;
}

void suite_summary_free(struct suite_summary *summary)
{
    free(summary->cases.items);
    free(summary->days.items);
    free(summary->years.items);
}
