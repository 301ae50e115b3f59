#include "worker/stderr_tail.h"

#include "base/strings.h"

#include <fnmatch.h>

enum { RAW_TAIL_SIZE = 128 << 10, MAX_TAIL_SIZE = 4000, MAX_LINE_LENGTH = 400 };

/* Patterns for the stack trace lines and runtime footers of Java, Node.js, Rust and Go. */
static const char *const stack_trace_patterns[] = {
    "+([ \t])@(at *|... +([0-9]) more|+([0-9]): *)",
    "@(Require stack:|- /*|  @(code|errno|syscall|path|requireStack): *|    '/*|  ]|}|Node.js v*)",
    "@(stack backtrace:|note: *RUST_BACKTRACE*)", "exit status +([0-9])"};

static const char *const missing_file_markers[] = {"No such file", "no such file", "NoSuchFile",
                                                   "FileNotFound", "ENOENT"};

static bool is_stack_trace_line(const char *line)
{
    for (size_t i = 0; i < LENGTH(stack_trace_patterns); i++)
        if (fnmatch(stack_trace_patterns[i], line, FNM_EXTMATCH) == 0)
            return true;
    return false;
}

static void on_stderr_line(struct transcript *transcript, struct span line)
{
    struct stderr_tail *tail = CONTAINER_OF(transcript, struct stderr_tail, transcript);
    AUTO_FREE char *text = span_copy((struct span){line.start, MIN(line.length, MAX_LINE_LENGTH)});
    if (tail->shadow_root)
        string_assign(&text, string_replace_all(text, tail->shadow_root, ""));
    buffer_append_format(&tail->lines, "%s\n", text);
    while (tail->lines.length > MAX_TAIL_SIZE)
        buffer_remove_prefix(&tail->lines, strcspn(tail->lines.data, "\n") + 1);
    if (span_trim(span_from_string(text)).length > 0 && !is_stack_trace_line(text))
        string_assign(&tail->last_line, span_copy(span_trim(span_from_string(text))));
}

void stderr_tail_feed(struct stderr_tail *tail, struct span bytes)
{
    if (tail->raw.length > 2 * (size_t)RAW_TAIL_SIZE)
        buffer_remove_prefix(&tail->raw, tail->raw.length - RAW_TAIL_SIZE);
    buffer_append(&tail->raw, bytes.start, bytes.length);
}

void stderr_tail_finish(struct stderr_tail *tail)
{
    tail->transcript.on_line = on_stderr_line;
    transcript_feed(&tail->transcript, (struct span){tail->raw.data, tail->raw.length});
    transcript_finish(&tail->transcript);
}

bool stderr_tail_reports_missing_file(const struct stderr_tail *tail)
{
    for (size_t i = 0; tail->lines.data && i < LENGTH(missing_file_markers); i++)
        if (strstr(tail->lines.data, missing_file_markers[i]))
            return true;
    return false;
}

void stderr_tail_free(struct stderr_tail *tail)
{
    buffer_free(&tail->raw);
    buffer_free(&tail->lines);
    free(tail->last_line);
}
