#include "model/source_files.h"

#include "system/file_metadata.h"

#include <string.h>

void source_files_add(source_file_list *sources, char *path)
{
    ARRAY_PUSH(sources, (struct source_file){path, file_get_fingerprint(path)});
}

const char *source_files_find_changed(const source_file_list *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        if (file_get_fingerprint(sources->items[i].path) != sources->items[i].fingerprint)
            return sources->items[i].path;
    return nullptr;
}

const char *source_files_find_difference(const source_file_list *a, const source_file_list *b)
{
    size_t common_count = MIN(a->count, b->count);
    for (size_t i = 0; i < common_count; i++)
        if (a->items[i].fingerprint != b->items[i].fingerprint ||
            strcmp(a->items[i].path, b->items[i].path) != 0)
            return b->items[i].path;
    return a->count == b->count ? nullptr
                                : (a->count > common_count ? a : b)->items[common_count].path;
}

void source_files_free(source_file_list *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        free(sources->items[i].path);
    free(sources->items);
    *sources = (source_file_list){0};
}
