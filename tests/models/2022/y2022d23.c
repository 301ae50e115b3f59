/* Unstable Diffusion, one elf at a time. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { SIDE = 320, MARGIN = 90, MAX_ELVES = 1000 };

struct grove {
    bool taken[SIDE * SIDE];
    uint8_t wanted[SIDE * SIDE];
    int elves[MAX_ELVES];
    int count;
};

static int proposal(const struct grove *grove, int elf, int round)
{
    static const int ahead[] = {-SIDE, SIDE, -1, 1};
    static const int aside[] = {1, 1, SIDE, SIDE};
    int choice = elf;
    bool alone = true;
    for (int i = 0; i < 4; i++) {
        int to = elf + ahead[(round + i) % 4];
        int step = aside[(round + i) % 4];
        if (grove->taken[to - step] || grove->taken[to] || grove->taken[to + step])
            alone = false;
        else if (choice == elf)
            choice = to;
    }
    return alone ? elf : choice;
}

static bool play_round(struct grove *grove, int round)
{
    int count = grove->count;
    int to[MAX_ELVES];
    bool moved = false;
    for (int i = 0; i < count; i++) {
        to[i] = proposal(grove, grove->elves[i], round);
        int x = to[i] % SIDE, y = to[i] / SIDE;
        assert_true(x >= 1 && x <= SIDE - 2 && y >= 1 && y <= SIDE - 2);
        grove->wanted[to[i]]++;
    }
    for (int i = 0; i < count; i++) {
        if (to[i] != grove->elves[i] && grove->wanted[to[i]] == 1) {
            grove->taken[grove->elves[i]] = false;
            grove->taken[to[i]] = true;
            grove->elves[i] = to[i];
            moved = true;
        }
        grove->wanted[to[i]] = 0;
    }
    return moved;
}

static int empty_tiles(const struct grove *grove)
{
    int left = SIDE, right = 0, top = SIDE, bottom = 0;
    for (int i = 0; i < grove->count; i++) {
        left = MIN(left, grove->elves[i] % SIDE);
        right = MAX(right, grove->elves[i] % SIDE);
        top = MIN(top, grove->elves[i] / SIDE);
        bottom = MAX(bottom, grove->elves[i] / SIDE);
    }
    return (right - left + 1) * (bottom - top + 1) - grove->count;
}

static void answer(struct sample *sample, struct grove *grove)
{
    int still = 0;
    for (int round = 1; round <= 10 || !still; round++) {
        if (!play_round(grove, round - 1) && !still)
            still = round;
        if (round == 10)
            sample_set_answer(sample, 1, empty_tiles(grove));
    }
    sample_set_answer(sample, 2, still);
}

/* Blocks and strips, thin or packed, that spread over the solver's margin on every side. */
static void generate(struct sample *sample)
{
    static const int sizes[][2] = {{4, 4}, {24, 24}, {56, 12}, {130, 5}, {5, 130}};
    struct random *random = &sample->random;
    const int *size = sizes[sample->round % LENGTH(sizes)];
    int width = random_next_int(random, size[0] * 3 / 4, size[0]);
    int height = random_next_int(random, size[1] / 4, size[1]);
    int density = random_next_int(random, 10, 100);
    struct grove *grove = check_allocation(calloc(1, sizeof *grove));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int tile = (y + MARGIN) * SIDE + x + MARGIN;
            grove->taken[tile] = random_next_bool(random, density);
            if (grove->taken[tile])
                grove->elves[grove->count++] = tile;
            buffer_append_string(&sample->text, grove->taken[tile] ? "#" : ".");
        }
        buffer_append_string(&sample->text, "\n");
    }
    sample->rejected = grove->count == 0;
    if (!sample->rejected)
        answer(sample, grove);
    free(grove);
}

/* Two elves with `count` times a text between them. */
static struct outcome solve_pair(const char *between, int count, const char *last)
{
    struct buffer text = {0};
    buffer_append_string(&text, "#");
    for (int i = 0; i < count; i++)
        buffer_append_string(&text, between);
    buffer_append_string(&text, last);
    struct outcome outcome = solver_run((struct puzzle){2022, 23}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

static void only_the_room_is_limited(void **)
{
    for (int upright = 0; upright <= 1; upright++) {
        assert_answers(upright ? solve_pair("\n.", 100'000, "\n#\n")
                               : solve_pair(".", 100'000, "#\n"),
                       "100000", "1");
    }
    struct outcome outcome = solve_pair("\n.", 6'000'000, "\n#\n");
    assert_contains(outcome.no_answer_reasons[0], "limit of 2^31 tiles");
    assert_contains(outcome.no_answer_reasons[1], "limit of 2^31 tiles");
    outcome_free(&outcome);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(only_the_room_is_limited),
};

MODEL(.puzzle = {2022, 23}, .rounds = 150, .generate = generate, EXTRA_TESTS(more))
