#include "ascii.h"

#include <inttypes.h>

enum { LAST_CHARACTER = 127 };

void ascii_type(struct ascii *terminal, const char *text)
{
    for (; *text; text++)
        intcode_feed(&terminal->machine, *text);
}

const char *ascii_listen(struct ascii *terminal, size_t most)
{
    const struct kit_run *run = terminal->machine.run;
    terminal->reply.count = 0;
    terminal->has_number = false;
    while (terminal->reply.count <= most && intcode_next(&terminal->machine, &terminal->number)) {
        terminal->has_number = terminal->number < 0 || terminal->number > LAST_CHARACTER;
        if (terminal->has_number)
            break;
        if (terminal->number != '\0')
            KIT_PUSH(run, &terminal->reply, (char)terminal->number);
    }
    KIT_PUSH(run, &terminal->reply, '\0');
    return terminal->reply.items;
}

void ascii_no_answer(const struct ascii *terminal, int part)
{
    const struct kit_run *run = terminal->machine.run;
    if (terminal->has_number)
        kit_report_no_answer(run, part, "the program gives %" PRId64 " where text is due",
                             terminal->number);
    else if (terminal->machine.state == INTCODE_READY)
        kit_report_no_answer(run, part,
                             "a reply is longer than this solver's limit of %d characters",
                             ASCII_MOST_CHARACTERS);
    else
        intcode_no_answer(&terminal->machine, part);
}
