#include "adventctl/output/result.h"

#include "adventctl/output/json.h"
#include "adventctl/output/label.h"
#include "base/clock.h"
#include "base/path.h"
#include "base/units.h"
#include "base/utf8.h"

#include <unistd.h>

json_t *result_encode_json_row(struct run_row row, int64_t finished_ns)
{
    AUTO_FREE char *escaped_path = utf8_escape_string(row.file, ESCAPE_PATH);
    struct clock_text finished_time =
        clock_format_iso(finished_ns ? finished_ns : clock_get_realtime_ns());
    row.file = escaped_path;
    row.finished_at = finished_time.text;
    return encode_json_answer(&row);
}

json_t *result_encode_json(const struct result *result)
{
    struct run_row row = run_row_from_outcome(result->file, &result->solver, &result->outcome);
    row.puzzle = result->puzzle;
    row.input_sha256 = *result->sha256.hex ? result->sha256.hex : nullptr;
    return result_encode_json_row(row, result->outcome.finished_ns);
}

static void print_heading(const struct result *result, struct output *out)
{
    const struct outcome *outcome = &result->outcome;
    const struct build *build = result->solver.build;
    struct label status = label_from_status(outcome->status);
    output_print(out, STYLE_PLAIN, "%s: ", path_is_stdin(result->file) ? "stdin" : result->file);
    if (result->puzzle.year) {
        output_print(out, STYLE_PLAIN, "%u day %u", result->puzzle.year, result->puzzle.day);
        if (build && build->title)
            output_print(out, STYLE_PLAIN, ", %s", build->title);
        output_print(out, STYLE_PLAIN, ": ");
    }
    output_print(out, label_get_style(status), "%s", status.text);
    if (outcome->times_ns.count == 1 && outcome->status != STATUS_REJECTED)
        output_print(out, STYLE_DIM, " in %s",
                     units_format_elapsed(outcome->times_ns.items[0]).text);
    output_end_line(out);
}

static void print_solver_output(const char *text)
{
    struct output stderr_output = output_open(STDERR_FILENO);
    output_print(&stderr_output, STYLE_PLAIN, "  | ");
    output_print_lines(&stderr_output, STYLE_PLAIN, "  | ", text);
    output_close(&stderr_output);
}

void result_print(const struct result *result, struct output *out)
{
    const struct outcome *outcome = &result->outcome;
    print_heading(result, out);
    for (unsigned part = 0; part < MAX_PARTS; part++) {
        if (outcome->parts[part]) {
            output_print(out, STYLE_PLAIN, "  Part %u: ", part + 1);
            output_print_lines(out, STYLE_BOLD, "          ", outcome->parts[part]);
        }
    }
    if (outcome->message) {
        output_print(out, STYLE_PLAIN, "  %s", outcome->message);
        output_end_line(out);
    }
    if (outcome->output && *outcome->output && output_flush(out))
        print_solver_output(outcome->output);
}
