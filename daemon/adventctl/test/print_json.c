/* Prints test results as JSON rows of the `answers` view. */
#include "adventctl/test/print.h"

#include "adventctl/output/result.h"
#include "store/query/spoilers.h"

static void print_test_case(const struct test_case *test_case, enum answer_visibility visibility,
                            struct output *out)
{
    struct run_row row = test_case_get_row(test_case);
    AUTO_FREE char *message = test_case_format_message(test_case);
    row.message = message;
    if (visibility < SHOW_ALL)
        spoilers_hide_expected(&row, nullptr);
    output_print_json(out,
                      result_encode_json_row(row, test_case->run->solver_run.outcome.finished_ns));
}

static void print_untested_file(const struct input_file *file, struct output *out)
{
    struct result result = {file->name, file->read_result.sha256, file->puzzle,
                            .outcome = {file->status, .message = file->read_result.message}};
    output_print_json(out, result_encode_json(&result));
}

void print_json(const struct suite *suite, const struct suite_summary *summary,
                enum answer_visibility visibility, struct output *out)
{
    for (size_t i = 0; i < summary->cases.count; i++)
        print_test_case(&summary->cases.items[i], visibility, out);
    for (size_t i = 0; i < suite->batch.files.list.count; i++)
        if (suite->batch.files.list.items[i].is_explicit && suite->batch.files.list.items[i].status)
            print_untested_file(&suite->batch.files.list.items[i], out);
}
