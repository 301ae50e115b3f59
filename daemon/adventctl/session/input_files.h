/* The input files of a command: the files on the command line, or else the inbox's. */
#ifndef ADVENTCTL_SESSION_INPUT_FILES_H
#define ADVENTCTL_SESSION_INPUT_FILES_H

#include "adventctl/cli/options.h"
#include "adventctl/session/test_case.h"
#include "base/strings.h"
#include "judge/known_answers.h"
#include "runner/file_run.h"

struct input_file {
    char *name; /* as given on the command line, or relative to the inbox */
    char *path;
    int64_t size;
    bool is_explicit; /* the file is named on the command line */

    /* A batch sets these. Another thread may write them until `puzzle` or `status` is set. */
    struct read_result read_result; /* `message` explains `status`, or else is a note */
    struct known_answers known_answers;
    struct file_run run;

    /* A batch sets these on the event loop, once the file is identified. */
    struct puzzle puzzle;  /* all zeros if unknown */
    enum status status;    /* why no solver runs on the file, or STATUS_NONE */
    bool excluded;         /* the file is from the inbox, and its puzzle does not match --puzzle */
    char *parameter_error; /* a --param error, which is found once the solver is known */
    ARRAY(struct test_case) cases;
    bool is_finished;

    /* These are private to the batch. */
    struct batch *batch;
    struct run_waiter waiter;
    bool is_ready; /* the file is identified, and its solvers are loaded */
};

struct input_files {
    ARRAY(struct input_file) list;
    string_list watched_directories; /* the directories whose changes can affect the files */
    int inbox_error;                 /* the errno from listing the inbox, or 0 */
};

/*
 * Lists the files that `options` names, or else the files in the inbox of `config`, in ascending
 * order of size and without known-answer files. Blocks on disk I/O.
 */
struct input_files input_files_list(const struct options *options, const struct config *config);

/* Returns the first `count` positional arguments of `options` as files, in order and with `size` 0.
 */
struct input_files input_files_from_arguments(const struct options *options, size_t count);

/* Frees `files`, but not the runs of their test cases. */
void input_files_free(struct input_files *files);

/*
 * Reads `path`, or stdin if `path` is "-", as the daemon would, except that an empty file is
 * rejected. The caller frees the result with read_result_free().
 */
struct read_result read_input_file(const char *path, int64_t max_input_bytes);

#endif
