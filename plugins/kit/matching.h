/*
 * Bipartite matching between rows and columns. A complete matching pairs every row with a distinct
 * adjacent column. Columns may remain unmatched.
 */
#ifndef KIT_MATCHING_H
#define KIT_MATCHING_H

#include "kit/bits.h"
#include "kit/run.h"

/* The limit on rows times columns. At this size, a matching takes at most about two seconds. */
constexpr int KIT_MATCHING_MAX_SIDE = 4096;
constexpr size_t KIT_MATCHING_MAX_PAIRS = (size_t)KIT_MATCHING_MAX_SIDE * KIT_MATCHING_MAX_SIDE;

constexpr uint32_t KIT_UNMATCHED = UINT32_MAX;

struct kit_matching {
    const struct kit_run *run;
    size_t row_count;
    size_t column_count;
    size_t words_per_row;
    uint64_t *edges; /* for each row, a bitset of its adjacent columns */

    /* The result of kit_matching_solve(). */
    uint32_t *column_by_row;
    uint32_t *row_by_column; /* KIT_UNMATCHED for an unmatched column */
};

/* Returns a bipartite graph without edges. */
struct kit_matching kit_create_matching(const struct kit_run *run, size_t row_count,
                                        size_t column_count);

/* Returns the bitset of the columns that are adjacent to `row`. The caller sets its bits. */
static inline uint64_t *kit_matching_get_edges(const struct kit_matching *matching, size_t row)
{
    return matching->edges + row * matching->words_per_row;
}

/* Finds a complete matching. Returns false if none exists. */
bool kit_matching_solve(struct kit_matching *matching);

/*
 * Removes every edge that belongs to no complete matching, and returns whether more than one
 * complete matching exists. kit_matching_solve() must have succeeded first.
 */
bool kit_matching_has_alternatives(struct kit_matching *matching);

#endif
