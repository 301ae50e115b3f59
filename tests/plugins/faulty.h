/* Helpers for the fault-injection plugins, which solve days of 2047: no bundled solver does. */
#ifndef PLUGINS_FAULTY_H
#define PLUGINS_FAULTY_H

#include <adventd.h>

/* Defines the entry point. The arguments are additional initializers for the descriptor. */
#define FAULTY_PLUGIN(...)                                                                         \
    const struct adventd_descriptor *adventd_plugin(void)                                          \
    {                                                                                              \
        static const struct adventd_descriptor descriptor = {                                      \
            .size = sizeof descriptor, .year = 2047, .parts = 2, __VA_ARGS__};                     \
        return &descriptor;                                                                        \
    }

/* Answers part 1 with `length`, and part 2 with the number of newlines in `text`. */
static inline void solve_normally(const struct adventd_host *host, const char *text, size_t length)
{
    int64_t line_count = 0;
    for (size_t i = 0; i < length; i++)
        line_count += text[i] == '\n';
    host->answer_int(host, 1, (int64_t)length);
    host->answer_int(host, 2, line_count);
}

#endif
