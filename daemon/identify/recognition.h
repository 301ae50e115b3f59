/*
 * Grades an input as each puzzle. The bundled puzzles' signatures are in an index, which needs no
 * plugin. The catalog's other recognizers run in workers: the resident ones in one request, and the
 * rest in one process each. A recognizer that fails counts as returning ADVENTD_UNLIKE.
 */
#ifndef IDENTIFY_RECOGNITION_H
#define IDENTIFY_RECOGNITION_H

#include "catalog/catalog.h"
#include "identify/choose.h"
#include "pool/pool.h"

/*
 * Returns the bundled puzzles whose signatures `input` matches, or only `explicit_puzzle` if that
 * match is certain, since no other could then change the result. The caller frees its `items`.
 */
puzzle_candidate_list recognition_match_index(const struct input *input,
                                              struct puzzle explicit_puzzle);

/* The caller sets the fields through `candidates`. Their pointers must outlive the recognition. */
struct recognition {
    struct pool *pool;
    const struct catalog *catalog;
    const struct input *input;
    const char *inbox_path; /* see `struct job` */
    void (*on_done)(struct recognition *recognition);
    puzzle_candidate_list candidates; /* owned; the recognizers add to it */

    char *error_message; /* the error of the last recognizer that failed, or nullptr */
    bool interrupted;    /* `candidates` is incomplete */

    struct job job;
    size_t next_index; /* the index of the next recognizer to run individually */
};

/* Runs the catalog's recognizers. `recognition->on_done` may run before this function returns. */
void recognition_start(struct recognition *recognition);

/* Frees `recognition->candidates` and `recognition->error_message`. */
void recognition_clear(struct recognition *recognition);

#endif
