#include "adventctl/session/batch.h"

#include "adventctl/cli/command.h"
#include "adventctl/cli/selection.h"
#include "base/path.h"

static bool is_stdin(const struct input_file *file)
{
    return file->is_explicit && path_is_stdin(file->name);
}

static bool is_selected(const struct input_file *file, struct puzzle puzzle)
{
    return file->is_explicit ||
           puzzle_matches_filter(puzzle, file->batch->session->options->puzzle);
}

static bool has_solver(const struct input_file *file, struct puzzle puzzle)
{
    return session_find_next_solver(file->batch->session, puzzle, nullptr) != nullptr;
}

static void finish_file(struct input_file *file)
{
    struct batch *batch = file->batch;
    if (!batch->identify_only) {
        input_release(file->read_result.input);
        file->read_result.input = nullptr;
    }
    file->is_finished = true;
    batch->finished_count++;
    batch->on_file_done(batch, file);
    batch_start_files(batch, batch->start_limit);
}

static struct shared_run *start_run(struct input_file *file, const struct solver *solver)
{
    const struct batch *batch = file->batch;
    struct run_request request = {batch->session->runtime.pool,
                                  solver,
                                  file->read_result.input,
                                  batch->repeat_count,
                                  batch->session->options->values[OPTION_PICTURE] != nullptr,
                                  &file->waiter};
    return batch->cache ? run_cache_get(batch->cache, request) : shared_run_start(request);
}

/* Starts `solver` and any reference solver on `file`, or else sets `file->parameter_error`. */
static void start_test_case(struct input_file *file, const struct solver *solver)
{
    const struct session *session = file->batch->session;
    [[gnu::cleanup(solver_free)]] struct solver configured = solver_copy(solver);
    [[gnu::cleanup(solver_free)]] struct solver reference = {};
    const struct parameter_value *invalid_parameter;
    file->parameter_error =
        solver_set_params(&configured, &session->options->params, &invalid_parameter);
    if (file->parameter_error)
        return;
    struct test_case test_case = {file, solver};
    if (file->batch->cache && session_get_reference_solver(session, solver, &reference))
        test_case.reference = start_run(file, &reference);
    test_case.run = start_run(file, &configured);
    ARRAY_PUSH(&file->cases, test_case);
}

/* Starts the remaining solvers of the file of `waiter`, or finishes the file if all are done. */
static void advance_solvers(struct run_waiter *waiter)
{
    struct input_file *file = CONTAINER_OF(waiter, struct input_file, waiter);
    const struct batch *batch = file->batch;
    if (batch->session->is_closing)
        return;
    const struct solver *solver =
        file->cases.count > 0 ? file->cases.items[file->cases.count - 1].solver : nullptr;
    while (!file->parameter_error && !(batch->repeat_count && waiter->pending_count > 0) &&
           (solver = session_find_next_solver(batch->session, file->puzzle, solver)))
        start_test_case(file, solver);
    if (waiter->pending_count == 0)
        finish_file(file);
}

static void set_no_solver_status(struct input_file *file)
{
    char *message = session_describe_missing_solver(file->batch->session, file->puzzle);
    string_append_clause(&message, file->run.suggestion);
    string_append_clause(&message, file->read_result.message);
    string_assign(&file->read_result.message, message);
    file->status = STATUS_NO_SOLVER;
}

static void solve_file(struct input_file *file)
{
    if (!file->status && !has_solver(file, file->puzzle))
        set_no_solver_status(file);
    if (file->status || file->excluded || file->batch->identify_only)
        finish_file(file);
    else
        advance_solvers(&file->waiter);
}

static void on_solvers_loaded(void *context)
{
    struct input_file *file = context;
    struct batch *batch = file->batch;
    if (batch->session->is_closing)
        return;
    if (!batch->solve_in_order) {
        solve_file(file);
        return;
    }
    file->is_ready = true;
    struct input_file *files = batch->files.list.items;
    while (batch->next_solve_index < batch->started_count &&
           files[batch->next_solve_index].is_ready)
        solve_file(&files[batch->next_solve_index++]);
}

/* The bundled solver is the default solver, and the reference for a command of SOLVERS_USER. */
static bool needs_bundled_solver(const struct input_file *file)
{
    const struct options *options = file->batch->session->options;
    return !file->status && !file->excluded &&
           (!selection_is_explicit(options) ||
            (options->command->solvers == SOLVERS_USER && has_solver(file, file->puzzle)));
}

static void on_file_identified(struct file_run *run)
{
    struct input_file *file = CONTAINER_OF(run, struct input_file, run);
    file->puzzle = run->puzzle;
    file->status = file->read_result.status;
    file->excluded = !is_selected(file, file->puzzle);
    if (needs_bundled_solver(file))
        session_load_bundled_solver(file->batch->session, file->puzzle, on_solvers_loaded, file);
    else
        on_solvers_loaded(file);
}

static bool on_file_read(struct file_run *run)
{
    return !CONTAINER_OF(run, struct input_file, run)->batch->session->is_closing;
}

/* An inbox file is not opened if its path shows that no solver will run on it. */
static void read_file(struct file_run *run)
{
    struct input_file *file = CONTAINER_OF(run, struct input_file, run);
    struct puzzle puzzle = run->hints.explicit_puzzle;
    if (!file->is_explicit && puzzle_is_valid(puzzle) &&
        !(is_selected(file, puzzle) && has_solver(file, puzzle)))
        return;
    file->read_result = read_input_file(file->path, run->catalog->config->max_input);
    if (file->batch->load_known_answers && !is_stdin(file))
        file->known_answers = known_answers_load_for_input(file->path);
}

static void start_file(struct batch *batch, struct input_file *file)
{
    static const struct file_run_ops ops = {read_file, on_file_read, on_file_identified};
    const struct session *session = batch->session;
    const struct runtime *runtime = &session->runtime;
    file->batch = batch;
    file->waiter.on_run_done = advance_solvers;
    file->run =
        (struct file_run){&ops, runtime->pool, runtime->catalog, .read_result = &file->read_result};
    file->run.hints = file->is_explicit
                          ? session_get_hints(session, is_stdin(file) ? nullptr : file->path)
                          : hints_parse_inbox_path(runtime->catalog->config, file->name);
    /* An example is seldom recognized by its content, but the selected solvers may imply its
     * puzzle. */
    if (session->options->command_arguments.count == 0)
        file->run.fallback_puzzle = session_infer_puzzle(session, file->run.hints.explicit_puzzle);
    /* A single file has no work to overlap with, and starting the threads costs 1 ms. */
    (batch->files.list.count == 1 ? file_run_start_inline : file_run_start)(&file->run);
}

void batch_start_files(struct batch *batch, size_t start_limit)
{
    size_t max_in_flight = 2 * (size_t)batch->session->runtime.catalog->config->worker_count;
    batch->start_limit = MIN(start_limit, batch->files.list.count);
    while (batch->started_count < batch->start_limit &&
           batch->started_count - batch->finished_count < max_in_flight)
        start_file(batch, &batch->files.list.items[batch->started_count++]);
}

bool batch_is_finished(const struct batch *batch)
{
    return batch->finished_count == batch->files.list.count;
}
