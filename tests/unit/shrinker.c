/* Tests the shrinker, with a regular expression as a stub for the solvers. */
#include "shrink/shrinker.h"
#include "base/buffer.h"
#include "base/regex.h"
#include "base/strings.h"
#include "support/random.h"
#include "support/test.h"

#include <string.h>

typedef ARRAY(struct input *) input_list;

struct shrink_summary {
    char *text;
    size_t attempt_count;
};

/* Removes a random candidate from `in_flight`, and reports whether `failure_regex` matches it. */
static void complete_random_candidate(struct shrinker *shrinker, input_list *in_flight,
                                      const struct regex *failure_regex, struct random *random)
{
    if (in_flight->count == 0)
        FAIL("the shrinker is waiting for a result, but no candidate is in flight");
    size_t i = (size_t)random_next_int(random, 0, (int)in_flight->count - 1);
    struct input *input = in_flight->items[i];
    in_flight->items[i] = in_flight->items[--in_flight->count];
    struct span match;
    bool reproduces_failure =
        regex_find(failure_regex, (struct span){input->text, input->length}, 0, &match, 1);
    shrinker_report_result(shrinker, input,
                           reproduces_failure ? string_copy(input->text) : nullptr);
    input_release(input);
}

/*
 * Shrinks `text` with up to `worker_count` candidates in flight, which complete in a random order
 * that `seed` determines. A candidate reproduces the failure if `failure_pattern` matches it. The
 * caller frees the `text` field of the result.
 */
static struct shrink_summary run_shrinker(const char *text, const char *failure_pattern,
                                          size_t worker_count, uint64_t seed)
{
    struct random random = {seed};
    struct regex *failure_regex = regex_compile_constant(failure_pattern);
    struct input *original = input_new(text, strlen(text), nullptr);
    struct shrinker *shrinker = shrinker_new(original, string_copy(text));
    string_list proposed = {0};
    input_list in_flight = {0};
    string_list_add_unique(&proposed, text);
    while (!shrinker_is_done(shrinker) || in_flight.count > 0) {
        if (in_flight.count == worker_count || !shrinker_can_propose(shrinker)) {
            complete_random_candidate(shrinker, &in_flight, failure_regex, &random);
            continue;
        }
        struct input *input = shrinker_propose(shrinker);
        if (input && !string_list_add_unique(&proposed, input->text))
            FAIL("candidate '%s' was proposed twice", input->text);
        if (input)
            ARRAY_PUSH(&in_flight, input);
    }
    struct shrink_result best = shrinker_get_best(shrinker);
    assert_string_equal(best.failure, best.input->text);
    struct shrink_summary summary = {string_copy(best.input->text), best.attempt_count};
    shrinker_free(shrinker);
    input_release(original);
    regex_free(failure_regex);
    string_list_free(&proposed);
    free(in_flight.items);
    return summary;
}

static void test_reduces_each_kind_of_element(void **)
{
    static const struct {
        const char *description;
        const char *text;
        const char *failure_pattern;
        const char *expected;
    } cases[] = {
        {"blocks", "a\nb\nc\nd\ne\n\nx\ny\nz\n\nf\ng\nh\ni\nj\n",
         "\\A(a\nb\nc\nd\ne\n\n)?x\ny\nz\n(\nf\ng\nh\ni\nj\n)?\\z", "x\ny\nz\n"},
        {"groups of three lines", "a\nb\nc\nd\nx\nf\ng\nh\ni\n", "\\A(?=[^x]*x)(.\n.\n.\n)+\\z",
         "d\nx\nf\n"},
        {"columns", "abcde\nfgxij\n", "\\A(?=[^x]*x)(.\n.|..\n..|...\n...|.....\n.....)\n\\z",
         "c\nx\n"},
        {"a square", "abx\ndef\nghi\n", "\\A(?=[^x]*x)(.\n|(..\n){2})\\z", "x\n"},
        {"items", "first,second,needle,fourth\n", "\\A(first,)?(second,)?needle(,fourth)?\n\\z",
         "needle\n"},
        {"pairs of items", "alpha -> bravo -> delta\n", "\\A(alpha -> )(bravo -> )?delta\n\\z",
         "alpha -> delta\n"},
        {"characters", "abconeightxyz\n", "oneight", "oneight\n"},
        {"multibyte characters", "ä€x€ä\n", "x", "x\n"},
        {"brackets", "[[11111],[[22222,7777]],[33333]]\n",
         "\\A(?=.*7777)(\\[(?:(?1)(?:,(?1))*)?\\]|\\d{4,5})\n\\z", "7777\n"},
        {"a number", "987654\n", "\\A(12[3-9]|1[3-9]\\d|[2-9]\\d\\d|[1-9]\\d{3,})\n\\z", "123\n"},
        {"equal numbers", "86420=86420\n", "\\A([1-9]\\d*)=\\1\n\\z", "1=1\n"},
        {"a blank line", "a\n\n\nb\n\n", "(?s)a\n.*b", "a\nb\n"},
        {"already minimal", "ab\n", "ab", "ab\n"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        struct shrink_summary summary = run_shrinker(cases[i].text, cases[i].failure_pattern, 1, 0);
        if (strcmp(summary.text, cases[i].expected) != 0)
            FAIL("case '%s' shrank to '%s', expected '%s'", cases[i].description, summary.text,
                 cases[i].expected);
        free(summary.text);
    }
}

static char *generate_random_text(struct random *random)
{
    static const char *const fragments[] = {"a",  "b",    "x", "7", "40",    "0",        " ", ",",
                                            "\n", "\n\n", "[", "]", "[1,2]", "ab\nba\n", "é", "\t"};
    struct buffer text = {0};
    int count = random_next_int(random, 1, 30);
    for (int i = 0, needle_index = random_next_int(random, 0, count - 1); i < count; i++) {
        buffer_append_string(&text, fragments[random_next_int(random, 0, LENGTH(fragments) - 1)]);
        buffer_append_string(&text, i == needle_index ? "x9a\n2b" : "");
    }
    buffer_append_string(&text, "\n");
    return buffer_detach(&text);
}

static size_t count_non_newline_bytes(const char *text)
{
    size_t length = 0;
    for (; *text; text++)
        length += *text != '\n';
    return length;
}

#define SUBSEQUENCE_PATTERN "(?s)x.*\\d.*a.*\n.*[2-9].*b"

static void test_result_is_independent_of_worker_count(void **)
{
    struct random random = {1};
    for (uint64_t iteration = 0; iteration < 300; iteration++) {
        char *text = generate_random_text(&random);
        struct shrink_summary serial = run_shrinker(text, SUBSEQUENCE_PATTERN, 1, 0);
        struct shrink_summary concurrent =
            run_shrinker(text, SUBSEQUENCE_PATTERN, 2 + iteration % 7, iteration);
        assert_string_equal(concurrent.text, serial.text);
        assert_int_equal(concurrent.attempt_count, serial.attempt_count);
        assert_int_equal(count_non_newline_bytes(serial.text), strlen("x1a2b"));
        free(concurrent.text);
        free(serial.text);
        free(text);
    }
}

static void test_bisects_to_one_line_of_a_thousand(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 1000; i++)
        buffer_append_format(&text, i == 377 ? "x\n" : "line %d\n", i);
    struct shrink_summary summary = run_shrinker(text.data, "x", 1, 0);
    assert_string_equal(summary.text, "x\n");
    assert_true(summary.attempt_count <= 25);
    free(summary.text);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_reduces_each_kind_of_element),
        cmocka_unit_test(test_result_is_independent_of_worker_count),
        cmocka_unit_test(test_bisects_to_one_line_of_a_thousand),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
