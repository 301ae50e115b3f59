/*
 * 2018 day 14, Chocolate Charts.
 *
 * An elf that passes the end of the scoreboard lands on one of its first ten recipes, and the walks
 * from all ten meet at recipe 23. From there both elves follow one trail, which is a fifth of the
 * board, and only that is kept. Until an elf reaches the trail's end, the new recipes are the sums
 * of two stretches of it, so they are made a batch at a time, searched, and forgotten.
 *
 * Each hop along the trail waits for the one before. But walks from different places soon merge,
 * so several scouts cross a batch side by side, and the trail takes over their notes where it meets
 * their paths.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum {
    MAX_DIGITS = 64,
    MAX_RECIPES = 1 << 28,
    SCORES = 10,   /* in part 1's answer */
    JUNCTION = 23, /* where all walks have met */
    LONGEST_HOP = 10,
    BATCH = 1 << 14, /* sums, each of which makes one recipe or two */
    SCOUTS = 8,
    NOTES = 2 * BATCH / SCOUTS + 64, /* a scout's room; an odd size spreads them over the cache */
    GROUP = 8,                       /* sums that one shuffle spells out */
    LANES = KIT_LANES(uint8_t),
};

/* For each set of a group's sums that have two digits, the source of each digit. */
typedef uint8_t shuffle_table[1 << GROUP][2 * GROUP];

struct scoreboard {
    size_t size;
    uint8_t *fresh; /* the latest batch, after a copy of the MAX_DIGITS recipes before it */
    size_t fresh_count;
    KIT_ARRAY(uint8_t) trail; /* all recipes before the junction, and then those that are visited */
    size_t next;              /* the place on the board of the trail's next recipe */
    size_t elves[2];          /* in the trail */
    shuffle_table shuffles;
    uint8_t notes[SCOUTS][NOTES];
};

/* The input, read both as a number and as a run of scores. */
struct wish {
    size_t number; /* at most MAX_RECIPES */
    uint8_t scores[MAX_DIGITS];
    size_t length;
};

static struct wish parse(struct kit_run *run)
{
    struct wish wish = {.length = kit_parse_single_line(run, "0-9", "a digit").length};
    if (wish.length > MAX_DIGITS)
        kit_reject_input(run, run->text, "the number is beyond this solver's limit of %d digits",
                         MAX_DIGITS);
    for (size_t i = 0; i < wish.length; i++) {
        wish.scores[i] = (uint8_t)(run->text[i] - '0');
        wish.number = KIT_MIN(wish.number * 10 + wish.scores[i], MAX_RECIPES);
    }
    return wish;
}

/* A shuffle's source is the group's last digits, and then ones. */
static void plan_shuffles(shuffle_table shuffles)
{
    for (unsigned carries = 0; carries < 1U << GROUP; carries++) {
        memset(shuffles[carries], GROUP, sizeof shuffles[carries]);
        for (unsigned i = 0, to = 0; i < GROUP; i++) {
            to += carries >> i & 1;
            shuffles[carries][to++] = (uint8_t)i;
        }
    }
}

static struct scoreboard *new_scoreboard(const struct kit_run *run)
{
    struct scoreboard *board = KIT_NEW_ZEROED(run, struct scoreboard, 1);
    size_t room = MAX_DIGITS + 2 * BATCH + LANES;
    /* No score matches what lies before the first recipe. */
    board->fresh = (uint8_t *)memset(KIT_NEW(run, uint8_t, room), UINT8_MAX, room) + MAX_DIGITS;
    board->fresh[0] = 3;
    board->fresh[1] = 7;
    board->size = board->fresh_count = 2;
    board->elves[1] = 1;
    plan_shuffles(board->shuffles);
    return board;
}

/* Writes the digits of a sum, and returns their end. */
static inline uint8_t *spell(uint8_t *to, unsigned sum)
{
    bool carry = sum >= 10;
    to[0] = 1;
    to[carry] = (uint8_t)(sum - 10U * carry);
    return to + 1 + carry;
}

/* The same for a vector of sums. It may write a group's length past the end. */
static inline uint8_t *spell_all(uint8_t *to, kit_i8v sums,
                                 [[maybe_unused]] const struct scoreboard *board)
{
#ifdef __AVX2__
    uint64_t carries = kit_get_byte_mask(sums > 9);
    kit_u64v units = (kit_u64v)(sums - ((sums > 9) & 10));
#pragma GCC unroll 8
    for (size_t group = 0; group < LANES / GROUP; group++, carries >>= GROUP) {
        __m128i source = _mm_set_epi64x(0x0101010101010101, (int64_t)units[group]);
        __m128i shuffle = _mm_loadu_si128((const void *)board->shuffles[(uint8_t)carries]);
        _mm_storeu_si128((void *)to, _mm_shuffle_epi8(source, shuffle));
        to += GROUP + kit_popcount((uint8_t)carries);
    }
#else
    for (size_t lane = 0; lane < LANES; lane++)
        to = spell(to, (unsigned)sums[lane]);
#endif
    return to;
}

/* How many sums, in whole vectors, can be made before an elf reaches the end of the trail. */
static size_t clear_run(const struct scoreboard *board)
{
    if (KIT_MIN(board->elves[0], board->elves[1]) < JUNCTION)
        return 0;
    size_t ahead = board->trail.count - 1 - KIT_MAX(board->elves[0], board->elves[1]);
    return KIT_MIN(ahead, BATCH) / LANES * LANES;
}

/* Makes the next batch, which is a single sum where there is no clear run. */
static void cook(struct scoreboard *board)
{
    memmove(board->fresh - MAX_DIGITS, board->fresh + board->fresh_count - MAX_DIGITS, MAX_DIGITS);
    const uint8_t *first = board->trail.items + board->elves[0];
    const uint8_t *second = board->trail.items + board->elves[1];
    size_t sums = clear_run(board);
    uint8_t *to = sums ? board->fresh : spell(board->fresh, *first + *second);
    for (size_t i = 0; i < sums; i += LANES)
        to = spell_all(to, *(const kit_i8v *)(first + i) + *(const kit_i8v *)(second + i), board);
    board->fresh_count = (size_t)(to - board->fresh);
    board->size += board->fresh_count;
    for (size_t i = 0; i < 2; i++) {
        size_t *elf = &board->elves[i];
        *elf += *elf < JUNCTION ? 1U + board->trail.items[*elf] : KIT_MAX(sums, 1);
    }
}

/* An elf beyond the trail as it is after a batch has passed the end of the board. */
static void wrap_elves(struct scoreboard *board)
{
    for (size_t i = 0; i < 2; i++)
        if (board->elves[i] >= board->trail.count)
            board->elves[i] = (board->next + board->elves[i] - board->trail.count) % board->size;
}

static inline const uint8_t *hop(const uint8_t *recipe)
{
    return recipe + 1 + *recipe;
}

/* Walks all scouts until one is near the end. Returns the number of recipes that each has noted. */
static size_t scout(const uint8_t **scouts, const uint8_t *end, uint8_t notes[SCOUTS][NOTES])
{
    const uint8_t *at[SCOUTS]; /* a copy that no store can alias, and so stays in registers */
    memcpy(at, scouts, sizeof at);
    size_t noted = 0;
    for (size_t safe = 1; safe > 0;) {
        safe = NOTES;
#pragma GCC unroll 8
        for (size_t i = 0; i < SCOUTS; i++)
            safe = KIT_MIN(safe, (size_t)(end - at[i]) / LONGEST_HOP);
        for (size_t stop = noted + safe; noted < stop; noted++) {
#pragma GCC unroll 8
            for (size_t i = 0; i < SCOUTS; i++) {
                size_t score = *at[i];
                notes[i][noted] = (uint8_t)score;
                at[i] += 1 + score;
            }
        }
    }
    memcpy(scouts, at, sizeof at);
    return noted;
}

/* Takes the trail from `at` through most of the batch, and returns where it has got to. */
static const uint8_t *follow_scouts(struct scoreboard *board, const uint8_t *at)
{
    const uint8_t *scouts[SCOUTS];
    size_t share = board->fresh_count / SCOUTS;
    for (size_t i = 0; i < SCOUTS; i++)
        scouts[i] = board->fresh + i * share;
    size_t noted = scout(scouts, board->fresh + board->fresh_count, board->notes);

    uint8_t *to = board->trail.items + board->trail.count;
    for (size_t i = 0; i < SCOUTS; i++) {
        const uint8_t *path = board->fresh + i * share;
        for (size_t note = 0; note < noted; note++, path = hop(path)) {
            for (; at < path; at = hop(at))
                *to++ = *at;
            if (at == path) {
                memcpy(to, board->notes[i] + note, noted - note);
                to += noted - note;
                at = scouts[i];
                break;
            }
        }
    }
    board->trail.count = (size_t)(to - board->trail.items);
    return at;
}

static void extend_trail(const struct kit_run *run, struct scoreboard *board)
{
    if (board->trail.count + board->fresh_count > board->trail.capacity) {
        board->trail.capacity = 2 * (board->trail.capacity + BATCH);
        board->trail.items =
            kit_grow_array(run, board->trail.items, board->trail.count, board->trail.capacity, 1);
    }
    size_t base = board->size - board->fresh_count;
    const uint8_t *at = board->fresh + (board->next - base);
    if (base > JUNCTION)
        at = follow_scouts(board, at);
    while (at < board->fresh + board->fresh_count) {
        board->trail.items[board->trail.count++] = *at;
        at = board->trail.count <= JUNCTION ? at + 1 : hop(at);
    }
    board->next = base + (size_t)(at - board->fresh);
}

/* Each part answers and returns true if its scores end in the latest batch. */
static bool part1(const struct kit_run *run, const struct scoreboard *board, size_t skipped)
{
    if (board->size < skipped + SCORES)
        return false;
    const uint8_t *scores = board->fresh + board->fresh_count - (board->size - skipped);
    char digits[SCORES];
    for (size_t i = 0; i < SCORES; i++)
        digits[i] = (char)('0' + scores[i]);
    kit_answer_text(run, 1, digits, SCORES);
    return true;
}

/* Four of the scores rule out nearly every place. */
static bool part2(const struct kit_run *run, const struct scoreboard *board,
                  const struct wish *wish)
{
    size_t last = wish->length - 1;
    const size_t probes[] = {0, last / 3, last - last / 3, last};
    const uint8_t *start = board->fresh - last;
    for (size_t i = 0; i < board->fresh_count; i += LANES) {
        kit_u8v misses = {0};
#pragma GCC unroll 4
        for (size_t p = 0; p < KIT_LENGTH(probes); p++)
            misses |= *(const kit_u8v *)(start + i + probes[p]) ^ wish->scores[probes[p]];
        for (uint64_t hits = kit_get_byte_mask((kit_i8v)(misses == 0)); hits; hits &= hits - 1) {
            size_t at = i + kit_find_lowest_bit(hits);
            if (at < board->fresh_count && memcmp(start + at, wish->scores, wish->length) == 0) {
                kit_answer_int(run, 2, (int64_t)(board->size - board->fresh_count + at - last));
                return true;
            }
        }
    }
    return false;
}

static void solve(struct kit_run *run)
{
    struct wish wish = parse(run);
    bool done1 = wish.number + SCORES > MAX_RECIPES;
    bool done2 = false;
    if (done1)
        kit_report_no_answer(run, 1, "the scores lie beyond this solver's limit of %d recipes",
                             MAX_RECIPES);
    for (struct scoreboard *board = new_scoreboard(run);; cook(board)) {
        done1 = done1 || part1(run, board, wish.number);
        done2 = done2 || part2(run, board, &wish);
        if ((done1 && done2) || board->size >= MAX_RECIPES)
            break;
        extend_trail(run, board);
        wrap_elves(board);
    }
    if (!done2)
        kit_report_no_answer(run, 2,
                             "the scores do not appear within this solver's limit of %d recipes",
                             MAX_RECIPES);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {1, 6}},
};

KIT_PUZZLE(.year = 2018, .day = 14, .parts = 2, .title = "Chocolate Charts")
