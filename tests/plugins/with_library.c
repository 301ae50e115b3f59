/*
 * A stateless plugin for 2020 day 1. Part 1 comes from a shared library; part 2 is BUILD_NUMBER.
 * With LIBRARY_ANSWER defined, this file compiles to the library instead. With DLOPEN_PATH defined,
 * the plugin loads the library from that path while it solves.
 */
#include <adventd.h>

#include <dlfcn.h>
#include <string.h>

#ifndef BUILD_NUMBER
#define BUILD_NUMBER 0
#endif

int get_library_answer(void);

#ifdef LIBRARY_ANSWER
int get_library_answer(void)
{
    return LIBRARY_ANSWER;
}
#else
static void solve_input(const struct adventd_host *host, const char *text, size_t length)
{
    (void)text;
    (void)length;
#ifdef DLOPEN_PATH
    int (*get_library_answer)(void);
    memcpy(&get_library_answer,
           &(void *){dlsym(dlopen(DLOPEN_PATH, RTLD_NOW), "get_library_answer")},
           sizeof get_library_answer);
#endif
    host->answer_int(host, 1, get_library_answer());
    host->answer_int(host, 2, BUILD_NUMBER);
}

const struct adventd_descriptor *adventd_plugin(void)
{
    static const struct adventd_descriptor descriptor = {
        sizeof descriptor,   ADVENTD_ABI_VERSION, ADVENTD_STATELESS, 2020, 1, 2,
        .solve = solve_input};
    return &descriptor;
}
#endif
