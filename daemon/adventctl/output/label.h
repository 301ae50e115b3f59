/* The display text and the severity of statuses and verdicts. */
#ifndef ADVENTCTL_OUTPUT_LABEL_H
#define ADVENTCTL_OUTPUT_LABEL_H

#include "adventctl/output/output.h"
#include "judge/verdict.h"
#include "model/status.h"

/* The values are in increasing order, so the worst of several is their maximum. */
enum severity {
    SEVERITY_NONE,
    SEVERITY_SUCCESS,
    SEVERITY_PENDING,
    SEVERITY_WARNING,
    SEVERITY_ERROR
};

struct label {
    const char *text; /* a string constant, or nullptr for STATUS_NONE and VERDICT_NONE */
    enum severity severity;
};

struct label label_from_status(enum status status);
struct label label_from_verdict(enum verdict verdict);

/* Returns the terminal style for the severity of `label`. */
enum text_style label_get_style(struct label label);

#endif
