#include "model/puzzle.h"

#include <stdlib.h>
#include <string.h>

bool puzzle_parse(const char *text, struct puzzle *puzzle)
{
    static const char digits[] = "0123456789";
    if (strspn(text, digits) != 4)
        return false;
    *puzzle = (struct puzzle){(unsigned)strtoul(text, nullptr, 10), 0};
    if (text[4] == '\0')
        return puzzle_is_valid((struct puzzle){puzzle->year, 1});

    const char *day = text + 5;
    if (text[4] != '/' || strlen(day) > 2 || day[strspn(day, digits)] != '\0')
        return false;
    puzzle->day = (unsigned)strtoul(day, nullptr, 10);
    return puzzle_is_valid(*puzzle);
}
