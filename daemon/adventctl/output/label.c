#include "adventctl/output/label.h"

struct label label_from_status(enum status status)
{
    static const enum severity severities[STATUS_COUNT] = {
        [STATUS_WAITING] = SEVERITY_PENDING,      [STATUS_QUEUED] = SEVERITY_PENDING,
        [STATUS_RUNNING] = SEVERITY_PENDING,      [STATUS_INTERRUPTED] = SEVERITY_PENDING,
        [STATUS_SOLVED] = SEVERITY_SUCCESS,       [STATUS_PARTIAL] = SEVERITY_WARNING,
        [STATUS_UNIDENTIFIED] = SEVERITY_WARNING, [STATUS_NO_SOLVER] = SEVERITY_WARNING,
        [STATUS_REJECTED] = SEVERITY_ERROR,       [STATUS_CRASHED] = SEVERITY_ERROR,
        [STATUS_TIMEOUT] = SEVERITY_ERROR,        [STATUS_OUT_OF_MEMORY] = SEVERITY_ERROR};
    return (struct label){status_get_name(status), severities[status]};
}

struct label label_from_verdict(enum verdict verdict)
{
    static const enum severity severities[] = {[VERDICT_RIGHT] = SEVERITY_SUCCESS,
                                               [VERDICT_INCOMPLETE] = SEVERITY_WARNING,
                                               [VERDICT_WRONG] = SEVERITY_ERROR};
    return (struct label){verdict_get_name(verdict), severities[verdict]};
}

enum text_style label_get_style(struct label label)
{
    static const enum text_style styles[] = {[SEVERITY_NONE] = STYLE_PLAIN,
                                             [SEVERITY_SUCCESS] = STYLE_SUCCESS,
                                             [SEVERITY_PENDING] = STYLE_DIM,
                                             [SEVERITY_WARNING] = STYLE_WARNING,
                                             [SEVERITY_ERROR] = STYLE_ERROR};
    return styles[label.severity];
}
