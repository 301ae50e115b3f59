/* Explosives in Cyberspace, with every repetition written out. */
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORK = 1000, BROKEN = -1, TOO_LONG = -2 };

/* Returns the length of the marker at `at`, or 0 if there is none. */
static size_t read_marker(const char *at, size_t *span, size_t *times)
{
    if (at[0] != '(')
        return 0;
    size_t x = 1 + strspn(at + 1, "0123456789");
    if (x == 1 || at[x] != 'x')
        return 0;
    size_t close = x + 1 + strspn(at + x + 1, "0123456789");
    if (close == x + 1 || at[close] != ')')
        return 0;
    *span = strtoul(at + 1, nullptr, 10);
    *times = strtoul(at + x + 1, nullptr, 10);
    return close + 1;
}

static int64_t decompressed_length(const char *file, int version)
{
    struct buffer text = {0};
    buffer_append_string(&text, file);
    size_t at = 0;
    size_t work = 0;
    while (at < text.length && work < MOST_WORK) {
        size_t span = 0;
        size_t times = 0;
        size_t data = at + read_marker(text.data + at, &span, &times);
        if (data + span > text.length || (data == at && version == 1 && text.data[at] == '('))
            break;
        if (data == at) {
            at++;
            continue;
        }
        struct buffer next = {0};
        buffer_append(&next, text.data, at);
        for (size_t i = 0; i < times && work < MOST_WORK; i++, work += span + 1)
            buffer_append(&next, text.data + data, span);
        at = version == 1 ? next.length : at;
        buffer_append_string(&next, text.data + data + span);
        buffer_free(&text);
        text = next;
    }
    int64_t length = at < text.length ? BROKEN : (int64_t)at;
    buffer_free(&text);
    return work < MOST_WORK ? length : TOO_LONG;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int64_t lengths[2];
    do {
        buffer_free(&sample->text);
        for (int i = random_next_int(random, 1, 5); i > 0; i--) {
            int span = random_next_int(random, 0, 16);
            buffer_append_format(&sample->text, "(%dx%d)", span, random_next_int(random, 0, 3));
            buffer_append(&sample->text, "ABCDEFGH",
                          (size_t)random_next_int(random, 0, i > 1 ? 3 : 8));
        }
        lengths[0] = decompressed_length(sample->text.data, 1);
        lengths[1] = decompressed_length(sample->text.data, 2);
    } while (lengths[0] == TOO_LONG || lengths[1] == TOO_LONG);
    buffer_append_string(&sample->text, "\n");
    sample->rejected = lengths[0] == BROKEN;
    for (int part = 1; part <= 2 && !sample->rejected; part++)
        if (lengths[part - 1] != BROKEN)
            sample_set_answer(sample, part, lengths[part - 1]);
}

MODEL(.puzzle = {2016, 9}, .rounds = 500, .generate = generate)
