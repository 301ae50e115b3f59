#include "base/log.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/secrets.h"
#include "base/strings.h"
#include "base/utf8.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_BUFFERED_BYTES = 4 << 20 };

/* This state is global because stderr is shared by the whole process. */
static struct {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    bool is_buffering;
    bool is_writing;
    struct buffer lines;
    size_t dropped_count;
} log_state = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};

static bool is_stderr_journal(void)
{
    const char *journal_stream = getenv("JOURNAL_STREAM");
    struct stat status;
    if (!journal_stream || fstat(STDERR_FILENO, &status) != 0)
        return false;
    char stderr_stream[48];
    snprintf(stderr_stream, sizeof stderr_stream, "%ju:%ju", (uintmax_t)status.st_dev,
             (uintmax_t)status.st_ino);
    return strcmp(journal_stream, stderr_stream) == 0;
}

static void append_line(struct buffer *out, int priority, const char *text)
{
    if (is_stderr_journal())
        buffer_append_format(out, "<%d>", priority);
    else
        buffer_append_format(out, "%s: %s", program_invocation_short_name,
                             priority == LOG_WARNING ? "warning: " : "");
    utf8_escape(out, text, strlen(text), ESCAPE_TERMINAL);
    buffer_append_string(out, "\n");
}

static void write_and_free_lines(struct buffer *lines)
{
    /* A failure to write the log cannot be reported. */
    (void)file_write_all(STDERR_FILENO, lines->data, lines->length);
    buffer_free(lines);
}

void log_write(int priority, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *text = secrets_redact_tokens(string_vformat(format, arguments));
    va_end(arguments);

    pthread_mutex_lock(&log_state.mutex);
    if (log_state.lines.length < MAX_BUFFERED_BYTES)
        append_line(&log_state.lines, priority, text);
    else
        log_state.dropped_count++;
    if (!log_state.is_buffering)
        write_and_free_lines(&log_state.lines);
    pthread_mutex_unlock(&log_state.mutex);
    pthread_cond_broadcast(&log_state.changed);
}

/*
 * Moves the buffered lines to the caller, and appends a warning if any lines were dropped. The
 * caller must hold `log_state.mutex`.
 */
static struct buffer detach_lines(void)
{
    struct buffer lines = log_state.lines;
    if (log_state.dropped_count > 0) {
        AUTO_FREE char *text =
            string_format("%zu log lines were dropped because stderr was read too slowly",
                          log_state.dropped_count);
        append_line(&lines, LOG_WARNING, text);
    }
    log_state.lines = (struct buffer){0};
    log_state.dropped_count = 0;
    return lines;
}

[[noreturn]] static void *run_log_thread(void *)
{
    pthread_mutex_lock(&log_state.mutex);
    for (;;) {
        while (log_state.lines.length == 0)
            pthread_cond_wait(&log_state.changed, &log_state.mutex);
        struct buffer lines = detach_lines();
        log_state.is_writing = true;
        pthread_mutex_unlock(&log_state.mutex);
        write_and_free_lines(&lines);
        pthread_mutex_lock(&log_state.mutex);
        log_state.is_writing = false;
        pthread_cond_broadcast(&log_state.changed);
    }
}

/*
 * The log thread runs until exit, so it blocks all signals to avoid receiving one during shutdown.
 */
void log_start_buffering(void)
{
    sigset_t all_signals;
    sigfillset(&all_signals);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setsigmask_np(&attributes, &all_signals);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t thread;
    log_state.is_buffering = pthread_create(&thread, &attributes, run_log_thread, nullptr) == 0;
    pthread_attr_destroy(&attributes);
}

bool log_flush(int64_t timeout_ms)
{
    int64_t deadline_ns = clock_get_monotonic_ns() + timeout_ms * NS_PER_MS;
    const struct timespec deadline = {deadline_ns / NS_PER_S, deadline_ns % NS_PER_S};
    int error = 0;
    pthread_mutex_lock(&log_state.mutex);
    while (!error && (log_state.is_writing || log_state.lines.length > 0))
        error = pthread_cond_clockwait(&log_state.changed, &log_state.mutex, CLOCK_MONOTONIC,
                                       &deadline);
    pthread_mutex_unlock(&log_state.mutex);
    return !error;
}
