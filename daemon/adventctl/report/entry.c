#include "adventctl/report/entry.h"

#include "adventctl/report/html.h"
#include "base/strings.h"
#include "base/units.h"
#include "judge/verdict.h"

#include <string.h>

const char *entry_get_css_class(enum severity severity)
{
    static const char *const classes[] = {[SEVERITY_NONE] = "deleted",
                                          [SEVERITY_SUCCESS] = "success",
                                          [SEVERITY_PENDING] = "pending",
                                          [SEVERITY_WARNING] = "warning",
                                          [SEVERITY_ERROR] = "error"};
    return classes[severity];
}

struct label entry_get_label(const struct run_row *row)
{
    return row->verdict && test_result_compute(row) != TEST_FAILED
               ? label_from_verdict(row->verdict)
               : label_from_status(row->status);
}

const char *entry_get_solver_name(const struct run_row *row)
{
    AUTO_FREE char *default_name = string_format("y%ud%02u", row->puzzle.year, row->puzzle.day);
    return row->bundled && strcmp(row->solver, default_name) == 0 ? BUNDLED_SOLVER_NAME
                                                                  : row->solver;
}

static void add_answers(struct buffer *page, const struct run_row *row, bool include_message)
{
    html_add(page, "<details class=answers><summary>Answers</summary><dl>");
    for (int part = 0; part < MAX_PARTS; part++) {
        if (row->parts[part]) {
            html_add(page, "<dt>Part %d<dd>", part + 1);
            html_add_lines(page, row->parts[part]);
        }
        if (part_result_is_wrong(part_result_compute(row->parts[part], row->expected[part]))) {
            html_add(page, "<dt>Expected<dd>");
            html_add_lines(page, row->expected[part]);
        }
    }
    if (include_message && row->message)
        html_add(page, "<dt>Note<dd>%s", row->message);
    html_add(page, "</dl></details>");
}

void entry_add(struct buffer *page, const struct run_row *row)
{
    struct label label = entry_get_label(row);
    bool is_wrong = test_result_compute(row) == TEST_WRONG;
    bool is_success = row->status == STATUS_SOLVED && !is_wrong && !row->known_answers_error;
    html_add(page, "<li><p class=line><span class=file>%s</span> <span class='tag %s'>%s</span>",
             row->file, entry_get_css_class(label.severity), label.text);
    html_add(page, " <span class=aside>%s", row->solver ? entry_get_solver_name(row) : "");
    if (row->solve_ns >= 0)
        html_add(page, " in %s", units_format_elapsed(row->solve_ns).text);
    html_add(page, "%s</span></p>", row->present ? "" : ", no longer in the inbox");
    if (is_wrong) {
        AUTO_FREE char *diagnostic = test_result_format_diagnostic(row, SHOW_NO_ANSWERS);
        html_add(page, "<p class=message>%s</p>", diagnostic);
    }
    if (row->message && !is_success)
        html_add(page, "<p class=message>%s</p>", row->message);
    if (row->parts[0] || row->parts[1])
        add_answers(page, row, is_success);
    if (row->output && *row->output) {
        html_add(page, "<details class=output><summary>Output</summary>");
        html_add_lines(page, row->output);
        html_add(page, "</details>");
    }
    html_add(page, "</li>\n");
}
