/* Chooses a file's puzzle from its path hints and the recognizers' grades. */
#ifndef IDENTIFY_CHOOSE_H
#define IDENTIFY_CHOOSE_H

#include "base/memory.h"
#include "identify/hints.h"

#include <adventd.h>

struct puzzle_candidate {
    struct puzzle puzzle;
    enum adventd_grade grade;
};

typedef ARRAY(struct puzzle_candidate) puzzle_candidate_list;

/*
 * Adds `candidate` to `candidates`, which stays sorted by puzzle and keeps the highest grade for
 * each puzzle. A candidate with the grade ADVENTD_UNLIKE is ignored.
 */
void puzzle_candidates_add(puzzle_candidate_list *candidates, struct puzzle_candidate candidate);

bool puzzle_candidates_contain(const puzzle_candidate_list *candidates, struct puzzle puzzle);

struct identity {
    struct puzzle puzzle; /* all zeros if the file is unidentified */
    char *message;        /* the failure reason, a note, or nullptr; the caller frees it */
    bool assumed;         /* neither the path nor the content is conclusive, as `message` says */
};

/* Returns the identity of a file with `hints` whose content matched `candidates`. */
struct identity choose_puzzle(const struct hints *hints, const puzzle_candidate_list *candidates);

/*
 * Returns a suggestion such as "it looks like 2020 day 19" if `candidates` has a certain match and
 * `puzzle` is not a certain match. Otherwise returns nullptr. The caller frees the result.
 */
char *format_puzzle_suggestion(struct puzzle puzzle, const puzzle_candidate_list *candidates);

#endif
