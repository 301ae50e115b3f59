#include "adventd/result_log.h"

#include "base/log.h"
#include "base/units.h"

#include <string.h>

/* The conversion specifier for an answer, which truncates the answer to 200 bytes. */
#define ANSWER_FORMAT "%.200s"

static const char *get_answer_or_none(const char *answer)
{
    return answer ? answer : "none";
}

static bool is_solver_failure(enum status status)
{
    return status == STATUS_CRASHED || status == STATUS_TIMEOUT || status == STATUS_OUT_OF_MEMORY;
}

static void log_wrong_answer(const struct run_row *row, int part, enum part_result result)
{
    const char *answer = row->parts[part - 1];
    const char *expected = row->expected[part - 1];
    const char *known_answers_file = row->known_answer_files[part - 1];
    log_write(LOG_WARNING,
              "%s: wrong answer by %s: part %d is " ANSWER_FORMAT
              "%s%s, but %s expects " ANSWER_FORMAT,
              row->file, row->solver, part, answer, result == PART_WRONG ? "" : ", which is ",
              result == PART_WRONG ? "" : part_result_get_name(result),
              known_answers_file ? known_answers_file : "the bundled solver", expected);
}

static void log_result(const struct run_row *row)
{
    [[gnu::cleanup(buffer_free)]] struct buffer line = {0};
    buffer_append_format(&line, "%s: ", row->file);
    if (row->solver)
        buffer_append_format(&line, "%u day %u by %s: ", row->puzzle.year, row->puzzle.day,
                             row->solver);
    buffer_append_string(&line, status_get_name(row->status));
    if (row->solve_ns >= 0)
        buffer_append_format(&line, " in %s", units_format_elapsed(row->solve_ns).text);
    for (int part = 1; part <= MAX_PARTS; part++)
        if (row->parts[part - 1])
            buffer_append_format(&line, ", part %d " ANSWER_FORMAT, part, row->parts[part - 1]);
    if (row->message)
        buffer_append_format(&line, ": %s", row->message);
    log_write(is_solver_failure(row->status) ? LOG_WARNING : LOG_INFO, "%s", line.data);
}

static void log_disagreement(const struct disagreement_row *row)
{
    log_write(LOG_WARNING,
              "%s: solvers disagree on part %d: %s answers " ANSWER_FORMAT
              ", %s answers " ANSWER_FORMAT,
              row->file, row->part, row->solvers[0].solver, row->solvers[0].answer,
              row->solvers[1].solver, row->solvers[1].answer);
}

static void log_changed_answer(const struct run_row *row, int part, const char *previous_answer)
{
    log_write(LOG_WARNING,
              "%s: the new build of %s changed the answer to part %d from " ANSWER_FORMAT
              " to " ANSWER_FORMAT,
              row->file, row->solver, part, previous_answer,
              get_answer_or_none(row->parts[part - 1]));
}

struct result_listener result_log_create(bool show_spoilers)
{
    return (struct result_listener){log_wrong_answer, log_result, log_disagreement,
                                    log_changed_answer, show_spoilers ? nullptr : "(hidden)"};
}
