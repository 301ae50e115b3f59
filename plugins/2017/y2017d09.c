/*
 * 2017 day 9, Stream Processing.
 *
 * A group's score is its depth, so one counter stands in for a stack. The stream is one thing, a
 * group or a piece of garbage, and a group holds things with commas between them.
 */
#include "kit/kit.h"

/* Reads a piece of garbage from its '<' on, and returns how many characters count. */
static int64_t read_garbage(struct kit_scanner *scan)
{
    int64_t count = 0;
    const char *at = scan->cursor + 1;
    for (bool cancelled = false; cancelled || *at != '>'; at++) {
        if (*at == '\n')
            kit_reject_input(scan->run, scan->cursor, "this garbage is never closed");
        if ((unsigned char)*at > 127)
            kit_reject_unexpected(scan->run, at, "an ASCII character");
        count += !cancelled & (*at != '!');
        cancelled = !cancelled & (*at == '!');
    }
    scan->cursor = at + 1;
    return count;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    int64_t depth = 0;
    int64_t score = 0;
    int64_t garbage = 0;
    do {
        const char *start = scan.cursor;
        while (kit_accept_literal(&scan, "{"))
            score = kit_checked_add(score, ++depth);
        bool opened = scan.cursor > start;
        if (*scan.cursor == '<')
            garbage += read_garbage(&scan);
        else if (!opened || *scan.cursor != '}')
            kit_reject_character(run, scan.cursor, opened ? "{<}" : "{<");
        while (depth > 0 && kit_accept_literal(&scan, "}"))
            depth--;
        if (depth > 0 && !kit_accept_literal(&scan, ","))
            kit_reject_character(run, scan.cursor, ",}");
    } while (depth > 0);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    kit_answer_checked_int(run, 1, score);
    kit_answer_int(run, 2, garbage);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "{", .height = {1, 1},
     .char_counts = {{"<", {100}}, {"!", {100}}}, .forbidden_chars = ":"},
    {ADVENTD_POSSIBLY, .lines = "{%*", .forbidden_chars = ":", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2017, .day = 9, .parts = 2, .title = "Stream Processing")
