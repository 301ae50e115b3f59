/* Groups the files that need attention by status, solver and message. */
#ifndef ADVENTCTL_OUTPUT_ISSUE_GROUPS_H
#define ADVENTCTL_OUTPUT_ISSUE_GROUPS_H

#include "adventctl/output/label.h"
#include "base/string_map.h"

/* A zero-initialized `struct issue_groups` is empty. */
struct issue_groups {
    struct string_map by_key; /* owns the groups */
    ARRAY(struct issue_group *) list;
};

/*
 * Adds `file` to the group for `label`, `solver` and `message`. Messages that differ only in their
 * digits share a group. `solver` and `message` may be nullptr.
 */
void issue_groups_add(struct issue_groups *groups, const char *file, struct label label,
                      const char *solver, const char *message);

/* The number of lines that issue_groups_print() prints for each group. */
enum { ISSUE_GROUP_LINE_COUNT = 2 };

/*
 * Sorts `groups` and prints them to `out`. The largest group of each status comes first, followed
 * by the other groups in descending order of size.
 */
void issue_groups_print(struct issue_groups *groups, struct output *out);

/* Returns true if any group has more files than issue_groups_print() lists by name. */
bool issue_groups_have_omitted_files(const struct issue_groups *groups);

void issue_groups_free(struct issue_groups *groups);

#endif
