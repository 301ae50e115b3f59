/* Pyroclastic Flow, one cell at a time and with no cycle. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { WIDTH = 7, FEW_ROCKS = 2022, MAX_ROCKS = 6000, MAX_HEIGHT = 4 * MAX_ROCKS };

/* The x and y of each cell. Rocks of four cells name one twice. */
static const int shapes[5][5][2] = {
    {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 0}}, {{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}},
    {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}}, {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 3}},
    {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {1, 1}},
};

struct chamber {
    bool filled[MAX_HEIGHT][WIDTH];
    int height;
    const struct buffer *jets;
    size_t pushes;
};

static bool fits(const struct chamber *chamber, int shape, int left, int bottom)
{
    for (int i = 0; i < 5; i++) {
        int x = left + shapes[shape][i][0];
        int y = bottom + shapes[shape][i][1];
        if (x < 0 || x >= WIDTH || y < 0 || chamber->filled[y][x])
            return false;
    }
    return true;
}

static void drop(struct chamber *chamber, int shape)
{
    int left = 2;
    int bottom = chamber->height + 4;
    do {
        bottom--;
        int push = chamber->jets->data[chamber->pushes++ % chamber->jets->length] == '<' ? -1 : 1;
        left += fits(chamber, shape, left + push, bottom) ? push : 0;
    } while (fits(chamber, shape, left, bottom - 1));
    for (int i = 0; i < 5; i++) {
        int y = bottom + shapes[shape][i][1];
        chamber->filled[y][left + shapes[shape][i][0]] = true;
        chamber->height = MAX(chamber->height, y + 1);
    }
}

/* Jets that lean to one side leave deep shafts on the other. */
static void generate(struct sample *sample)
{
    static const int most_jets[] = {8, 40, 200, 2000};
    struct random *random = &sample->random;
    int lean = random_next_int(random, 10, 90);
    for (int i = random_next_int(random, 1, most_jets[sample->round % LENGTH(most_jets)]); i > 0;
         i--)
        buffer_append_string(&sample->text, random_next_bool(random, lean) ? "<" : ">");
    int rocks = random_next_int(random, 0, MAX_ROCKS);
    parameter_values_set(&sample->params, "rocks", rocks, 0);

    struct chamber *chamber = check_allocation(calloc(1, sizeof *chamber));
    chamber->jets = &sample->text;
    for (int fallen = 0; fallen <= MAX(rocks, FEW_ROCKS); fallen++) {
        if (fallen == FEW_ROCKS)
            sample_set_answer(sample, 1, chamber->height);
        if (fallen == rocks)
            sample_set_answer(sample, 2, chamber->height);
        drop(chamber, fallen % 5);
    }
    free(chamber);
    buffer_append_string(&sample->text, "\n");
}

/* A pattern repeated is the same endless pattern, and `<` stacks five rocks 11 high. */
static void takes_many_jets(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 120'000; i++)
        buffer_append_string(&text, "<<<<<<<<<<");
    buffer_append_string(&text, "\n");
    struct outcome outcome = solver_run((struct puzzle){2022, 17}, text.data, nullptr);
    assert_string_equal(outcome.parts[1], "2200000000000");
    outcome_free(&outcome);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_many_jets),
};

MODEL(.puzzle = {2022, 17}, .rounds = 120, .generate = generate, EXTRA_TESTS(more))
