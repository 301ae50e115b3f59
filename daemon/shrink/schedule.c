#include "shrink/schedule.h"

/* The passes are ordered from coarse to fine, because fine passes generate far more candidates. */
static const struct {
    reduction_pass *generate;
    const char *activity;
    bool reduces_numbers; /* its candidates are not necessarily shorter */
} passes[] = {
    {pass_remove_blocks, "removing blocks"},
    {pass_remove_diagonal, "removing rows and columns"},
    {pass_remove_antidiagonal, "removing rows and columns"},
    {pass_remove_lines, "removing lines"},
    {pass_remove_columns, "removing columns"},
    {pass_remove_adjacent_lines, "removing lines"},
    {pass_remove_adjacent_columns, "removing columns"},
    {pass_simplify_brackets, "emptying brackets"},
    {pass_remove_items, "removing items"},
    {pass_remove_adjacent_items, "removing items"},
    {pass_remove_characters, "removing characters"},
    {pass_remove_adjacent_characters, "removing characters"},
    {pass_reduce_numbers_together, "lowering numbers", true},
    {pass_reduce_single_numbers, "lowering numbers", true},
};

static_assert(LENGTH(passes) == SCHEDULE_PASS_COUNT, "a schedule has a version for each pass");

/*
 * Returns a nonzero version of `text`; a pass restarts when its version changes. The number passes
 * restart only when the length changes, because two numbers that must stay close to each other
 * could otherwise decrease in a million small rounds.
 */
static size_t get_text_version(const struct schedule *schedule, size_t pass_index, struct span text)
{
    return passes[pass_index].reduces_numbers ? text.length : schedule->accepted_count + 1;
}

/*
 * Restarts the current pass if it made progress, and otherwise starts the next pass whose text
 * version has changed. Returns false if there is no such pass.
 */
static bool start_next_pass(struct schedule *schedule, struct span text)
{
    for (size_t i = 0; i < SCHEDULE_PASS_COUNT; i++) {
        size_t pass_index = (schedule->pass_index + i) % SCHEDULE_PASS_COUNT;
        if (schedule->text_version_at_start[pass_index] !=
            get_text_version(schedule, pass_index, text)) {
            schedule->text_version_at_start[pass_index] =
                get_text_version(schedule, pass_index, text);
            schedule->pass_index = pass_index;
            schedule->cursor = (struct pass_cursor){0};
            return true;
        }
    }
    return false;
}

bool schedule_generate_candidate(struct schedule *schedule, struct span text, struct buffer *out)
{
    while (!schedule->text_version_at_start[schedule->pass_index] ||
           !passes[schedule->pass_index].generate(&schedule->cursor, text, out))
        if (!start_next_pass(schedule, text))
            return false;
    return true;
}

const char *schedule_get_activity(const struct schedule *schedule)
{
    return passes[schedule->pass_index].activity;
}
