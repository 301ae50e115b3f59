/*
 * One run of a bundled solver: its input text, its memory, and the functions that report results.
 *
 * The text is normalized. It has no leading or trailing blank lines, and no line ends with a space
 * or a tab. It ends with one '\n', followed by ADVENTD_TEXT_PADDING zero bytes, and contains no
 * other NUL.
 */
#ifndef KIT_RUN_H
#define KIT_RUN_H

#include <adventd.h>
#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>

#define KIT_PRINTF(format_index, first_index) [[gnu::format(printf, format_index, first_index)]]
#define KIT_LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define KIT_MIN(a, b) ((a) < (b) ? (a) : (b))
#define KIT_MAX(a, b) ((a) > (b) ? (a) : (b))
#define KIT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

struct kit_run {
    const struct adventd_host *host;
    const char *text;
    const char *end;
    const char *raw_text;      /* `text` with its trailing whitespace, for solvers that need it */
    size_t skipped_line_count; /* the blank lines before `text` in the user's file */
    jmp_buf reject_jump;       /* the target of the longjmp() in kit_reject_input() */
};

/* A substring of the input text. */
struct kit_span {
    const char *start;
    size_t length;
};

#define KIT_SPAN(literal) ((struct kit_span){literal, sizeof(literal) - 1})

/* These allocate `count` items, which the host frees after the run. They never return nullptr. */
#define KIT_NEW(run, type, count)                                                                  \
    ((type *)(run)->host->allocate((run)->host, (count), sizeof(type)))
#define KIT_NEW_ZEROED(run, type, count)                                                           \
    ((type *)(run)->host->allocate_zeroed((run)->host, (count), sizeof(type)))

static inline size_t kit_get_text_length(const struct kit_run *run)
{
    return (size_t)(run->end - run->text);
}

static inline int64_t kit_get_param(const struct kit_run *run, const char *name)
{
    return run->host->param(run->host, name);
}

static inline void kit_answer_int(const struct kit_run *run, int part, int64_t value)
{
    run->host->answer_int(run->host, part, value);
}

/* Answers `part` with `text`, or reports no answer if `length` exceeds ADVENTD_MAX_ANSWER. */
void kit_answer_text(const struct kit_run *run, int part, const char *text, size_t length);

/* Answers `part` with formatted text. Intended for short numeric answers, such as "%d,%d". */
KIT_PRINTF(3, 4)
void kit_answer_printf(const struct kit_run *run, int part, const char *format, ...);

/*
 * Reports why `part` has no answer. This message, like all others in this header, starts in
 * lowercase and has no final period.
 */
KIT_PRINTF(3, 4)
void kit_report_no_answer(const struct kit_run *run, int part, const char *format, ...);

/* Reports the same reason for both parts. */
KIT_PRINTF(2, 3) void kit_report_no_answers(const struct kit_run *run, const char *format, ...);

/* Adds a note to the run's message, without affecting the answers. */
KIT_PRINTF(2, 3) void kit_add_note(const struct kit_run *run, const char *format, ...);

/*
 * Expands to message text that suggests the flags for a puzzle's example, as in
 * KIT_EXAMPLE_ADVICE("2020/9", "--param preamble=5").
 */
#define KIT_EXAMPLE_ADVICE(puzzle, flags)                                                          \
    "for the puzzle's example, run `adventctl solve " flags " --puzzle " puzzle " FILE`"

/*
 * Rejects the input, and exits the solver with longjmp(). `position` points into the text and
 * determines the reported line and column; it is nullptr if the error has no single location. The
 * message must quote at most a few characters of the input, which may be confidential.
 */
KIT_PRINTF(3, 4)
[[noreturn, gnu::cold]] void kit_reject_input(struct kit_run *run, const char *position,
                                              const char *format, ...);

/* Returns the 1-based line number of `position` in the user's file. Takes linear time. */
size_t kit_get_line_number(const struct kit_run *run, const char *position);

#endif
