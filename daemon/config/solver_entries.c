#include "config/solver_entries.h"

struct solver_entry *solver_entries_add(solver_entry_list *entries, size_t line)
{
    ARRAY_PUSH(entries, (struct solver_entry){.line = line, .limits = {LIMIT_UNSET, LIMIT_UNSET}});
    return &entries->items[entries->count - 1];
}

static void free_entry(struct solver_entry *solver)
{
    free(solver->plugin);
    free(solver->name);
    parameter_values_free(&solver->params);
    string_list_free(&solver->command);
    string_list_free(&solver->depends);
    free(solver->puzzles.items);
    free(solver->cwd);
    free(solver->input);
    string_list_free(&solver->variables);
    answer_rule_free(&solver->answers);
}

void solver_entries_clear(solver_entry_list *entries)
{
    for (size_t i = 0; i < entries->count; i++)
        free_entry(&entries->items[i]);
    entries->count = 0;
}

void solver_entries_use_plugin(solver_entry_list *entries, const char *plugin)
{
    solver_entries_clear(entries);
    solver_entries_add(entries, 0)->plugin = string_copy(plugin);
}

void solver_entries_remove_bundled(solver_entry_list *entries)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < entries->count; i++) {
        struct solver_entry *solver = &entries->items[i];
        if (solver_entry_is_bundled(solver))
            free_entry(solver);
        else
            entries->items[kept_count++] = *solver;
    }
    entries->count = kept_count;
}
