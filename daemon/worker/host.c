#include "worker/host.h"

#include "base/clock.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "model/status.h"

#include <inttypes.h>
#include <stdckdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct host {
    struct adventd_host table; /* must be the first member, for the cast in get_host() */
    const struct host_call *call;
    bool quiet;
    int64_t *sink_ns;
};

static const struct host *get_host(const struct adventd_host *table)
{
    return (const struct host *)table;
}

[[noreturn]] static void exit_with_failure(const struct adventd_host *table, enum status status,
                                           const char *reason)
{
    const struct frame_sink *sink = &get_host(table)->call->sink;
    struct frame frame = frame_create(FRAME_FAILURE, status, 0, reason);
    sink->write(sink->context, &frame);
    _exit(EXIT_FAILURE);
}

/* Writes `frame` to the sink unless the host is quiet, and adds the time taken to `sink_ns`. */
static void emit_frame(const struct adventd_host *table, struct frame frame)
{
    const struct host *host = get_host(table);
    if (host->quiet)
        return;
    int64_t start_ns = clock_get_monotonic_ns();
    host->call->sink.write(host->call->sink.context, &frame);
    *host->sink_ns += clock_get_monotonic_ns() - start_ns;
}

static void *allocate_memory_or_exit(const struct adventd_host *table, size_t count, size_t size,
                                     bool zeroed)
{
    size_t total_bytes;
    void *memory = nullptr;
    if (!ckd_mul(&total_bytes, count, size))
        memory = arena_allocate(get_host(table)->call->arena, total_bytes, zeroed);
    if (!memory)
        exit_with_failure(
            table, STATUS_OUT_OF_MEMORY,
            string_format(
                "the solver requested %zu items of %zu bytes, more memory than is available", count,
                size));
    return memory;
}

static void *allocate_array(const struct adventd_host *table, size_t count, size_t size)
{
    return allocate_memory_or_exit(table, count, size, false);
}

static void *allocate_zeroed_array(const struct adventd_host *table, size_t count, size_t size)
{
    return allocate_memory_or_exit(table, count, size, true);
}

static int64_t get_param(const struct adventd_host *table, const char *name)
{
    const struct host_call *call = get_host(table)->call;
    const struct parameter_value *override =
        call->params ? parameter_values_find(call->params, name) : nullptr;
    if (override)
        return override->value;
    for (uint32_t i = 0; i < call->plugin->descriptor.param_count; i++)
        if (strcmp(call->plugin->params[i].name, name) == 0)
            return call->plugin->params[i].default_value;
    exit_with_failure(
        table, STATUS_CRASHED,
        string_format("the solver requested parameter %s, which it does not declare", name));
}

static void validate_part(const struct adventd_host *table, int part)
{
    if (part < 1 || (uint32_t)part > get_host(table)->call->plugin->descriptor.parts)
        exit_with_failure(
            table, STATUS_CRASHED,
            string_format("the solver answered part %d, which its puzzle does not have", part));
}

static void report_answer(const struct adventd_host *table, int part, const char *text,
                          size_t length)
{
    validate_part(table, part);
    if (length > ADVENTD_MAX_ANSWER || !utf8_is_valid(text, length))
        exit_with_failure(
            table, STATUS_CRASHED,
            string_format("the solver's answer to part %d is not UTF-8 text of at most 64 KiB",
                          part));
    emit_frame(table, (struct frame){FRAME_ANSWER, part, 0, length ? text : "", length});
}

static void report_integer_answer(const struct adventd_host *table, int part, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    report_answer(table, part, digits, (size_t)snprintf(digits, sizeof digits, "%" PRId64, value));
}

static void report_no_answer(const struct adventd_host *table, int part, const char *reason)
{
    validate_part(table, part);
    emit_frame(table, frame_create(FRAME_NO_ANSWER, part, 0, reason));
}

static void report_note(const struct adventd_host *table, const char *text)
{
    emit_frame(table, frame_create(FRAME_NOTE, 0, 0, text));
}

static void reject_input(const struct adventd_host *table, size_t line, size_t column,
                         const char *reason)
{
    emit_frame(table, frame_create(FRAME_REJECT, (int64_t)line, (int64_t)column, reason));
}

static void report_picture(const struct adventd_host *table, const char *svg, size_t length)
{
    if (length > FRAME_MAX_REPLY_BYTES)
        report_note(table, "the picture is omitted because it is larger than 32 MiB");
    else
        emit_frame(table, (struct frame){FRAME_PICTURE, 0, 0, svg, length});
}

static struct adventd_host create_function_table(bool picture_requested)
{
    return (struct adventd_host){
        .size = sizeof(struct adventd_host),
        .allocate = allocate_array,
        .allocate_zeroed = allocate_zeroed_array,
        .param = get_param,
        .answer = report_answer,
        .answer_int = report_integer_answer,
        .no_answer = report_no_answer,
        .note = report_note,
        .reject = reject_input,
        .picture = picture_requested ? report_picture : nullptr,
    };
}

int64_t host_solve(const struct host_call *call)
{
    int64_t sink_ns = 0;
    struct host host = {create_function_table(call->picture_requested), call, call->quiet,
                        &sink_ns};
    int64_t start_ns = clock_get_monotonic_ns();
    call->plugin->descriptor.solve(&host.table, call->text, call->length);
    arena_reset(call->arena);
    return clock_get_monotonic_ns() - start_ns - sink_ns;
}

enum adventd_grade host_recognize(const struct host_call *call)
{
    if (!call->plugin->descriptor.recognize)
        return ADVENTD_UNLIKE;
    struct host host = {create_function_table(false), call, true, nullptr};
    int grade = call->plugin->descriptor.recognize(&host.table, call->text, call->length);
    arena_reset(call->arena);
    return (enum adventd_grade)MAX(ADVENTD_UNLIKE, MIN(grade, ADVENTD_CERTAINLY));
}
