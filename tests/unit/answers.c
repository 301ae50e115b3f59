/* Tests the extraction of answers from a command's output. */
#include "judge/answers.h"
#include "base/strings.h"
#include "support/drawings.h"
#include "support/test.h"

struct recorder {
    struct answer_reader reader;
    char *parts[MAX_PARTS];
    char *reasons[MAX_PARTS];
};

static void on_answer(struct answer_reader *reader, unsigned part, struct span answer)
{
    string_assign(&CONTAINER_OF(reader, struct recorder, reader)->parts[part - 1],
                  span_copy(answer));
}

static void on_no_answer(struct answer_reader *reader, unsigned part, const char *reason)
{
    struct recorder *recorder = CONTAINER_OF(reader, struct recorder, reader);
    string_assign(&recorder->parts[part - 1], nullptr);
    string_assign(&recorder->reasons[part - 1], string_copy(reason));
}

/*
 * Asserts that `rule` extracts `expected` from `output`, for each of several chunk sizes.
 * `expected` has the form "PART1|PART2", with "-" for a part that has no answer.
 */
static void expect_answers(struct answer_rule rule, unsigned part_count, bool has_finished,
                           const char *output, const char *expected)
{
    const size_t chunk_sizes[] = {1, 7, strlen(output) + 1};
    for (size_t i = 0; i < LENGTH(chunk_sizes); i++) {
        struct recorder recorder = {{&rule, part_count, on_answer, on_no_answer}};
        answer_reader_open(&recorder.reader);
        for (size_t offset = 0, length = strlen(output); offset < length; offset += chunk_sizes[i])
            answer_reader_feed(
                &recorder.reader,
                (struct span){output + offset, MIN(chunk_sizes[i], length - offset)});
        answer_reader_close(&recorder.reader, has_finished);

        char *actual = string_format("%s|%s", recorder.parts[0] ? recorder.parts[0] : "-",
                                     recorder.parts[1] ? recorder.parts[1] : "-");
        if (strcmp(actual, expected) != 0)
            FAIL("output '%.200s' has answers '%s', expected '%s'", output, actual, expected);
        for (size_t part = 0; part < MAX_PARTS; part++) {
            assert_true(part >= part_count || recorder.parts[part] || recorder.reasons[part]);
            free(recorder.parts[part]);
            free(recorder.reasons[part]);
        }
        free(actual);
    }
}

static void expect_answers_by_label(const char *output, const char *expected)
{
    expect_answers((struct answer_rule){ANSWERS_LABELS}, 2, true, output, expected);
}

static void expect_answers_by_line(const char *output, const char *expected)
{
    expect_answers((struct answer_rule){ANSWERS_LINES}, 2, true, output, expected);
}

static void expect_answers_by_pattern(const char *part1_pattern, const char *part2_pattern,
                                      const char *output, const char *expected)
{
    expect_answers(
        (struct answer_rule){ANSWERS_PATTERNS, {(char *)part1_pattern, (char *)part2_pattern}}, 2,
        true, output, expected);
}

static void test_exact_label_captures_rest_of_line(void **)
{
    expect_answers_by_label("Part 1: 306\npart 2: -7\n", "306|-7");
    expect_answers_by_label("PART 1: AbC\r\npArT 2: x", "AbC|x");
    expect_answers_by_label("Part1:5\n \tPart  2:\t 5 \t\n", "5|5");
    expect_answers_by_label("Part 1: a,b  c: d\nPart 2: Part 1: 3\n", "a,b  c: d|Part 1: 3");
    expect_answers_by_label("Part 1: voil\xC3\xA0\nPart 2: (3, 4)\n", "voil\xC3\xA0|(3, 4)");
    expect_answers_by_label("Part 1: draft\nthinking\nPart 1: final\n", "final|-");
}

static void test_accepts_label_variants(void **)
{
    expect_answers_by_label("Part one: 42\nPart Two: 43\n", "42|43");
    expect_answers_by_label("Day 3 part 1 = 42\n2022 day 3, part 2 => 43\n", "42|43");
    expect_answers_by_label("[Part 1] -> 42\npart_2 - 43\n", "42|43");
    expect_answers_by_label("The answer to part 1 is 42\nPart 2 solution: abc\n", "42|abc");
    expect_answers_by_label("Part 1 306\nPart 2 -7\n", "306|-7");
    expect_answers_by_label("Part A: 1\nPart B: 2\n", "1|2");
}

static void test_reads_answer_from_line_after_label(void **)
{
    expect_answers_by_label("Part 1:\n42\n\nPart 2:\n\n  43\nbye\n", "42|43");
    expect_answers_by_label("--- Part One ---\n42\n== Part 2 ==\n43\n", "42|43");
    expect_answers_by_label("Part 1:\nPart 2: 43\n44\n", "-|43");
}

static void test_strips_elapsed_time_from_answer(void **)
{
    expect_answers_by_label("Part 1: 42 (1.2ms)\nPart 2: abc [took 15 µs]\n", "42|abc");
    expect_answers_by_label("Part 1: 42 in 3.5s\nPart 2: 43, took 2 seconds\n", "42|43");
    expect_answers_by_label("Part 1: 42\nPart 2: 43\nPart 1: 0.52ms\nTime for part 2: 3 ms\n",
                            "42|43");
    expect_answers_by_label("Part 1: 42, Duration: 412µs\nPart 2: ABC - 1.5ms\n", "42|ABC");
    expect_answers_by_label("Part 1: 42 (steps)\nPart 2: 5s\n", "42 (steps)|5s");
}

static void test_label_variant_does_not_override_exact_label(void **)
{
    expect_answers_by_label("Part 1: 42\nChecking part 1: ok\nPart 1:\nbye\n", "42|-");
    expect_answers_by_label("Example part 1: 7\nPart 1: 42\n", "42|-");
}

static void test_ignores_lines_without_labeled_answer(void **)
{
    static const char *const lines[] = {"306",
                                        "Part 0: 1",
                                        "Part 3: 1",
                                        "Part 12: 1",
                                        "Part 01: 1",
                                        "Party 1: 1",
                                        "Part 1 took: 3 ms",
                                        "Part 1 took 3 ms",
                                        "Part 1 is done",
                                        "Part: 1",
                                        "Part 1: \t\r",
                                        "counterpart 1: 1",
                                        "Running part 1...\n50%",
                                        "Parta: 1"};
    for (size_t i = 0; i < LENGTH(lines); i++)
        expect_answers_by_label(lines[i], "-|-");
}

static void test_ignores_line_truncated_before_answer(void **)
{
    for (int length = 0; length <= (int)strlen("Part 1: "); length++) {
        char *prefix = string_format("%.*s", length, "Part 1: 306");
        expect_answers_by_label(prefix, "-|-");
        free(prefix);
    }
}

static void test_strips_color_codes_and_overwritten_text(void **)
{
    expect_answers_by_label("\033[1;32mPart 1:\033[0m \033[38:5:9m42\033(B\033[m\033[K\n", "42|-");
    expect_answers_by_label("10%\r20%\rPart 1: 42\r\n", "42|-");
    expect_answers_by_label("Part 1: \033[2J\n", "\033[2J|-");
}

static void test_decodes_drawn_letters(void **)
{
    static const char *const drawings[] = {
        ASCII_HLF,
        DRAWN_HLF("#", " ", "\r\n"),
        DRAWN_HLF("█", "░", "\n"),
        DRAWN_HLF("██", "  ", "\n"),
        DRAWN_HLF("# ", ". ", "\n"),
        DRAWN_HLF("⬜\uFE0F", "⬛", "\n"),
        DRAWN_HLF("\033[1m@\033[m", ".", "\n"),
        DRAWN_HLF("1", "0", "00000\n"),
        "...............\n" ASCII_HLF "...............\n",
    };
    for (size_t i = 0; i < LENGTH(drawings); i++) {
        static const char *const prefixes[] = {"Part 1: 7\nPart 2:\n", "Part 1: 7\nPart 2: "};
        for (size_t k = 0; k < LENGTH(prefixes); k++) {
            char *output = string_format("%s%sdone\n", prefixes[k], drawings[i]);
            expect_answers_by_label(output, "7|HLF");
            free(output);
        }
        char *output = string_format("11\n%s", drawings[i]);
        expect_answers_by_line(output, "11|HLF");
        free(output);
    }
    expect_answers_by_line(ASCII_HLF "10011\n", "HLF|10011");
    expect_answers_by_pattern("(\\d+)", "CRT:\n(\\w+)", "7\nCRT:\n" ASCII_HLF, "7|HLF");
}

static void test_preserves_unrecognized_drawing(void **)
{
    expect_answers_by_line("17\n█████\n█   █\n█   █\n█   █\n█████\n",
                           "17|#####\n#...#\n#...#\n#...#\n#####");
    expect_answers_by_line("-----\n=====\n", "-----|=====");
    expect_answers_by_label("Part 1: ####\nPart 2: ....\n", "####|....");
}

static void test_lines_rule_uses_last_lines(void **)
{
    expect_answers_by_line("reading\n 42 \n\nabc\n\n", "42|abc");
    expect_answers_by_line("42", "42|-");
    expect_answers_by_line("", "-|-");
    expect_answers_by_line("Part 1: 42\nPart 2: 43 (1ms)\n", "42|43");
    expect_answers((struct answer_rule){ANSWERS_LINES}, 1, true, "reading\n42\n", "42|-");
}

static void test_lines_rule_ignores_last_lines_of_incomplete_output(void **)
{
    expect_answers((struct answer_rule){ANSWERS_LINES}, 2, false, "42\n", "42|-");
    expect_answers((struct answer_rule){ANSWERS_LINES}, 2, false, "step 1\nstep 2\n", "-|-");
}

static void test_pattern_captures_group_of_last_match(void **)
{
    expect_answers_by_pattern("sum (\\d+)", "^best: (.*)$",
                              "sum 1, sum 22\nbest: a b\nnot best: c\n", "22|a b");
    expect_answers_by_pattern("\\A(\\d+)", "(\\d*)", "12\n34\n", "12|34");
    expect_answers_by_pattern(nullptr, "x(\\d)?", "x1 x\n", "-|1");
    expect_answers_by_pattern("(\\d+)", "(z)", "", "-|-");
}

static void test_patterns_match_tail_of_large_output(void **)
{
    struct buffer output = {0};
    while (output.length < 9 << 20)
        buffer_append_format(&output, "%01000d\n", 1234);
    buffer_append_string(&output, "a=1\nb=2\n");
    expect_answers_by_pattern("a=(\\d)", "b=(\\d)", output.data, "1|2");
    buffer_free(&output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_exact_label_captures_rest_of_line),
        cmocka_unit_test(test_accepts_label_variants),
        cmocka_unit_test(test_reads_answer_from_line_after_label),
        cmocka_unit_test(test_strips_elapsed_time_from_answer),
        cmocka_unit_test(test_label_variant_does_not_override_exact_label),
        cmocka_unit_test(test_ignores_lines_without_labeled_answer),
        cmocka_unit_test(test_ignores_line_truncated_before_answer),
        cmocka_unit_test(test_strips_color_codes_and_overwritten_text),
        cmocka_unit_test(test_decodes_drawn_letters),
        cmocka_unit_test(test_preserves_unrecognized_drawing),
        cmocka_unit_test(test_lines_rule_uses_last_lines),
        cmocka_unit_test(test_lines_rule_ignores_last_lines_of_incomplete_output),
        cmocka_unit_test(test_pattern_captures_group_of_last_match),
        cmocka_unit_test(test_patterns_match_tail_of_large_output),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
