#include "adventctl/report/scoreboard.h"

#include "adventctl/output/display.h"
#include "adventctl/report/columns.h"
#include "adventctl/report/entry.h"
#include "adventctl/report/html.h"
#include "base/strings.h"
#include "base/units.h"

#include <string.h>

static void add_table_head(struct buffer *page, const char *first_heading, const string_list *names)
{
    html_add(page, "<div class=scores tabindex=0><table><thead><tr><th scope=col>%s",
             first_heading);
    for (size_t i = 0; i < names->count; i++)
        html_add(page, "<th scope=col>%s", names->items[i]);
    html_add(page, "\n<tbody>");
}

/* The ratio's element is written even if it is empty, so that the times stay aligned. */
static void add_times(struct buffer *page, const struct column *column, int64_t user_ns,
                      struct timing compared)
{
    html_add(page, " <span class=time>%s", user_ns > 0 ? units_format_elapsed(user_ns).text : "");
    if (strcmp(column->name, BUNDLED_SOLVER_NAME) != 0)
        html_add(page, " <span class=ratio>%s</span>",
                 compared.user_ns > 0 && compared.bundled_ns > 0
                     ? display_format_ratio(compared.user_ns, compared.bundled_ns).text
                     : "");
    html_add(page, "</span></div>");
}

static void add_solver_summary(struct buffer *page, const struct column *column,
                               const struct solver_summary *summary)
{
    const struct day_score *score = &summary->score;
    html_add(page, "<div class=score><span class='verdict %s'>%s",
             entry_get_css_class(score->result == TEST_UNVERIFIED ? SEVERITY_WARNING
                                                                  : summary->label.severity),
             summary->label.text);
    if (score->worst_count < score->file_count)
        html_add(page, " <small>%d&nbsp;of&nbsp;%d</small>", (int)score->worst_count,
                 (int)score->file_count);
    html_add(page, "</span>");
    add_times(page, column, score->timing.user_ns,
              score->result == TEST_RIGHT ? score->timing : (struct timing){0});
}

static void add_column_total(struct buffer *page, const struct column *column)
{
    const struct year_totals *totals = &column->totals;
    html_add(page, "<div class=score><span class='%s'>%d of %d</span>",
             totals->right_count == totals->day_count ? "verdict success" : "verdict",
             (int)totals->right_count, (int)totals->day_count);
    add_times(page, column, totals->user_ns, totals->comparable_timing);
}

static void add_day_row(struct buffer *page, const struct year *year, unsigned day_number)
{
    const struct day *day = &year->days[day_number];
    html_add(page, "<tr><th scope=row><a href='#y%dd%d'><b>%d</b> <span class=name>%s</span></a>",
             (int)year->number, (int)day_number, (int)day_number, day->title ? day->title : "");
    for (size_t column = 0; column < year->columns.count; column++) {
        html_add(page, "<td>");
        for (size_t i = 0; i < day->solvers.count; i++)
            if (day->solvers.items[i].column == column)
                add_solver_summary(page, &year->columns.items[column], &day->solvers.items[i]);
    }
    html_add(page, "\n");
}

static void collect_column_names(string_list *names, const struct year *year)
{
    for (size_t i = 0; i < year->columns.count; i++)
        string_list_add_unique(names, year->columns.items[i].name);
}

static void add_total_cells(struct buffer *page, const struct year *year, const string_list *names)
{
    for (size_t i = 0; i < names->count; i++) {
        html_add(page, "<td>");
        for (size_t column = 0; column < year->columns.count; column++)
            if (strcmp(year->columns.items[column].name, names->items[i]) == 0)
                add_column_total(page, &year->columns.items[column]);
    }
    html_add(page, "\n");
}

void scoreboard_add_year(struct buffer *page, const struct year *year)
{
    if (year->columns.count == 0)
        return;
    [[gnu::cleanup(string_list_free)]] string_list names = {0};
    collect_column_names(&names, year);
    add_table_head(page, "Day", &names);
    for (unsigned day_number = 1; day_number <= LAST_DAY; day_number++)
        if (year->days[day_number].solvers.count > 0)
            add_day_row(page, year, day_number);
    html_add(page, "<tfoot><tr><th scope=row>Days right");
    add_total_cells(page, year, &names);
    html_add(page, "</table></div>\n");
}

static int compare_column_names(const void *a, const void *b)
{
    return columns_compare(*(char *const *)a, *(char *const *)b);
}

void scoreboard_add_overview(struct buffer *page, const year_list *years)
{
    [[gnu::cleanup(string_list_free)]] string_list names = {0};
    for (size_t i = 0; i < years->count; i++)
        collect_column_names(&names, years->items[i]);
    if (names.count > 0)
        qsort(names.items, names.count, sizeof(char *), compare_column_names);
    html_add(page, "<p class=lead>For each solver: the days that it gets right, its total time on "
                   "those days, and the ratio to the bundled solver&#39;s time.</p>");
    add_table_head(page, "Year", &names);
    for (size_t i = 0; i < years->count; i++) {
        int year_number = (int)years->items[i]->number;
        html_add(page, "<tr><th scope=row><a href='#y%d'><b>%d</b></a>", year_number, year_number);
        add_total_cells(page, years->items[i], &names);
    }
    html_add(page, "</table></div>\n");
}
