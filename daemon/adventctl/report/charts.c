#include "adventctl/report/charts.h"

#include "adventctl/output/display.h"
#include "base/units.h"

#include <math.h>

enum { MAX_CHARTED_BUILDS = 12 };

struct bar {
    struct build_row row; /* Its string pointers are no longer valid. */
    char *solver;
    struct display_text build;
    struct display_text first_run_time;
};

typedef ARRAY(struct bar) bar_list;

struct bar_range {
    const struct bar *first;
    const struct bar *end;
};

/* The range of a logarithmic time axis. The exponents are of powers of ten, in nanoseconds. */
struct log_scale {
    int min_exponent;
    int max_exponent;
};

/*
 * The bar's width is an SVG attribute, because the page's Content Security Policy forbids inline
 * styles.
 */
static void add_bar(struct buffer *page, double width_percent, struct log_scale grid,
                    const struct build_row *row)
{
    int64_t median_ns = row->median_ns;
    html_add(page, "<td class=bar><svg aria-hidden=true>");
    for (int exponent = grid.min_exponent + 1; exponent <= grid.max_exponent; exponent++) {
        double x_percent =
            100.0 * (exponent - grid.min_exponent) / (grid.max_exponent - grid.min_exponent);
        html_add(page, "<line x1='%f%%' x2='%f%%' y2='100%%'/>", x_percent, x_percent);
    }
    if (median_ns >= 0)
        html_add(page, "<rect y='25%%' height='50%%' rx='2' width='%f%%'/>",
                 MAX(width_percent, 0.5));
    html_add(page, "</svg><td class=value>%s",
             median_ns >= 0            ? units_format_elapsed(median_ns).text
             : row->answered_count > 0 ? "-"
                                       : "unsolved");
}

static const char *get_partial_suffix(const struct build_row *row)
{
    return row->solved_count == 0 && row->answered_count > 0 ? ", one part" : "";
}

static bool is_timed_current_build(const struct bar *bar)
{
    return bar->row.current && bar->row.median_ns > 0;
}

/*
 * Returns the scale that covers the current builds in `bars`. `max_exponent` is 0 if there are no
 * such builds.
 */
static struct log_scale compute_log_scale(const bar_list *bars)
{
    struct log_scale scale = {INT32_MAX, 0};
    for (size_t i = 0; i < bars->count; i++) {
        if (is_timed_current_build(&bars->items[i])) {
            int exponent = (int)log10((double)bars->items[i].row.median_ns);
            scale = (struct log_scale){MIN(scale.min_exponent, exponent),
                                       MAX(scale.max_exponent, exponent + 1)};
        }
    }
    return scale;
}

static void add_axis(struct buffer *page, struct log_scale scale)
{
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    static const char *const multiples[] = {"1", "10", "100"};
    html_add(page, "<tr class=axis aria-hidden=true><td><td class=bar><svg>");
    for (int exponent = scale.min_exponent;
         exponent <= scale.max_exponent && exponent / 3 < (int)LENGTH(units); exponent++)
        html_add(page, "<text class=%s x='%f%%' y='75%%'>%s %s</text>",
                 exponent % 3 && scale.max_exponent - scale.min_exponent > 2 ? "minor" : "major",
                 100.0 * (exponent - scale.min_exponent) /
                     (scale.max_exponent - scale.min_exponent),
                 multiples[exponent % 3], units[exponent / 3]);
    html_add(page, "</svg><td>\n");
}

static void add_puzzle_chart(struct buffer *page, const bar_list *all_bars,
                             struct bar_range year_bars)
{
    struct log_scale scale = compute_log_scale(all_bars);
    html_add(page, "<table class=chart>\n");
    add_axis(page, scale);
    for (const struct bar *bar = year_bars.first; bar < year_bars.end; bar++) {
        if (!is_timed_current_build(bar))
            continue;
        double decades = log10((double)bar->row.median_ns) - scale.min_exponent;
        html_add(page, "<tr><th scope=row>Day %d <span class=aside>%s%s</span>",
                 (int)bar->row.puzzle.day, bar->solver, get_partial_suffix(&bar->row));
        add_bar(page, 100 * decades / (scale.max_exponent - scale.min_exponent), scale, &bar->row);
        html_add(page, "\n");
    }
    html_add(page, "</table>\n");
}

static void add_build_history(struct buffer *page, const struct bar *bars, size_t count)
{
    int64_t max_ns = 1;
    for (size_t i = 0; i < count; i++)
        max_ns = MAX(max_ns, bars[i].row.median_ns);
    html_add(page, "<h3><span>Day %d</span> %s</h3><table class='chart builds'>\n",
             (int)bars->row.puzzle.day, bars->solver);
    for (const struct bar *bar = bars; bar < bars + count; bar++) {
        html_add(page, "<tr class=%s><th scope=row><code>%s</code> <span class=aside>%s%s</span>",
                 bar->row.current ? "current" : "former", bar->build.text, bar->first_run_time.text,
                 get_partial_suffix(&bar->row));
        add_bar(page, 100.0 * (double)bar->row.median_ns / (double)max_ns, (struct log_scale){0},
                &bar->row);
        html_add(page, "<td class=change>%s\n",
                 display_format_change(bar->row.percent_of_previous).text);
    }
    html_add(page, "</table>\n");
}

static bool is_last_in_build_history(const struct bar *bar)
{
    return bar->row.build_count > 1 && bar->row.ordinal == bar->row.build_count;
}

static void add_build_charts(struct buffer *page, const bar_list *, struct bar_range year_bars)
{
    for (const struct bar *bar = year_bars.first; bar < year_bars.end; bar++) {
        size_t count = (size_t)MIN(bar->row.build_count, MAX_CHARTED_BUILDS);
        if (is_last_in_build_history(bar))
            add_build_history(page, bar + 1 - count, count);
    }
}

static const struct chart {
    const char *id;
    const char *title;
    const char *description;
    bool (*includes_bar)(const struct bar *bar);
    void (*add_year)(struct buffer *page, const bar_list *all_bars, struct bar_range year_bars);
} charts[] = {
    {"times", "Time per puzzle",
     "The median over each solver's inputs, for its current build. Each grid line marks a tenfold "
     "increase.",
     is_timed_current_build, add_puzzle_chart},
    {"builds", "Time per build",
     "The median for the latest builds of each solver that was rebuilt, and the change from the "
     "previous build if both answered the same parts.",
     is_last_in_build_history, add_build_charts},
};

/*
 * Appends a section for `chart` with a `details` element for each year that has data. The newest
 * year comes first and is expanded.
 */
static void add_chart(struct page_sections *sections, const struct chart *chart,
                      const bar_list *bars)
{
    bool is_section_open = false;
    for (size_t end = bars->count, first = end; end > 0; end = first) {
        unsigned year = bars->items[end - 1].row.puzzle.year;
        bool has_bars = false;
        while (first > 0 && bars->items[first - 1].row.puzzle.year == year)
            has_bars |= chart->includes_bar(&bars->items[--first]);
        if (!has_bars)
            continue;
        if (!is_section_open) {
            html_open_section(sections, chart->id, chart->title, "");
            html_add(&sections->body, "<p class=lead>%s</p>\n", chart->description);
        }
        html_open_details(&sections->body, !is_section_open, year, "");
        chart->add_year(&sections->body, bars,
                        (struct bar_range){bars->items + first, bars->items + end});
        html_add(&sections->body, "</details>\n");
        is_section_open = true;
    }
    if (is_section_open)
        html_add(&sections->body, "</section>\n");
}

void charts_add(struct page_sections *sections, struct db *db, struct puzzle filter)
{
    bar_list bars = {0};
    struct cursor rows = query_builds(db, filter);
    for (struct build_row row; cursor_read_build(&rows, &row);)
        ARRAY_PUSH(&bars, (struct bar){row, display_format_solver(row.solver, row.params),
                                       display_format_build(row.build),
                                       display_format_time(row.first_run_at)});
    for (size_t i = 0; i < LENGTH(charts); i++)
        add_chart(sections, &charts[i], &bars);
    for (size_t i = 0; i < bars.count; i++)
        free(bars.items[i].solver);
    free(bars.items);
}
