#include "adventctl/cli/command.h"
#include "adventctl/output/display.h"
#include "adventctl/output/json.h"
#include "adventctl/output/table.h"
#include "adventctl/session/solve_files.h"
#include "base/units.h"
#include "judge/verdict.h"

#include <string.h>

enum { DEFAULT_RUN_COUNT = 20 };

struct timing_stats {
    size_t run_count;
    int64_t cold_ns;
    int64_t min_ns;
    int64_t median_ns;
};

static int compare_int64(const void *a, const void *b)
{
    int64_t left = *(const int64_t *)a;
    int64_t right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

/* Returns a `run_count` of 0 and times of -1 if `outcome` is a failure or has no timings. */
static struct timing_stats compute_timing_stats(const struct outcome *outcome)
{
    size_t run_count = outcome->times_ns.count;
    if (run_count == 0 || outcome_has_failed(outcome))
        return (struct timing_stats){0, -1, -1, -1};
    AUTO_FREE int64_t *sorted_ns = check_allocation(calloc(run_count, sizeof *sorted_ns));
    memcpy(sorted_ns, outcome->times_ns.items, run_count * sizeof *sorted_ns);
    qsort(sorted_ns, run_count, sizeof *sorted_ns, compare_int64);
    return (struct timing_stats){run_count, outcome->times_ns.items[0], sorted_ns[0],
                                 (sorted_ns[(run_count - 1) / 2] + sorted_ns[run_count / 2]) / 2};
}

static void print_json(const struct result *result, struct timing_stats stats, struct output *out)
{
    json_t *object = result_encode_json(result);
    json_object_set_new(object, "runs", json_integer((json_int_t)stats.run_count));
    json_object_set_new(object, "cold_ns", encode_json_measurement(stats.cold_ns));
    json_object_set_new(object, "min_ns", encode_json_measurement(stats.min_ns));
    json_object_set_new(object, "median_ns", encode_json_measurement(stats.median_ns));
    output_print_json(out, object);
}

static void print_text(const struct result *result, struct timing_stats stats, struct output *out)
{
    result_print(result, out);
    if (stats.run_count == 0)
        return;
    output_print(out, STYLE_PLAIN, "  %zu run%s: median ", stats.run_count,
                 stats.run_count > 1 ? "s" : "");
    output_print(out, STYLE_BOLD, "%s", units_format_elapsed(stats.median_ns).text);
    output_print(out, STYLE_PLAIN, ", min %s, cold %s", units_format_elapsed(stats.min_ns).text,
                 units_format_elapsed(stats.cold_ns).text);
    output_end_line(out);
}

static bool have_consistent_answers(const struct outcome *a, const struct outcome *b)
{
    for (size_t part = 0; part < MAX_PARTS; part++)
        if (answers_are_conflicting(a->parts[part], b->parts[part]))
            return false;
    return true;
}

/* Returns the minimum median time of the `results` that solved every part, or -1 if none did. */
static int64_t find_min_median(const struct result *results, size_t count)
{
    int64_t min_median_ns = -1;
    for (size_t i = 0; i < count; i++) {
        int64_t median_ns = compute_timing_stats(&results[i].outcome).median_ns;
        if (results[i].outcome.status == STATUS_SOLVED &&
            (min_median_ns < 0 || median_ns < min_median_ns))
            min_median_ns = median_ns;
    }
    return min_median_ns;
}

static void print_comparison(const struct result *results, size_t count, struct output *out)
{
    struct table table = {
        {"SOLVER", "STATUS", ">MEDIAN", ">VS FASTEST", ">MIN", ">COLD", "PART 1", "PART 2"}};
    int64_t fastest_ns = find_min_median(results, count);
    bool all_agree = true;
    for (size_t i = 0; i < count; i++) {
        const struct outcome *outcome = &results[i].outcome;
        struct timing_stats stats = compute_timing_stats(outcome);
        table_add_row(&table);
        table_add_text(&table, STYLE_PLAIN, results[i].solver.name);
        table_add_label(&table, label_from_status(outcome->status));
        table_add_elapsed(&table, stats.median_ns);
        table_add_text(&table, STYLE_BOLD,
                       display_format_ratio(outcome->status == STATUS_SOLVED ? stats.median_ns : -1,
                                            fastest_ns)
                           .text);
        table_add_elapsed(&table, stats.min_ns);
        table_add_elapsed(&table, stats.cold_ns);
        table_add_lines(&table, STYLE_PLAIN, outcome->parts[0]);
        table_add_lines(&table, STYLE_PLAIN, outcome->parts[1]);
        table_add_note(&table, outcome->message);
        for (size_t j = 0; j < i; j++)
            all_agree &= have_consistent_answers(outcome, &results[j].outcome);
    }
    output_print(out, STYLE_PLAIN, "%s: %u day %u", results->file, results->puzzle.year,
                 results->puzzle.day);
    output_end_line(out);
    table_print(&table, out);
    if (!all_agree)
        output_print_lines(out, STYLE_ERROR, "",
                           "The solvers disagree, so some of these times are for wrong answers.");
}

static int print_results(const struct options *options, const struct result *results, size_t count,
                         struct output *out)
{
    bool is_comparison =
        options->solver_names.count > 1 && results->solver.build && !options->values[OPTION_JSON];
    if (is_comparison)
        print_comparison(results, count, out);
    bool all_solved = true;
    for (const struct result *result = results; result < results + count; result++) {
        if (!is_comparison)
            (options->values[OPTION_JSON] ? print_json : print_text)(
                result, compute_timing_stats(&result->outcome), out);
        all_solved &= result->outcome.status == STATUS_SOLVED;
    }
    return all_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_bench(const struct options *options, struct output *out)
{
    int64_t run_count = options->run_count ? options->run_count : DEFAULT_RUN_COUNT;
    return solve_files(&(struct solve_request){options, options->positionals.count, run_count, out,
                                               print_results});
}

const struct command bench_command = {
    .name = "bench",
    .synopsis = "FILE...",
    .min_positional_count = 1,
    .max_positional_count = SIZE_MAX,
    .accepted_options = SOLVING_OPTIONS | OPTION_BIT(RUNS) | OPTION_BIT(JSON),
    .solvers = SOLVERS_SEVERAL,
    .summary = "solve files repeatedly, and time the solver",
    .details = "Solves each FILE 20 times, or N times with --runs N, one file at a time.\n"
               "Each measurement includes parsing, input validation and both parts.\n"
               "Pass --solver more than once to compare solvers.",
    .examples = "adventctl bench input.txt\n"
                "adventctl bench --runs 1000 --json 2020/*.txt\n"
                "adventctl bench --plugin ./mine.so input.txt\n"
                "adventctl bench --solver mine --solver y2020d22 input.txt",
    .run = run_bench,
};
