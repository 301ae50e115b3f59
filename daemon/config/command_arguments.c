#include "config/command_arguments.h"

#include "base/path.h"
#include "config/placeholders.h"

#include <fnmatch.h>
#include <string.h>

static const struct {
    const char *program_pattern;
    const char *script_pattern;
} interpreters[] = {
    {"@(python|pypy)*([0-9.])", "*.py"},
    {"?(ba|da|k|z)sh", "*.?(ba|z)sh"},
    {"@(node|nodejs|bun|deno)", "*.?([cm])[jt]s"},
    {"ruby*([0-9.])", "*.rb"},
    {"perl*([0-9.])", "*.pl"},
    {"php*([0-9.])", "*.php"},
    {"lua?(jit)*([0-9.])", "*.lua"},
    {"tclsh*([0-9.])", "*.tcl"},
    {"?([gm])awk", "*.awk"},
    {"Rscript", "*.[Rr]"},
    {"java", "*.@(java|jar)"},
    {"julia", "*.jl"},
    {"elixir", "*.exs"},
    {"racket", "*.rkt"},
    {"raku", "*.raku"},
    {"run@(ghc|haskell)", "*.hs"},
};

/*
 * Returns whether `option` is followed by something other than a script path: inline code, a module
 * name, a class path, or a program to find in PATH.
 */
static bool is_non_script_option(const char *option)
{
    return fnmatch("@(-*([a-zA-Z])[cemS]|-cp|--eval|-classpath|--class-path)", option,
                   FNM_EXTMATCH) == 0;
}

size_t arguments_find_script(const string_list *arguments)
{
    size_t index = 1;
    while (index < arguments->count && arguments->items[index][0] == '-' &&
           !is_non_script_option(arguments->items[index]))
        index++;
    for (size_t i = 0; index < arguments->count && i < LENGTH(interpreters); i++)
        if (fnmatch(interpreters[i].program_pattern, path_get_basename(arguments->items[0]),
                    FNM_EXTMATCH) == 0 &&
            fnmatch(interpreters[i].script_pattern, arguments->items[index], FNM_EXTMATCH) == 0)
            return index;
    return 0;
}

bool argument_is_code(const string_list *arguments, size_t index)
{
    const char *option = index > 1 ? arguments->items[index - 1] : "";
    return strcmp(option, "-m") == 0 ||
           (is_non_script_option(option) && strpbrk(arguments->items[index], " (;<|"));
}

/*
 * Returns whether the argument at `index` is the program, contains a slash or has a file extension.
 * Options, assignments and class names are not paths.
 */
static bool argument_is_path(const string_list *arguments, size_t index)
{
    const char *argument = arguments->items[index];
    if (index == 0)
        return true;
    if (*argument == '-' || argument[strcspn(argument, "=/")] == '=' || strchr(argument, ':') ||
        argument_is_code(arguments, index))
        return false;
    return strchr(argument, '/') || fnmatch("*.@([a-z]*([a-z0-9])|R)", argument, FNM_EXTMATCH) == 0;
}

bool argument_is_puzzle_path(const string_list *arguments, size_t index)
{
    return placeholders_detect(arguments->items[index]) && argument_is_path(arguments, index);
}

bool argument_is_glob(const string_list *arguments, size_t index)
{
    return strchr(arguments->items[index], '*') && argument_is_path(arguments, index) &&
           !(index > 1 && is_non_script_option(arguments->items[index - 1]));
}
