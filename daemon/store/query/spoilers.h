/*
 * Removes the answers that would spoil a puzzle for someone who is still working on it.
 *
 * These are the expected answers that only the bundled solver knows, and the bundled solver's own
 * answers to a puzzle for which another solver is configured. A hidden answer becomes
 * `replacement`, which may be nullptr.
 */
#ifndef STORE_QUERY_SPOILERS_H
#define STORE_QUERY_SPOILERS_H

#include "store/db.h"
#include "store/rows.h"

/*
 * Replaces each expected answer of `row` with `replacement`, unless it comes from a known-answers
 * file or the answer in `row` matches it.
 */
void spoilers_hide_expected(struct run_row *row, const char *replacement);

/* Returns whether the answers of `solver` to `puzzle` are spoilers. `solver` may be nullptr. */
bool spoilers_apply_to_solver(struct db *db, struct puzzle puzzle, const char *solver);

/* Replaces every spoiler in `row`, expected answers included, with `replacement`. */
void spoilers_hide_in_run(struct db *db, struct run_row *row, const char *replacement);

/* Replaces each answer in `row` that is a spoiler with `replacement`. */
void spoilers_hide_in_disagreement(struct db *db, struct disagreement_row *row,
                                   const char *replacement);

#endif
