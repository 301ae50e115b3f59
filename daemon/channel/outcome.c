#include "channel/outcome.h"

#include "base/secrets.h"
#include "base/strings.h"

#include <adventd.h>
#include <inttypes.h>

enum { MAX_MESSAGE_LENGTH = 1024, MAX_NOTES_LENGTH = 4096, MAX_TIME_COUNT = 10'000'000 };

static char *copy_redacted_text(const struct frame *frame, size_t max_length)
{
    struct buffer text = {0};
    frame_append_text(&text, frame, max_length);
    return secrets_redact_tokens(buffer_detach(&text));
}

static bool decode_part(struct outcome *outcome, const struct frame *frame)
{
    bool has_answer = frame->type == FRAME_ANSWER;
    if (frame->a < 1 || frame->a > MAX_PARTS || (has_answer && frame->length > ADVENTD_MAX_ANSWER))
        return false;
    size_t part = (size_t)frame->a - 1;
    string_assign(&outcome->parts[part],
                  has_answer ? copy_redacted_text(frame, ADVENTD_MAX_ANSWER) : nullptr);
    string_assign(&outcome->no_answer_reasons[part],
                  has_answer ? nullptr : copy_redacted_text(frame, MAX_MESSAGE_LENGTH));
    return true;
}

static void decode_note(struct outcome *outcome, const struct frame *frame)
{
    if (frame->length == 0 || outcome->notes.length > MAX_NOTES_LENGTH)
        return;
    buffer_append_separator(&outcome->notes, "; ");
    frame_append_text(&outcome->notes, frame, MAX_MESSAGE_LENGTH);
}

static void decode_rejection(struct outcome *outcome, const struct frame *frame)
{
    if (outcome->status != STATUS_NONE)
        return;
    struct buffer message = {0};
    if (frame->a > 0 && frame->b > 0)
        buffer_append_format(&message, "line %" PRId64 ", column %" PRId64 ": ", frame->a,
                             frame->b);
    else if (frame->a > 0)
        buffer_append_format(&message, "line %" PRId64 ": ", frame->a);
    if (frame->length == 0)
        buffer_append_string(&message, "the solver rejected the input without giving a reason");
    frame_append_text(&message, frame, MAX_MESSAGE_LENGTH);
    outcome->status = STATUS_REJECTED;
    outcome->message = secrets_redact_tokens(buffer_detach(&message));
}

bool outcome_decode_frame(struct outcome *outcome, const struct frame *frame)
{
    switch (frame->type) {
    case FRAME_ANSWER:
    case FRAME_NO_ANSWER:
        return decode_part(outcome, frame);
    case FRAME_NOTE:
        decode_note(outcome, frame);
        return true;
    case FRAME_INPUT_UNREAD:
        string_assign(&outcome->unread_input_note, copy_redacted_text(frame, MAX_MESSAGE_LENGTH));
        decode_note(outcome, frame);
        return true;
    case FRAME_ERROR_LINE:
        string_assign(&outcome->error_line,
                      frame->length > 0 ? copy_redacted_text(frame, MAX_MESSAGE_LENGTH) : nullptr);
        return true;
    case FRAME_REJECT:
        decode_rejection(outcome, frame);
        return true;
    case FRAME_PICTURE:
        string_assign(&outcome->picture, copy_redacted_text(frame, FRAME_MAX_REPLY_BYTES));
        return true;
    case FRAME_STDERR_TAIL:
        string_assign(&outcome->stderr_tail,
                      frame->length > 0 ? copy_redacted_text(frame, MAX_NOTES_LENGTH) : nullptr);
        return true;
    case FRAME_TIME:
        if (frame->a < 0 || outcome->times_ns.count >= MAX_TIME_COUNT)
            return false;
        ARRAY_PUSH(&outcome->times_ns, frame->a);
        return true;
    case FRAME_FAILURE:
        if (frame->a < STATUS_CRASHED || frame->a > STATUS_INTERRUPTED || frame->length == 0)
            return false;
        outcome_set_failure(outcome, (enum status)frame->a,
                            copy_redacted_text(frame, MAX_MESSAGE_LENGTH));
        return true;
    default:
        return false;
    }
}

bool outcome_has_failed(const struct outcome *outcome)
{
    return outcome->status >= STATUS_CRASHED;
}

void outcome_set_failure(struct outcome *outcome, enum status status, char *message)
{
    if (outcome_has_failed(outcome)) {
        free(message);
        return;
    }
    outcome->status = status;
    string_assign(&outcome->message, message);
}

void outcome_finalize(struct outcome *outcome, unsigned part_count)
{
    if (outcome_has_failed(outcome))
        outcome->failure = string_copy(outcome->message);
    if (outcome->status == STATUS_CRASHED && outcome->error_line)
        string_assign(&outcome->message,
                      string_format("%s: %s", outcome->failure, outcome->error_line));
    bool needs_status = outcome->status == STATUS_NONE;
    if (needs_status)
        outcome->status = STATUS_SOLVED;
    for (unsigned part = 0; part < MAX_PARTS; part++) {
        if (part >= part_count || outcome->status == STATUS_REJECTED) {
            string_assign(&outcome->parts[part], nullptr);
        } else if (needs_status && !outcome->parts[part]) {
            const char *reason = outcome->no_answer_reasons[part];
            AUTO_FREE char *explanation =
                string_format("part %u has no answer: %s", part + 1,
                              reason && *reason ? reason : "the solver gave none");
            outcome->status = STATUS_PARTIAL;
            string_append_clause(&outcome->message, explanation);
        }
    }
    string_append_clause(&outcome->message, secrets_redact_tokens(outcome->notes.data));
    buffer_free(&outcome->notes);
}

struct outcome outcome_move(struct outcome *outcome)
{
    struct outcome moved = *outcome;
    *outcome = (struct outcome){0};
    return moved;
}

void outcome_free(struct outcome *outcome)
{
    for (unsigned part = 0; part < MAX_PARTS; part++) {
        free(outcome->parts[part]);
        free(outcome->no_answer_reasons[part]);
    }
    buffer_free(&outcome->notes);
    free(outcome->message);
    free(outcome->failure);
    free(outcome->error_line);
    free(outcome->unread_input_note);
    free(outcome->output);
    free(outcome->stderr_tail);
    free(outcome->picture);
    free(outcome->times_ns.items);
    *outcome = (struct outcome){0};
}
