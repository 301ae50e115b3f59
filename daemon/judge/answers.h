/* Extracts a command's answers from its output, according to the config key `answers`. */
#ifndef JUDGE_ANSWERS_H
#define JUDGE_ANSWERS_H

#include "judge/labels.h"
#include "judge/transcript.h"
#include "model/answer_rule.h"

/*
 * The caller sets the first four fields and zeroes the rest. A later callback for a part supersedes
 * an earlier callback for that part.
 */
struct answer_reader {
    const struct answer_rule *rule;
    unsigned part_count;
    void (*on_answer)(struct answer_reader *reader, unsigned part, struct span answer);
    void (*on_no_answer)(struct answer_reader *reader, unsigned part, const char *reason);

    struct transcript transcript;
    struct label_parser labels;
    struct buffer last_lines[MAX_PARTS];
    size_t line_count;
    struct buffer transcript_tail; /* the tail of the transcript, for ANSWERS_PATTERNS */
    bool reported[MAX_PARTS];
};

void answer_reader_open(struct answer_reader *reader);

/*
 * Processes the next `bytes` of output. Labeled answers are reported immediately, so that they
 * survive a timeout.
 */
void answer_reader_feed(struct answer_reader *reader, struct span bytes);

/*
 * Reports the remaining parts and frees the state of `reader`. If `has_finished` is false, the
 * output is incomplete and its last lines may not be answers, so ANSWERS_LINES uses those lines
 * only if there are fewer lines than parts.
 */
void answer_reader_close(struct answer_reader *reader, bool has_finished);

#endif
