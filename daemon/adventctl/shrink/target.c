#include "adventctl/shrink/target.h"

#include "base/exit.h"
#include "base/log.h"
#include "base/strings.h"
#include "judge/verdict.h"

PRINTF_LIKE(1, 2) static int report_nothing_to_shrink(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *reason = string_vformat(format, arguments);
    va_end(arguments);
    log_write(LOG_INFO, "nothing to shrink: %s", reason);
    return EXIT_FAILURE;
}

static void on_file_identified(struct batch *batch, struct input_file *)
{
    completion_signal(&CONTAINER_OF(batch, struct shrink_target, batch)->file_identified);
}

static int load_input_file(struct shrink_target *target, struct session *session)
{
    const char *file_name = session->options->positionals.items[0];
    target->batch = (struct batch){
        .session = session,
        .files = input_files_list(session->options, session->runtime.catalog->config),
        .load_known_answers = true,
        .identify_only = true,
        .on_file_done = on_file_identified};
    if (target->batch.files.list.count == 0)
        return options_report_usage_error(
            session->options, "%s is a known answers file; specify its input file instead",
            file_name);
    struct input_file *file = target->batch.files.list.items;
    batch_start_files(&target->batch, 1);
    completion_wait(&target->file_identified);
    target->input = file->read_result.input;
    if (!file->status)
        return EXIT_SUCCESS;

    const problem_list *problems = &session->runtime.catalog->problems;
    for (size_t i = 0; file->status == STATUS_NO_SOLVER && i < problems->count; i++)
        if (options_include_solver(session->options, problems->items[i].solver_name) &&
            puzzle_matches_filter(file->puzzle, problems->items[i].puzzle))
            log_write(LOG_ERR, "%s", problems->items[i].message);
    log_write(LOG_ERR, "%s: %s", file_name, file->read_result.message);
    if (file->status == STATUS_NO_SOLVER && session->solvers.count == 0)
        log_write(LOG_INFO, "specify a solver with --config, --plugin or -- COMMAND");
    return EXIT_FAILURE;
}

static int select_solvers(struct shrink_target *target, struct session *session,
                          struct puzzle puzzle)
{
    const struct solver *user_solver = session_find_next_solver(session, puzzle, nullptr);
    const struct solver *second_solver = session_find_next_solver(session, puzzle, user_solver);
    if (second_solver)
        return options_report_usage_error(
            session->options, "both %s and %s solve %u day %u; pick one with --solver",
            user_solver->name, second_solver->name, puzzle.year, puzzle.day);
    if (!has_bundled_solver(puzzle))
        return report_nothing_to_shrink(
            "no solver for %u day %u is bundled, so a smaller input cannot be verified",
            puzzle.year, puzzle.day);
    target->solvers[ROLE_USER] = solver_copy(user_solver);
    if (!session_get_reference_solver(session, user_solver, &target->solvers[ROLE_REFERENCE]))
        return report_nothing_to_shrink(
            "the bundled solver cannot be run with the parameters of %s", user_solver->name);
    return EXIT_SUCCESS;
}

static enum part_result get_part_result(const struct shrink_target *target, unsigned part)
{
    const struct outcome *outcomes = target->original_run.outcomes;
    return target->original_run.part_mask >> part & 1
               ? part_result_compute(outcomes[ROLE_USER].parts[part],
                                     outcomes[ROLE_REFERENCE].parts[part])
               : PART_UNVERIFIED;
}

/*
 * Sets `target->part` to the first wrong part, or else to the first missing part. Returns false if
 * no part qualifies. A part that a run omits without failing may not be implemented yet, so it
 * qualifies only if `is_part_requested` is true.
 */
static bool choose_part(struct shrink_target *target, bool is_part_requested)
{
    enum status status = target->original_run.outcomes[ROLE_USER].status;
    for (target->part = 0; target->part < MAX_PARTS; target->part++)
        if (part_result_is_wrong(get_part_result(target, target->part)))
            return true;
    for (target->part = 0; target->part < MAX_PARTS; target->part++)
        if (get_part_result(target, target->part) == PART_MISSING &&
            (is_part_requested || status != STATUS_PARTIAL))
            return true;
    return false;
}

static int report_no_wrong_answer(const struct shrink_target *target, const char *file_name)
{
    const char *name = target->solvers[ROLE_USER].name;
    enum part_result part1_result = get_part_result(target, 0);
    enum part_result part2_result = get_part_result(target, 1);
    if (part1_result == PART_MISSING || part2_result == PART_MISSING) {
        report_nothing_to_shrink("%s gives no wrong answer for %s, but %s", name, file_name,
                                 target->original_run.outcomes[ROLE_USER].message);
        log_write(LOG_INFO, "to shrink for the missing answer, add --part %d",
                  part1_result == PART_MISSING ? 1 : 2);
        return EXIT_FAILURE;
    }
    if (part1_result == part2_result)
        return report_nothing_to_shrink("%s is right on %s, in both parts", name, file_name);
    return report_nothing_to_shrink("%s is right on %s, in part %d", name, file_name,
                                    part1_result == PART_RIGHT ? 1 : 2);
}

static void warn_about_conflicting_known_answers(const struct shrink_target *target,
                                                 const struct input_file *file)
{
    for (unsigned part = 0; part < MAX_PARTS; part++)
        if (part_result_is_wrong(
                part_result_compute(target->original_run.outcomes[ROLE_REFERENCE].parts[part],
                                    file->known_answers.parts[part])))
            log_write(LOG_WARNING,
                      "%s: the known answer to part %u differs from the bundled solver's; shrink "
                      "uses only the bundled solver's answer",
                      file->name, part + 1);
}

/*
 * The reference solver's notes could reveal an answer, so only its reason for giving no answer is
 * reported.
 */
static int report_no_reference_answer(const struct shrink_target *target, const char *file_name)
{
    const struct outcome *reference = &target->original_run.outcomes[ROLE_REFERENCE];
    const char *reason =
        reference->no_answer_reasons[__builtin_ctz(target->original_run.part_mask)];
    return report_nothing_to_shrink(
        "the bundled solver has no answer for %s: %s", file_name,
        reference->status == STATUS_PARTIAL && reason ? reason : reference->message);
}

/*
 * Returns true if the user's solver gives the same answers for an invalid input as for the original
 * input. A program can depend on its input without reading it, as `wc -c` does.
 */
static bool has_same_answers_for_invalid_input(const struct shrink_target *target)
{
    static const char invalid_text[] = "This is no input.\n";
    struct input *input = input_new(invalid_text, strlen(invalid_text), nullptr);
    struct differential_run run = {target->original_run.pool, target->solvers, input,
                                   .role = ROLE_USER};
    differential_run_execute(&run);
    bool are_equal = differential_run_has_same_answers(&run, &target->original_run, ROLE_USER);
    differential_run_clear(&run);
    input_release(input);
    return are_equal;
}

static int run_original_input(struct shrink_target *target, struct session *session,
                              const struct input_file *file)
{
    unsigned requested_part = session->options->part;
    if (requested_part > target->solvers[ROLE_REFERENCE].build->part_count)
        return options_report_usage_error(session->options, "%u day %u has only one part",
                                          file->puzzle.year, file->puzzle.day);
    target->original_run = (struct differential_run){
        .pool = session->runtime.pool,
        .solvers = target->solvers,
        .input = target->input,
        .part_mask = requested_part ? 1U << (requested_part - 1) : (1U << MAX_PARTS) - 1};
    differential_run_execute(&target->original_run);

    const struct outcome *user_outcome = &target->original_run.outcomes[ROLE_USER];
    warn_about_conflicting_known_answers(target, file);
    if (user_outcome->status == STATUS_NONE)
        return report_no_reference_answer(target, file->name);
    if (user_outcome->status == STATUS_INTERRUPTED)
        return report_nothing_to_shrink("%s", user_outcome->message);
    const char *note = user_outcome->unread_input_note;
    if (note && has_same_answers_for_invalid_input(target))
        return report_nothing_to_shrink("%s ignores its input: %s", target->solvers[ROLE_USER].name,
                                        note);
    return choose_part(target, requested_part) ? EXIT_SUCCESS
                                               : report_no_wrong_answer(target, file->name);
}

int shrink_target_load(struct shrink_target *target, struct session *session)
{
    *target = (struct shrink_target){0};
    int status = load_input_file(target, session);
    const struct input_file *file = target->batch.files.list.items;
    if (status == EXIT_SUCCESS)
        status = select_solvers(target, session, file->puzzle);
    return status == EXIT_SUCCESS ? run_original_input(target, session, file) : status;
}

void shrink_target_free(struct shrink_target *target)
{
    differential_run_clear(&target->original_run);
    for (enum solver_role role = 0; role < ROLE_COUNT; role++)
        solver_free(&target->solvers[role]);
    input_files_free(&target->batch.files);
}
