#include "adventctl/report/calendar.h"

#include "adventctl/report/entry.h"
#include "adventctl/report/html.h"

#include <string.h>

/*
 * The meaning of each severity of a day cell. A day has SEVERITY_NONE if all of its files were
 * unsuccessful and have been deleted.
 */
static const char *const severity_descriptions[] = {
    [SEVERITY_NONE] = "no longer in the inbox",
    [SEVERITY_SUCCESS] = "solved",
    [SEVERITY_PENDING] = "in progress",
    [SEVERITY_WARNING] = "not fully answered, or solvers disagree",
    [SEVERITY_ERROR] = "a file that no solver gets right"};

#define FAILING_SOLVER_NOTE "but not by every solver"

static enum severity get_cell_severity(const struct day *day)
{
    return day->has_disagreement ? MAX(day->severity, SEVERITY_WARNING) : day->severity;
}

static bool needs_failing_solver_badge(const struct day *day)
{
    bool has_failing_solver = false;
    for (size_t i = 0; i < day->solvers.count; i++)
        has_failing_solver |= day->solvers.items[i].score.result > TEST_PENDING;
    return has_failing_solver && get_cell_severity(day) == SEVERITY_SUCCESS;
}

static void add_day_cell(struct buffer *page, const struct year *year, int day_number)
{
    const struct day *day = &year->days[day_number];
    if (day->file_count == 0) {
        html_add(page, "<li><span class=door><b>%d</b></span>\n", day_number);
        return;
    }
    enum severity severity = get_cell_severity(day);
    html_add(page,
             "<li><a class='door %s' href='#y%dd%d' aria-label='Day %d: %s%s'><b>%d</b>"
             "<span class=name>%s</span><span class=count>%d file%s</span>",
             entry_get_css_class(severity), (int)year->number, day_number, day_number,
             severity_descriptions[severity],
             needs_failing_solver_badge(day) ? ", " FAILING_SOLVER_NOTE : "", day_number,
             day->title ? day->title : "", day->file_count, day->file_count > 1 ? "s" : "");
    html_add(page, needs_failing_solver_badge(day) ? "<span class=badge></span></a>\n" : "</a>\n");
}

/* Appends a legend that lists only the severities and the badge that the day cells of `year` use.
 */
static void add_legend(struct buffer *page, const struct year *year)
{
    bool is_severity_used[LENGTH(severity_descriptions)] = {0};
    bool has_badge = false;
    for (const struct day *day = year->days; day < year->days + LENGTH(year->days); day++) {
        is_severity_used[get_cell_severity(day)] |= day->file_count > 0;
        has_badge |= needs_failing_solver_badge(day);
    }
    html_add(page, "<ul class=legend>");
    for (enum severity severity = 0; severity < LENGTH(severity_descriptions); severity++) {
        if (is_severity_used[severity])
            html_add(page, "<li class=%s>%s", entry_get_css_class(severity),
                     severity_descriptions[severity]);
        if (has_badge && severity == SEVERITY_SUCCESS)
            html_add(page, "<li><span class=badge></span> " FAILING_SOLVER_NOTE);
    }
    html_add(page, "</ul>\n");
}

void calendar_add_day_cells(struct buffer *page, const struct year *year)
{
    html_add(page, "<div class=calendar><ol class=doors>\n");
    for (unsigned day_number = 1; day_number <= year->last_day; day_number++)
        add_day_cell(page, year, (int)day_number);
    html_add(page, "</ol>\n");
    add_legend(page, year);
    html_add(page, "</div>\n");
}

static void add_pictures(struct buffer *page, struct puzzle puzzle, const picture_list *pictures)
{
    for (size_t i = 0; i < pictures->count; i++) {
        const struct picture *picture = &pictures->items[i];
        if (!picture->svg || !puzzle_is_equal(picture->puzzle, puzzle))
            continue;
        /* An SVG inside an `img` element can neither run scripts nor load external resources. */
        html_add(page,
                 "<details class=picture><summary>Picture of %s</summary>"
                 "<img alt='The solver&#39;s drawing of %s' src='data:image/svg+xml;base64,",
                 picture->file, picture->file);
        html_add_base64(page, picture->svg, strlen(picture->svg));
        html_add(page, "'></details>\n");
    }
}

static void add_day_panel(struct buffer *page, const struct year *year, unsigned day_number,
                          const picture_list *pictures)
{
    const struct day *day = &year->days[day_number];
    html_add(page,
             "<article class=panel id=y%dd%d><header><h3><span>%d day %d</span> %s</h3>"
             "<a href='#y%d'>Close</a></header>",
             (int)year->number, (int)day_number, (int)year->number, (int)day_number,
             day->title ? day->title : "", (int)year->number);
    if (day->has_disagreement)
        html_add(page, "<p class=message>Its solvers <a href='#problems'>disagree</a>.</p>");
    html_add(page, "<ul class=files>\n");
    buffer_append(page, day->entries.data, day->entries.length);
    html_add(page, "</ul>");
    add_pictures(page, (struct puzzle){year->number, day_number}, pictures);
    html_add(page, "</article>\n");
}

void calendar_add_day_panels(struct buffer *page, const struct year *year,
                             const picture_list *pictures)
{
    for (unsigned day_number = 1; day_number <= year->last_day; day_number++)
        if (year->days[day_number].file_count > 0)
            add_day_panel(page, year, day_number, pictures);
}
