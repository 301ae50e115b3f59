#include "pool/build.h"

#include <string.h>

struct build *build_new(char *origin)
{
    struct build *build = NEW(struct build);
    build->reference_count = 1;
    build->origin = origin;
    return build;
}

struct build *build_retain(struct build *build)
{
    build->reference_count++;
    return build;
}

bool build_is_same_solver(const struct build *a, const struct build *b)
{
    return (!a->is_described || !b->is_described || puzzle_is_equal(a->puzzle, b->puzzle)) &&
           strcmp(a->origin, b->origin) == 0 &&
           strcmp(a->options_key ? a->options_key : "", b->options_key ? b->options_key : "") == 0;
}

uint64_t build_get_fingerprint(const struct build *build)
{
    uint64_t fingerprint = 0;
    for (size_t i = 0; i < build->sources.count; i++)
        fingerprint += (uint64_t)build->sources.items[i].fingerprint;
    return fingerprint;
}

void build_clear_description(struct build *build)
{
    for (size_t i = 0; i < build->params.count; i++) {
        free(build->params.items[i].name);
        free(build->params.items[i].help);
    }
    build->params.count = 0;
    build->is_described = false;
    while (build->sources.count > 1)
        free(build->sources.items[--build->sources.count].path);
}

void build_release(struct build *build)
{
    if (!build || --build->reference_count > 0)
        return;
    build_clear_description(build);
    free(build->params.items);
    free(build->title);
    free(build->options_key);
    invocation_free(&build->invocation);
    buffer_free(&build->image);
    free(build->error_message);
    source_files_free(&build->sources);
    free(build->origin);
    free(build);
}

void build_list_free(build_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        build_release(list->items[i]);
    free(list->items);
    *list = (build_list){0};
}
