/* A plugin that references an undefined symbol. */
#include "faulty.h"

void missing_helper(void);

static void solve_input(const struct adventd_host *host, const char *text, size_t length)
{
    missing_helper();
    solve_normally(host, text, length);
}

FAULTY_PLUGIN(.abi_version = ADVENTD_ABI_VERSION, .day = 5, .solve = solve_input)
