#include "support/model.h"

#include "base/strings.h"
#include "support/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The constructors that MODEL() defines fill this table. */
static const struct model *models_by_day[LAST_DAY + 1];

void model_register(const struct model *model)
{
    models_by_day[model->puzzle.day] = model;
}

void sample_set_answer(struct sample *sample, int part, int64_t value)
{
    string_assign(&sample->parts[part - 1], string_format("%" PRId64, value));
}

int64_t sample_get_param(const struct sample *sample, const char *name, int64_t default_value)
{
    const struct parameter_value *parameter = parameter_values_find(&sample->params, name);
    return parameter ? parameter->value : default_value;
}

void sample_free(struct sample *sample)
{
    buffer_free(&sample->text);
    parameter_values_free(&sample->params);
    free(sample->parts[0]);
    free(sample->parts[1]);
}

static uint64_t parse_uint_or_default(const char *text, uint64_t default_value)
{
    return text ? strtoull(text, nullptr, 10) : default_value;
}

static void print_params(const struct sample *sample)
{
    for (size_t i = 0; i < sample->params.count; i++)
        fprintf(stderr, "%s=%" PRId64 "\n", sample->params.items[i].name,
                sample->params.items[i].value);
}

static const char *format_optional(const char *text)
{
    return text ? text : "-";
}

static void assert_solver_matches(struct puzzle puzzle, const struct sample *sample)
{
    struct outcome actual = solver_run(puzzle, sample->text.data, &sample->params);
    if (sample->rejected != (actual.status == STATUS_REJECTED) ||
        (!sample->rejected && (!is_same_text(actual.parts[0], sample->parts[0]) ||
                               !is_same_text(actual.parts[1], sample->parts[1])))) {
        print_params(sample);
        FAIL("%.8000s\nround %u: expected %s and %s%s, got %s and %s (%s)", sample->text.data,
             sample->round, format_optional(sample->parts[0]), format_optional(sample->parts[1]),
             sample->rejected ? " (rejected)" : "", format_optional(actual.parts[0]),
             format_optional(actual.parts[1]), format_optional(actual.message));
    }
    outcome_free(&actual);
}

static void matches_reference_implementation(void **state)
{
    const struct model *model = *state;
    struct random seeds = {parse_uint_or_default(getenv("ADVENTD_SEED"), 1)};
    uint64_t round_count = parse_uint_or_default(getenv("ADVENTD_ROUNDS"), model->rounds);
    round_count =
        MIN(round_count, parse_uint_or_default(getenv("ADVENTD_MAX_ROUNDS"), round_count));
    assert_true(round_count > 0);
    for (unsigned round = 0; round < round_count; round++) {
        struct sample sample = {.round = round, .random = {random_next_bits(&seeds)}};
        model->generate(&sample);
        if (model->solve)
            model->solve(&sample);
        assert_solver_matches(model->puzzle, &sample);
        sample_free(&sample);
    }
}

static int print_sample(const struct model *model, const char *size, const char *seed)
{
    bool is_large = strcmp(size, "large") == 0;
    if (!model->supports_sizes) {
        fputs("this model generates only small inputs\n", stderr);
        return 2;
    }
    if (!is_large && strcmp(size, "official") != 0) {
        fputs("the size must be 'official' or 'large'\n", stderr);
        return 2;
    }
    struct sample sample = {.size = is_large ? SAMPLE_LARGE : SAMPLE_OFFICIAL,
                            .random = {parse_uint_or_default(seed, 1)}};
    model->generate(&sample);
    print_params(&sample);
    bool written = fputs(sample.text.data, stdout) >= 0 && fflush(stdout) == 0;
    sample_free(&sample);
    return !written;
}

typedef ARRAY(struct CMUnitTest) test_list;

static void add_test(test_list *tests, const struct model *model, struct CMUnitTest test)
{
    test.name = string_format("%u/%02u: %s", model->puzzle.year, model->puzzle.day, test.name);
    ARRAY_PUSH(tests, test);
}

/* Runs the tests of `selected_day`, or of all days if it is 0. Returns the exit status. */
static int run_model_tests(uint64_t selected_day)
{
    test_list tests = {0};
    for (uint64_t day = 1; day <= LAST_DAY; day++) {
        const struct model *model = models_by_day[day];
        if (!model || (selected_day && day != selected_day))
            continue;
        add_test(&tests, model,
                 (struct CMUnitTest)cmocka_unit_test_prestate(matches_reference_implementation,
                                                              (void *)model));
        for (size_t i = 0; i < model->extra_test_count; i++)
            add_test(&tests, model, model->extra_tests[i]);
    }
    int failure_count =
        _cmocka_run_group_tests("models", tests.items, tests.count, nullptr, nullptr);
    for (size_t i = 0; i < tests.count; i++)
        free((void *)tests.items[i].name);
    free(tests.items);
    return failure_count != 0;
}

int main(int argc, char **argv)
{
    uint64_t day = parse_uint_or_default(argv[1], 0);
    if (argc > 1 && (day > LAST_DAY || !models_by_day[day])) {
        fprintf(stderr, "there is no model of day %s\n", argv[1]);
        return 2;
    }
    return argc > 2 ? print_sample(models_by_day[day], argv[2], argv[3]) : run_model_tests(day);
}
