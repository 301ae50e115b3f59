/* The verdict stage: compares a run with the known answers, or else with the reference run. */
#ifndef ADVENTCTL_SESSION_TEST_CASE_H
#define ADVENTCTL_SESSION_TEST_CASE_H

#include "adventctl/session/run_cache.h"
#include "adventctl/session/test_result.h"

/* One solver on one file. */
struct test_case {
    const struct input_file *file;
    const struct solver *solver; /* as in its catalog, without the --param values */
    struct shared_run *run;
    const struct shared_run *reference; /* the reference solver's run, or nullptr */
};

/* Returns true once the run and any reference run of `test_case` are done. */
bool test_case_is_done(const struct test_case *test_case);

/* Returns the result of `test_case`, or TEST_PENDING if it is not done. */
enum test_result test_case_get_result(const struct test_case *test_case);

/*
 * Returns `test_case` as a row without a message. Its `known_answer_files` only indicate which
 * parts have a known answer; they do not name the files.
 */
struct run_row test_case_get_row(const struct test_case *test_case);

/*
 * Returns the messages and errors of `test_case` joined by semicolons, or nullptr if there are
 * none. The caller frees the result.
 */
char *test_case_format_message(const struct test_case *test_case);

#endif
