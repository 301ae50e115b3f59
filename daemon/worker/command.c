#include "worker/command.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/strings.h"
#include "judge/answers.h"
#include "model/status.h"
#include "system/process_tree.h"
#include "worker/command_environment.h"
#include "worker/stderr_tail.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_SIZE = 64 << 10 };

/* Indexes of the polled descriptors: the command's two output pipes, then a signalfd. */
enum poll_source { SOURCE_STDOUT, SOURCE_STDERR, SOURCE_SIGCHLD, SOURCE_COUNT };

struct command_monitor {
    struct frame_sink sink;
    struct pollfd sources[SOURCE_COUNT];
    struct answer_reader answer_reader;
    struct stderr_tail stderr_tail;
};

static void emit_frame(struct frame_sink sink, enum frame_type type, int64_t value,
                       const char *text)
{
    struct frame frame = frame_create(type, value, 0, text);
    sink.write(sink.context, &frame);
}

static void on_answer(struct answer_reader *reader, unsigned part, struct span answer)
{
    struct frame_sink sink = CONTAINER_OF(reader, struct command_monitor, answer_reader)->sink;
    sink.write(sink.context, &(struct frame){FRAME_ANSWER, part, 0, answer.start, answer.length});
}

static void on_no_answer(struct answer_reader *reader, unsigned part, const char *reason)
{
    emit_frame(CONTAINER_OF(reader, struct command_monitor, answer_reader)->sink, FRAME_NO_ANSWER,
               part, reason);
}

/*
 * Reads one chunk from `source`, copies the chunk to the worker's stdout, and feeds it to the
 * answer reader or the stderr tail. Returns the result of read().
 */
static ssize_t forward_output_chunk(struct command_monitor *monitor, enum poll_source source)
{
    char chunk[READ_SIZE];
    ssize_t bytes_read = read(monitor->sources[source].fd, chunk, sizeof chunk);
    if (bytes_read == 0)
        monitor->sources[source].fd = -1;
    if (bytes_read <= 0)
        return bytes_read;
    /* This write fails only if the parent has exited. */
    (void)file_write_all(STDOUT_FILENO, chunk, (size_t)bytes_read);
    if (source == SOURCE_STDOUT)
        answer_reader_feed(&monitor->answer_reader, (struct span){chunk, (size_t)bytes_read});
    else
        stderr_tail_feed(&monitor->stderr_tail, (struct span){chunk, (size_t)bytes_read});
    return bytes_read;
}

/*
 * Forwards output until `child_pid` exits, drains the pipes, and returns the wait status. The run
 * does not wait for end of file, because a background process may keep the pipes open.
 */
static int forward_output_until_exit(struct command_monitor *monitor, pid_t child_pid)
{
    const struct pollfd *sources = monitor->sources;
    int wait_status = 0;
    for (bool running = true; running;) {
        poll(monitor->sources, SOURCE_COUNT, -1);
        for (enum poll_source source = SOURCE_STDOUT; source < SOURCE_SIGCHLD; source++)
            if (sources[source].revents)
                forward_output_chunk(monitor, source);
        struct signalfd_siginfo signal_info;
        if (sources[SOURCE_SIGCHLD].revents &&
            read(sources[SOURCE_SIGCHLD].fd, &signal_info, sizeof signal_info) > 0)
            running = !process_tree_reap(child_pid, &wait_status);
    }
    for (enum poll_source source = SOURCE_STDOUT; source < SOURCE_SIGCHLD; source++)
        for (ssize_t remaining_bytes = fcntl(sources[source].fd, F_GETPIPE_SZ), bytes_read = 1;
             remaining_bytes > 0 && bytes_read > 0; remaining_bytes -= bytes_read)
            bytes_read = forward_output_chunk(monitor, source);
    return wait_status;
}

/* Starts `arguments` with `stdio_fds` as stdin, stdout and stderr. Returns 0 or an errno value. */
static int spawn_process(string_list *arguments, const int stdio_fds[3], pid_t *child_pid)
{
    ARRAY_PUSH(arguments, nullptr);

    sigset_t empty_mask;
    sigemptyset(&empty_mask);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &empty_mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        posix_spawn_file_actions_adddup2(&actions, stdio_fds[fd], fd);
    int error = posix_spawn(child_pid, arguments->items[0], &actions, &attributes, arguments->items,
                            environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int open_sigchld_fd(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

/* Creates a pipe and stores its read end in `source`. Returns the write end, or -1 on failure. */
static int open_pipe(struct pollfd *source)
{
    int pipe_fds[2];
    if (pipe2(pipe_fds, O_CLOEXEC) != 0)
        return -1;
    fcntl(pipe_fds[0], F_SETFL, O_NONBLOCK);
    *source = (struct pollfd){.fd = pipe_fds[0], .events = POLLIN};
    return pipe_fds[1];
}

/*
 * Describes the posix_spawn() `error`. The program existed and was executable when it was checked,
 * so ENOENT and EACCES have less obvious causes.
 */
static const char *describe_spawn_error(int error, const struct command_environment *environment)
{
    if (error == ENOEXEC)
        return "it is not a valid executable for this machine; a script needs a first line such as "
               "#!/bin/sh";
    if (error == ENOENT)
        return "its interpreter is missing; check its #! line, which must not end in CR LF";
    if (error == EACCES && environment->shadow_root)
        return "the 'input' key makes it run from a copy; set TMPDIR to a directory that allows "
               "execution";
    return strerror(error);
}

/* Returns the error message for `wait_status`. The caller frees the result. */
static char *describe_exit(int wait_status)
{
    AUTO_FREE char *description = process_tree_describe_exit(
        WEXITSTATUS(wait_status), WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0);
    return string_format("the command %s", description);
}

/*
 * Runs `arguments` to completion. Returns nullptr on success, or an error message that the caller
 * frees. The polled descriptors stay open until the worker exits.
 */
static char *execute_command(string_list *arguments, const struct command_environment *environment,
                             struct command_monitor *monitor)
{
    int stdout_fd = open_pipe(&monitor->sources[SOURCE_STDOUT]);
    int stderr_fd = open_pipe(&monitor->sources[SOURCE_STDERR]);
    monitor->sources[SOURCE_SIGCHLD] = (struct pollfd){.fd = open_sigchld_fd(), .events = POLLIN};
    if (stdout_fd < 0 || stderr_fd < 0 || monitor->sources[SOURCE_SIGCHLD].fd < 0)
        return string_format("cannot prepare the command: %s", strerror(errno));

    pid_t child_pid;
    int64_t start_ns = clock_get_monotonic_ns();
    int error =
        spawn_process(arguments, (int[]){environment->stdin_fd, stdout_fd, stderr_fd}, &child_pid);
    close(stdout_fd);
    close(stderr_fd);
    if (error)
        return string_format("cannot start %s: %s", arguments->items[0],
                             describe_spawn_error(error, environment));
    int wait_status = forward_output_until_exit(monitor, child_pid);
    emit_frame(monitor->sink, FRAME_TIME, clock_get_monotonic_ns() - start_ns, nullptr);
    if (wait_status == 0)
        return nullptr;
    stderr_tail_finish(&monitor->stderr_tail);
    return describe_exit(wait_status);
}

#define NEVER_READ "the command never read the input that it was given"

static void report_unread_input(const struct invocation *invocation, struct frame_sink sink)
{
    const char *note = NEVER_READ "; if it opens a hard-coded path, set the 'input' key to that "
                                  "path, as in 'input: input.txt'";
    if (invocation->input_path)
        note = NEVER_READ "; check the path in the 'input' key, and add to 'depends' any source "
                          "file that opens the input relative to its own directory";
    emit_frame(sink, FRAME_INPUT_UNREAD, 0, note);
}

void command_run(struct invocation *invocation, const struct buffer *input,
                 const char *temp_directory, struct frame_sink sink)
{
    struct command_environment environment;
    AUTO_FREE char *error_message =
        command_environment_prepare(&environment, invocation, input, temp_directory);
    struct command_monitor monitor = {
        .sink = sink,
        .answer_reader = {&invocation->answers, invocation->part_count, on_answer, on_no_answer},
        .stderr_tail.shadow_root = environment.shadow_root};
    answer_reader_open(&monitor.answer_reader);
    if (!error_message)
        error_message = execute_command(&invocation->arguments, &environment, &monitor);
    answer_reader_close(&monitor.answer_reader, !error_message);

    if (error_message) {
        emit_frame(sink, FRAME_FAILURE, STATUS_CRASHED, error_message);
        emit_frame(sink, FRAME_ERROR_LINE, 0, monitor.stderr_tail.last_line);
        emit_frame(sink, FRAME_STDERR_TAIL, 0, monitor.stderr_tail.lines.data);
    }
    /*
     * A command that fails early, as on a syntax error, also leaves its input unread. So a failed
     * command gets the note only if its stderr reports a missing file.
     */
    if ((!error_message || stderr_tail_reports_missing_file(&monitor.stderr_tail)) &&
        command_environment_is_input_unread(&environment))
        report_unread_input(invocation, sink);
    stderr_tail_free(&monitor.stderr_tail);
    free(environment.shadow_root);
}
