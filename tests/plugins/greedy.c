/* A plugin for 2047 day 3 whose recognizer returns ADVENTD_CERTAINLY for every input. */
#include "faulty.h"

static int recognize_input(const struct adventd_host *, const char *, size_t)
{
    return ADVENTD_CERTAINLY;
}

FAULTY_PLUGIN(.abi_version = ADVENTD_ABI_VERSION, .day = 3, .solve = solve_normally,
              .recognize = recognize_input)
