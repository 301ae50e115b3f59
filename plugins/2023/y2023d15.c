/*
 * 2023 day 15, Lens Library.
 *
 * A lens joins the back of its box and keeps its place until it is removed. So a box holds its
 * lenses in the order in which they last went in, and no box has to be kept: it is enough to log
 * each lens that goes in, and to strike it from the log when it comes out.
 */
#include "kit/kit.h"
#include "kit/names.h"

enum { BOXES = 256, REMOVED = 0 };

struct lens {
    uint8_t box;
    uint8_t focal_length; /* or REMOVED */
};

struct step {
    struct kit_span label;
    struct lens lens;
    uint8_t hash;
};

/* The text without its line ends, which the rules say to ignore. It is padded as the text is. */
static const char *join_lines(struct kit_run *run)
{
    char *sequence = KIT_NEW_ZEROED(run, char, kit_get_text_length(run) + ADVENTD_TEXT_PADDING);
    char *end = sequence;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_span line = kit_read_line(&scan);
        memcpy(end, line.start, line.length);
        end += line.length;
    }
    return sequence;
}

/* Rejects the text at the character that has this index in the joined sequence. */
[[noreturn]] static void reject(struct kit_run *run, ptrdiff_t index, const char *expected)
{
    const char *at = run->text;
    for (; at + 1 < run->end && (index > 0 || *at == '\n'); at++)
        index -= *at != '\n';
    kit_reject_unexpected(run, at, expected);
}

static uint8_t hash_on(uint8_t hash, char character)
{
    return (uint8_t)((hash + character) * 17);
}

/* Reads the step at `*next`, and moves on to the comma or the end after it. */
static struct step parse_step(struct kit_run *run, const char *sequence, const char **next)
{
    const char *at = *next;
    uint8_t box = 0;
    for (; kit_is_letter(*at); at++)
        box = hash_on(box, *at);
    struct step step = {{*next, (size_t)(at - *next)}, {box, REMOVED}, hash_on(box, *at)};
    if (step.label.length == 0)
        reject(run, at - sequence, "a label of letters");
    if (*at == '=') {
        at++;
        if (*at < '1' || *at > '9')
            reject(run, at - sequence, "a focal length from 1 to 9");
        step.lens.focal_length = (uint8_t)(*at - '0');
        step.hash = hash_on(step.hash, *at);
    } else if (*at != '-') {
        reject(run, at - sequence, "'=' or '-'");
    }
    at++;
    if (*at != ',' && *at != '\0')
        reject(run, at - sequence, "','");
    *next = at;
    return step;
}

static int64_t focusing_power(const struct lens *log, size_t count)
{
    int64_t slots[BOXES] = {0};
    int64_t power = 0;
    for (const struct lens *lens = log; lens < log + count; lens++)
        if (lens->focal_length != REMOVED)
            power =
                kit_checked_add(power, ++slots[lens->box] * (lens->box + 1) * lens->focal_length);
    return power;
}

static void solve(struct kit_run *run)
{
    const char *sequence = join_lines(run);
    size_t count = kit_count_byte(run, ',') + 1;
    struct kit_name_table labels = kit_create_name_table(run, count / 4);

    /* Entry 0 of the log stays REMOVED, and stands for the lens of a label that has had none. */
    struct lens *log = KIT_NEW_ZEROED(run, struct lens, count + 1);
    uint32_t *entries = KIT_NEW_ZEROED(run, uint32_t, count); /* by label, its latest */
    int64_t hashes = 0;
    const char *at = sequence;
    for (uint32_t number = 1; number <= count; number++, at++) {
        struct step step = parse_step(run, sequence, &at);
        hashes += step.hash;
        uint32_t *entry = &entries[kit_intern_name(&labels, step.label)];
        *entry = log[*entry].focal_length == REMOVED ? number : *entry;
        log[*entry] = step.lens;
    }
    kit_answer_int(run, 1, hashes);
    kit_answer_checked_int(run, 2, focusing_power(log, count + 1));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%w=%d,%w", .lines = "%[a-zA-Z0-9=,-]"},
    {ADVENTD_CERTAINLY, .prefix = "%w-,%w", .lines = "%[a-zA-Z0-9=,-]"},
    {ADVENTD_POSSIBLY, .lines = "%w=%d\n%w-", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2023, .day = 15, .parts = 2, .title = "Lens Library")
