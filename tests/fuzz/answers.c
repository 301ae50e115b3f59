/* Fuzzes the parsers of command output and known answers. Each must yield answers or an error. */
#include "judge/answers.h"
#include "fuzz/fuzz.h"
#include "judge/known_answers.h"
#include "judge/verdict.h"

static void on_answer(struct answer_reader *, unsigned part, struct span answer)
{
    REQUIRE(part >= 1 && part <= MAX_PARTS);
    REQUIRE(answer.length > 0 && answer.length <= ADVENTD_MAX_ANSWER);
    char *text = span_copy(answer);
    char *expected = answer_normalize_expected(text);
    REQUIRE(part_result_compute(expected, expected) == PART_RIGHT &&
            part_result_compute(text, "1") != PART_UNVERIFIED);
    free(expected);
    free(text);
}

static void on_no_answer(struct answer_reader *, unsigned part, const char *reason)
{
    REQUIRE(part >= 1 && part <= MAX_PARTS && *reason);
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    const struct answer_rule rules[] = {{ANSWERS_LABELS},
                                        {ANSWERS_LINES},
                                        {ANSWERS_PATTERNS, {(char *)"(\\d*)", (char *)"^(.*)$"}}};
    for (size_t i = 0; i < LENGTH(rules); i++) {
        struct answer_reader reader = {&rules[i], MAX_PARTS, on_answer, on_no_answer};
        answer_reader_open(&reader);
        answer_reader_feed(&reader, (struct span){bytes, length});
        answer_reader_close(&reader, true);
    }

    struct known_answers known = known_answers_parse("a.expected", (struct span){bytes, length});
    REQUIRE(!known.error_message || (!known.parts[0] && !known.parts[1]));
    REQUIRE(is_utf8_or_null(known.parts[0]) && is_utf8_or_null(known.parts[1]));
    known_answers_free(&known);
    return 0;
}
