#include "inbox/ignore.h"

#include "base/path.h"
#include "base/strings.h"
#include "judge/known_answers.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

/* docs/inputs.md repeats these lists. All patterns are matched case-insensitively. */

static const char *const common_patterns[] = {".*", "*~", "~syncthing~*", "@eaDir", "__MACOSX"};

static const char *const directory_patterns[] = {
    "target",  "node_modules", "__pycache__",   "venv",       "_build", "CMakeFiles",
    "zig-out", "zig-cache",    "dist-newstyle", "lost+found", "*.tmp"};

static const char *const secret_patterns[] = {"token*", "cookie*", "session*"};

static const char *const file_patterns[] = {"*.sw?",
                                            "#*#",
                                            "Thumbs.db",
                                            "desktop.ini",
                                            "README*",
                                            "LICEN[CS]E*",
                                            "COPYING*",
                                            "CHANGELOG*",
                                            "*Makefile",
                                            "Dockerfile",
                                            "Justfile",
                                            "Gemfile",
                                            "Rakefile",
                                            "CMakeLists.txt",
                                            "requirements.txt",
                                            "package*.json",
                                            "tsconfig*.json",
                                            "gradlew",
                                            "configure"};

/* Under a puzzle's path, a file with two answers would be mistaken for a list of numbers. */
static const char *const answer_patterns[] = {"answer.txt",    "answer?.txt", "solution.txt",
                                              "solution?.txt", "output.txt",  "output?.txt",
                                              "result.txt",    "result?.txt", "expected.txt"};

static const char ignored_extensions[] =
    /* incomplete downloads and temporary files */
    " part filepart crdownload tmp"
    /* answers and program output */
    " ref expected ans out log"
    /* source code */
    " c h cc cpp cxx hpp rs go zig py pyi ipynb js mjs cjs jsx ts tsx java kt kts scala groovy"
    " clj cljs cs fs fsx vb swift m rb php pl pm raku lua r jl hs ml mli ex exs erl elm nim dart"
    " cr lisp el scm rkt f90 pas asm s awk sql sh bash zsh fish ps1 bat cmd css"
    /* build files and artifacts */
    " o a so lo la d obj lib dll dylib exe pdb class jar pyc wasm hi beam rlib mk am ac m4 cmake"
    " ninja gradle sbt cabal nix toml lock mod sum yaml yml xml ini cfg properties sln csproj"
    " fsproj iml"
    /* documents and media */
    " md rst adoc org tex html htm pdf doc docx odt xls xlsx ods ppt pptx png jpg jpeg gif svg webp"
    " ico mp4 ";

static bool is_matched_by_any(const char *name, const char *const *patterns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fnmatch(patterns[i], name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

static bool has_ignored_extension(const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot || strchr(dot, ' '))
        return false;
    AUTO_FREE char *delimited_extension = string_format(" %s ", dot + 1);
    return strcasestr(ignored_extensions, delimited_extension) != nullptr;
}

/*
 * A `pattern` with a leading or inner slash matches the whole `path`, and any other pattern matches
 * the basename. A trailing slash restricts the pattern to directories.
 */
static bool is_matched_by_config_pattern(const char *pattern, const char *path, bool is_directory)
{
    size_t length = strlen(pattern);
    bool directories_only = length > 0 && pattern[length - 1] == '/';
    AUTO_FREE char *glob = check_allocation(strndup(pattern, length - directories_only));
    bool matches = strchr(glob, '/') ? fnmatch(glob + (*glob == '/'), path, FNM_PATHNAME) == 0
                                     : fnmatch(glob, path_get_basename(path), 0) == 0;
    return matches && (is_directory || !directories_only);
}

static bool is_database_file(const struct config *config, const char *path)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", "-journal"};
    if (!config->database)
        return false;
    const char *database_name = path_get_basename(config->database);
    const char *name = path_get_basename(path);
    if (strncmp(name, database_name, strlen(database_name)) != 0)
        return false;
    bool has_database_name = false;
    for (size_t i = 0; i < LENGTH(suffixes); i++)
        has_database_name |= strcmp(name + strlen(database_name), suffixes[i]) == 0;
    if (!has_database_name)
        return false;

    /* Inodes are compared too, because different symlinks may lead to the same directory. */
    AUTO_FREE char *database_directory = path_get_directory(config->database);
    AUTO_FREE char *absolute_path = path_join(config->inbox, path);
    AUTO_FREE char *file_directory = path_get_directory(absolute_path);
    struct stat database_status;
    struct stat file_status;
    return strcmp(database_directory, file_directory) == 0 ||
           (stat(database_directory, &database_status) == 0 &&
            stat(file_directory, &file_status) == 0 &&
            database_status.st_dev == file_status.st_dev &&
            database_status.st_ino == file_status.st_ino);
}

/* A name that appears literally in `inputs` overrides the built-in ignore lists. */
static bool is_ignored_directory(const input_patterns *inputs, const char *path)
{
    const char *name = path_get_basename(path);
    if (inputs->count > 0 && !input_patterns_may_match_below(inputs, path))
        return true;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return true;
    return (is_matched_by_any(name, common_patterns, LENGTH(common_patterns)) ||
            is_matched_by_any(name, directory_patterns, LENGTH(directory_patterns))) &&
           !input_patterns_have_literal_directory(inputs, name);
}

static bool is_ignored_file(const input_patterns *inputs, const char *path)
{
    const char *name = path_get_basename(path);
    struct puzzle pattern_puzzle;
    const struct input_pattern *pattern = input_patterns_match(inputs, path, &pattern_puzzle);
    if (pattern && input_pattern_has_literal_basename(pattern))
        return false;
    if (is_matched_by_any(name, common_patterns, LENGTH(common_patterns)) ||
        is_matched_by_any(name, secret_patterns, LENGTH(secret_patterns)))
        return true;
    if (known_answers_is_file(path))
        return false;
    return (inputs->count > 0 && !pattern) ||
           is_matched_by_any(name, file_patterns, LENGTH(file_patterns)) ||
           is_matched_by_any(name, answer_patterns, LENGTH(answer_patterns)) ||
           has_ignored_extension(name);
}

bool is_entry_ignored(const struct config *config, const char *path, bool is_directory)
{
    for (size_t i = 0; i < config->ignore.count; i++)
        if (is_matched_by_config_pattern(config->ignore.items[i], path, is_directory))
            return true;
    if (is_directory)
        return is_ignored_directory(&config->inputs, path);
    return is_ignored_file(&config->inputs, path) || is_database_file(config, path);
}

bool is_path_ignored(const struct config *config, const char *path, bool is_directory)
{
    AUTO_FREE char *prefix = string_copy(path);
    bool is_ignored = is_entry_ignored(config, prefix, is_directory);
    for (char *slash; !is_ignored && (slash = strrchr(prefix, '/'));) {
        *slash = '\0';
        is_ignored = is_entry_ignored(config, prefix, true);
    }
    return is_ignored;
}
