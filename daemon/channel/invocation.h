/* The description of how to run a command solver, and its encoding as frames. */
#ifndef CHANNEL_INVOCATION_H
#define CHANNEL_INVOCATION_H

#include "base/strings.h"
#include "channel/frame.h"
#include "model/answer_rule.h"

/* In a command's arguments, this is replaced by the path of a file that contains the input. */
#define INPUT_PLACEHOLDER "{input}"

struct invocation {
    string_list arguments; /* the first is the program's path */
    char *working_directory;
    string_list variables; /* NAME=VALUE; or NAME, whose value invocation_encode() looks up */
    struct answer_rule answers;
    unsigned part_count;

    /* Where the program expects its input, relative to `working_directory`; or nullptr. */
    char *input_path;
    /* With `input_path`: the command's files that may resolve paths relative to themselves. */
    string_list scripts;
    /* With `input_path`: the command's other files. */
    string_list support_files;
};

/* Appends the argument frames of `invocation` to `out`, followed by FRAME_EXECUTE. */
void invocation_encode(const struct invocation *invocation, struct buffer *out);

/* Applies `frame` to `invocation`. Returns false if invocation_encode() never emits its type. */
bool invocation_decode_frame(struct invocation *invocation, const struct frame *frame);

void invocation_free(struct invocation *invocation);

#endif
