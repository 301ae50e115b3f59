#include "adventctl/output/issue_groups.h"

#include "adventctl/output/display.h"
#include "base/strings.h"

#include <ctype.h>
#include <string.h>

enum { MAX_LISTED_FILES = 3, MAX_MESSAGE_LENGTH = 200 };

struct issue_group {
    const char *key; /* owned by the map */
    struct label label;
    char *solver;  /* or nullptr */
    char *message; /* the first file's message, or nullptr */
    size_t file_count;
    struct buffer file_names;
    bool is_largest_of_status; /* no group with the same status has more files */
};

static char *format_group_key(const char *status, const char *solver, const char *message)
{
    struct buffer key = {0};
    buffer_append_format(&key, "%s\n%s\n", status, solver ? solver : "");
    for (const char *cursor = message; cursor && *cursor; cursor++)
        if (!isdigit((unsigned char)*cursor))
            buffer_append(&key, cursor, 1);
    return buffer_detach(&key);
}

void issue_groups_add(struct issue_groups *groups, const char *file, struct label label,
                      const char *solver, const char *message)
{
    AUTO_FREE char *key = format_group_key(label.text, solver, message);
    struct issue_group *group = string_map_get(&groups->by_key, key);
    if (!group) {
        group = NEW(struct issue_group);
        group->key = string_map_put(&groups->by_key, key, group);
        group->label = label;
        group->solver = string_copy(solver);
        group->message = message ? display_truncate_line(message, MAX_MESSAGE_LENGTH) : nullptr;
        ARRAY_PUSH(&groups->list, group);
    }
    if (group->file_count++ < MAX_LISTED_FILES) {
        buffer_append_separator(&group->file_names, ", ");
        buffer_append_string(&group->file_names, file);
    }
}

static int compare_by_rank(const void *a, const void *b)
{
    const struct issue_group *left = *(const struct issue_group *const *)a;
    const struct issue_group *right = *(const struct issue_group *const *)b;
    if (left->is_largest_of_status != right->is_largest_of_status)
        return left->is_largest_of_status ? -1 : 1;
    return left->file_count != right->file_count ? (left->file_count > right->file_count ? -1 : 1)
                                                 : strcmp(left->key, right->key);
}

/* The first sort finds the largest group of each status, and the second moves it to the front. */
static void sort_groups(struct issue_groups *groups)
{
    qsort(groups->list.items, groups->list.count, sizeof(struct issue_group *), compare_by_rank);
    [[gnu::cleanup(string_list_free)]] string_list seen_statuses = {};
    for (size_t i = 0; i < groups->list.count; i++) {
        struct issue_group *group = groups->list.items[i];
        group->is_largest_of_status = string_list_add_unique(&seen_statuses, group->label.text);
    }
    qsort(groups->list.items, groups->list.count, sizeof(struct issue_group *), compare_by_rank);
}

void issue_groups_print(struct issue_groups *groups, struct output *out)
{
    if (groups->list.count > 0)
        sort_groups(groups);
    for (size_t i = 0; i < groups->list.count; i++) {
        const struct issue_group *group = groups->list.items[i];
        output_print(out, label_get_style(group->label), "%zu %s", group->file_count,
                     group->label.text);
        if (group->solver)
            output_print(out, STYLE_PLAIN, " (%s)", group->solver);
        output_print(out, STYLE_PLAIN, ": %s", group->file_names.data);
        if (group->file_count > MAX_LISTED_FILES)
            output_print(out, STYLE_PLAIN, " and %zu more", group->file_count - MAX_LISTED_FILES);
        output_end_line(out);
        output_print(out, STYLE_DIM, "  %s", group->message ? group->message : "-");
        output_end_line(out);
    }
}

bool issue_groups_have_omitted_files(const struct issue_groups *groups)
{
    for (size_t i = 0; i < groups->list.count; i++)
        if (groups->list.items[i]->file_count > MAX_LISTED_FILES)
            return true;
    return false;
}

static void free_group(void *item)
{
    struct issue_group *group = item;
    free(group->solver);
    free(group->message);
    buffer_free(&group->file_names);
    free(group);
}

void issue_groups_free(struct issue_groups *groups)
{
    string_map_free(&groups->by_key, free_group);
    free(groups->list.items);
    *groups = (struct issue_groups){0};
}
