/*
 * `adventctl test --watch`: tests again whenever a file is saved, and repeats only the affected
 * runs.
 */
#ifndef ADVENTCTL_TEST_WATCH_H
#define ADVENTCTL_TEST_WATCH_H

#include "adventctl/test/scores.h"

/*
 * Runs the tests after every change. Returns, with an exit status, only if `options` or the initial
 * config is invalid, or if writing to `out` fails.
 */
[[nodiscard]] int watch_tests(const struct options *options, enum answer_visibility visibility,
                              struct output *out);

#endif
