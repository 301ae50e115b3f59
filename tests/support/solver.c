#include "support/solver.h"

#include "index.h"
#include "support/test.h"
#include "worker/host.h"

#include <stdio.h>
#include <string.h>

static const char *const isa_names[] = {"portable", "avx2", "avx512"};
static bool isa_was_used[LENGTH(isa_names)];

struct build_set {
    struct puzzle puzzle;
    struct plugin plugins[LENGTH(isa_names)];
    size_t count;
};

/* Returns the distinct builds of the plugin for `puzzle`. Caches the builds of the last puzzle. */
static const struct build_set *load_builds(struct puzzle puzzle)
{
    static struct build_set builds;
    if (puzzle_is_equal(builds.puzzle, puzzle))
        return &builds;

    char name[64];
    snprintf(name, sizeof name, "bundled/y%ud%02u.so", puzzle.year, puzzle.day);
    char *path = test_get_build_path(name);
    builds = (struct build_set){0};
    for (size_t i = 0; i < LENGTH(isa_names); i++) {
        struct plugin *next = &builds.plugins[builds.count];
        setenv("ADVENTD_ISA", isa_names[i], 1);
        char *error = plugin_load(next, path);
        if (error)
            FAIL("%s: %s", path, error);
        bool is_new = i == 0 || next->descriptor.solve != next[-1].descriptor.solve;
        builds.count += is_new;
        isa_was_used[i] |= is_new;
    }
    unsetenv("ADVENTD_ISA");
    free(path);
    builds.puzzle = puzzle;
    return &builds;
}

void solver_report_skipped_isas(void)
{
    for (size_t i = 0; i < LENGTH(isa_names); i++)
        if (!isa_was_used[i])
            printf("ok - the %s build of the vector days # SKIP this CPU cannot run it\n",
                   isa_names[i]);
}

static void on_frame(void *outcome, const struct frame *frame)
{
    if (frame->type == FRAME_FAILURE)
        FAIL("the solver failed: %.*s", (int)frame->length, frame->text);
    assert_true(outcome_decode_frame(outcome, frame));
}

/* All calls share one arena, so a solver sees stale data from earlier calls, as in a worker. */
static struct host_call create_host_call(const char *text)
{
    static struct arena arena;
    size_t length = strlen(text);
    char *padded = check_allocation(calloc(length + ADVENTD_TEXT_PADDING, 1));
    memcpy(padded, text, length + 1);
    return (struct host_call){
        .text = padded, .length = length, .arena = &arena, .sink = {on_frame}};
}

bool is_same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static struct outcome run_all_builds(struct puzzle puzzle, const char *text,
                                     const parameter_values *params, bool picture_requested)
{
    const struct build_set *builds = load_builds(puzzle);
    struct host_call call = create_host_call(text);
    call.params = params;
    call.picture_requested = picture_requested;

    struct outcome first = {0};
    for (size_t i = 0; i < builds->count; i++) {
        struct outcome outcome = {0};
        call.plugin = &builds->plugins[i];
        call.sink.context = &outcome;
        host_solve(&call);
        outcome_finalize(&outcome, call.plugin->descriptor.parts);
        if (i == 0)
            first = outcome_move(&outcome);
        else if (!is_same_text(first.parts[0], outcome.parts[0]) ||
                 !is_same_text(first.parts[1], outcome.parts[1]) ||
                 !is_same_text(first.message, outcome.message))
            FAIL("vector build %zu differs from the portable build on:\n%.4000s", i, text);
        outcome_free(&outcome);
    }
    free((void *)call.text);
    return first;
}

struct outcome solver_run(struct puzzle puzzle, const char *text, const parameter_values *params)
{
    return run_all_builds(puzzle, text, params, false);
}

struct outcome solver_run_with_picture(struct puzzle puzzle, const char *text,
                                       const parameter_values *params)
{
    return run_all_builds(puzzle, text, params, true);
}

static enum adventd_grade grade_with_index(struct puzzle puzzle, const char *text)
{
    struct kit_text_stats stats;
    kit_compute_text_stats(&stats, text);
    for (const struct index_entry *entry = index_entries; entry->year; entry++)
        if (entry->year == puzzle.year && entry->day == puzzle.day)
            return kit_grade_text(&stats, entry->signatures, entry->signature_count);
    FAIL("%u/%u is not in the index", puzzle.year, puzzle.day);
}

enum adventd_grade solver_grade_text(struct puzzle puzzle, const char *text)
{
    const struct build_set *builds = load_builds(puzzle);
    struct host_call call = create_host_call(text);
    call.plugin = &builds->plugins[0];
    enum adventd_grade grade = host_recognize(&call);
    for (size_t i = 1; i < builds->count; i++) {
        call.plugin = &builds->plugins[i];
        assert_int_equal(host_recognize(&call), grade);
    }
    assert_int_equal(grade_with_index(puzzle, call.text), grade);
    free((void *)call.text);
    return grade;
}

void assert_answers(struct outcome outcome, const char *part1, const char *part2)
{
    const char *expected[] = {part1, part2};
    for (size_t i = 0; i < LENGTH(expected); i++)
        if (!is_same_text(outcome.parts[i], expected[i]))
            FAIL("part %zu is %s, not %s", i + 1, outcome.parts[i] ? outcome.parts[i] : "missing",
                 expected[i] ? expected[i] : "missing");
    outcome_free(&outcome);
}

void assert_unanswered(struct outcome outcome, int part, const char *substring)
{
    assert_int_not_equal(outcome.status, STATUS_REJECTED);
    assert_null(outcome.parts[part - 1]);
    assert_contains(outcome.message, substring);
    outcome_free(&outcome);
}

void assert_rejected(struct outcome outcome, const char *substring)
{
    assert_int_equal(outcome.status, STATUS_REJECTED);
    assert_contains(outcome.message, substring);
    outcome_free(&outcome);
}
