#include "identify/choose.h"

#include "base/buffer.h"
#include "base/strings.h"

enum { MAX_LISTED_PUZZLES = 12 };

static int compare_by_puzzle(const void *a, const void *b)
{
    return puzzle_compare(((const struct puzzle_candidate *)a)->puzzle,
                          ((const struct puzzle_candidate *)b)->puzzle);
}

void puzzle_candidates_add(puzzle_candidate_list *candidates, struct puzzle_candidate candidate)
{
    if (candidate.grade == ADVENTD_UNLIKE)
        return;
    for (size_t i = 0; i < candidates->count; i++) {
        if (puzzle_is_equal(candidates->items[i].puzzle, candidate.puzzle)) {
            candidates->items[i].grade = MAX(candidates->items[i].grade, candidate.grade);
            return;
        }
    }
    ARRAY_PUSH(candidates, candidate);
    qsort(candidates->items, candidates->count, sizeof candidate, compare_by_puzzle);
}

bool puzzle_candidates_contain(const puzzle_candidate_list *candidates, struct puzzle puzzle)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (puzzle_is_equal(candidates->items[i].puzzle, puzzle))
            return true;
    return false;
}

/* Returns the highest-graded `candidates` that match `filter`. The caller frees the result. */
static puzzle_candidate_list select_best_candidates(const puzzle_candidate_list *candidates,
                                                    struct puzzle filter)
{
    puzzle_candidate_list best = {0};
    for (size_t i = 0; i < candidates->count; i++) {
        struct puzzle_candidate candidate = candidates->items[i];
        if (!puzzle_matches_filter(candidate.puzzle, filter))
            continue;
        if (best.count > 0 && candidate.grade > best.items[0].grade)
            best.count = 0;
        if (best.count == 0 || candidate.grade == best.items[0].grade)
            ARRAY_PUSH(&best, candidate);
    }
    return best;
}

static void break_tie(puzzle_candidate_list *tied, const struct hints *hints)
{
    for (size_t i = 0; i < hints->number_count && tied->count > 1; i++) {
        puzzle_candidate_list matching_day =
            select_best_candidates(tied, (struct puzzle){0, hints->numbers[i]});
        if (matching_day.count > 0) {
            free(tied->items);
            *tied = matching_day;
        }
    }
}

static void append_puzzle_names(struct buffer *out, const puzzle_candidate_list *candidates)
{
    size_t listed_count = MIN(candidates->count, MAX_LISTED_PUZZLES);
    for (size_t i = 0; i < listed_count; i++)
        buffer_append_format(out, "%s%u day %u",
                             i == 0                      ? ""
                             : i + 1 < candidates->count ? ", "
                                                         : " or ",
                             candidates->items[i].puzzle.year, candidates->items[i].puzzle.day);
    if (listed_count < candidates->count)
        buffer_append_format(out, " or %zu more", candidates->count - listed_count);
}

static char *format_tie_message(const puzzle_candidate_list *tied)
{
    struct buffer out = {0};
    buffer_append_string(&out, "it could be ");
    append_puzzle_names(&out, tied);
    buffer_append_format(&out, "; to specify the puzzle, use a name such as %u/day%02u.txt",
                         tied->items[0].puzzle.year, tied->items[0].puzzle.day);
    return buffer_detach(&out);
}

static char *format_no_match_message(struct puzzle explicit_puzzle,
                                     const puzzle_candidate_list *candidates)
{
    struct buffer out = {0};
    buffer_append_string(&out, "it resembles no known puzzle");
    if (explicit_puzzle.year)
        buffer_append_format(&out, " of %u", explicit_puzzle.year);
    if (explicit_puzzle.day)
        buffer_append_format(&out, " for day %u", explicit_puzzle.day);
    AUTO_FREE char *suggestion = format_puzzle_suggestion(explicit_puzzle, candidates);
    if (suggestion)
        buffer_append_format(&out, "; %s, so check its name", suggestion);
    else
        buffer_append_format(&out, "; if it is an input, give it a name such as %u/day%02u.txt",
                             explicit_puzzle.year ? explicit_puzzle.year : 2020,
                             explicit_puzzle.day ? explicit_puzzle.day : 9);
    return buffer_detach(&out);
}

static struct identity create_assumed_identity(struct puzzle puzzle)
{
    return (struct identity){
        puzzle, string_format("assumed to be %u day %u", puzzle.year, puzzle.day), .assumed = true};
}

static bool has_certain_candidate(const puzzle_candidate_list *candidates, struct puzzle filter)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->items[i].grade == ADVENTD_CERTAINLY &&
            puzzle_matches_filter(candidates->items[i].puzzle, filter))
            return true;
    return false;
}

/*
 * Returns the day that a number in the basename implies if `hints` has an explicit year, or 0. Of
 * several numbers, the leftmost that matches `candidates` wins, or else the leftmost valid day.
 */
static unsigned infer_day_from_basename(const struct hints *hints,
                                        const puzzle_candidate_list *candidates)
{
    if (!hints->explicit_puzzle.year || hints->explicit_puzzle.day ||
        has_certain_candidate(candidates, hints->explicit_puzzle))
        return 0;
    unsigned fallback_day = 0;
    for (size_t i = hints->basename_number_count; i-- > 0;) {
        struct puzzle puzzle = {hints->explicit_puzzle.year, hints->numbers[i]};
        if (puzzle_candidates_contain(candidates, puzzle))
            return puzzle.day;
        if (!fallback_day && puzzle_is_in_calendar(puzzle))
            fallback_day = puzzle.day;
    }
    return has_certain_candidate(candidates, (struct puzzle){0}) ? 0 : fallback_day;
}

static bool has_other_day_in_basename(const struct hints *hints, unsigned day)
{
    for (size_t i = 0; i < hints->basename_number_count; i++)
        if (hints->numbers[i] == day)
            return false;
    return hints->basename_number_count > 0 && !hints->explicit_puzzle.day;
}

static struct identity create_identity_from_candidate(const struct hints *hints,
                                                      struct puzzle_candidate candidate)
{
    if (candidate.grade == ADVENTD_CERTAINLY)
        return (struct identity){candidate.puzzle};
    if (!has_other_day_in_basename(hints, candidate.puzzle.day))
        return create_assumed_identity(candidate.puzzle);
    unsigned basename_day = hints->numbers[hints->basename_number_count - 1];
    return (struct identity){
        .message =
            string_format("it could be %u day %u, but its name suggests day %u; to specify "
                          "the puzzle, use a name such as YEAR/day%02u.txt",
                          candidate.puzzle.year, candidate.puzzle.day, basename_day, basename_day)};
}

static struct identity choose_puzzle_by_content(const struct hints *hints,
                                                const puzzle_candidate_list *candidates)
{
    struct identity identity = {0};
    puzzle_candidate_list best = select_best_candidates(candidates, hints->explicit_puzzle);
    break_tie(&best, hints);
    if (best.count == 0)
        identity.message = format_no_match_message(hints->explicit_puzzle, candidates);
    else if (best.count > 1)
        identity.message = format_tie_message(&best);
    else
        identity = create_identity_from_candidate(hints, best.items[0]);
    free(best.items);
    return identity;
}

struct identity choose_puzzle(const struct hints *hints, const puzzle_candidate_list *candidates)
{
    struct puzzle explicit_puzzle = hints->explicit_puzzle;
    if (!puzzle_is_in_calendar(explicit_puzzle))
        return (struct identity){
            .message =
                string_format("%u has only %u days, so there is no day %u", explicit_puzzle.year,
                              puzzle_get_last_day(explicit_puzzle.year), explicit_puzzle.day)};
    if (puzzle_is_valid(explicit_puzzle))
        return (struct identity){explicit_puzzle};
    unsigned day = infer_day_from_basename(hints, candidates);
    return day ? create_assumed_identity((struct puzzle){explicit_puzzle.year, day})
               : choose_puzzle_by_content(hints, candidates);
}

/* ADVENTD_POSSIBLY is too weak to suggest: any list of numbers matches a dozen puzzles. */
char *format_puzzle_suggestion(struct puzzle puzzle, const puzzle_candidate_list *candidates)
{
    puzzle_candidate_list best = select_best_candidates(candidates, (struct puzzle){0});
    struct buffer out = {0};
    if (has_certain_candidate(&best, (struct puzzle){0}) &&
        !puzzle_candidates_contain(&best, puzzle)) {
        buffer_append_string(&out, "it looks like ");
        append_puzzle_names(&out, &best);
    }
    free(best.items);
    return buffer_detach(&out);
}
