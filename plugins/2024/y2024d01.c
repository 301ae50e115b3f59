/*
 * 2024 day 1, Historian Hysteria.
 *
 * Once both lists are sorted, the pairs of part 1 stand side by side, and equal numbers form runs
 * that part 2 counts in one pass over both.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/sort.h"

struct lists {
    int64_t *left;
    int64_t *right;
    size_t count;
};

static struct lists parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct lists lists = {KIT_NEW(run, int64_t, count), KIT_NEW(run, int64_t, count), count};
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        kit_skip_whitespace(&scan);
        lists.left[i] = kit_parse_int(&scan, -INT64_MAX, INT64_MAX);
        if (!kit_skip_whitespace(&scan))
            kit_reject_unexpected(run, scan.cursor, "a space and a second number");
        lists.right[i] = kit_parse_int(&scan, -INT64_MAX, INT64_MAX);
        kit_expect_literal(&scan, "\n");
    }
    return lists;
}

static kit_int128 total_distance(const struct lists *sorted)
{
    kit_int128 total = 0;
    for (size_t i = 0; i < sorted->count; i++) {
        int64_t left = sorted->left[i];
        int64_t right = sorted->right[i];
        total += (kit_int128)KIT_MAX(left, right) - KIT_MIN(left, right);
    }
    return total;
}

static kit_int128 similarity(const struct lists *sorted)
{
    kit_int128 score = 0;
    size_t below = 0; /* how many numbers on the right are less than the one on the left */
    size_t up_to = 0; /* and how many are at most that */
    for (size_t i = 0; i < sorted->count; i++) {
        int64_t number = sorted->left[i];
        while (below < sorted->count && sorted->right[below] < number)
            below++;
        up_to = KIT_MAX(up_to, below);
        while (up_to < sorted->count && sorted->right[up_to] == number)
            up_to++;
        score += (kit_int128)number * (int64_t)(up_to - below);
    }
    return score;
}

static void solve(struct kit_run *run)
{
    struct lists lists = parse(run);
    KIT_SORT(run, lists.left, lists.count);
    KIT_SORT(run, lists.right, lists.count);
    kit_answer_int128(run, 1, total_distance(&lists));
    kit_answer_int128(run, 2, similarity(&lists));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]   %[0-9]", .height = {200}},
    {ADVENTD_POSSIBLY, .lines = "%d%[ \t]%d", .height = {2}, .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2024, .day = 1, .parts = 2, .title = "Historian Hysteria")
