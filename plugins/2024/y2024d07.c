/*
 * 2024 day 7, Bridge Repair.
 *
 * The search runs backwards from the test value. The last operator can be a product only if the
 * last number divides the value, and a concatenation only if the value ends in its digits, so few
 * branches live. Undoing an operator never makes the value larger, so nothing overflows.
 *
 * A product with 0 cannot be undone, and need not be: it is 0 whatever came before, however large.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { MAX_STEPS = 1 << 26, MEMO_BITS = 12 };

struct equation {
    int64_t value;
    size_t first; /* in the list of numbers */
    size_t last;
    bool holds;
};

struct calibration {
    struct equation *equations;
    size_t count;
    kit_int_list numbers; /* of one equation after another */
};

/* A value that an equation's numbers up to `last` would have to make. */
struct goal {
    uint64_t value;
    size_t last;
};

struct search {
    const int64_t *numbers;
    bool concatenates;
    struct goal *stack; /* holds at most two goals for each number */
    struct goal *top;
    struct goal *memo; /* recent goals by hash, since ones and zeros lead to the same ones often */
    size_t steps;
};

static struct calibration parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct equation *equations = KIT_NEW(run, struct equation, count);
    kit_int_list numbers = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        int64_t value = kit_parse_int(&scan, 0, INT64_MAX);
        kit_expect_literal(&scan, ": ");
        size_t first = numbers.count;
        do
            KIT_PUSH(run, &numbers, kit_parse_int(&scan, 0, INT64_MAX));
        while (kit_accept_literal(&scan, " "));
        kit_expect_literal(&scan, "\n");
        equations[i] = (struct equation){value, first, numbers.count - 1, false};
    }
    return (struct calibration){equations, count, numbers};
}

/* The power of ten by which concatenating a number multiplies what is before it. */
static uint64_t shift_of(uint64_t number)
{
    uint64_t shift = 10 + 90U * (number >= 10) + 900U * (number >= 100); /* with no branch */
    while (shift <= number)
        shift *= 10;
    return shift;
}

/* Remembers a goal. An older one may be forgotten for it, which only costs time. */
static bool is_new(const struct search *search, struct goal goal)
{
    struct goal *slot =
        &search->memo[kit_hash_key(goal.value ^ goal.last << 48) >> (64 - MEMO_BITS)];
    bool known = slot->value == goal.value && slot->last == goal.last;
    *slot = goal;
    return !known;
}

/*
 * Pushes the goals from which a product or a concatenation leads to `goal`. Each is written first
 * and kept only if it fits, since a branch on that would be hard to predict.
 */
static void branch_off(struct search *search, struct goal goal, uint64_t number)
{
    if (number > 0) {
        *search->top = (struct goal){goal.value / number, goal.last - 1};
        search->top += goal.value % number == 0;
    }
    if (search->concatenates) {
        uint64_t shift = shift_of(number);
        *search->top = (struct goal){goal.value / shift, goal.last - 1};
        search->top += goal.value % shift == number;
    }
}

/* Undoes one sum after another, and says whether that meets the goal. */
static bool follow_sums(struct search *search, struct goal goal, size_t first)
{
    for (; goal.last > first; goal.last--) {
        uint64_t number = (uint64_t)search->numbers[goal.last];
        search->steps++;
        if (goal.value == 0 && number == 0)
            return true;
        branch_off(search, goal, number);
        if (goal.value < number)
            return false;
        goal.value -= number;
    }
    return goal.value == (uint64_t)search->numbers[first];
}

/* The result means nothing once the search is past MAX_STEPS. */
static bool can_hold(struct search *search, const struct equation *equation)
{
    search->top = search->stack;
    *search->top++ = (struct goal){(uint64_t)equation->value, equation->last};
    while (search->top > search->stack && search->steps <= MAX_STEPS) {
        struct goal goal = *--search->top;
        if (is_new(search, goal) && follow_sums(search, goal, equation->first))
            return true;
    }
    return false;
}

/* An equation that holds in part 1 is not searched again in part 2. */
static void calibrate(const struct kit_run *run, const struct calibration *calibration, int part)
{
    struct search search = {
        .numbers = calibration->numbers.items,
        .concatenates = part == 2,
        .stack = KIT_NEW(run, struct goal, 2 * calibration->numbers.count),
        .memo = KIT_NEW(run, struct goal, 1 << MEMO_BITS),
    };
    memset(search.memo, 0xFF, sizeof *search.memo << MEMO_BITS); /* no goal is like that */
    kit_int128 total = 0;
    for (size_t i = 0; i < calibration->count; i++) {
        struct equation *equation = &calibration->equations[i];
        equation->holds = equation->holds || can_hold(&search, equation);
        total += equation->holds ? equation->value : 0;
    }
    if (search.steps > MAX_STEPS)
        kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else
        kit_answer_int128(run, part, total);
}

static void solve(struct kit_run *run)
{
    struct calibration calibration = parse(run);
    calibrate(run, &calibration, 1);
    calibrate(run, &calibration, 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]: %[0-9] %[0-9 ]", .forbidden_chars = "|\"",
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2024, .day = 7, .parts = 2, .title = "Bridge Repair")
