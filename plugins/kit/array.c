#include "kit/array.h"

#include <string.h>

void *kit_grow_array(const struct kit_run *run, const void *items, size_t count, size_t capacity,
                     size_t item_size)
{
    void *new_items = run->host->allocate(run->host, capacity, item_size);
    return count ? memcpy(new_items, items, count * item_size) : new_items;
}
