/*
 * 2022 day 8, Treetop Tree House.
 *
 * Part 1 looks in from the edges. Part 2 looks out from the trees, which takes linear time in all:
 * trees of one height block each other's views, so at most ten views pass any tree in a direction.
 * Most trees are passed over, since they are hemmed in too closely to beat the best score.
 */
#include "kit/grid.h"
#include "kit/kit.h"

/* Marks the trees that show along a line of `count`. */
static void look_in(const char *trees, bool *visible, ptrdiff_t step, ptrdiff_t count)
{
    int tallest = 0;
    for (ptrdiff_t at = 0; at != count * step && tallest < '9'; at += step) {
        visible[at] |= trees[at] > tallest;
        tallest = KIT_MAX(tallest, trees[at]);
    }
}

static int64_t count_visible(const struct kit_run *run, const char *trees, ptrdiff_t width,
                             ptrdiff_t height)
{
    ptrdiff_t stride = width + 1;
    bool *visible = KIT_NEW_ZEROED(run, bool, (size_t)(height * stride));
    for (ptrdiff_t left = 0, right = width - 1; left < height * stride; left += stride) {
        look_in(trees + left, visible + left, 1, width);
        look_in(trees + left + right, visible + left + right, -1, width);
    }
    for (ptrdiff_t top = 0, bottom = (height - 1) * stride; top < width; top++, bottom++) {
        look_in(trees + top, visible + top, stride, height);
        look_in(trees + bottom, visible + bottom, -stride, height);
    }
    int64_t count = 0;
    for (ptrdiff_t at = 0; at < height * stride; at++)
        count += visible[at];
    return count;
}

/* How many of the `count` trees in a direction, at least one, a tree sees. */
static int64_t look_out(const char *tree, ptrdiff_t step, ptrdiff_t count)
{
    ptrdiff_t distance = 1;
    while (distance < count && tree[distance * step] < *tree)
        distance++;
    return distance;
}

/* A score is less than the square of the number of trees, so it fits. */
static int64_t best_score(const char *trees, ptrdiff_t width, ptrdiff_t height)
{
    ptrdiff_t stride = width + 1;
    int64_t best = 0;
    for (ptrdiff_t y = 1, below = height - 2; below > 0; y++, below--) {
        for (ptrdiff_t x = 1; x < width - 1;) {
            const char *tree = trees + y * stride + x;
            int64_t right = look_out(tree, 1, width - 1 - x);
            int64_t across = look_out(tree, -1, x) * right;
            if (across * y * below > best) {
                int64_t score = across * look_out(tree, -stride, y) * look_out(tree, stride, below);
                best = KIT_MAX(best, score);
            }
            /* The trees that this one overlooks see `right` trees at most, to both sides in all. */
            x += right * right / 4 * y * below <= best ? right : 1;
        }
    }
    return best;
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "0-9", "a digit");
    ptrdiff_t width = (ptrdiff_t)grid.width;
    ptrdiff_t height = (ptrdiff_t)grid.height;
    kit_answer_int(run, 1, count_visible(run, grid.cells, width, height));
    kit_answer_int(run, 2, best_score(grid.cells, width, height));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {99, 99}, .max_width = {99, 99}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {3, 20}, .max_width = {3, 20},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2022, .day = 8, .parts = 2, .title = "Treetop Tree House")
