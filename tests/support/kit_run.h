/* A kit_run for tests that call the kit directly. Its mock host records the latest results. */
#ifndef SUPPORT_KIT_RUN_H
#define SUPPORT_KIT_RUN_H

#include "kit/run.h"
#include "support/test.h"

/* The cmocka setup and teardown functions. `*state` points to a struct kit_run. */
int test_run_set_up(void **state);
int test_run_tear_down(void **state);

#define KIT_TEST(function)                                                                         \
    cmocka_unit_test_setup_teardown(function, test_run_set_up, test_run_tear_down)

/* Sets the input of `run` to a padded copy of `text`, which must already be normalized. */
void test_run_set_text(struct kit_run *run, const char *text);

/* Returns the latest answer or picture, or nullptr. */
const char *test_run_get_answer(const struct kit_run *run);

/*
 * Returns the latest note, reason for a missing answer or rejection, or nullptr. A rejection starts
 * with LINE:COLUMN.
 */
const char *test_run_get_message(const struct kit_run *run);

/* Fails unless `call` rejects the input with a message that contains `message`. */
#define assert_rejects(run, call, message)                                                         \
    do {                                                                                           \
        if (setjmp((run)->reject_jump) == 0) {                                                     \
            call;                                                                                  \
            FAIL("%s did not reject the input", #call);                                            \
        }                                                                                          \
        assert_contains(test_run_get_message(run), message);                                       \
    } while (0)

#endif
