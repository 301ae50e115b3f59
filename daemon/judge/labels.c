#include "judge/labels.h"

enum { MAX_TIMING_LENGTH = 80 }; /* including the surrounding words */

/* The capture groups of both CERTAIN_PATTERN and LIKELY_PATTERN. */
enum label_group { GROUP_MATCH, GROUP_PART_ONE, GROUP_SEPARATOR, GROUP_ANSWER, GROUP_COUNT };

#define CERTAIN_PATTERN "(?is)\\Apart\\s*(?:(1)|2)(:)\\s*(\\S.*)"

#define LIKELY_PATTERN                                                                             \
    "(?is)(?<![a-z])part[ \\t_#-]*(?:(1|(?<![a-z])a|one)|2|(?<![a-z])b|two)(?![a-z0-9])"           \
    "[ \\t\\])*]*(?:(?:answer|result|solution)[ \\t]*)?"                                           \
    "(?:[-=*#~ ]+\\z|(is:?[ \\t]|:|=>?|->|→|-[ \\t])?\\s*(.*))"

#define DURATION_PATTERN "\\d[\\d.,]* ?(?:[nuµμm]{0,2}s|secs?|(?:nano|micro|milli)?seconds?)\\b"

/* Matches an elapsed time that follows an answer or appears instead of an answer. */
#define TIMING_PATTERN                                                                             \
    "(?:\\s*[(\\[][^()[\\]]*" DURATION_PATTERN "[^()[\\]]*[)\\]]"                                  \
    "|[\\s,;|-]*\\s(?i:(?:in|took|time|duration|elapsed):?\\s*)?" DURATION_PATTERN                 \
    "|\\A" DURATION_PATTERN ")\\z"

struct label_parser label_parser_open(void)
{
    return (struct label_parser){regex_compile_constant(CERTAIN_PATTERN),
                                 regex_compile_constant(LIKELY_PATTERN),
                                 regex_compile_constant(TIMING_PATTERN)};
}

void label_parser_close(struct label_parser *parser)
{
    regex_free(parser->certain_regex);
    regex_free(parser->likely_regex);
    regex_free(parser->timing_regex);
}

/*
 * Sets `*answer` to `text` without any trailing elapsed time, and returns `part`. Returns 0 if
 * `part` already has an answer of higher confidence.
 */
static unsigned accept_answer(struct label_parser *parser, unsigned part,
                              enum label_confidence confidence, struct span text,
                              struct span *answer)
{
    struct span timing;
    if (regex_find(parser->timing_regex, text, text.length - MIN(text.length, MAX_TIMING_LENGTH),
                   &timing, 1)) {
        if (timing.start == text.start)
            confidence = CONFIDENCE_TIMING;
        else
            text.length = (size_t)(timing.start - text.start);
    }
    if (confidence < parser->confidence[part - 1])
        return 0;
    parser->confidence[part - 1] = confidence;
    *answer = text;
    return part;
}

/*
 * Returns whether `text` is an answer. If `separator` is absent or a word, only an integer is:
 * "Part 1 306" has an answer, but "Part 1 is done" and "Part 1 took 3 ms" do not.
 */
static bool is_answer(struct span separator, struct span text)
{
    bool requires_integer = !separator.start || isalpha((unsigned char)*separator.start);
    for (size_t i = 0; requires_integer && i < text.length; i++)
        if (!isdigit((unsigned char)text.start[i]) && (i > 0 || *text.start != '-'))
            return false;
    return true;
}

unsigned label_parser_parse_line(struct label_parser *parser, struct span line, struct span *answer)
{
    struct span groups[GROUP_COUNT];
    line = span_trim(line);
    if (line.length == 0)
        return 0;
    unsigned pending_part = parser->pending_part;
    parser->pending_part = 0;
    if (regex_find(parser->certain_regex, line, 0, groups, GROUP_COUNT))
        return accept_answer(parser, groups[GROUP_PART_ONE].start ? 1 : 2, CONFIDENCE_CERTAIN,
                             groups[GROUP_ANSWER], answer);
    if (!regex_find(parser->likely_regex, line, 0, groups, GROUP_COUNT))
        return pending_part ? accept_answer(parser, pending_part, CONFIDENCE_LIKELY, line, answer)
                            : 0;

    unsigned part = groups[GROUP_PART_ONE].start ? 1 : 2;
    if (groups[GROUP_ANSWER].length == 0)
        parser->pending_part = part;
    else if (is_answer(groups[GROUP_SEPARATOR], groups[GROUP_ANSWER]))
        return accept_answer(parser, part, CONFIDENCE_LIKELY, groups[GROUP_ANSWER], answer);
    return 0;
}
