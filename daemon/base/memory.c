#include "base/memory.h"

#include <stdio.h>

void *check_allocation(void *pointer)
{
    if (!pointer) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return pointer;
}
