#include "adventctl/cli/command.h"
#include "adventctl/cli/selection.h"
#include "adventctl/session/solve_files.h"
#include "base/exit.h"
#include "base/log.h"
#include "judge/known_answers.h"
#include "judge/verdict.h"

enum positional_index { ARGUMENT_FILE, ARGUMENT_PART, ARGUMENT_GUESS };

/*
 * Logs why `result` has no answer for `part`. The solver's notes, stdout and stderr are omitted,
 * because they could reveal the answer to the other part.
 */
static void log_missing_answer(const struct result *result, unsigned part)
{
    const struct outcome *outcome = &result->outcome;
    const char *reason = outcome->no_answer_reasons[part - 1];
    if (outcome->status == STATUS_PARTIAL)
        log_write(LOG_ERR, "%s: part %u has no answer: %s", result->file, part,
                  reason && *reason ? reason : "the solver returned none");
    else
        log_write(LOG_ERR, "%s: %s: %s", result->file, status_get_name(outcome->status),
                  outcome->failure ? outcome->failure : outcome->message);
}

static int print_verdict(const struct options *options, const struct result *result,
                         const struct known_answers *known, struct output *out)
{
    unsigned part = parse_part_number(options->positionals.items[ARGUMENT_PART]);
    if (result->solver.build && part > result->solver.build->part_count) {
        log_write(LOG_ERR, "%u day %u has only one part", result->puzzle.year, result->puzzle.day);
        return EXIT_USAGE;
    }
    const char *solver_answer = result->outcome.parts[part - 1];
    const char *answer = known->parts[part - 1] ? known->parts[part - 1] : solver_answer;
    if (!answer) {
        log_missing_answer(result, part);
        return EXIT_FAILURE;
    }
    if (part_result_is_wrong(part_result_compute(solver_answer, known->parts[part - 1])))
        log_write(LOG_WARNING,
                  "%s: using the known answer, which differs from the bundled solver's",
                  result->file);

    AUTO_FREE char *guess =
        span_copy(span_trim(span_from_string(options->positionals.items[ARGUMENT_GUESS])));
    AUTO_FREE char *expected = answer_normalize_expected(answer);
    enum part_result part_result = part_result_compute(guess, expected);
    output_print(out, STYLE_PLAIN, "%u day %u, part %u: ", result->puzzle.year, result->puzzle.day,
                 part);
    output_print_lines(out, part_result == PART_RIGHT ? STYLE_SUCCESS : STYLE_ERROR, "",
                       part_result_get_name(part_result));
    return part_result == PART_RIGHT ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int print_result(const struct options *options, const struct result *result, size_t,
                        struct output *out)
{
    const struct known_answers *known =
        puzzle_is_valid(result->puzzle) ? result->known_answers : &(struct known_answers){};
    if (known->error_message)
        log_write(LOG_WARNING, "%s", known->error_message);
    int status = print_verdict(options, result, known, out);
    if (result->assumed && result->solver.build) {
        output_print(
            out, STYLE_PLAIN,
            "The file is only assumed to be %u day %u; if it is not, pass --puzzle YEAR/DAY.",
            result->puzzle.year, result->puzzle.day);
        output_end_line(out);
    }
    return status;
}

static int run_check(const struct options *options, struct output *out)
{
    const char *part = options->positionals.items[ARGUMENT_PART];
    if (!parse_part_number(part))
        return options_report_usage_error(options, "PART must be 1 or 2, not '%s'", part);
    /* Known answers do not apply to a selected solver, or with other parameters. */
    bool load_known_answers = !selection_is_explicit(options) && options->params.count == 0;
    return solve_files(
        &(struct solve_request){options, 1, 0, out, print_result, load_known_answers});
}

const struct command check_command = {
    .name = "check",
    .synopsis = "FILE PART GUESS",
    .min_positional_count = 3,
    .max_positional_count = 3,
    .accepted_options = SOLVING_OPTIONS,
    .summary = "check whether a guess is right, without showing the answer",
    .details = "Solves FILE, and reports whether GUESS for PART 1 or 2 is right, too high, too\n"
               "low or wrong. The known answer, or else the solver's, is used but never shown.",
    .examples = "adventctl check input.txt 1 306\n"
                "adventctl check --puzzle 2020/21 input.txt 2 abc,def,ghi",
    .run = run_check,
};
