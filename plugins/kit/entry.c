/*
 * The entry point of every bundled plugin. It selects the build with the widest vectors that the
 * CPU supports. ADVENTD_ISA=portable or ADVENTD_ISA=avx2 in the environment limits the selection.
 */
#include "kit/puzzle.h"

#include <stdlib.h>

#ifdef __x86_64__
/* The feature lists must match AVX2_CFLAGS and AVX512_CFLAGS in configure.ac. */
static bool has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

static bool has_avx512(void)
{
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
           __builtin_cpu_supports("avx512vpopcntdq");
}
#endif

const struct adventd_descriptor *adventd_plugin(void)
{
#ifdef __x86_64__
    const char *max_isa = getenv("ADVENTD_ISA");
    bool limit_to_portable = max_isa && strcmp(max_isa, "portable") == 0;
    bool limit_to_avx2 = max_isa && strcmp(max_isa, "avx2") == 0;
    if (&kit_avx512 && !limit_to_portable && !limit_to_avx2 && has_avx512())
        return &kit_avx512;
    if (&kit_avx2 && !limit_to_portable && has_avx2())
        return &kit_avx2;
#endif
    return &kit_portable;
}
