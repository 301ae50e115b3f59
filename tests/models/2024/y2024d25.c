/* Code Chronicle, by trying every key in every lock. */
#include "support/model.h"
#include "support/solver.h"

enum { MOST = 300, WIDEST = 6 };

struct schematic {
    bool is_lock;
    int heights[WIDEST];
};

static void draw(struct buffer *text, const struct schematic *schematic, int width, int space)
{
    buffer_append_separator(text, "\n");
    for (int y = 0; y < space + 2; y++) {
        int level = schematic->is_lock ? y : space + 1 - y;
        for (int x = 0; x < width; x++)
            buffer_append_string(text, level <= schematic->heights[x] ? "#" : ".");
        buffer_append_string(text, "\n");
    }
}

static bool fits(const struct schematic *lock, const struct schematic *key, int width, int space)
{
    for (int x = 0; x < width; x++)
        if (lock->heights[x] + key->heights[x] > space)
            return false;
    return lock->is_lock && !key->is_lock;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int width = random_next_int(random, 1, WIDEST);
    int space = random_next_int(random, 0, 7);
    int count = random_next_int(random, 1, MOST);
    struct schematic all[MOST] = {0};
    for (int i = 0; i < count; i++) {
        all[i].is_lock = random_next_bool(random, 40);
        for (int x = 0; x < width; x++)
            all[i].heights[x] = random_next_int(random, 0, space);
        draw(&sample->text, &all[i], width, space);
    }
    int pairs = 0;
    for (int lock = 0; lock < count; lock++)
        for (int key = 0; key < count; key++)
            pairs += fits(&all[lock], &all[key], width, space);
    sample_set_answer(sample, 1, pairs);
}

static void refuses_too_many_pairs(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 140'000; i++)
        buffer_append_string(&text, "#\n.\n\n.\n#\n\n");
    assert_rejected(solver_run((struct puzzle){2024, 25}, text.data, nullptr), "300000000 steps");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(refuses_too_many_pairs),
};

MODEL(.puzzle = {2024, 25}, .rounds = 100, .generate = generate, EXTRA_TESTS(more))
