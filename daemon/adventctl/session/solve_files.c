#include "adventctl/session/solve_files.h"

#include "adventctl/output/screen.h"
#include "adventctl/session/batch.h"
#include "base/exit.h"
#include "base/log.h"

enum {
    /* Limits the results that wait for printing behind a slow file. */
    MAX_UNPRINTED_FILES = 256,

    /* A terminal shows a progress line for batches of at least this many files. */
    MIN_FILES_FOR_PROGRESS = 4,
};

struct printer {
    const struct solve_request *request;
    struct batch batch;
    uv_work_t work;
    size_t printed_count;
    bool is_printing;
    int exit_status;
    struct completion completion;
};

static void show_progress(size_t done_count, size_t file_count)
{
    if (file_count >= MIN_FILES_FOR_PROGRESS)
        screen_show_progress(done_count, file_count);
}

/* Completes the messages of the runs of `file`, and passes them to the command. */
static int print_results(const struct solve_request *request, struct input_file *file)
{
    struct result result = {
        file->name,           file->read_result.sha256,
        file->puzzle,         file->run.assumed,
        &file->known_answers, .outcome = {file->status, .message = file->read_result.message}};
    ARRAY(struct result) results = {};
    if (file->cases.count == 0)
        ARRAY_PUSH(&results, result);
    for (size_t i = 0; i < file->cases.count; i++) {
        struct shared_run *run = file->cases.items[i].run;
        struct outcome *outcome = &run->solver_run.outcome;
        if (outcome->status == STATUS_REJECTED)
            string_append_clause(&outcome->message, file->run.suggestion);
        string_append_clause(&outcome->message, file->read_result.message);
        result.solver = run->solver;
        result.outcome = *outcome;
        ARRAY_PUSH(&results, result);
    }
    int status =
        request->print_results(request->options, results.items, results.count, request->out);
    free(results.items);
    return status;
}

static void print_next_file(uv_work_t *work)
{
    struct printer *printer = CONTAINER_OF(work, struct printer, work);
    const struct solve_request *request = printer->request;
    struct input_file *file = &printer->batch.files.list.items[printer->printed_count];
    show_progress(request->file_count, request->file_count);
    if (file->parameter_error)
        log_write(LOG_ERR, "%s: %s", file->name, file->parameter_error);
    int status = file->parameter_error ? EXIT_USAGE : print_results(request, file);
    printer->exit_status = MAX(printer->exit_status, status);
    if (output_flush(request->out))
        show_progress(printer->printed_count + 1, request->file_count);
}

static void free_runs(struct input_file *file)
{
    while (file->cases.count > 0)
        shared_run_free(file->cases.items[--file->cases.count].run);
}

static void start_more_files(struct printer *printer)
{
    batch_start_files(&printer->batch,
                      printer->printed_count +
                          (printer->request->repeat_count ? 1 : MAX_UNPRINTED_FILES));
}

static void on_file_printed(uv_work_t *work, int);

static void start_printing(struct printer *printer)
{
    if (printer->is_printing ||
        !printer->batch.files.list.items[printer->printed_count].is_finished)
        return;
    printer->is_printing = true;
    if (printer->request->file_count > 1) {
        uv_queue_work(printer->batch.session->runtime.loop, &printer->work, print_next_file,
                      on_file_printed);
        return;
    }
    /* No solver is running any more, so the only file does not need the thread pool. */
    print_next_file(&printer->work);
    completion_signal(&printer->completion);
}

static void on_file_printed(uv_work_t *work, int)
{
    struct printer *printer = CONTAINER_OF(work, struct printer, work);
    free_runs(&printer->batch.files.list.items[printer->printed_count++]);
    if (printer->request->out->error || printer->printed_count == printer->request->file_count) {
        completion_signal(&printer->completion);
        return;
    }
    printer->is_printing = false;
    start_more_files(printer);
    start_printing(printer);
}

static void on_file_done(struct batch *batch, struct input_file *)
{
    start_printing(CONTAINER_OF(batch, struct printer, batch));
}

int solve_files(const struct solve_request *request)
{
    struct session session;
    int status = session_open(&session, request->options);
    if (status != EXIT_SUCCESS)
        return status;
    struct printer printer = {
        request,
        {.session = &session,
         .files = input_files_from_arguments(request->options, request->file_count),
         .repeat_count = request->repeat_count,
         .load_known_answers = request->load_known_answers,
         .on_file_done = on_file_done}};
    show_progress(0, request->file_count);
    start_more_files(&printer);
    completion_wait(&printer.completion);

    session_close(&session);
    for (size_t i = 0; i < request->file_count; i++)
        free_runs(&printer.batch.files.list.items[i]);
    input_files_free(&printer.batch.files);
    return printer.exit_status;
}
