#include "runner/file_run.h"

#include "base/strings.h"

static struct identity choose_identity(const struct file_run *run, const struct hints *hints)
{
    /* A configured solver makes a day valid even if it is outside the calendar. */
    if (catalog_find_next_solver(run->catalog, hints->explicit_puzzle, nullptr))
        return (struct identity){hints->explicit_puzzle};
    struct identity identity = choose_puzzle(hints, &run->recognition.candidates);
    if (!puzzle_is_valid(hints->explicit_puzzle))
        string_append_clause(&identity.message, run->recognition.error_message);
    return identity;
}

static void on_recognition_done(struct recognition *recognition)
{
    struct file_run *run = CONTAINER_OF(recognition, struct file_run, recognition);
    struct identity identity = choose_identity(run, &run->hints);
    if ((!identity.puzzle.year || identity.assumed) &&
        (run->fallback_puzzle.year || run->fallback_puzzle.day)) {
        struct hints hints = run->hints;
        hints.explicit_puzzle = run->fallback_puzzle;
        free(identity.message);
        identity = choose_identity(run, &hints);
    }
    run->puzzle = identity.puzzle;
    run->assumed = identity.assumed;
    run->interrupted = recognition->interrupted;
    run->read_result->message = identity.message;
    if (identity.puzzle.year)
        run->suggestion = format_puzzle_suggestion(identity.puzzle, &recognition->candidates);
    else
        run->read_result->status = STATUS_UNIDENTIFIED;
    recognition_clear(recognition);
    run->ops->on_identified(run);
}

static void identify_file(struct file_run *run, puzzle_candidate_list candidates)
{
    struct puzzle explicit_puzzle = run->hints.explicit_puzzle;
    if (!run->read_result->input) {
        run->puzzle = puzzle_is_valid(explicit_puzzle) ? explicit_puzzle : (struct puzzle){};
        run->ops->on_identified(run);
        return;
    }
    run->recognition =
        (struct recognition){run->pool,       run->catalog,        run->read_result->input,
                             run->inbox_path, on_recognition_done, candidates};
    /* If the index confirms the puzzle that the path names, no plugin needs to be called. */
    run->depends_on_recognizers = !puzzle_candidates_contain(&candidates, explicit_puzzle);
    (run->depends_on_recognizers ? recognition_start : on_recognition_done)(&run->recognition);
}

static void read_and_match_file(uv_work_t *work)
{
    struct file_run *run = CONTAINER_OF(work, struct file_run, work);
    run->ops->read_file(run);
    if (run->read_result->input)
        run->recognition.candidates =
            recognition_match_index(run->read_result->input, run->hints.explicit_puzzle);
}

static void on_file_read(uv_work_t *work, int)
{
    struct file_run *run = CONTAINER_OF(work, struct file_run, work);
    puzzle_candidate_list candidates = run->recognition.candidates;
    if (run->ops->on_read(run))
        identify_file(run, candidates);
    else
        free(candidates.items);
}

void file_run_start(struct file_run *run)
{
    uv_queue_work(pool_get_loop(run->pool), &run->work, read_and_match_file, on_file_read);
}

void file_run_start_inline(struct file_run *run)
{
    read_and_match_file(&run->work);
    on_file_read(&run->work, 0);
}
