#include "kit/run.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_SIZE = 512 };

void kit_answer_text(const struct kit_run *run, int part, const char *text, size_t length)
{
    if (length > ADVENTD_MAX_ANSWER)
        kit_report_no_answer(run, part, "it is longer than the limit of %d bytes",
                             ADVENTD_MAX_ANSWER);
    else
        run->host->answer(run->host, part, text, length);
}

void kit_answer_printf(const struct kit_run *run, int part, const char *format, ...)
{
    char text[ADVENTD_MAX_ANSWER + 1];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    kit_answer_text(run, part, text, (size_t)length);
}

void kit_report_no_answer(const struct kit_run *run, int part, const char *format, ...)
{
    char reason[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    run->host->no_answer(run->host, part, reason);
}

void kit_report_no_answers(const struct kit_run *run, const char *format, ...)
{
    char reason[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    run->host->no_answer(run->host, 1, reason);
    run->host->no_answer(run->host, 2, reason);
}

void kit_add_note(const struct kit_run *run, const char *format, ...)
{
    char note[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    run->host->note(run->host, note);
}

size_t kit_get_line_number(const struct kit_run *run, const char *position)
{
    size_t line = run->skipped_line_count + 1;
    for (const char *c = run->text; c < position; c++)
        line += *c == '\n';
    return line;
}

/* Columns count characters, so UTF-8 continuation bytes are skipped. */
static size_t get_column_number(const struct kit_run *run, const char *position)
{
    size_t column = 1;
    for (; position > run->text && position[-1] != '\n'; position--)
        column += (position[-1] & 0xC0) != 0x80;
    return column;
}

void kit_reject_input(struct kit_run *run, const char *position, const char *format, ...)
{
    char reason[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);

    if (position && position >= run->end)
        position = run->end - 1;
    run->host->reject(run->host, position ? kit_get_line_number(run, position) : 0,
                      position ? get_column_number(run, position) : 0, reason);
    longjmp(run->reject_jump, 1);
}
