/*
 * 2017 day 16, Permutation Promenade.
 *
 * Spins and exchanges shuffle places whoever stands there, and partner moves swap names wherever
 * they stand. The two kinds commute, so a dance is one permutation of places and one of names, and
 * many dances are a power of each, which is found by squaring.
 */
#include "kit/kit.h"

enum { DEFAULT_PROGRAMS = 16, LETTERS = 26, FEW_MOVES = 10 };

static const struct adventd_param params[] = {
    KIT_PARAM("programs", DEFAULT_PROGRAMS, 1, LETTERS, "how many dance"),
    KIT_PARAM("dances", 1'000'000'000, 0, INT64_MAX, "part 2's dances, the first included"),
};

struct permutation {
    uint8_t of[LETTERS];
};

struct dance {
    uint32_t programs;
    struct permutation sources; /* by place, where its dancer stood at first */
    struct permutation names;   /* by first name, the one that it has become */
};

static struct permutation identity(void)
{
    struct permutation result;
    for (size_t i = 0; i < LETTERS; i++)
        result.of[i] = (uint8_t)i;
    return result;
}

static void swap(struct permutation *permutation, uint32_t a, uint32_t b)
{
    uint8_t first = permutation->of[a];
    permutation->of[a] = permutation->of[b];
    permutation->of[b] = first;
}

static inline uint32_t parse_name(struct kit_scanner *scan, uint32_t programs)
{
    uint32_t name = (uint32_t)(*scan->cursor - 'a');
    if (name >= programs)
        kit_reject_input(scan->run, scan->cursor, "expected a program from 'a' to '%c'",
                         (int)('a' + programs - 1));
    scan->cursor++;
    return name;
}

static inline uint32_t wrapped(uint32_t place, uint32_t programs)
{
    return place >= programs ? place - programs : place;
}

/* The line is kept as a ring, so a spin only moves its front. */
static struct dance parse(struct kit_run *run, uint32_t programs)
{
    struct permutation ring = identity();
    struct permutation bearers = identity(); /* by name, the first name of who has it now */
    uint32_t front = 0;
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        if (kit_accept_literal(&scan, "x")) {
            uint32_t a = front + kit_parse_uint(&scan, programs - 1);
            kit_expect_literal(&scan, "/");
            uint32_t b = front + kit_parse_uint(&scan, programs - 1);
            swap(&ring, wrapped(a, programs), wrapped(b, programs));
        } else if (kit_accept_literal(&scan, "s")) {
            front = wrapped(front + programs - kit_parse_uint(&scan, programs), programs);
        } else if (kit_accept_literal(&scan, "p")) {
            uint32_t a = parse_name(&scan, programs);
            kit_expect_literal(&scan, "/");
            swap(&bearers, a, parse_name(&scan, programs));
        } else {
            kit_reject_character(run, scan.cursor, "sxp");
        }
    } while (kit_accept_literal(&scan, ","));
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);

    struct dance dance = {programs, identity(), identity()};
    for (uint32_t i = 0; i < programs; i++) {
        dance.sources.of[i] = ring.of[wrapped(front + i, programs)];
        dance.names.of[bearers.of[i]] = (uint8_t)i;
    }
    return dance;
}

static struct permutation compose(struct permutation outer, struct permutation inner)
{
    for (size_t i = 0; i < LETTERS; i++)
        inner.of[i] = outer.of[inner.of[i]];
    return inner;
}

static struct permutation power(struct permutation base, int64_t exponent)
{
    struct permutation result = identity();
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2)
            result = compose(result, base);
        base = compose(base, base);
    }
    return result;
}

static void answer_after(const struct kit_run *run, int part, const struct dance *dance,
                         int64_t times)
{
    struct permutation order = compose(power(dance->names, times), power(dance->sources, times));
    char line[LETTERS];
    for (size_t i = 0; i < LETTERS; i++)
        line[i] = (char)('a' + order.of[i]);
    kit_answer_text(run, part, line, dance->programs);
}

static void solve(struct kit_run *run)
{
    struct dance dance = parse(run, (uint32_t)kit_get_param(run, "programs"));
    if (dance.programs == DEFAULT_PROGRAMS && kit_count_byte(run, ',') < FEW_MOVES)
        kit_add_note(run, "this is a short dance for %d programs; %s", DEFAULT_PROGRAMS,
                     KIT_EXAMPLE_ADVICE("2017/16", "--param programs=5 --param dances=2"));
    answer_after(run, 1, &dance, 1);
    answer_after(run, 2, &dance, kit_get_param(run, "dances"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "s%d,%*\nx%d/%d,%*\np%c/%c,%*", .contains = "x%d/%d,"},
    {ADVENTD_POSSIBLY, .lines = "s%d%*\nx%d/%d%*\np%c/%c%*", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2017, .day = 16, .parts = 2, .title = "Permutation Promenade",
           KIT_PARAMS(params))
