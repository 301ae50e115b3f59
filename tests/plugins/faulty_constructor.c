/*
 * A plugin for 2047 day 3 that fails to load while the working directory contains the file
 * constructor-aborts, constructor-exits or constructor-hangs.
 */
#include "faulty.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

[[gnu::constructor]] static void inject_load_fault(void)
{
    if (access("constructor-aborts", F_OK) == 0)
        abort();
    if (access("constructor-exits", F_OK) == 0) {
        fputs("starting\nno \033[1mtables\n\n", stderr);
        _exit(7);
    }
    while (access("constructor-hangs", F_OK) == 0)
        pause();
}

FAULTY_PLUGIN(.abi_version = ADVENTD_ABI_VERSION, .day = 3, .solve = solve_normally)
