#include "channel/outcome.h"
#include "base/strings.h"
#include "support/test.h"

#include <adventd.h>

#define REPLIES(...) ((const struct frame[]){__VA_ARGS__, {0}})
#define ANSWER(part, text) frame_create(FRAME_ANSWER, part, 0, text)
#define NO_ANSWER(part, reason) frame_create(FRAME_NO_ANSWER, part, 0, reason)
#define NOTE(text) frame_create(FRAME_NOTE, 0, 0, text)
#define REJECT(line, column, reason) frame_create(FRAME_REJECT, line, column, reason)
#define FAILURE(status, reason) frame_create(FRAME_FAILURE, status, 0, reason)

static const char *format_optional(const char *text)
{
    return text ? text : "-";
}

/*
 * Asserts that `replies` decodes to `expected`, which has the form "STATUS|PART1|PART2|MESSAGE",
 * with "-" for a null field.
 */
static void expect_outcome(unsigned part_count, const struct frame *replies, const char *expected)
{
    struct outcome outcome = {0};
    for (; replies->type; replies++)
        assert_true(outcome_decode_frame(&outcome, replies));
    outcome_finalize(&outcome, part_count);
    char *actual = string_format(
        "%s|%s|%s|%s", status_get_name(outcome.status), format_optional(outcome.parts[0]),
        format_optional(outcome.parts[1]), format_optional(outcome.message));
    assert_string_equal(actual, expected);
    free(actual);
    outcome_free(&outcome);
}

static void test_solved_requires_answer_for_every_part(void **)
{
    expect_outcome(2, REPLIES(ANSWER(2, "b"), ANSWER(1, "")), "solved||b|-");
    expect_outcome(1, REPLIES(ANSWER(1, "a"), ANSWER(2, "b")), "solved|a|-|-");
    expect_outcome(2, REPLIES(ANSWER(1, "a")),
                   "partial|a|-|part 2 has no answer: the solver gave none");
}

static void test_last_reply_for_part_takes_precedence(void **)
{
    expect_outcome(1, REPLIES(NO_ANSWER(1, "not yet"), ANSWER(1, "a"), ANSWER(1, "b")),
                   "solved|b|-|-");
    expect_outcome(1, REPLIES(ANSWER(1, "a"), NO_ANSWER(1, "a tie")),
                   "partial|-|-|part 1 has no answer: a tie");
}

static void test_first_rejection_takes_precedence_and_clears_answers(void **)
{
    expect_outcome(
        2, REPLIES(ANSWER(1, "a"), REJECT(3, 7, "no"), REJECT(4, 0, "never"), ANSWER(2, "b")),
        "rejected|-|-|line 3, column 7: no");
    expect_outcome(2, REPLIES(REJECT(3, 0, "no")), "rejected|-|-|line 3: no");
    expect_outcome(2, REPLIES(REJECT(0, 7, nullptr)),
                   "rejected|-|-|the solver rejected the input without giving a reason");
}

static void test_first_failure_takes_precedence_and_keeps_answers(void **)
{
    expect_outcome(
        2,
        REPLIES(ANSWER(1, "a"), FAILURE(STATUS_TIMEOUT, "slow"), FAILURE(STATUS_CRASHED, "killed")),
        "timeout|a|-|slow");
    expect_outcome(2, REPLIES(REJECT(1, 0, "no"), FAILURE(STATUS_CRASHED, "killed")),
                   "crashed|-|-|killed");
}

static void test_appends_escaped_notes_to_message(void **)
{
    expect_outcome(1, REPLIES(NOTE("x"), NOTE(""), NOTE("\xFF"), NO_ANSWER(1, "a tie")),
                   "partial|-|-|part 1 has no answer: a tie; x; \\xff");
}

static void test_limits_total_length_of_notes(void **)
{
    struct outcome outcome = {0};
    const struct frame note = NOTE("one of many");
    for (int i = 0; i < 100'000; i++)
        assert_true(outcome_decode_frame(&outcome, &note));
    assert_true(outcome.notes.length >= 1000 && outcome.notes.length <= 8000);
    outcome_free(&outcome);
}

static void test_rejects_invalid_reply_frames(void **)
{
    static const char oversized_answer[ADVENTD_MAX_ANSWER + 1];
    const struct frame *replies =
        REPLIES(ANSWER(0, "a"), ANSWER(3, "a"), NO_ANSWER(-1, "a"),
                {FRAME_ANSWER, 1, 0, oversized_answer, sizeof oversized_answer},
                frame_create(FRAME_TIME, -1, 0, nullptr), FAILURE(STATUS_SOLVED, "a"),
                FAILURE(STATUS_INTERRUPTED + 1, "a"), FAILURE(STATUS_CRASHED, nullptr),
                frame_create(FRAME_GRADE, 1, 0, nullptr), frame_create(FRAME_INPUT, 0, 0, "a"));
    struct outcome outcome = {0};
    for (; replies->type; replies++)
        assert_false(outcome_decode_frame(&outcome, replies));
    assert_int_equal(outcome.status, STATUS_NONE);
    assert_null(outcome.parts[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_solved_requires_answer_for_every_part),
        cmocka_unit_test(test_last_reply_for_part_takes_precedence),
        cmocka_unit_test(test_first_rejection_takes_precedence_and_clears_answers),
        cmocka_unit_test(test_first_failure_takes_precedence_and_keeps_answers),
        cmocka_unit_test(test_appends_escaped_notes_to_message),
        cmocka_unit_test(test_limits_total_length_of_notes),
        cmocka_unit_test(test_rejects_invalid_reply_frames)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
