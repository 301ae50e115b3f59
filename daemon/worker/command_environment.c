#include "worker/command_environment.h"

#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "worker/shadow_tree.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

/* Replaces INPUT_PLACEHOLDER with `path` in the arguments. Returns whether any was replaced. */
static bool substitute_input_path(struct invocation *invocation, const char *path)
{
    bool substituted = false;
    for (size_t i = 1; i < invocation->arguments.count; i++) {
        char **argument = &invocation->arguments.items[i];
        if (strstr(*argument, INPUT_PLACEHOLDER)) {
            string_assign(argument, string_replace_all(*argument, INPUT_PLACEHOLDER, path));
            substituted = true;
        }
    }
    return substituted;
}

/*
 * Returns an inotify descriptor that becomes readable when `path` is opened, or -1 on failure. The
 * access time is no substitute, because many file systems do not update it.
 */
static int watch_for_open(const char *path)
{
    int fd = inotify_init1(IN_CLOEXEC);
    return fd >= 0 && inotify_add_watch(fd, path, IN_OPEN | IN_ONESHOT) >= 0 ? fd : -1;
}

/*
 * Writes `input` to a file in `temp_directory` if `invocation` needs a path. The file is a regular
 * file, because programs resolve its path and inspect its name. Returns nullptr on success, or an
 * error message that the caller frees.
 */
static char *create_input_file(struct command_environment *environment,
                               struct invocation *invocation, const struct buffer *input,
                               const char *temp_directory)
{
    AUTO_FREE char *path = path_join(temp_directory, "input.txt");
    char *error_message = nullptr;
    environment->has_input_file = substitute_input_path(invocation, path) || invocation->input_path;
    environment->shadow_root =
        invocation->input_path ? path_join(temp_directory, "shadow") : nullptr;
    if (environment->has_input_file &&
        (!file_write(path, input->data, input->length) ||
         (environment->shadow_root &&
          !shadow_tree_create(environment->shadow_root, invocation, path))))
        error_message = string_format(
            "cannot write the command's input to %s: %s; set TMPDIR to a directory with free space",
            temp_directory, strerror(errno));
    environment->inotify_fd = environment->has_input_file ? watch_for_open(path) : -1;
    return error_message;
}

/*
 * Creates `temp_directory`, points TMPDIR into it, and sets `invocation->variables`. A mkdir()
 * failure is ignored, so that a command that needs no file still runs.
 */
static void set_environment_variables(const struct invocation *invocation,
                                      const char *temp_directory)
{
    AUTO_FREE char *command_tmpdir = path_join(temp_directory, "tmp");
    if (mkdir(temp_directory, S_IRWXU) == 0 && mkdir(command_tmpdir, S_IRWXU) == 0)
        setenv("TMPDIR", command_tmpdir, true);
    for (size_t i = 0; i < invocation->variables.count; i++) {
        const char *variable = invocation->variables.items[i];
        AUTO_FREE char *name = check_allocation(strndup(variable, strcspn(variable, "=")));
        setenv(name, variable + strlen(name) + 1, true);
    }
}

char *command_environment_prepare(struct command_environment *environment,
                                  struct invocation *invocation, const struct buffer *input,
                                  const char *temp_directory)
{
    *environment = (struct command_environment){
        .stdin_fd = file_create_in_memory("input", input->data, input->length)};
    set_environment_variables(invocation, temp_directory);
    char *error_message = create_input_file(environment, invocation, input, temp_directory);
    /*
     * Reset the access time of stdin, to detect a command that maps or reopens stdin and therefore
     * does not move the file offset.
     */
    const struct timespec reset_times[] = {{0}, {.tv_nsec = UTIME_OMIT}};
    if (!error_message &&
        (environment->stdin_fd < 0 || futimens(environment->stdin_fd, reset_times) != 0 ||
         chdir(invocation->working_directory) != 0))
        error_message = string_format("cannot prepare the command: %s", strerror(errno));
    return error_message;
}

bool command_environment_is_input_unread(const struct command_environment *environment)
{
    struct stat metadata;
    if (fstat(environment->stdin_fd, &metadata) != 0 || metadata.st_atime != 0 ||
        lseek(environment->stdin_fd, 0, SEEK_CUR) != 0)
        return false;
    struct pollfd open_events = {.fd = environment->inotify_fd, .events = POLLIN};
    return !environment->has_input_file ||
           (environment->inotify_fd >= 0 && poll(&open_events, 1, 0) == 0);
}
