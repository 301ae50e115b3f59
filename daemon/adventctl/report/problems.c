#include "adventctl/report/problems.h"

#include "adventctl/report/entry.h"
#include "base/strings.h"

#include <string.h>

struct problem_item {
    struct puzzle puzzle; /* All zeros if the file has no puzzle. */
    char *solver_names;   /* One solver, two solvers that disagree, or "". */
    struct label label;
    char *file;
    size_t insertion_index;
    struct buffer html;
};

typedef ARRAY(struct problem_item) problem_item_list;

/* Appends an item to `items`, and returns the buffer for the item's HTML. */
static struct buffer *push_item(problem_item_list *items, struct puzzle puzzle,
                                const char *solver_names, struct label label, const char *file)
{
    ARRAY_PUSH(items, (struct problem_item){puzzle_is_valid(puzzle) ? puzzle : (struct puzzle){0},
                                            string_copy(solver_names), label, string_copy(file),
                                            items->count});
    return &items->items[items->count - 1].html;
}

static struct label get_problem_label(const struct run_row *row)
{
    struct label label = entry_get_label(row);
    if (label.severity != SEVERITY_SUCCESS)
        return label;
    return row->known_answers_error ? (struct label){"unreadable known answers", SEVERITY_ERROR}
                                    : label_from_status(row->status);
}

static void add_run_item(problem_item_list *items, const struct run_row *row)
{
    const char *solver_names = row->solver ? entry_get_solver_name(row) : "";
    entry_add(push_item(items, row->puzzle, solver_names, get_problem_label(row), row->file), row);
}

static void add_disagreement_item(problem_item_list *items, const struct disagreement_row *row)
{
    AUTO_FREE char *solver_names =
        string_format("%s and %s", row->solvers[0].solver, row->solvers[1].solver);
    struct buffer *html = push_item(items, row->puzzle, solver_names,
                                    (struct label){"disagree", SEVERITY_ERROR}, row->file);
    html_add(html,
             "<li><p class=line><span class=file>%s</span> <span class='tag error'>part %d</span>"
             "</p><details class=answers><summary>Answers</summary><dl>",
             row->file, row->part);
    for (size_t i = 0; i < LENGTH(row->solvers); i++) {
        html_add(html, "<dt>%s<dd>", row->solvers[i].solver);
        html_add_lines(html, row->solvers[i].answer);
    }
    html_add(html, "</dl></details></li>\n");
}

/* Orders files without a puzzle first, and the rest by descending year, day and solver names. */
static int compare_groups(const struct problem_item *left, const struct problem_item *right)
{
    if (left->puzzle.year && right->puzzle.year && left->puzzle.year != right->puzzle.year)
        return puzzle_compare(right->puzzle, left->puzzle);
    int order = puzzle_compare(left->puzzle, right->puzzle);
    return order != 0 ? order : strcmp(left->solver_names, right->solver_names);
}

static int compare_items(const void *a, const void *b)
{
    const struct problem_item *left = a;
    const struct problem_item *right = b;
    int order = compare_groups(left, right);
    if (order == 0)
        order = strcmp(left->label.text, right->label.text);
    return order != 0 ? order
                      : (left->insertion_index > right->insertion_index) -
                            (left->insertion_index < right->insertion_index);
}

static problem_item_list query_problem_items(struct db *db, struct puzzle filter)
{
    problem_item_list items = {0};
    struct cursor rows = query_wrong_answers(db, filter);
    for (struct run_row row; cursor_read_run(&rows, &row);)
        add_run_item(&items, &row);
    rows = query_answers_needing_attention(db, filter);
    for (struct run_row row; cursor_read_run(&rows, &row);)
        if (test_result_compute(&row) != TEST_WRONG &&
            (row.bundled || !row.is_invalid_input || row.verdict))
            add_run_item(&items, &row);
    rows = query_unresolved_disagreements(db, filter);
    for (struct disagreement_row row; cursor_read_disagreement(&rows, &row);)
        add_disagreement_item(&items, &row);
    if (items.count > 0)
        qsort(items.items, items.count, sizeof(struct problem_item), compare_items);
    return items;
}

static void add_tags(struct buffer *page, const struct problem_item *item,
                     const struct problem_item *end)
{
    while (item < end) {
        const struct problem_item *first = item++;
        int file_count = 1;
        for (; item < end && strcmp(item->label.text, first->label.text) == 0; item++)
            file_count += strcmp(item->file, item[-1].file) != 0;
        html_add(page, " <span class='tag %s'>%s: %d file%s</span>",
                 entry_get_css_class(first->label.severity), first->label.text, file_count,
                 file_count > 1 ? "s" : "");
    }
}

/*
 * Appends the group of items that starts at `first`. Returns the first item of the next group, or
 * `limit`.
 */
static const struct problem_item *add_group(struct buffer *page, const struct problem_item *first,
                                            const struct problem_item *limit)
{
    const struct problem_item *end = first;
    while (end < limit && compare_groups(end, first) == 0)
        end++;
    html_add(page, "<details class=problem><summary>");
    if (first->puzzle.year)
        html_add(page, "<b>Day %d</b> %s", (int)first->puzzle.day, first->solver_names);
    else
        html_add(page, "<b>No puzzle identified</b>");
    add_tags(page, first, end);
    html_add(page, "</summary><ul class='files card'>\n");
    for (const struct problem_item *item = first; item < end; item++)
        buffer_append(page, item->html.data, item->html.length);
    html_add(page, "</ul></details>\n");
    return end;
}

/*
 * Appends the groups of the year that starts at `first`. Returns the first item of the next year,
 * or `limit`.
 */
static const struct problem_item *add_year(struct buffer *page, bool is_expanded,
                                           const struct problem_item *first,
                                           const struct problem_item *limit)
{
    int group_count = 1;
    const struct problem_item *end = first + 1;
    for (; end < limit && end->puzzle.year == first->puzzle.year; end++)
        group_count += compare_groups(end, end - 1) != 0;
    AUTO_FREE char *subtitle =
        string_format("%d problem%s", group_count, group_count > 1 ? "s" : "");
    html_open_details(page, is_expanded, first->puzzle.year, subtitle);
    while (first < end)
        first = add_group(page, first, end);
    html_add(page, "</details>\n");
    return end;
}

static void add_all_groups(struct buffer *page, const struct problem_item *item,
                           const struct problem_item *end)
{
    while (item < end && !item->puzzle.year)
        item = add_group(page, item, end);
    for (bool is_newest = true; item < end; is_newest = false)
        item = add_year(page, is_newest, item, end);
}

static struct buffer format_load_errors(struct cursor rows)
{
    struct buffer list = {0};
    for (struct problem_row row; cursor_read_problem(&rows, &row);)
        html_add(&list, "<li><p class=message>%s</p></li>\n", row.message);
    return list;
}

void problems_add(struct page_sections *sections, struct db *db, struct puzzle filter)
{
    struct buffer *page = &sections->body;
    [[gnu::cleanup(buffer_free)]] struct buffer load_errors =
        format_load_errors(query_problems(db));
    problem_item_list items = query_problem_items(db, filter);
    if (items.count == 0 && load_errors.length == 0)
        return;
    html_open_section(sections, "problems", "Problems", "");
    if (load_errors.length > 0) {
        html_add(page, "<details class=problem open><summary><b>Solvers that do not load</b>"
                       "</summary><ul class='files card'>\n");
        buffer_append(page, load_errors.data, load_errors.length);
        html_add(page, "</ul></details>\n");
    }
    if (items.count > 0)
        add_all_groups(page, items.items, items.items + items.count);
    html_add(page, "</section>\n");

    for (size_t i = 0; i < items.count; i++) {
        free(items.items[i].solver_names);
        free(items.items[i].file);
        buffer_free(&items.items[i].html);
    }
    free(items.items);
}
