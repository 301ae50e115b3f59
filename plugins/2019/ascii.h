/* An Intcode machine that reads and writes text, and may end with a number that is no character. */
#ifndef ASCII_H
#define ASCII_H

#include "intcode.h"

enum { ASCII_MOST_CHARACTERS = 1 << 17 };

struct ascii {
    struct intcode machine;
    KIT_ARRAY(char) reply; /* the latest, with a NUL after it that is counted */
    bool has_number;       /* which ended the reply */
    int64_t number;
};

/* Queues the characters of a text for the program to read. */
void ascii_type(struct ascii *terminal, const char *text);

/*
 * Runs until the machine stops, gives a number outside ASCII, or has given more than `most`
 * characters. The result is those characters, and holds until the next call.
 */
const char *ascii_listen(struct ascii *terminal, size_t most);

/* Leaves a part without an answer because of the way in which a reply of any length has ended. */
void ascii_no_answer(const struct ascii *terminal, int part);

#endif
