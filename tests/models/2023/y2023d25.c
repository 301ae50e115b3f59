/* Snowverload, trying every way to form two groups. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_COMPONENTS = 14 };

struct wire {
    int from;
    int to;
};

static void try_groups(struct sample *sample, const struct wire *wires, int count, int components)
{
    int cuts = 0;
    int size = 0;
    /* NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): `components` is positive */
    for (unsigned group = 1; group < 1U << (components - 1); group++) {
        int cut = 0;
        for (int i = 0; i < count && cut <= 3; i++)
            cut += (int)((group >> wires[i].from ^ group >> wires[i].to) & 1);
        if (cut < 3)
            return;
        cuts += cut == 3;
        size = cut == 3 ? __builtin_popcount(group) : size;
    }
    if (cuts == 1)
        sample_set_answer(sample, 1, size * (components - size));
}

/* Up to three dense clusters of any sizes, with a few wires between them. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int components = random_next_int(random, 4, MAX_COMPONENTS);
    int second = random_next_int(random, 1, components - 1);
    int third =
        random_next_bool(random, 70) ? components : random_next_int(random, second, components);
    int density = random_next_int(random, 75, 100);
    struct wire wires[MAX_COMPONENTS * MAX_COMPONENTS];
    int pairs = 0;
    for (int a = 0; a < components; a++)
        for (int b = 0; b < a; b++)
            wires[pairs++] =
                random_next_bool(random, 50) ? (struct wire){a, b} : (struct wire){b, a};
    random_shuffle(random, wires, (size_t)pairs, sizeof *wires);

    int bridges =
        third == components ? random_next_int(random, 2, 4) : random_next_int(random, 4, 7);
    int count = 0;
    unsigned wired = 0;
    for (int i = 0; i < pairs; i++) {
        struct wire wire = wires[i];
        unsigned ends = 1U << wire.from | 1U << wire.to;
        bool apart =
            (wire.from < second) != (wire.to < second) || (wire.from < third) != (wire.to < third);
        if ((apart ? bridges-- > 0 : random_next_bool(random, density)) || (ends & ~wired)) {
            wires[count++] = wire;
            wired |= ends;
            buffer_append_format(&sample->text, "%c: %c\n", 'a' + wire.from, 'a' + wire.to);
        }
    }
    try_groups(sample, wires, count, components);
}

/* In a thin ring, one of a component's four paths has to go all the way round. */
static void divides_long_rings(void **)
{
    enum { RING = 500 };
    struct buffer text = {0};
    for (int i = 0; i < RING; i++)
        for (int ring = 'a'; ring <= 'b'; ring++)
            buffer_append_format(&text, "%c%d: %c%d %c%d\n", ring, i, ring, (i + 1) % RING, ring,
                                 (i + 2) % RING);
    buffer_append_string(&text, "a7: b1 b50 b300\n");
    assert_answers(solver_run((struct puzzle){2023, 25}, text.data, nullptr), "250000", nullptr);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(divides_long_rings),
};

MODEL(.puzzle = {2023, 25}, .rounds = 1500, .generate = generate, EXTRA_TESTS(more))
