#include "channel/invocation.h"

#include <string.h>

static void encode_string_list(struct buffer *out, enum frame_type type, int64_t a,
                               const string_list *strings)
{
    for (size_t i = 0; i < strings->count; i++)
        frame_encode_fields(out, type, a, 0, strings->items[i]);
}

/*
 * Encodes `variable`, which is NAME=VALUE or NAME. Secrets are removed from the worker's
 * environment, so the parent must look up and send an inherited value.
 */
static void encode_variable(struct buffer *out, const char *variable)
{
    if (strchr(variable, '=')) {
        frame_encode_fields(out, FRAME_VARIABLE, 0, 0, variable);
        return;
    }
    const char *value = getenv(variable);
    if (value) {
        AUTO_FREE char *assignment = string_format("%s=%s", variable, value);
        frame_encode_fields(out, FRAME_VARIABLE, 0, 0, assignment);
    }
}

void invocation_encode(const struct invocation *invocation, struct buffer *out)
{
    encode_string_list(out, FRAME_ARGUMENT, 0, &invocation->arguments);
    for (size_t i = 0; i < invocation->variables.count; i++)
        encode_variable(out, invocation->variables.items[i]);
    for (unsigned part = 1; part <= MAX_PARTS; part++)
        if (invocation->answers.patterns[part - 1])
            frame_encode_fields(out, FRAME_PATTERN, part, 0,
                                invocation->answers.patterns[part - 1]);
    if (invocation->input_path)
        frame_encode_fields(out, FRAME_INPUT_PATH, 0, 0, invocation->input_path);
    encode_string_list(out, FRAME_SOLVER_FILE, true, &invocation->scripts);
    encode_string_list(out, FRAME_SOLVER_FILE, false, &invocation->support_files);
    frame_encode_fields(out, FRAME_EXECUTE, invocation->answers.style, invocation->part_count,
                        invocation->working_directory);
}

bool invocation_decode_frame(struct invocation *invocation, const struct frame *frame)
{
    switch (frame->type) {
    case FRAME_ARGUMENT:
        ARRAY_PUSH(&invocation->arguments, frame_copy_text(frame));
        return true;
    case FRAME_VARIABLE:
        ARRAY_PUSH(&invocation->variables, frame_copy_text(frame));
        return true;
    case FRAME_PATTERN:
        string_assign(&invocation->answers.patterns[frame->a == 2], frame_copy_text(frame));
        return true;
    case FRAME_INPUT_PATH:
        string_assign(&invocation->input_path, frame_copy_text(frame));
        return true;
    case FRAME_SOLVER_FILE: {
        string_list *files = frame->a ? &invocation->scripts : &invocation->support_files;
        ARRAY_PUSH(files, frame_copy_text(frame));
        return true;
    }
    case FRAME_EXECUTE:
        invocation->answers.style = (enum answer_style)frame->a;
        invocation->part_count = (unsigned)frame->b;
        string_assign(&invocation->working_directory, frame_copy_text(frame));
        return true;
    default:
        return false;
    }
}

void invocation_free(struct invocation *invocation)
{
    string_list_free(&invocation->arguments);
    free(invocation->working_directory);
    string_list_free(&invocation->variables);
    answer_rule_free(&invocation->answers);
    free(invocation->input_path);
    string_list_free(&invocation->scripts);
    string_list_free(&invocation->support_files);
    *invocation = (struct invocation){0};
}
