#include "adventctl/session/test_result.h"

#include "adventctl/output/display.h"
#include "base/strings.h"
#include "judge/verdict.h"

#include <string.h>

enum { MAX_ANSWER_LENGTH = 60 };

enum test_result test_result_compute(const struct run_row *row)
{
    if (row->status == STATUS_QUEUED || row->status == STATUS_RUNNING)
        return TEST_PENDING;
    bool has_failed = !status_is_completed(row->status);
    if (row->verdict == VERDICT_RIGHT)
        return TEST_RIGHT;
    if (row->verdict == VERDICT_WRONG)
        return TEST_WRONG;
    if (row->verdict == VERDICT_INCOMPLETE)
        return has_failed ? TEST_FAILED : TEST_INCOMPLETE;
    return has_failed && !row->is_invalid_input ? TEST_FAILED : TEST_UNVERIFIED;
}

struct label test_result_get_label(enum test_result result, enum status status)
{
    static const struct label labels[] = {[TEST_UNVERIFIED] = {"not judged", SEVERITY_WARNING},
                                          [TEST_RIGHT] = {"right", SEVERITY_SUCCESS},
                                          [TEST_PENDING] = {"running", SEVERITY_PENDING},
                                          [TEST_INCOMPLETE] = {"incomplete", SEVERITY_ERROR},
                                          [TEST_WRONG] = {"wrong", SEVERITY_ERROR}};
    return result == TEST_FAILED ? (struct label){status_get_name(status), SEVERITY_ERROR}
                                 : labels[result];
}

static void append_answer(struct buffer *diagnostic, const char *prefix, const char *answer,
                          const char *suffix)
{
    AUTO_FREE char *truncated = display_truncate_line(answer, MAX_ANSWER_LENGTH);
    buffer_append_format(diagnostic, "%s%s%s", prefix, truncated, suffix);
}

char *test_result_format_diagnostic(const struct run_row *row, enum answer_visibility visibility)
{
    if (!row->parts[0] && !row->parts[1] && row->expected[0] && row->expected[1])
        return string_copy("parts 1 and 2 are missing");
    struct buffer diagnostic = {0};
    for (size_t part = 0; part < MAX_PARTS; part++) {
        enum part_result part_result = part_result_compute(row->parts[part], row->expected[part]);
        if (part_result == PART_RIGHT || (part_result == PART_UNVERIFIED && !row->parts[part]))
            continue;
        buffer_append_separator(&diagnostic, "; ");
        buffer_append_format(&diagnostic, "part %zu is %s", part + 1,
                             part_result_get_name(part_result));
        if (row->parts[part] && visibility > SHOW_NO_ANSWERS)
            append_answer(&diagnostic, ": ", row->parts[part], "");
        if (row->expected[part] &&
            visibility >= (row->known_answer_files[part] ? SHOW_USER_AND_KNOWN : SHOW_ALL))
            append_answer(&diagnostic, " (expected ", row->expected[part], ")");
    }
    if (diagnostic.length == 0)
        buffer_append_string(&diagnostic,
                             row->verdict ? verdict_get_name(row->verdict) : "no answers");
    return buffer_detach(&diagnostic);
}
