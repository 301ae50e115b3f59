/*
 * 2024 day 11, Plutonian Pebbles.
 *
 * A stone's future depends only on its number, and few different numbers ever turn up. Each is
 * looked at once, to find the one or two that it turns into. The stones that it yields in n blinks
 * are then those that these yield in n - 1, so counting takes no more than one addition a blink.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { MAX_BLINKS = 120, MAX_KINDS = 1 << 22, USUAL_KINDS = 4096 };

static const struct adventd_param params[] = {
    KIT_PARAM("blinks1", 25, 0, MAX_BLINKS, "how many blinks part 1 takes"),
    KIT_PARAM("blinks2", 75, 0, MAX_BLINKS, "how many blinks part 2 takes"),
};

/* Stones with the same number are of one kind. Kind 0 stands for no stone. */
struct successors {
    uint32_t left;
    uint32_t right;
};

struct kinds {
    struct kit_map by_number;
    KIT_ARRAY(kit_int128) numbers;
    KIT_ARRAY(struct successors) successors;
    KIT_ARRAY(size_t) known; /* by blinks, how many kinds have turned up by then */
    KIT_ARRAY(uint32_t) row; /* the stones at the start */
};

/* A number beyond 64 bits is rare and soon split, so it is not looked up. */
static uint32_t kind_of(const struct kit_run *run, struct kinds *kinds, kit_int128 number)
{
    if (number <= INT64_MAX) {
        uint64_t *kind = kit_map_put(&kinds->by_number, (uint64_t)number);
        if (*kind)
            return (uint32_t)*kind;
        *kind = kinds->numbers.count;
    }
    KIT_PUSH(run, &kinds->numbers, number);
    return (uint32_t)kinds->numbers.count - 1;
}

static struct kinds parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_int_list stones = {0};
    kit_parse_spaced_ints(&scan, &stones, 0, INT64_MAX);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);

    struct kinds kinds = {.by_number = kit_create_map(run, USUAL_KINDS)};
    KIT_PUSH(run, &kinds.numbers, 0);
    KIT_PUSH(run, &kinds.successors, (struct successors){0});
    for (size_t i = 0; i < stones.count; i++)
        KIT_PUSH(run, &kinds.row, kind_of(run, &kinds, stones.items[i]));
    KIT_PUSH(run, &kinds.known, kinds.numbers.count);
    return kinds;
}

/*
 * A product with 2024 that gains four digits starts with 1 or 2, so the next one gains three. Thus
 * no number is multiplied more than twice before it splits, and none passes 26 digits.
 */
static struct successors blink(const struct kit_run *run, struct kinds *kinds, kit_int128 number)
{
    int64_t cut = 10;
    while ((kit_int128)cut * cut <= number)
        cut *= 10;
    bool even_digits = number * 10 >= (kit_int128)cut * cut;
    if (!even_digits)
        return (struct successors){kind_of(run, kinds, number == 0 ? 1 : number * 2024), 0};
    uint32_t left = kind_of(run, kinds, number / cut);
    return (struct successors){left, kind_of(run, kinds, number % cut)};
}

/* Finds all kinds that turn up within so many blinks, unless they are too many. */
static bool explore(const struct kit_run *run, struct kinds *kinds, size_t blinks)
{
    while (kinds->known.count <= blinks) {
        size_t known = kinds->known.items[kinds->known.count - 1];
        for (size_t kind = kinds->successors.count; kind < known; kind++) {
            if (kinds->numbers.count > MAX_KINDS)
                return false;
            KIT_PUSH(run, &kinds->successors, blink(run, kinds, kinds->numbers.items[kind]));
        }
        KIT_PUSH(run, &kinds->known, kinds->numbers.count);
    }
    return true;
}

/* Goes back from the last blink to the first. A yield stops growing at INT64_MAX. */
static int64_t count_stones(const struct kit_run *run, const struct kinds *kinds, size_t blinks)
{
    size_t count = kinds->known.items[blinks];
    uint64_t *yields = KIT_NEW(run, uint64_t, count);
    uint64_t *earlier = KIT_NEW(run, uint64_t, count);
    for (size_t kind = 0; kind < count; kind++)
        yields[kind] = kind != 0;
    while (blinks-- > 0) {
        count = kinds->known.items[blinks];
        for (size_t kind = 0; kind < count; kind++) {
            struct successors next = kinds->successors.items[kind];
            earlier[kind] = KIT_MIN(yields[next.left] + yields[next.right], INT64_MAX);
        }
        uint64_t *spare = yields;
        yields = earlier;
        earlier = spare;
    }

    kit_int128 total = 0;
    for (size_t i = 0; i < kinds->row.count; i++)
        total += yields[kinds->row.items[i]];
    return total < INT64_MAX ? (int64_t)total : KIT_OVERFLOW;
}

static void answer(const struct kit_run *run, int part, struct kinds *kinds, size_t blinks)
{
    if (explore(run, kinds, blinks))
        kit_answer_checked_int(run, part, count_stones(run, kinds, blinks));
    else
        kit_report_no_answer(run, part,
                             "the stones go beyond this solver's limit of %d different numbers",
                             MAX_KINDS);
}

static void solve(struct kit_run *run)
{
    struct kinds kinds = parse(run);
    answer(run, 1, &kinds, (size_t)kit_get_param(run, "blinks1"));
    answer(run, 2, &kinds, (size_t)kit_get_param(run, "blinks2"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d %d %d %d %d %d %d %d", .forbidden_chars = "-",
     .height = {1, 1}, .max_width = {28, 50}},
    {ADVENTD_POSSIBLY, .lines = "%d %[0-9 ]", .forbidden_chars = "-", .height = {1, 1},
     .max_width = {3, 200}},
};

KIT_PUZZLE(.year = 2024, .day = 11, .parts = 2, .title = "Plutonian Pebbles", KIT_PARAMS(params))
