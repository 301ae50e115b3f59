#include "adventctl/shrink/failure.h"

#include "adventctl/output/display.h"
#include "base/regex.h"
#include "base/strings.h"
#include "judge/verdict.h"

/*
 * Appends the error of the crashed `outcome` to `kind`, with the name of any exception. The rest of
 * the solver's error line is omitted because it varies with the input.
 */
static void append_crash_cause(struct buffer *kind, const struct outcome *outcome)
{
    struct regex *exception_regex = regex_compile_constant("\\w+(?:Error|Exception)\\b");
    struct span exception_name;
    buffer_append_format(kind, ": %s", outcome->failure);
    if (outcome->error_line &&
        regex_find(exception_regex, span_from_string(outcome->error_line), 0, &exception_name, 1))
        buffer_append_format(kind, ": %.*s", (int)exception_name.length, exception_name.start);
    regex_free(exception_regex);
}

/*
 * Most solvers fail on a small input in ways that the original input would never trigger. The more
 * similar two failures are, the more likely they are to have the same cause.
 */
char *failure_classify(const struct outcome *outcome, unsigned part, const char *expected)
{
    enum part_result result = part_result_compute(outcome->parts[part], expected);
    if (result != PART_MISSING)
        return part_result_is_wrong(result) ? string_copy(part_result_get_name(result)) : nullptr;
    struct buffer kind = {0};
    buffer_append_string(&kind, status_get_name(outcome->status));
    if (part > 0 && outcome->parts[0])
        buffer_append_string(&kind, " after part 1");
    if (outcome->status == STATUS_CRASHED)
        append_crash_cause(&kind, outcome);
    return buffer_detach(&kind);
}

#define INDENT "          "

static void append_row(struct buffer *rows, const char *label, const char *text, const char *note)
{
    AUTO_FREE char *lines = display_escape_lines(text);
    string_assign(&lines, string_replace_all(lines, "\n", "\n" INDENT));
    buffer_append_format(rows, "%-*s%s", (int)strlen(INDENT), label, lines);
    if (note)
        buffer_append_format(rows, " (%s)", note);
    buffer_append_string(rows, "\n");
}

char *failure_describe(const struct outcome *outcome, unsigned part, const char *expected,
                       const char *original_answer)
{
    struct buffer rows = {0};
    bool is_spoiler = strcmp(expected, original_answer) == 0;
    append_row(&rows, "expected", is_spoiler ? "not shown" : expected,
               is_spoiler ? "it is also the answer to the original input" : nullptr);
    if (outcome->parts[part])
        append_row(&rows, "yours", outcome->parts[part],
                   part_result_get_name(part_result_compute(outcome->parts[part], expected)));
    else
        append_row(&rows, "yours", "none", status_get_name(outcome->status));
    if (outcome->message && (!outcome->parts[part] || outcome_has_failed(outcome)))
        append_row(&rows, "", outcome->message, nullptr);
    return buffer_detach(&rows);
}
