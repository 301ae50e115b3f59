/* Restroom Redoubt. The generator plants a picture at a second of its choice, and may spoil it. */
#include "support/model.h"
#include "support/solver.h"

enum { LEAST_FRAME = 16, MAX_SPEED = 100, SECONDS = 100 };
enum flaw { NONE, GAP_IN_FRAME, ROBOT_IN_MARGIN, BLANK, TOO_NARROW, FLAWS };

struct scene {
    int width;
    int height;
    int second;
    int64_t quadrants[2][2];
};

static int wrapped(int place, int side)
{
    return (place % side + side) % side;
}

/* Adds a robot that is at (x, y) at the scene's second. */
static void add_robot(struct sample *sample, struct scene *scene, int x, int y)
{
    int dx = random_next_int(&sample->random, -MAX_SPEED, MAX_SPEED);
    int dy = random_next_int(&sample->random, -MAX_SPEED, MAX_SPEED);
    x = wrapped(x - dx * scene->second, scene->width);
    y = wrapped(y - dy * scene->second, scene->height);
    buffer_append_format(&sample->text, "p=%d,%d v=%d,%d\n", x, y, dx, dy);

    x = wrapped(x + dx * SECONDS, scene->width);
    y = wrapped(y + dy * SECONDS, scene->height);
    int off_middle_x = x - (scene->width - 1 - x);
    int off_middle_y = y - (scene->height - 1 - y);
    if (off_middle_x != 0 && off_middle_y != 0)
        scene->quadrants[off_middle_x > 0][off_middle_y > 0]++;
}

/* Whether a tile of a picture holds a robot. The tree is a triangle, with the flaw at its foot. */
static bool is_drawn(int x, int y, int width, int height, enum flaw flaw)
{
    int depth = MIN(MIN(x, width - 1 - x), MIN(y, height - 1 - y));
    if (depth == 0)
        return flaw != GAP_IN_FRAME || x != width - 3 || y != height - 1;
    if (depth == 1)
        return flaw == ROBOT_IN_MARGIN && x == width - 3 && y == height - 2;
    return flaw != BLANK && abs(x - width / 2) < y / 3;
}

/* The sides may be even and share a factor. Robots outside the frame may touch it. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    enum flaw flaw = sample->round % 2 ? sample->round / 2 % FLAWS : NONE;
    struct scene scene = {.width = random_next_int(random, 24, 40)};
    scene.height = random_next_int(random, 24, 40);
    scene.second = random_next_int(random, 0, scene.width * scene.height);
    parameter_values_set(&sample->params, "width", scene.width, 0);
    parameter_values_set(&sample->params, "height", scene.height, 0);
    int width = flaw == TOO_NARROW ? LEAST_FRAME - 1 : random_next_int(random, LEAST_FRAME, 24);
    int height = random_next_int(random, LEAST_FRAME, 24);
    int left = random_next_int(random, 0, scene.width - width);
    int top = random_next_int(random, 0, scene.height - height);
    for (int y = -top; y < scene.height - top; y++) {
        for (int x = -left; x < scene.width - left; x++) {
            bool inside = x >= 0 && x < width && y >= 0 && y < height;
            if (inside ? is_drawn(x, y, width, height, flaw) : random_next_bool(random, 8))
                add_robot(sample, &scene, left + x, top + y);
        }
    }

    int64_t (*counts)[2] = scene.quadrants;
    sample_set_answer(sample, 1, counts[0][0] * counts[0][1] * counts[1][0] * counts[1][1]);
    int period = scene.width;
    while (period % scene.height != 0)
        period += scene.width;
    if (flaw == NONE)
        sample_set_answer(sample, 2, scene.second % period);
}

static void picture_tells_snow_frame_and_tree_apart(void **)
{
    struct sample sample = {0};
    struct scene scene = {.width = 101, .height = 103, .second = 9000};
    add_robot(&sample, &scene, 7, 90);
    for (int y = 0; y < 18; y++)
        for (int x = 0; x < 16; x++)
            if (is_drawn(x, y, 16, 18, NONE))
                add_robot(&sample, &scene, 30 + x, 40 + y);
    struct outcome outcome =
        solver_run_with_picture((struct puzzle){2024, 14}, sample.text.data, nullptr);
    assert_string_equal(outcome.parts[1], "9000");
    assert_contains(outcome.message, "16 by 18 tiles");
    assert_contains(outcome.picture, "d=\"M7 90h0\"");
    assert_contains(outcome.picture, "d=\"M30 40h0M31 40h0");
    assert_contains(outcome.picture, "d=\"M38 43h0M38 44h0");
    outcome_free(&outcome);
    sample_free(&sample);
}

static void crowd_in_a_huge_room_meets_the_limit(void **)
{
    struct sample sample = {0};
    for (int i = 0; i < 60000; i++)
        buffer_append_string(&sample.text, "p=0,0 v=1,1\n");
    parameter_values_set(&sample.params, "width", 10000, 0);
    parameter_values_set(&sample.params, "height", 10000, 0);
    struct outcome outcome =
        solver_run((struct puzzle){2024, 14}, sample.text.data, &sample.params);
    assert_string_equal(outcome.parts[0], "0");
    assert_unanswered(outcome, 2, "limit of 1073741824 steps");
    sample_free(&sample);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(picture_tells_snow_frame_and_tree_apart),
    cmocka_unit_test(crowd_in_a_huge_room_meets_the_limit),
};

MODEL(.puzzle = {2024, 14}, .rounds = 200, .generate = generate, EXTRA_TESTS(more))
