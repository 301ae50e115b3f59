/*
 * Rows are matched one at a time, each by a breadth-first search for an augmenting path that ends
 * at an unmatched column.
 *
 * Any other complete matching differs from the one found by alternating cycles, in which each row
 * takes the next row's column. Add a dummy row that is matched to all unmatched columns and is
 * adjacent to every column. Then an edge belongs to some complete matching if and only if it is in
 * the matching found or lies on such a cycle.
 */
#include "kit/matching.h"

#include <string.h>

struct search {
    uint64_t *visited;    /* a bitset of columns */
    uint32_t *parent_row; /* for each visited column, the row from which the search reached it */
    uint32_t *queue;      /* the rows to expand */
};

struct kit_matching kit_create_matching(const struct kit_run *run, size_t row_count,
                                        size_t column_count)
{
    size_t words_per_row = kit_get_word_count(column_count);
    return (struct kit_matching){.run = run,
                                 .row_count = row_count,
                                 .column_count = column_count,
                                 .words_per_row = words_per_row,
                                 .edges = KIT_NEW_ZEROED(run, uint64_t, row_count *words_per_row),
                                 .column_by_row = KIT_NEW(run, uint32_t, row_count),
                                 .row_by_column = KIT_NEW(run, uint32_t, column_count)};
}

/* Returns the column that ends an augmenting path from `start_row`, or KIT_UNMATCHED. */
static uint32_t find_augmenting_path(const struct kit_matching *matching,
                                     const struct search *search, uint32_t start_row)
{
    memset(search->visited, 0, matching->words_per_row * sizeof *search->visited);
    size_t queue_length = 0;
    search->queue[queue_length++] = start_row;
    for (size_t i = 0; i < queue_length; i++) {
        const uint64_t *edges = kit_matching_get_edges(matching, search->queue[i]);
        for (size_t word = 0; word < matching->words_per_row; word++) {
            uint64_t unvisited = edges[word] & ~search->visited[word];
            search->visited[word] |= unvisited;
            for (; unvisited; unvisited &= unvisited - 1) {
                uint32_t column = (uint32_t)word * 64 + kit_find_lowest_bit(unvisited);
                search->parent_row[column] = search->queue[i];
                if (matching->row_by_column[column] == KIT_UNMATCHED)
                    return column;
                search->queue[queue_length++] = matching->row_by_column[column];
            }
        }
    }
    return KIT_UNMATCHED;
}

static void augment_matching(struct kit_matching *matching, const struct search *search,
                             uint32_t column)
{
    while (column != KIT_UNMATCHED) {
        uint32_t row = search->parent_row[column];
        uint32_t previous_column = matching->column_by_row[row];
        matching->column_by_row[row] = column;
        matching->row_by_column[column] = row;
        column = previous_column;
    }
}

bool kit_matching_solve(struct kit_matching *matching)
{
    struct search search = {.visited = KIT_NEW(matching->run, uint64_t, matching->words_per_row),
                            .parent_row = KIT_NEW(matching->run, uint32_t, matching->column_count),
                            .queue = KIT_NEW(matching->run, uint32_t, matching->row_count)};
    memset(matching->column_by_row, 0xFF, matching->row_count * sizeof *matching->column_by_row);
    memset(matching->row_by_column, 0xFF, matching->column_count * sizeof *matching->row_by_column);
    for (uint32_t row = 0; row < matching->row_count; row++) {
        uint32_t column = find_augmenting_path(matching, &search, row);
        if (column == KIT_UNMATCHED)
            return false;
        augment_matching(matching, &search, column);
    }
    return true;
}

/* Returns the row that is matched to `column`. The dummy row has the index `row_count`. */
static size_t get_matched_row(const struct kit_matching *matching, size_t column)
{
    return KIT_MIN(matching->row_by_column[column], matching->row_count);
}

/* Returns, for each row and the dummy row, a bitset of the rows whose column it could take. */
static uint64_t *build_displacement_graph(const struct kit_matching *matching, size_t set_words)
{
    uint64_t *sets = KIT_NEW_ZEROED(matching->run, uint64_t, (matching->row_count + 1) * set_words);
    for (size_t row = 0; row < matching->row_count; row++) {
        const uint64_t *edges = kit_matching_get_edges(matching, row);
        for (size_t word = 0; word < matching->words_per_row; word++)
            for (uint64_t remaining = edges[word]; remaining; remaining &= remaining - 1)
                kit_set_bit(sets + row * set_words,
                            get_matched_row(matching, word * 64 + kit_find_lowest_bit(remaining)));
        kit_set_bit(sets + matching->row_count * set_words, row);
    }
    return sets;
}

/* Applies Warshall's algorithm to `sets`, an adjacency matrix of `count` bitsets. */
static void compute_transitive_closure(uint64_t *sets, size_t count, size_t set_words)
{
    for (size_t via = 0; via < count; via++)
        for (uint64_t *set = sets; set < sets + count * set_words; set += set_words)
            if (kit_test_bit(set, via))
                for (size_t word = 0; word < set_words; word++)
                    set[word] |= sets[via * set_words + word];
}

bool kit_matching_has_alternatives(struct kit_matching *matching)
{
    size_t set_words = kit_get_word_count(matching->row_count + 1);
    uint64_t *reachable = build_displacement_graph(matching, set_words);
    compute_transitive_closure(reachable, matching->row_count + 1, set_words);

    size_t kept_edge_count = 0;
    for (size_t row = 0; row < matching->row_count; row++) {
        uint64_t *edges = kit_matching_get_edges(matching, row);
        for (size_t word = 0; word < matching->words_per_row; word++) {
            for (uint64_t remaining = edges[word]; remaining; remaining &= remaining - 1) {
                size_t column = word * 64 + kit_find_lowest_bit(remaining);
                if (kit_test_bit(reachable + get_matched_row(matching, column) * set_words, row))
                    kept_edge_count++;
                else
                    kit_clear_bit(edges, column);
            }
        }
    }
    return kept_edge_count > matching->row_count;
}
