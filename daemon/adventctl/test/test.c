#include "adventctl/cli/command.h"
#include "adventctl/output/screen.h"
#include "adventctl/test/print.h"
#include "adventctl/test/watch.h"
#include "base/path.h"

#include <unistd.h>

enum { PROGRESS_INTERVAL_MS = 50 };

struct progress {
    uv_timer_t timer;
    const struct batch *batch;
    size_t displayed_count;
};

static void on_progress_timer(uv_timer_t *timer)
{
    struct progress *progress = CONTAINER_OF(timer, struct progress, timer);
    const struct batch *batch = progress->batch;
    if (progress->displayed_count != batch->finished_count)
        screen_show_progress(batch->finished_count, batch->files.list.count);
    progress->displayed_count = batch->finished_count;
}

/* Shows the progress of `batch` until `completion`. `progress` must outlive the session. */
static void wait_with_progress(struct progress *progress, const struct batch *batch,
                               struct completion *completion)
{
    *progress = (struct progress){.batch = batch};
    uv_timer_init(batch->session->runtime.loop, &progress->timer);
    uv_timer_start(&progress->timer, on_progress_timer, PROGRESS_INTERVAL_MS, PROGRESS_INTERVAL_MS);
    screen_show_progress(0, batch->files.list.count);
    completion_wait(completion);
    screen_show_progress(batch->files.list.count, batch->files.list.count);
    uv_close((uv_handle_t *)&progress->timer, nullptr);
}

/* Markdown output is meant for a README, so it omits all answers unless --show is given. */
static enum answer_visibility get_answer_visibility(const struct options *options)
{
    if (options->values[OPTION_SHOW])
        return SHOW_ALL;
    return options->values[OPTION_MARKDOWN] ? SHOW_NO_ANSWERS : SHOW_USER_AND_KNOWN;
}

static void print_results(const struct suite *suite, const struct options *options,
                          struct output *out)
{
    [[gnu::cleanup(suite_summary_free)]] struct suite_summary summary =
        suite_summary_compute(suite);
    struct output error_output = output_open(STDERR_FILENO);
    if (options->values[OPTION_JSON])
        print_json(suite, &summary, get_answer_visibility(options), out);
    else if (options->values[OPTION_MARKDOWN])
        print_markdown(&summary, get_answer_visibility(options), out);
    else
        print_text(
            &summary,
            (struct text_format){options, get_answer_visibility(options), .show_right_days = true},
            out);
    print_untested(suite, &summary,
                   options->values[OPTION_JSON] || options->values[OPTION_MARKDOWN] ? &error_output
                                                                                    : out);
    output_flush(out);
    output_close(&error_output);
}

static const char *find_usage_error(const struct options *options)
{
    if (!!options->values[OPTION_WATCH] + !!options->values[OPTION_MARKDOWN] +
            !!options->values[OPTION_JSON] >
        1)
        return "specify at most one of --watch, --markdown and --json";
    for (size_t i = 0; options->values[OPTION_WATCH] && i < options->positionals.count; i++)
        if (path_is_stdin(options->positionals.items[i]))
            return "--watch cannot read from stdin, because it rereads its input files";
    return nullptr;
}

static int run_test_command(const struct options *options, struct output *out)
{
    if (find_usage_error(options))
        return options_report_usage_error(options, "%s", find_usage_error(options));
    if (options->values[OPTION_WATCH])
        return watch_tests(options, get_answer_visibility(options), out);

    struct session session;
    int status = session_open(&session, options);
    if (status != EXIT_SUCCESS)
        return status;
    struct run_cache cache = {0};
    struct completion completion = {};
    struct suite suite;
    struct progress progress;
    suite_start(&suite, &session, &cache, &completion);
    wait_with_progress(&progress, &suite.batch, &completion);
    print_results(&suite, options, out);
    status = suite_has_passed(&suite) ? EXIT_SUCCESS : EXIT_FAILURE;
    session_close(&session);
    suite_free(&suite);
    run_cache_free(&cache);
    return status;
}

const struct command test_command = {
    .name = "test",
    .synopsis = "[FILE]... [-- COMMAND...]",
    .max_positional_count = SIZE_MAX,
    .accepted_options = USER_SOLVER_OPTIONS | OPTION_BIT(WATCH) | OPTION_BIT(SHOW) |
                        OPTION_BIT(MARKDOWN) | OPTION_BIT(JSON),
    .solvers = SOLVERS_USER,
    .summary = "report which of your solutions are right, and how fast",
    .details = "Runs your solvers on each FILE (default: the inbox), and compares their answers\n"
               "with the file's known answers, or else the bundled solver's. Your solvers come\n"
               "from the config, --solver, --plugin or COMMAND. The exit status is 0 if at least\n"
               "one answer was judged and all judged answers are right.",
    .examples = "adventctl test --config adventd.yaml\n"
                "adventctl test --config adventd.yaml --puzzle 2022/7 --watch\n"
                "adventctl test 2022/07.txt -- python3 day7.py\n"
                "adventctl test --input input.txt 2022/*.txt -- ruby 'day{day}.rb'",
    .run = run_test_command,
};
