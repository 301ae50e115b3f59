#include "adventctl/report/columns.h"

#include "adventctl/report/entry.h"
#include "base/strings.h"

#include <ctype.h>
#include <string.h>

struct column_member {
    struct solver_summary *summary;
    unsigned day;
    char *pattern; /* The solver's name, with each number replaced by `*`. */
    const char *column;
};

typedef ARRAY(struct column_member) member_list;

int columns_compare(const char *a, const char *b)
{
    int bundled_first =
        (strcmp(b, BUNDLED_SOLVER_NAME) == 0) - (strcmp(a, BUNDLED_SOLVER_NAME) == 0);
    return bundled_first ? bundled_first : strcmp(a, b);
}

static int compare_by_column(const void *a, const void *b)
{
    return columns_compare(((const struct column_member *)a)->column,
                           ((const struct column_member *)b)->column);
}

static char *create_name_pattern(const char *name)
{
    struct buffer pattern = {0};
    buffer_reserve(&pattern, 0);
    for (const char *cursor = name; *cursor; cursor++)
        if (!isdigit((unsigned char)cursor[0]) || !isdigit((unsigned char)cursor[1]))
            buffer_append(&pattern, isdigit((unsigned char)*cursor) ? "*" : cursor, 1);
    return buffer_detach(&pattern);
}

/*
 * Returns true if at least two of `members` have `pattern`, and no two of them share a solver name
 * or a day.
 */
static bool is_per_day_series(const member_list *members, const char *pattern)
{
    [[gnu::cleanup(string_list_free)]] string_list names = {0};
    bool has_day[LAST_DAY + 1] = {0};
    bool are_distinct = true;
    for (size_t i = 0; i < members->count && are_distinct; i++) {
        const struct column_member *member = &members->items[i];
        if (strcmp(member->pattern, pattern) != 0)
            continue;
        are_distinct =
            !has_day[member->day] && string_list_add_unique(&names, member->summary->solver);
        has_day[member->day] = true;
    }
    return are_distinct && names.count > 1;
}

static member_list collect_column_members(struct year *year)
{
    member_list members = {0};
    for (unsigned day = 1; day <= LAST_DAY; day++) {
        for (size_t i = 0; i < year->days[day].solvers.count; i++) {
            struct solver_summary *summary = &year->days[day].solvers.items[i];
            ARRAY_PUSH(&members,
                       (struct column_member){summary, day, create_name_pattern(summary->solver)});
        }
    }
    for (size_t i = 0; i < members.count; i++) {
        struct column_member *member = &members.items[i];
        member->column = is_per_day_series(&members, member->pattern) ? member->pattern
                                                                      : member->summary->solver;
    }
    return members;
}

void columns_arrange(struct year *year)
{
    member_list members = collect_column_members(year);
    if (members.count > 0)
        qsort(members.items, members.count, sizeof(struct column_member), compare_by_column);
    for (size_t i = 0; i < members.count; i++) {
        const struct column_member *member = &members.items[i];
        if (i == 0 || compare_by_column(member, member - 1) != 0)
            ARRAY_PUSH(&year->columns, (struct column){string_copy(member->column)});
        struct solver_summary *summary = member->summary;
        summary->column = year->columns.count - 1;
        year_totals_add_day(&year->columns.items[summary->column].totals, &summary->score);
    }
    for (size_t i = 0; i < members.count; i++)
        free(members.items[i].pattern);
    free(members.items);
}
