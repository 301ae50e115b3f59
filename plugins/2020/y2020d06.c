/*
 * 2020 day 6, Custom Customs.
 *
 * The questions are a to z, so a person's answers are 26 bits. A group's union gives part 1, and
 * its intersection part 2.
 */
#include "kit/kit.h"

static uint32_t parse_person(struct kit_scanner *scan)
{
    uint32_t answers = 0;
    const char *at = scan->cursor;
    for (; kit_is_lower(*at); at++) {
        uint32_t question = 1U << (*at - 'a');
        if (KIT_UNLIKELY(answers & question))
            kit_reject_input(scan->run, at, "question %c is answered twice on this line", *at);
        answers |= question;
    }
    if (*at != '\n')
        kit_reject_unexpected(scan->run, at, "a small letter");
    scan->cursor = at + 1;
    return answers;
}

static void solve(struct kit_run *run)
{
    int64_t by_anyone = 0;
    int64_t by_everyone = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        uint32_t anyone = 0;
        uint32_t everyone = UINT32_MAX;
        do {
            uint32_t answers = parse_person(&scan);
            anyone |= answers;
            everyone &= answers;
        } while (kit_has_input(&scan) && *scan.cursor != '\n');
        by_anyone += kit_popcount(anyone);
        by_everyone += kit_popcount(everyone);
        while (*scan.cursor == '\n')
            scan.cursor++;
    }
    kit_answer_int(run, 1, by_anyone);
    kit_answer_int(run, 2, by_everyone);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]", .blank_lines = {400, 600}},
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .blank_lines = {1}, .max_width = {1, 26}},
};

KIT_PUZZLE(.year = 2020, .day = 6, .parts = 2, .title = "Custom Customs")
