/* Distress Signal, on trees that are compared by recursion and sorted. */
#include "support/model.h"
#include "support/solver.h"

enum { LONGEST_LIST = 5, DEEPEST = 4, VERY_DEEP = 200'000 };

struct value {
    bool is_list;
    int number;
    int count;
    struct value *items;
};

static int compare(const void *left_value, const void *right_value)
{
    struct value left = *(const struct value *)left_value;
    struct value right = *(const struct value *)right_value;
    if (!left.is_list && !right.is_list)
        return left.number - right.number;
    if (!left.is_list)
        return compare(&(struct value){.is_list = true, .count = 1, .items = &left}, &right);
    if (!right.is_list)
        return -compare(&right, &left);
    for (int i = 0; i < left.count && i < right.count; i++) {
        int order = compare(&left.items[i], &right.items[i]);
        if (order != 0)
            return order;
    }
    return left.count - right.count;
}

/* Small samples have few different numbers, so that comparisons go a long way, and may tie. */
static struct value random_value(struct sample *sample, int depth)
{
    static const int numbers[] = {0, 2, 2, 2, 6, 10, 21};
    bool small = sample->size == SAMPLE_SMALL;
    struct random *random = &sample->random;
    if (depth == DEEPEST || (depth > 0 && random_next_bool(random, 45))) {
        int number = small ? numbers[random_next_int(random, 0, LENGTH(numbers) - 1)]
                           : random_next_int(random, 0, 10);
        buffer_append_format(&sample->text, "%d", number);
        return (struct value){.number = number};
    }
    int fewest = !small && depth == 0 ? 3 : 0;
    int most = sample->round % 4 ? 3 : LONGEST_LIST;
    struct value list = {.is_list = true, .count = random_next_int(random, fewest, most)};
    list.items = check_allocation(calloc(LONGEST_LIST, sizeof *list.items));
    buffer_append_string(&sample->text, "[");
    for (int i = 0; i < list.count; i++) {
        buffer_append_string(&sample->text, i ? "," : "");
        list.items[i] = random_value(sample, depth + 1);
    }
    buffer_append_string(&sample->text, "]");
    return list;
}

static struct value list_of(struct value item)
{
    struct value list = {.is_list = true, .count = 1, .items = NEW(struct value)};
    list.items[0] = item;
    return list;
}

static struct value divider(int number)
{
    return list_of(list_of((struct value){.number = number}));
}

static void value_free(struct value value)
{
    for (int i = 0; i < value.count; i++)
        value_free(value.items[i]);
    free(value.items);
}

static void judge_pairs(struct sample *sample, const struct value *packets, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i += 2) {
        int order = compare(&packets[i], &packets[i + 1]);
        if (order == 0)
            return;
        sum += order < 0 ? i / 2 + 1 : 0;
    }
    sample_set_answer(sample, 1, sum);
}

/* The last two packets are the dividers. */
static void find_key(struct sample *sample, struct value *packets, int count)
{
    struct value dividers[] = {packets[count - 2], packets[count - 1]};
    qsort(packets, (size_t)count, sizeof *packets, compare);
    int key = 1;
    int found = 0;
    for (int i = 0; i < count; i++) {
        if (compare(&packets[i], &dividers[0]) == 0 || compare(&packets[i], &dividers[1]) == 0) {
            key *= i + 1;
            found++;
        }
    }
    if (found == 2)
        sample_set_answer(sample, 2, key);
}

static void generate(struct sample *sample)
{
    const int pairs[] = {random_next_int(&sample->random, 1, 4), 150, 1500};
    int count = 2 * pairs[sample->size];
    struct value *packets = check_allocation(calloc((size_t)count + 2, sizeof *packets));
    for (int i = 0; i < count; i++) {
        packets[i] = random_value(sample, 0);
        buffer_append_string(&sample->text, i % 2 ? "\n\n" : "\n");
    }
    judge_pairs(sample, packets, count);
    packets[count++] = divider(2);
    packets[count++] = divider(6);
    find_key(sample, packets, count);
    for (int i = 0; i < count; i++)
        value_free(packets[i]);
    free(packets);
}

static void add_nested(struct buffer *text, const char *core)
{
    for (int i = 0; i < VERY_DEEP; i++)
        buffer_append_string(text, "[");
    buffer_append_string(text, core);
    for (int i = 0; i < VERY_DEEP; i++)
        buffer_append_string(text, "]");
    buffer_append_string(text, "\n");
}

static void depth_has_no_limit(void **)
{
    struct buffer text = {0};
    add_nested(&text, "3");
    add_nested(&text, "3,1");
    assert_answers(solver_run((struct puzzle){2022, 13}, text.data, nullptr), "1", "4");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(depth_has_no_limit),
};

MODEL(.puzzle = {2022, 13}, .rounds = 1500, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
