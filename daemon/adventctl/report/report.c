#include "base/strings.h"
#include "config.h"

#include "adventctl/cli/command.h"
#include "adventctl/output/display.h"
#include "adventctl/output/output_file.h"
#include "adventctl/report/calendar.h"
#include "adventctl/report/charts.h"
#include "adventctl/report/html.h"
#include "adventctl/report/problems.h"
#include "adventctl/report/scoreboard.h"
#include "adventctl/session/database_reader.h"
#include "base/clock.h"
#include "base/exit.h"
#include "system/database_files.h"

#include <nettle/sha2.h>
#include <string.h>

static const char style_sheet[] = {
#embed "report.css" suffix(, '\0')
};

#define TITLE "<title>adventd report</title>"

static const struct output_kind report_kind = {"an adventd report",
                                               "(?s)\\A<!DOCTYPE html>.*" TITLE};

/*
 * The Content Security Policy allows only embedded images and the page's style sheet, which is
 * identified by its hash.
 */
static void add_head(struct buffer *page)
{
    struct sha256_ctx hash;
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&hash);
    sha256_update(&hash, strlen(style_sheet), (const uint8_t *)style_sheet);
    digest_finish_bytes(&hash, digest);

    html_add(page, "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
                   "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
                   "base-uri 'none'; form-action 'none'; img-src data:; style-src 'sha256-");
    html_add_base64(page, digest, sizeof digest);
    html_add(page,
             "'\">\n<meta name=viewport content='width=device-width, initial-scale=1'>\n" TITLE
             "\n<link rel=icon href='data:,'>\n<style>");
    buffer_append_string(page, style_sheet);
    html_add(page, "</style>\n");
}

static void add_statistic(struct buffer *page, const char *section_id, int64_t count,
                          const char *singular_label, const char *plural_label)
{
    if (section_id && count > 0)
        html_add(page, "<li><a href='#%s'><b>%d</b> %s</a>", section_id, (int)count,
                 count == 1 ? singular_label : plural_label);
    else
        html_add(page, "<li><b>%d</b> %s", (int)count, count == 1 ? singular_label : plural_label);
}

static void add_page_header(struct buffer *page, struct file_counts counts)
{
    html_add(page, "<header class=page-header><div><h1>Advent, so far</h1>"
                   "<p>Open a door to see that day&#39;s files. Answers and pictures stay hidden "
                   "until you ask for them.</p><ul class=figures>");
    add_statistic(page, nullptr, counts.total, "file in the inbox", "files in the inbox");
    add_statistic(page, nullptr, counts.solved, "solved", "solved");
    if (counts.in_progress > 0)
        add_statistic(page, nullptr, counts.in_progress, "in progress", "in progress");
    add_statistic(page, "problems", counts.wrong, "has a wrong answer", "have a wrong answer");
    add_statistic(page, "problems", counts.needing_attention, "needs attention", "need attention");
    html_add(page, "</ul></div></header>\n");
}

static void add_years(struct page_sections *sections, const year_list *years,
                      const picture_list *pictures)
{
    if (years->count == 0)
        html_add(&sections->body,
                 "<section><h2>No puzzles yet</h2><p class=lead>A calendar appears here once the "
                 "daemon has identified a file of its year.</p></section>\n");
    if (years->count > 1) {
        html_open_section(sections, "years", "All years", "");
        scoreboard_add_overview(&sections->body, years);
        html_add(&sections->body, "</section>\n");
    }
    for (size_t i = 0; i < years->count; i++) {
        const struct year *year = years->items[i];
        AUTO_FREE char *id = string_format("y%u", year->number);
        AUTO_FREE char *subtitle =
            string_format("%u of %u days", year->days_with_files, year->last_day);
        html_open_section(sections, id, id + 1, subtitle);
        html_add(&sections->body, "<div class=year>");
        scoreboard_add_year(&sections->body, year);
        calendar_add_day_cells(&sections->body, year);
        html_add(&sections->body, "</div>");
        calendar_add_day_panels(&sections->body, year, pictures);
        html_add(&sections->body, "</section>\n");
    }
}

static void add_body(struct buffer *page, struct db *db, struct puzzle filter)
{
    /* Drawing is slow, so it happens before the snapshot begins. */
    [[gnu::cleanup(pictures_free)]] picture_list pictures = pictures_draw(db, filter);
    query_begin_snapshot(db);
    [[gnu::cleanup(years_free)]] year_list years = years_query(db, filter);
    struct page_sections sections = {0};
    add_years(&sections, &years, &pictures);
    problems_add(&sections, db, filter);
    charts_add(&sections, db, filter);

    add_page_header(page, query_file_counts(db, filter));
    html_add_sections(page, &sections);
    html_add(page,
             "<footer>Written at %s UTC by adventd " PACKAGE_VERSION
             ", which is not affiliated with Advent of Code.</footer>\n</html>\n",
             display_format_time(clock_format_iso(clock_get_realtime_ns()).text).text);
}

/*
 * Returns true if `path` is one of the files of `database`. output_file_check() is not sufficient,
 * because it accepts an empty file and the WAL can be empty.
 */
static bool is_database_file(const char *path, const char *database)
{
    [[gnu::cleanup(database_files_free)]] struct database_files files =
        database_files_identify(database);
    struct stat status;
    return stat(path, &status) == 0 && database_files_contain(&files, &status);
}

static int run_report_command(const struct options *options, struct output *out)
{
    const char *path = options->positionals.items[0];
    bool to_stdout = strcmp(path, "-") == 0;
    if (!to_stdout && !output_file_check(path, &report_kind))
        return EXIT_USAGE;
    struct database_reader reader;
    int status = database_reader_open(&reader, options);
    if (status != EXIT_SUCCESS)
        return status;
    if (!to_stdout && is_database_file(path, reader.path)) {
        (void)database_reader_close(&reader);
        return options_report_usage_error(
            options, "%s is part of the database; name another output file", path);
    }

    [[gnu::cleanup(buffer_free)]] struct buffer page = {0};
    add_head(&page);
    add_body(&page, &reader.db, options->puzzle);
    status = database_reader_close(&reader);
    if (status != EXIT_SUCCESS)
        return status;
    if (to_stdout)
        buffer_append(&out->pending, page.data, page.length);
    else if (!output_file_write(path, &report_kind, (struct span){page.data, page.length}))
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

const struct command report_command = {
    .name = "report",
    .synopsis = "OUT.html",
    .min_positional_count = 1,
    .max_positional_count = 1,
    .accepted_options = DATABASE_OPTIONS,
    .summary = "write a web page of verdicts, times and pictures",
    .details = "Writes one self-contained web page: a table of results and a calendar for each\n"
               "year, then the problems and the charts of solve times. Answers and pictures are\n"
               "hidden until clicked. If OUT.html is -, the page is written to stdout.",
    .examples = "adventctl report advent.html\n"
                "adventctl report --puzzle 2020 --database club.db 2020.html",
    .run = run_report_command,
};
