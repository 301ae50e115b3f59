/*
 * Reports the results that a commit has made final, and the earlier results that they contradict.
 * The queries run after the transaction has ended. A new text with one solver and no known answers
 * needs no query of the views.
 */
#ifndef STORE_WRITE_RESULT_EVENTS_H
#define STORE_WRITE_RESULT_EVENTS_H

#include "base/string_map.h"
#include "judge/verdict.h"
#include "store/db.h"
#include "store/records.h"
#include "store/rows.h"

/* The callbacks run on the writer's thread. */
struct result_listener {
    void (*on_wrong_answer)(const struct run_row *row, int part, enum part_result result);
    void (*on_result)(const struct run_row *row); /* only the fields that the log needs are set */
    /* Called only if no answer is expected. The bundled solver is then not one of the two. */
    void (*on_disagreement)(const struct disagreement_row *row);
    void (*on_changed_answer)(const struct run_row *row, int part, const char *previous_answer);
    const char *spoiler_replacement; /* see spoilers.h; nullptr disables hiding */
};

struct result_events {
    struct db *db;
    const struct result_listener *listener;
    bool has_known_answers;
    struct string_map reported_wrong_parts;   /* a set, keyed by part, file and solver */
    struct string_map reported_disagreements; /* a set, keyed by part, file and both solvers */
};

/* Starts reporting one commit. `db` and `listener` must outlive the result. */
struct result_events result_events_open(struct db *db, const struct result_listener *listener);
void result_events_close(struct result_events *events);

/*
 * Reports the wrong answers that the finished `run`, whose ID is `run_id`, reveals. This function
 * and the next two report each wrong part at most once per `events`.
 */
void result_events_report_wrong_by_run(struct result_events *events, const struct run_record *run,
                                       int64_t run_id);

/*
 * Reports the wrong answers after the input or known-answers file at `path` has changed or has been
 * deleted.
 */
void result_events_report_wrong_by_file(struct result_events *events, const char *path);

/* Reports the wrong answers after `solver` has reverted to an earlier build. */
void result_events_report_wrong_by_revert(struct result_events *events,
                                          const struct solver *solver);

/* Reports the finished results and disagreements of the file at `path`, which had no new run. */
void result_events_report_file(struct result_events *events, const char *path);

/*
 * Reports the finished `run`, whose ID is `run_id`, and any answer of another solver or an earlier
 * build that it contradicts.
 */
void result_events_report_run(struct result_events *events, const struct run_record *run,
                              int64_t run_id);

/*
 * Works like result_events_report_run() for each stored run of the build that `solver` has reverted
 * to. Those runs are not repeated.
 */
void result_events_report_revert(struct result_events *events, const struct solver *solver);

#endif
