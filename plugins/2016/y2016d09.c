/*
 * 2016 day 9, Explosives in Cyberspace.
 *
 * Where the markers' spans nest, a character comes out as often as the product of the counts around
 * it. Where they do not, a repetition may cut markers apart and form new ones, so part 2 writes it
 * out in front of the unread text and reads on.
 */
#include "kit/kit.h"

enum { MAX_WRITTEN = 30'000'000 };

/* Its numbers may be KIT_OVERFLOW. As a span that is longer than any text. */
struct marker {
    const char *data; /* nullptr if there is no marker */
    size_t span;
    int64_t times;
};

/* The text without its white space, and with a NUL after it. */
static struct kit_span parse(struct kit_run *run)
{
    char *file = KIT_NEW(run, char, kit_get_text_length(run));
    size_t length = 0;
    for (const char *at = run->text; at < run->end; at++) {
        if (kit_is_letter(*at) || kit_is_digit(*at) || *at == '(' || *at == ')')
            file[length++] = *at;
        else if (*at != ' ' && *at != '\t' && *at != '\n')
            kit_reject_unexpected(run, at, "a letter, a digit or a parenthesis");
    }
    file[length] = '\0';
    return (struct kit_span){file, length};
}

/* For a rejection: where a character of the file is in the text. */
static const char *place_of(const struct kit_run *run, struct kit_span file, const char *character)
{
    const char *at = run->text;
    for (size_t before = (size_t)(character - file.start); before > 0 || *at <= ' '; at++)
        before -= *at > ' ';
    return at;
}

/* Reads the character `before` and a number, and returns what follows, or nullptr. */
static const char *read_number(const char *at, char before, int64_t *number)
{
    if (!at || *at != before || !kit_is_digit(at[1]))
        return nullptr;
    for (at++; kit_is_digit(*at); at++)
        *number = kit_checked_add(kit_checked_multiply(*number, 10), *at - '0');
    return at;
}

static struct marker marker_at(const char *at)
{
    int64_t span = 0;
    int64_t times = 0;
    at = read_number(at, '(', &span);
    at = read_number(at, 'x', &times);
    return (struct marker){at && *at == ')' ? at + 1 : nullptr, (size_t)span, times};
}

static bool lies_before(struct marker marker, const char *end)
{
    return marker.data && marker.data <= end && marker.span <= (size_t)(end - marker.data);
}

static int64_t part1(struct kit_run *run, struct kit_span file)
{
    const char *at = file.start;
    const char *end = at + file.length;
    int64_t length = 0;
    for (const char *open = strchr(at, '('); open; open = strchr(at, '(')) {
        struct marker marker = marker_at(open);
        if (!marker.data)
            kit_reject_input(run, place_of(run, file, open), "expected a marker such as (3x2)");
        if (!lies_before(marker, end))
            kit_reject_input(run, place_of(run, file, open),
                             "this marker reaches past the file's end");
        length = kit_checked_add(length, open - at);
        length = kit_checked_add(length, kit_checked_multiply((int64_t)marker.span, marker.times));
        at = marker.data + marker.span;
    }
    return kit_checked_add(length, end - at);
}

struct scope {
    const char *end;
    int64_t copies; /* of each character in it */
};

/* Returns false if some '(' starts no marker that lies, with its span, in the span around it. */
static bool multiply_out(const struct kit_run *run, struct kit_span file, int64_t *length)
{
    KIT_ARRAY(struct scope) outer = {0};
    struct scope scope = {file.start + file.length, 1};
    for (const char *at = file.start;;) {
        const char *plain = at;
        while (at < scope.end && *at != '(')
            at++;
        *length = kit_checked_add(*length, kit_checked_multiply(at - plain, scope.copies));
        if (at < scope.end) {
            struct marker marker = marker_at(at);
            if (!lies_before(marker, scope.end))
                return false;
            KIT_PUSH(run, &outer, scope);
            scope.end = marker.data + marker.span;
            scope.copies = kit_checked_multiply(scope.copies, marker.times);
            at = marker.times == 0 ? scope.end : marker.data;
        } else if (outer.count > 0) {
            scope = outer.items[--outer.count];
        } else {
            return true;
        }
    }
}

/* The unread text lies from `at` to a NUL at `end`, with room before it back to `start`. */
struct tape {
    char *start;
    char *at;
    char *end;
};

static struct tape tape_of(const struct kit_run *run, const char *text, size_t length, size_t room)
{
    char *start = KIT_NEW(run, char, room + length + 1);
    return (struct tape){start, memcpy(start + room, text, length + 1), start + room + length};
}

/* Puts `count` characters in front, which repeat the first `span`. */
static void repeat(const struct kit_run *run, struct tape *tape, size_t span, size_t count)
{
    size_t unread = (size_t)(tape->end - tape->at);
    if (count > (size_t)(tape->at - tape->start))
        *tape = tape_of(run, tape->at, unread, count + unread);
    char *front = tape->at - count;
    for (size_t i = count; i-- > 0;)
        front[i] = front[i + span];
    tape->at = front;
}

static void write_out(const struct kit_run *run, struct kit_span file)
{
    struct tape tape = tape_of(run, file.start, file.length, 0);
    int64_t length = 0;
    int64_t written = 0;
    while (tape.at < tape.end) {
        struct marker marker = marker_at(tape.at);
        if (!marker.data) {
            tape.at++;
            length++;
            continue;
        }
        if (!lies_before(marker, tape.end)) {
            kit_report_no_answer(run, 2,
                                 "a marker within decompressed data reaches past the file's end");
            return;
        }
        tape.at += marker.data - tape.at;
        if (marker.times == 0) {
            tape.at += marker.span;
            continue;
        }
        int64_t added =
            kit_checked_multiply((int64_t)marker.span, kit_checked_subtract(marker.times, 1));
        if (added == KIT_OVERFLOW || added > MAX_WRITTEN - written) {
            kit_report_no_answer(
                run, 2,
                "the markers do not nest, and writing them out passes this solver's "
                "limit of %d characters",
                MAX_WRITTEN);
            return;
        }
        written += added;
        repeat(run, &tape, marker.span, (size_t)added);
    }
    kit_answer_int(run, 2, length);
}

static void solve(struct kit_run *run)
{
    struct kit_span file = parse(run);
    kit_answer_checked_int(run, 1, part1(run, file));
    int64_t length = 0;
    if (multiply_out(run, file, &length))
        kit_answer_checked_int(run, 2, length);
    else
        write_out(run, file);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[A-Z0-9x()]", .contains = "(%dx%d)"},
    {ADVENTD_POSSIBLY, .lines = "%[A-Za-z0-9() ]", .contains = "(%dx%d)"},
};

KIT_PUZZLE(.year = 2016, .day = 9, .parts = 2, .title = "Explosives in Cyberspace")
