/*
 * KIT_PUZZLE() defines a plugin from a solver's solve() function and its input signatures:
 *
 *     static void solve(struct kit_run *run);
 *     static const struct kit_signature signatures[];
 *
 *     KIT_PUZZLE(.year = 2020, .day = 23, .parts = 2, .title = "Crab Cups", KIT_PARAMS(params))
 */
#ifndef KIT_PUZZLE_H
#define KIT_PUZZLE_H

#include "kit/run.h"
#include "kit/signature.h"
#include "kit/whitespace.h"

/* Each build of a solver defines one descriptor. Only vector days have the AVX builds. */
#define KIT_HIDDEN [[gnu::visibility("hidden")]]
KIT_HIDDEN extern const struct adventd_descriptor kit_portable;
KIT_HIDDEN [[gnu::weak]] extern const struct adventd_descriptor kit_avx2;
KIT_HIDDEN [[gnu::weak]] extern const struct adventd_descriptor kit_avx512;

#ifndef KIT_DESCRIPTOR
#define KIT_DESCRIPTOR kit_portable
#endif

/* Initializes one element of a solver's `static const struct adventd_param params[]`. */
#define KIT_PARAM(name, default_value, min, max, help)                                             \
    {sizeof(struct adventd_param), name, help, default_value, min, max}
#define KIT_PARAMS(array) .params = (array), .param_count = KIT_LENGTH(array)

/*
 * kit_call_solver() is not inlined, because the compiler keeps few values in registers in a
 * function that calls setjmp().
 */
#define KIT_PUZZLE(...)                                                                            \
    [[gnu::noinline]] static void kit_call_solver(struct kit_run *run, const char *text,           \
                                                  size_t length)                                   \
    {                                                                                              \
        kit_normalize_whitespace(run, text, length, kit_has_trailing_space(text, length));         \
        solve(run);                                                                                \
    }                                                                                              \
    static void kit_solve_input(const struct adventd_host *host, const char *text, size_t length)  \
    {                                                                                              \
        struct kit_run run = {.host = host};                                                       \
        if (setjmp(run.reject_jump) == 0)                                                          \
            kit_call_solver(&run, text, length);                                                   \
    }                                                                                              \
    static int kit_recognize_input(const struct adventd_host *, const char *text, size_t)          \
    {                                                                                              \
        struct kit_text_stats stats;                                                               \
        kit_compute_text_stats(&stats, text);                                                      \
        return (int)kit_grade_text(&stats, signatures, KIT_LENGTH(signatures));                    \
    }                                                                                              \
    const struct adventd_descriptor KIT_DESCRIPTOR = {.size = sizeof(struct adventd_descriptor),   \
                                                      .abi_version = ADVENTD_ABI_VERSION,          \
                                                      .flags = ADVENTD_STATELESS,                  \
                                                      .solve = kit_solve_input,                    \
                                                      .recognize = kit_recognize_input,            \
                                                      __VA_ARGS__};

#endif
