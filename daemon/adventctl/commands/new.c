#include "adventctl/cli/command.h"
#include "adventctl/commands/templates.h"
#include "base/exit.h"
#include "base/file.h"
#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"
#include "system/install_paths.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static const struct language {
    const char *name;
    const char *source_file;
    const char *build_command; /* the command to run before testing, or nullptr */
    const char *program_file;  /* the file that the config's solver entry names */
    const char *entry_prefix;  /* the YAML before that file's path */
    const char *entry_suffix;  /* the YAML after that file's path */
} languages[] = {
    {"c", "mine.c", "make", "mine.so", "plugin: ", ""},
    {"python", "mine.py", nullptr, "mine.py", "command: [python3, ", "]"},
    {"rust", "mine.rs", "make", "mine", "command: [", "]"},
};

/* Marks a template line that is omitted for a puzzle with only one part. */
#define PART2_MARKER "@PART2@"

/*
 * Returns the directory of the pkg-config file of this build tree or installation, shell-quoted for
 * use in a Makefile. The caller frees the result.
 */
static char *format_pkgconfig_directory(void)
{
    AUTO_FREE char *directory = install_paths_get_worker();
    string_assign(&directory, path_get_directory(directory));
    AUTO_FREE char *uninstalled_pc_path = path_join(directory, "adventd-uninstalled.pc");
    return path_quote_for_shell(access(uninstalled_pc_path, F_OK) == 0 ? directory : PKGCONFIG_DIR);
}

static bool consume_prefix(const char **cursor, const char *prefix)
{
    bool found = strncmp(*cursor, prefix, strlen(prefix)) == 0;
    *cursor += found ? strlen(prefix) : 0;
    return found;
}

static struct buffer expand_template(const char *cursor, struct puzzle puzzle)
{
    struct buffer text = {0};
    AUTO_FREE char *pkgconfig_directory = format_pkgconfig_directory();
    while (*cursor) {
        if (consume_prefix(&cursor, "@YEAR@"))
            buffer_append_format(&text, "%u", puzzle.year);
        else if (consume_prefix(&cursor, "@DAY@"))
            buffer_append_format(&text, "%u", puzzle.day);
        else if (consume_prefix(&cursor, "@PARTS@"))
            buffer_append_format(&text, "%u", puzzle_get_part_count(puzzle));
        else if (consume_prefix(&cursor, "@PKGCONFIG@"))
            buffer_append_string(&text, pkgconfig_directory);
        else if (consume_prefix(&cursor, PART2_MARKER))
            cursor += puzzle_get_part_count(puzzle) == 1 ? strcspn(cursor, "\n") + 1 : 0;
        else
            buffer_append(&text, cursor++, 1);
    }
    return text;
}

/*
 * Writes `text` to a new file at `path`, and appends `path` to `created_paths` once the file
 * exists. Logs an error and returns false on failure.
 */
static bool create_file(const char *path, const struct buffer *text, string_list *created_paths)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0)
        ARRAY_PUSH(created_paths, string_copy(path));
    int error = fd >= 0 && file_write_all(fd, text->data, text->length) ? 0 : errno;
    if (fd >= 0 && close(fd) != 0)
        error = errno;
    if (error == EEXIST)
        log_write(LOG_ERR, "%s already exists and is not overwritten; choose another directory",
                  path);
    else if (error)
        log_write(LOG_ERR, "cannot write %s: %s", path, strerror(error));
    return !error;
}

/*
 * Writes the template files for `language` to `directory`. On failure, deletes the files that were
 * created and returns false.
 */
static bool write_project(const char *directory, struct puzzle puzzle,
                          const struct language *language)
{
    bool ok = file_create_directories(directory, ACCESSPERMS);
    if (!ok)
        log_write(LOG_ERR, "cannot create the directory %s: %s", directory, strerror(errno));
    [[gnu::cleanup(string_list_free)]] string_list created_paths = {};
    for (const struct template_file *file = template_files; ok && file->name; file++) {
        if (strcmp(file->language, language->name) != 0)
            continue;
        AUTO_FREE char *path = path_join(directory, file->name);
        [[gnu::cleanup(buffer_free)]] struct buffer text = expand_template(file->text, puzzle);
        ok = create_file(path, &text, &created_paths);
    }
    for (size_t i = 0; !ok && i < created_paths.count; i++)
        unlink(created_paths.items[i]);
    return ok;
}

/* Escapes `text` for use in a double-quoted YAML string. The caller frees the result. */
static char *escape_yaml_string(const char *text)
{
    struct buffer escaped = {0};
    for (; *text; text++)
        buffer_append_format(&escaped, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    return buffer_detach(&escaped);
}

/*
 * Returns the new solver's entry for the `solvers` list of a config. The caller frees the result.
 */
static char *format_solver_entry(const char *directory, struct puzzle puzzle,
                                 const struct language *language)
{
    char *entry = path_join(directory, language->program_file);
    string_assign(&entry, path_make_absolute(entry));
    string_assign(&entry, escape_yaml_string(entry));
    string_assign(&entry, string_format("  - %s\"%s\"%s", language->entry_prefix, entry,
                                        language->entry_suffix));
    if (*language->entry_suffix)
        string_assign(&entry, string_format("%s\n    puzzle: %u/%u\n    name: mine", entry,
                                            puzzle.year, puzzle.day));
    return entry;
}

static void print_next_steps(struct output *out, const char *directory, struct puzzle puzzle,
                             const struct language *language)
{
    AUTO_FREE char *quoted_directory = path_quote_for_shell(directory);
    AUTO_FREE char *entry = format_solver_entry(directory, puzzle, language);
    AUTO_FREE char *text = string_format(
        "Wrote %s%s and adventd.yaml for %u day %u. To try it:\n\n"
        "  cd %s%s%s%s\n"
        "  adventctl test --config adventd.yaml FILE\n\n"
        "To run each build on every input, start `adventd --config adventd.yaml` there,\n"
        "or add this to the config of an existing daemon:\n\n"
        "solvers:\n"
        "  - plugin: \"y*.so\"\n"
        "%s",
        language->source_file, language->build_command ? ", Makefile" : "", puzzle.year, puzzle.day,
        *directory == '-' ? "./" : "", quoted_directory, language->build_command ? " && " : "",
        language->build_command ? language->build_command : "", entry);
    output_print_lines(out, STYLE_PLAIN, "", text);
}

/* Returns the language that --lang selects, or logs a usage error and returns nullptr. */
static const struct language *parse_language_option(const struct options *options)
{
    const char *name =
        options->values[OPTION_LANG] ? options->values[OPTION_LANG] : languages[0].name;
    for (size_t i = 0; i < LENGTH(languages); i++)
        if (strcasecmp(languages[i].name, name) == 0)
            return &languages[i];
    options_report_usage_error(options, "--lang takes c, python or rust, not '%s'", name);
    return nullptr;
}

static int run_new(const struct options *options, struct output *out)
{
    const char *const *arguments = options->positionals.items;
    struct puzzle puzzle;
    if (!puzzle_parse(arguments[0], &puzzle) || !puzzle.day)
        return options_report_usage_error(options, "new takes YEAR/DAY, as in 2020/22, not '%s'",
                                          arguments[0]);
    if (!puzzle_is_in_calendar(puzzle))
        return options_report_usage_error(options, "%u has only %u days", puzzle.year,
                                          puzzle_get_last_day(puzzle.year));
    if (options->positionals.count > 1 && !*arguments[1])
        return options_report_usage_error(options, "the directory name is empty");
    const struct language *language = parse_language_option(options);
    if (!language)
        return EXIT_USAGE;

    AUTO_FREE char *directory = options->positionals.count > 1
                                    ? string_copy(arguments[1])
                                    : string_format("%u-%02u", puzzle.year, puzzle.day);
    if (!write_project(directory, puzzle, language))
        return EXIT_FAILURE;
    print_next_steps(out, directory, puzzle, language);
    return EXIT_SUCCESS;
}

const struct command new_command = {
    .name = "new",
    .synopsis = "YEAR/DAY [DIR]",
    .min_positional_count = 1,
    .max_positional_count = 2,
    .accepted_options = OPTION_BIT(LANG),
    .summary = "create your own solver from a template",
    .details = "Writes a runnable solver template and a config to DIR, by default YEAR-DAY:\n"
               "a plugin in C, or a command in Python or Rust. It overwrites nothing.",
    .examples = "adventctl new 2020/22\n"
                "adventctl new --lang python 2021/5 ~/aoc/vents",
    .run = run_new,
};
