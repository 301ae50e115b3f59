#include "adventctl/cli/command.h"
#include "adventctl/shrink/shrink_loop.h"
#include "base/clock.h"
#include "base/units.h"

#include <string.h>
#include <unistd.h>

enum { DEFAULT_BUDGET_MS = 60000, MIN_SAME_ANSWER_COUNT = 3 };

/*
 * Prints `input`. On a terminal, all control characters except tab and newline are escaped. Any
 * other output receives the exact bytes that were tested.
 */
static void print_input(const struct input *input, struct output *out)
{
    bool is_terminal = isatty(out->fd);
    for (const char *cursor = input->text; *cursor;) {
        size_t escaped_length = is_terminal ? strcspn(cursor, "\t\n") : 0;
        size_t verbatim_length = is_terminal ? 1 : input->length;
        output_print(out, STYLE_PLAIN, "%.*s", (int)escaped_length, cursor);
        buffer_append(&out->pending, cursor + escaped_length, verbatim_length);
        cursor += escaped_length + verbatim_length;
    }
    output_flush(out);
}

static void print_heading(const struct shrink_loop *loop, int64_t elapsed_ns,
                          struct output *error_output)
{
    const struct shrink_target *target = loop->target;
    struct shrink_result best = shrinker_get_best(loop->shrinker);
    struct puzzle puzzle = target->solvers[ROLE_USER].build->puzzle;
    output_print(error_output, STYLE_BOLD, "%u day %u, part %u: ", puzzle.year, puzzle.day,
                 target->part + 1);
    if (best.input->length < target->input->length)
        output_print(error_output, STYLE_PLAIN, "shrunk from %zu bytes to %zu",
                     target->input->length, best.input->length);
    else
        output_print(error_output, STYLE_WARNING, "nothing %s removed from the input's %zu bytes%s",
                     loop->stop_reason ? "was" : "can be", best.input->length,
                     best.input != target->input ? ", but some numbers are smaller" : "");
    output_print(error_output, STYLE_DIM, " (%zu %s, %s)", best.attempt_count,
                 best.attempt_count == 1 ? "attempt" : "attempts",
                 units_format_elapsed(elapsed_ns).text);
    output_end_line(error_output);
}

static bool has_invisible_whitespace(const struct input *input)
{
    const char *text = input->text;
    return *text == '\n' || strcmp(text + input->length - 2, "\n\n") == 0 || strstr(text, " \n") ||
           strstr(text, "\t\n");
}

static bool is_likely_ignoring_input(const struct shrink_loop *loop)
{
    const struct shrink_target *target = loop->target;
    return !loop->answers_varied && loop->same_answer_count >= MIN_SAME_ANSWER_COUNT &&
           target->original_run.outcomes[ROLE_USER].parts[target->part];
}

static void print_summary(const struct shrink_loop *loop, int64_t elapsed_ns)
{
    struct shrink_result best = shrinker_get_best(loop->shrinker);
    struct output error_output = output_open(STDERR_FILENO);
    print_heading(loop, elapsed_ns, &error_output);
    output_print(&error_output, STYLE_PLAIN, "  ");
    output_print_lines(&error_output, STYLE_PLAIN, "  ", best.failure);
    if (loop->stop_reason) {
        output_print(&error_output, STYLE_WARNING, "This is the smallest input found so far: %s.",
                     loop->stop_reason);
        output_end_line(&error_output);
    } else if (has_invisible_whitespace(best.input)) {
        output_print_lines(
            &error_output, STYLE_WARNING, "",
            "Copy the input exactly: it has an empty first or last line, or trailing whitespace.");
    }
    if (is_likely_ignoring_input(loop)) {
        output_print(
            &error_output, STYLE_WARNING,
            "It seems that %s ignores its input: it gave the same answers for every input tried.",
            loop->target->solvers[ROLE_USER].name);
        output_end_line(&error_output);
    }
    output_close(&error_output);
}

static int run_shrink_command(const struct options *options, struct output *out)
{
    int64_t start_ns = clock_get_monotonic_ns();
    struct session session;
    int status = session_open(&session, options);
    if (status != EXIT_SUCCESS)
        return status;
    struct shrink_target target;
    struct shrink_loop loop;
    status = shrink_target_load(&target, &session);
    if (status == EXIT_SUCCESS) {
        shrink_loop_run(&loop, &target, &session,
                        options->budget_ms ? options->budget_ms : DEFAULT_BUDGET_MS);
        print_input(shrinker_get_best(loop.shrinker).input, out);
        print_summary(&loop, clock_get_monotonic_ns() - start_ns);
    }
    session_close(&session);
    if (status == EXIT_SUCCESS)
        shrink_loop_free(&loop);
    shrink_target_free(&target);
    return status;
}

const struct command shrink_command = {
    .name = "shrink",
    .synopsis = "FILE [-- COMMAND...]",
    .min_positional_count = 1,
    .max_positional_count = 1,
    .accepted_options = USER_SOLVER_OPTIONS | OPTION_BIT(PART) | OPTION_BIT(BUDGET),
    .solvers = SOLVERS_USER,
    .summary = "find a small input on which your solution is wrong",
    .details = "Reduces FILE to a small input on which your solver still fails in the same way.\n"
               "Prints that input, and on stderr the expected answer and yours. The answer to\n"
               "FILE itself is never shown. Ctrl-C prints the smallest input found so far. The\n"
               "exit status is 0 if an input is printed.",
    .examples = "adventctl shrink 2023/01.txt -- python3 day1.py\n"
                "adventctl shrink --config adventd.yaml --part 2 2023/01.txt >small.txt\n"
                "adventctl shrink --plugin ./mine.so --budget 5m input.txt",
    .run = run_shrink_command,
};
