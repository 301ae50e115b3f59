#include "adventctl/session/score.h"

struct day_score day_score_create(void)
{
    return (struct day_score){.timing = {-1, -1}};
}

bool day_score_add(struct day_score *score, const struct run_row *row)
{
    enum test_result result = test_result_compute(row);
    bool is_new_worst = score->file_count == 0 || result > score->result;
    if (is_new_worst) {
        score->result = result;
        score->worst_count = 0;
    }
    score->file_count++;
    score->right_count += result == TEST_RIGHT;
    score->worst_count += result == score->result;
    if (row->size >= score->timed_size && !row->is_invalid_input) {
        score->timed_size = row->size;
        score->timing =
            (struct timing){status_is_completed(row->status) ? row->solve_ns : -1, row->bundled_ns};
    }
    return is_new_worst;
}

void year_totals_add_day(struct year_totals *totals, const struct day_score *day)
{
    totals->day_count++;
    if (day->result != TEST_RIGHT)
        return;
    totals->right_count++;
    totals->user_ns += MAX(day->timing.user_ns, 0);
    if (day->timing.user_ns >= 0 && day->timing.bundled_ns >= 0) {
        totals->comparable_timing.user_ns += day->timing.user_ns;
        totals->comparable_timing.bundled_ns += day->timing.bundled_ns;
    }
}
