/* Prints the solvers, files and days that a test skipped, which the results table does not show. */
#include "adventctl/test/print.h"
#include "base/strings.h"

#include "adventctl/output/issue_groups.h"
#include "adventctl/output/screen.h"

#include <unistd.h>

static void print_and_free_line(struct output *out, enum text_style style, char *line)
{
    output_print(out, style, "%s", line);
    output_end_line(out);
    free(line);
}

static void print_solver_problems(const struct suite *suite, struct output *out)
{
    const struct catalog *catalog = suite->batch.session->runtime.catalog;
    for (size_t i = 0; i < catalog->problems.count; i++)
        if (suite_is_affected_by(suite, &catalog->problems.items[i]))
            print_and_free_line(out, STYLE_ERROR, string_copy(catalog->problems.items[i].message));
    for (size_t i = 0; i < catalog->warnings.count; i++)
        print_and_free_line(out, STYLE_WARNING, string_copy(catalog->warnings.items[i]));
}

static void print_untested_files(const struct suite *suite, struct output *out)
{
    [[gnu::cleanup(issue_groups_free)]] struct issue_groups groups = {0};
    for (size_t i = 0; i < suite->batch.started_count; i++) {
        const struct input_file *file = &suite->batch.files.list.items[i];
        if (file->status && !file->excluded)
            issue_groups_add(&groups, file->name, label_from_status(file->status), nullptr,
                             file->read_result.message);
    }
    issue_groups_print(&groups, out);
}

static bool has_file(const struct suite *suite, struct puzzle filter)
{
    for (size_t i = 0; i < suite->batch.started_count; i++)
        if (puzzle_matches_filter(suite->batch.files.list.items[i].puzzle, filter))
            return true;
    return false;
}

/* Considers only years that have inputs, where a day without an input is probably an oversight. */
static void print_days_without_input(const struct suite *suite, struct output *out)
{
    const struct session *session = suite->batch.session;
    [[gnu::cleanup(buffer_free)]] struct buffer days = {0};
    for (unsigned year = FIRST_YEAR; year <= LAST_YEAR; year++) {
        bool has_inputs = has_file(suite, (struct puzzle){year, 0});
        for (struct puzzle puzzle = {year, 1}; has_inputs && puzzle.day <= LAST_DAY; puzzle.day++) {
            if (puzzle_matches_filter(puzzle, session->options->puzzle) &&
                session_find_next_solver(suite->batch.session, puzzle, nullptr) &&
                !has_file(suite, puzzle)) {
                buffer_append_separator(&days, ", ");
                buffer_append_format(&days, "%u/%02u", puzzle.year, puzzle.day);
            }
        }
    }
    if (days.length > 0)
        print_and_free_line(out, STYLE_WARNING, string_format("no input: %s", days.data));
}

/* Returns the reason why `suite` verified no answer. The caller frees the result. */
static char *explain_nothing_judged(const struct suite *suite, const struct suite_summary *summary)
{
    const struct options *options = suite->batch.session->options;
    const struct config *config = suite->batch.session->runtime.catalog->config;
    if (summary->cases.count > 0)
        return string_copy(
            "no answer is known. For day07.txt, write the answers in day07.expected.");
    if (config->solvers.count == 0 && !options->values[OPTION_CONFIG] &&
        access("adventd.yaml", F_OK) == 0)
        return string_copy("to use this directory's config, add --config adventd.yaml.");
    if (config->solvers.count == 0)
        return string_copy("the config has none of your solvers. Add one, or pass -- COMMAND.");
    if (options->positionals.count > 0 || suite->batch.files.list.count > 0)
        return string_copy("no file matches any of your solvers.");
    if (suite->batch.files.inbox_error)
        return string_format("cannot read the inbox %s: %s. Pass the files as arguments, or set "
                             "inbox in the config.",
                             config->inbox ? config->inbox : "-",
                             strerror(suite->batch.files.inbox_error));
    return string_format("the inbox %s has no %s.", config->inbox,
                         config->inputs.count > 0 ? "file that matches the inputs patterns"
                                                  : "inputs");
}

void print_untested(const struct suite *suite, const struct suite_summary *summary,
                    struct output *out)
{
    const struct options *options = suite->batch.session->options;
    bool is_finished = batch_is_finished(&suite->batch);
    struct output section = screen_create_buffer(out);
    print_solver_problems(suite, &section);
    print_untested_files(suite, &section);
    if (is_finished && options->positionals.count == 0 && options->command_arguments.count == 0)
        print_days_without_input(suite, &section);
    if (section.pending.length > 0) {
        output_print_lines(out, STYLE_BOLD, "",
                           summary->days.count > 0 ? "\nNot tested" : "Not tested");
        buffer_append(&out->pending, section.pending.data, section.pending.length);
    }
    buffer_free(&section.pending);

    bool has_verified_result = false;
    for (size_t i = 0; i < summary->days.count; i++)
        has_verified_result |= summary->days.items[i].score.result != TEST_UNVERIFIED;
    if (is_finished && !has_verified_result) {
        output_print(out, STYLE_ERROR, "Nothing was judged: ");
        print_and_free_line(out, STYLE_PLAIN, explain_nothing_judged(suite, summary));
    }
}
