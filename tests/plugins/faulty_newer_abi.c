/* A plugin that declares a future ABI version. */
#include "faulty.h"

FAULTY_PLUGIN(.abi_version = ADVENTD_ABI_VERSION + 1, .day = 4, .solve = solve_normally)
