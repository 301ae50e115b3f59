#include "judge/answers.h"

#include "base/strings.h"

enum { MIN_TAIL_BYTES = 4 << 20 };

/*
 * Reports `answer`, or that it is too long. `line_length` is the length of the line that contains
 * `answer`, and shows whether the transcript truncated that line.
 */
static void report_answer(struct answer_reader *reader, unsigned part, struct span answer,
                          size_t line_length)
{
    reader->reported[part - 1] = true;
    if (line_length > TRANSCRIPT_MAX_LINE_LENGTH || answer.length > ADVENTD_MAX_ANSWER)
        reader->on_no_answer(reader, part,
                             "the answer that the command printed is longer than 64 KiB");
    else
        reader->on_answer(reader, part, answer);
}

static void record_last_line(struct answer_reader *reader, struct span line)
{
    if (span_trim(line).length == 0)
        return;
    struct buffer *saved_line = &reader->last_lines[reader->line_count++ % reader->part_count];
    buffer_remove_prefix(saved_line, saved_line->length);
    buffer_append(saved_line, line.start, line.length);
}

static void append_to_tail(struct buffer *text, struct span line)
{
    if (text->length > 2 * (size_t)MIN_TAIL_BYTES) {
        struct span rest = {text->data + MIN_TAIL_BYTES, text->length - MIN_TAIL_BYTES};
        span_pop_line(&rest);
        buffer_remove_prefix(text, text->length - rest.length);
    }
    buffer_append(text, line.start, line.length);
    buffer_append_string(text, "\n");
}

static void on_transcript_line(struct transcript *transcript, struct span line)
{
    struct answer_reader *reader = CONTAINER_OF(transcript, struct answer_reader, transcript);
    if (reader->rule->style == ANSWERS_LINES) {
        record_last_line(reader, line);
    } else if (reader->rule->style == ANSWERS_PATTERNS) {
        append_to_tail(&reader->transcript_tail, line);
    } else {
        struct span answer;
        unsigned part = label_parser_parse_line(&reader->labels, line, &answer);
        if (part)
            report_answer(reader, part, answer, line.length);
    }
}

void answer_reader_open(struct answer_reader *reader)
{
    reader->transcript.on_line = on_transcript_line;
    reader->labels = label_parser_open();
}

void answer_reader_feed(struct answer_reader *reader, struct span bytes)
{
    transcript_feed(&reader->transcript, bytes);
}

/*
 * Reports the last lines as the answers. If there are fewer lines than parts, they belong to the
 * first parts. A line may still carry the label of its part, which is then removed.
 */
static void report_last_lines(struct answer_reader *reader)
{
    size_t answer_count = MIN(reader->line_count, reader->part_count);
    for (unsigned part = 1; part <= answer_count; part++) {
        const struct buffer *saved_line =
            &reader
                 ->last_lines[(reader->line_count - answer_count + part - 1) % reader->part_count];
        struct span line = {saved_line->data, saved_line->length};
        struct span answer;
        if (label_parser_parse_line(&reader->labels, line, &answer) != part)
            answer = span_trim(line);
        report_answer(reader, part, answer, line.length);
    }
}

static void report_last_match(struct answer_reader *reader, unsigned part, const char *pattern)
{
    struct regex *regex = regex_compile_constant(pattern);
    struct span text = {reader->transcript_tail.data, reader->transcript_tail.length};
    struct span answer = {0};
    struct span groups[2];
    for (size_t offset = 0; offset < text.length && regex_find(regex, text, offset, groups, 2);) {
        if (span_trim(groups[1]).length > 0)
            answer = span_trim(groups[1]);
        offset = MAX(offset + 1, (size_t)(groups[0].start - text.start) + groups[0].length);
    }
    if (answer.start)
        report_answer(reader, part, answer, answer.length);
    regex_free(regex);
}

/* Returns the reason why `part` has no answer. The caller frees the result. */
static char *format_no_answer_reason(const struct answer_reader *reader, unsigned part)
{
    const struct answer_rule *rule = reader->rule;
    if (rule->style == ANSWERS_LABELS)
        return string_format("the command printed no line of the form 'Part %u: X'%s", part,
                             part == 1 ? "; for unlabeled answers, set 'answers: lines'" : "");
    if (rule->style == ANSWERS_LINES)
        return string_format("the command printed %s", part == 1 ? "nothing" : "no second line");
    if (!rule->patterns[part - 1])
        return string_format("the config key 'answers' has no pattern for part%u", part);
    return string_format("nothing that the command printed matches '%s'", rule->patterns[part - 1]);
}

void answer_reader_close(struct answer_reader *reader, bool has_finished)
{
    transcript_finish(&reader->transcript);
    if (has_finished || reader->line_count < reader->part_count)
        report_last_lines(reader);
    for (unsigned part = 1; part <= reader->part_count; part++) {
        if (reader->rule->patterns[part - 1])
            report_last_match(reader, part, reader->rule->patterns[part - 1]);
        AUTO_FREE char *reason =
            reader->reported[part - 1] ? nullptr : format_no_answer_reason(reader, part);
        if (reason)
            reader->on_no_answer(reader, part, reason);
        buffer_free(&reader->last_lines[part - 1]);
    }
    buffer_free(&reader->transcript_tail);
    label_parser_close(&reader->labels);
}
