#include "adventctl/session/test_case.h"

#include "adventctl/session/input_files.h"

bool test_case_is_done(const struct test_case *test_case)
{
    return test_case->run->done && (!test_case->reference || test_case->reference->done);
}

struct run_row test_case_get_row(const struct test_case *test_case)
{
    const struct input_file *file = test_case->file;
    const struct shared_run *reference =
        test_case->solver->build->bundled ? nullptr : test_case->reference;
    struct run_row row =
        run_row_from_outcome(file->name, test_case->solver, &test_case->run->solver_run.outcome);
    row.message = nullptr;
    row.size = file->size;
    row.bundled_ns = -1;
    if (!test_case_is_done(test_case)) {
        row.status = STATUS_RUNNING;
        return row;
    }
    if (test_case->reference &&
        status_is_completed(test_case->reference->solver_run.outcome.status))
        row.bundled_ns = test_case->reference->solver_run.outcome.times_ns.items[0];
    row.is_invalid_input =
        test_case->reference && test_case->reference->solver_run.outcome.status == STATUS_REJECTED;
    row.input_sha256 = file->read_result.sha256.hex;
    if (!row.title && reference)
        row.title = reference->solver.build->title;
    for (size_t part = 0;
         part < MAX(test_case->solver->build->part_count, puzzle_get_part_count(row.puzzle));
         part++) {
        row.known_answer_files[part] = file->known_answers.parts[part] ? file->name : nullptr;
        row.expected[part] = file->known_answers.parts[part] || !reference
                                 ? file->known_answers.parts[part]
                                 : reference->solver_run.outcome.parts[part];
    }
    row.verdict = verdict_compute(row.parts, row.expected);
    return row;
}

enum test_result test_case_get_result(const struct test_case *test_case)
{
    struct run_row row = test_case_get_row(test_case);
    return test_result_compute(&row);
}

char *test_case_format_message(const struct test_case *test_case)
{
    const struct input_file *file = test_case->file;
    enum test_result result = test_case_get_result(test_case);
    const struct outcome *reference =
        test_case->reference ? &test_case->reference->solver_run.outcome : nullptr;
    bool lacks_reference =
        result == TEST_UNVERIFIED && reference && reference->status != STATUS_SOLVED;
    const struct outcome *outcome =
        lacks_reference ? reference : &test_case->run->solver_run.outcome;
    char *message = lacks_reference
                        ? string_format("the bundled solver has no answer: %s", outcome->message)
                        : string_copy(outcome->message);
    if (outcome->status == STATUS_REJECTED)
        string_append_clause(&message, file->run.suggestion);
    if (result != TEST_RIGHT)
        string_append_clause(&message, file->read_result.message);
    string_append_clause(&message, file->known_answers.error_message);
    return message;
}
