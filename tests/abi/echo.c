/*
 * A plugin for 2020 day 1 that answers with ANSWER and its input's first line, for tests that need
 * several builds. If WAIT_FOR_FILE is defined, the solver first waits until that path exists.
 */
#include <adventd.h>

#include <string.h>
#include <unistd.h>

#ifndef ANSWER
#define ANSWER 1
#endif

static void solve_input(const struct adventd_host *host, const char *text, size_t length)
{
    (void)length;
#ifdef WAIT_FOR_FILE
    while (access(WAIT_FOR_FILE, F_OK) != 0)
        usleep(10000);
#endif
    host->answer_int(host, 1, ANSWER);
    host->answer(host, 2, text, strcspn(text, "\n"));
}

const struct adventd_descriptor *adventd_plugin(void)
{
    static const struct adventd_descriptor descriptor = {
        sizeof descriptor,   ADVENTD_ABI_VERSION, ADVENTD_STATELESS, 2020, 1, 2,
        .solve = solve_input};
    return &descriptor;
}
