#include "adventctl/cli/command.h"
#include "adventctl/commands/debugger.h"
#include "adventctl/output/output_file.h"
#include "adventctl/session/solve_files.h"
#include "base/exit.h"
#include "base/log.h"

/* The root element follows any byte order mark, XML declaration, comments and document type. */
static const struct output_kind picture_kind = {
    "an SVG picture",
    "(?s)\\A(\\xEF\\xBB\\xBF)?(?>\\s|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE svg.*?>)*<svg\\b"};

static bool save_picture(const char *path, const struct result *result)
{
    const char *picture = result->outcome.picture;
    if (!picture) {
        log_write(LOG_ERR, "%s is not written: %s", path,
                  result->outcome.status == STATUS_SOLVED ? "this solver drew no picture"
                                                          : "the file was not solved");
        return false;
    }
    return output_file_write(path, &picture_kind, span_from_string(picture));
}

static int print_result(const struct options *options, const struct result *result, size_t,
                        struct output *out)
{
    if (options->values[OPTION_JSON])
        output_print_json(out, result_encode_json(result));
    else
        result_print(result, out);
    const char *picture_path = options->values[OPTION_PICTURE];
    if (picture_path && !(output_flush(out) && save_picture(picture_path, result)))
        return EXIT_FAILURE;
    return result->outcome.status == STATUS_SOLVED ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_solve(const struct options *options, struct output *out)
{
    if (options->values[OPTION_UNDER])
        return debugger_run(options);
    if (options->values[OPTION_PICTURE] && options->positionals.count > 1)
        return options_report_usage_error(options, "--picture draws one file at a time");
    if (options->values[OPTION_PICTURE] &&
        !output_file_check(options->values[OPTION_PICTURE], &picture_kind))
        return EXIT_USAGE;
    return solve_files(
        &(struct solve_request){options, options->positionals.count, 0, out, print_result});
}

const struct command solve_command = {
    .name = "solve",
    .synopsis = "FILE...",
    .min_positional_count = 1,
    .max_positional_count = SIZE_MAX,
    .accepted_options =
        SOLVING_OPTIONS | OPTION_BIT(PICTURE) | OPTION_BIT(UNDER) | OPTION_BIT(JSON),
    .summary = "solve files now, with no daemon or database",
    .details = "Solves each FILE now, with no daemon or database; - is stdin. The puzzle is\n"
               "identified from --puzzle, the file's path and its content, in that order.",
    .examples = "adventctl solve input.txt\n"
                "adventctl solve --json 2020/*.txt\n"
                "adventctl solve --puzzle 2020/23 --param moves=1000 - <cups.txt\n"
                "adventctl solve --picture sea.svg 2020/day20.txt\n"
                "adventctl solve --plugin ./mine.so --under 'gdb --args' input.txt",
    .run = run_solve,
};
