#include "adventctl/test/suite.h"

static void signal_if_finished(struct batch *batch, struct input_file *)
{
    if (batch_is_finished(batch))
        completion_signal(CONTAINER_OF(batch, struct suite, batch)->completion);
}

void suite_start(struct suite *suite, struct session *session, struct run_cache *cache,
                 struct completion *completion)
{
    *suite = (struct suite){
        {.session = session,
         .files = input_files_list(session->options, session->runtime.catalog->config),
         .cache = cache,
         .load_known_answers = true,
         .solve_in_order = true, /* a hang on a large input must not delay the examples */
         .on_file_done = signal_if_finished},
        completion};
    signal_if_finished(&suite->batch, nullptr); /* there may be no files */
    batch_start_files(&suite->batch, SIZE_MAX);
}

bool suite_is_affected_by(const struct suite *suite, const struct problem *problem)
{
    const struct batch *batch = &suite->batch;
    if (!options_include_solver(batch->session->options, problem->solver_name))
        return false;
    bool has_file = !problem->puzzle.year;
    for (size_t i = 0; i < batch->started_count && !has_file; i++) {
        const struct input_file *file = &batch->files.list.items[i];
        has_file = !file->excluded && puzzle_is_equal(file->puzzle, problem->puzzle);
    }
    return has_file;
}

bool suite_has_passed(const struct suite *suite)
{
    const struct batch *batch = &suite->batch;
    enum test_result worst = TEST_UNVERIFIED;
    bool has_error = false;
    for (size_t i = 0; i < batch->files.list.count; i++) {
        const struct input_file *file = &batch->files.list.items[i];
        has_error |= file->is_explicit && file->status && file->status != STATUS_NO_SOLVER;
        for (size_t k = 0; k < file->cases.count; k++) {
            enum test_result result = test_case_get_result(&file->cases.items[k]);
            worst = MAX(worst, result);
        }
    }
    const problem_list *problems = &batch->session->runtime.catalog->problems;
    for (size_t i = 0; i < problems->count; i++)
        has_error |= suite_is_affected_by(suite, &problems->items[i]);
    return worst == TEST_RIGHT && !has_error;
}

void suite_free(struct suite *suite)
{
    input_files_free(&suite->batch.files);
}
