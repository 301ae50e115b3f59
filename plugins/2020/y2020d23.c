/*
 * 2020 day 23, Crab Cups.
 *
 * The ring is a table from each cup to the next. Once the cups are well mixed nearly every link
 * misses the cache, and each miss has to wait for the one before.
 *
 * But a cup that has been current stays in its place until the game comes round to it again. So
 * every 64th is noted as a landmark, and the landmarks cut the ring ahead into stretches whose
 * starts are known. Between moves, scouts walk a batch of those stretches side by side, so that
 * their misses overlap, and each leaves a trail of the cups that it met. When the game gets there,
 * it prefetches along the trail.
 *
 * Trails are only hints. One that is short or out of date costs time, and cannot change an answer.
 */
#include "kit/kit.h"

#include <inttypes.h>

enum { FEWEST_LABELS = 5, MOST_LABELS = 9, PART1_MOVES = 100 };

/* For this long the ring keeps runs of neighbouring labels, and scouts would only cost time. */
enum { UNAIDED_MOVES_PER_CUP = 3 };

/*
 * A move passes four cups. The scouts take six steps meanwhile, because they keep abreast and some
 * stretches are longer than others.
 */
enum {
    MOVES_PER_LANDMARK = 64,
    CUPS_PER_MOVE = 4,
    SQUAD = 6, /* scouts that take a step in the same move */
    SQUADS = 2,
    SCOUTS = SQUAD * SQUADS,
    TRAIL = 480, /* the most steps that one takes */
    LEAD = 12,   /* how many cups ahead the game prefetches */
    TRAIL_ROOM = TRAIL + LEAD + CUPS_PER_MOVE,
};

static const struct adventd_param params[] = {
    KIT_PARAM("cups", 1'000'000, FEWEST_LABELS, 250'000'000, "cups in the ring of part 2"),
    KIT_PARAM("moves", 10'000'000, 0, 10'000'000'000, "moves in part 2"),
};

struct labels {
    uint32_t cups[MOST_LABELS];
    uint32_t count;
};

struct game {
    uint32_t *next; /* by label */
    uint32_t highest;
    uint32_t current;
    size_t moves_made; /* these two leave out the unaided ones */
    size_t moves_wanted;

    uint32_t *landmarks; /* a circular queue, in the order of the ring */
    size_t landmark_mask;
    size_t landmarks_passed;

    /* The trails, end to end. Beyond a scout lie older cups, or 0, which links to itself. */
    uint32_t *scouted;
    size_t squad_steps;
};

static struct labels parse(struct kit_run *run)
{
    const char *text = run->text;
    struct labels labels = {0};
    unsigned seen = 0;
    for (const char *at = text; *at != '\n'; at++) {
        if (*at < '1' || *at > '9')
            kit_reject_unexpected(run, at, "a cup from 1 to 9");
        uint32_t cup = (uint32_t)(*at - '0');
        if (seen >> cup & 1)
            kit_reject_input(run, at, "cup %" PRIu32 " stands twice; each label may be used once",
                             cup);
        seen |= 1U << cup;
        labels.cups[labels.count++] = cup;
    }
    if (labels.count < FEWEST_LABELS)
        kit_reject_input(run, text, "a game needs at least %d cups, and there are %" PRIu32,
                         FEWEST_LABELS, labels.count);
    unsigned missing = kit_find_lowest_bit(~(seen | 1));
    if (missing <= labels.count)
        kit_reject_input(run, text, "cup %u is missing; the labels must be 1 to %" PRIu32, missing,
                         labels.count);
    kit_expect_end(&(struct kit_scanner){run, text + labels.count + 1});
    return labels;
}

static uint32_t *link_cups(const struct kit_run *run, const struct labels *labels, uint32_t cups)
{
    uint32_t *next = KIT_NEW(run, uint32_t, cups + 1);
    next[0] = 0;
    uint32_t last = labels->cups[0];
    for (uint32_t i = 1; i < cups; i++)
        last = next[last] = i < labels->count ? labels->cups[i] : i + 1;
    next[last] = labels->cups[0];
    return next;
}

/* Makes one move. Returns whether it lifts `landmark` or makes it current. */
static inline bool move(struct game *game, uint32_t landmark)
{
    uint32_t *next = game->next;
    uint32_t a = next[game->current];
    uint32_t b = next[a];
    uint32_t c = next[b];
    uint32_t following = next[c];

    uint32_t destination = game->current - 1;
    while (
        KIT_UNLIKELY(destination == 0 || destination == a || destination == b || destination == c))
        destination = destination == 0 ? game->highest : destination - 1;

    next[game->current] = following;
    next[c] = next[destination];
    next[destination] = a;
    game->current = following;
    return landmark == a || landmark == b || landmark == c || landmark == following;
}

static inline uint32_t *landmark(const struct game *game, size_t number)
{
    return &game->landmarks[number & game->landmark_mask];
}

/* The squads take turns, which gives each step the time of several moves to arrive. */
static inline void step_scouts(struct game *game)
{
    size_t step = game->squad_steps / SQUADS;
    if (step == TRAIL)
        return;
    size_t squad = game->squad_steps++ % SQUADS;
    uint32_t *at = game->scouted + squad * SQUAD * TRAIL_ROOM + step;
#pragma GCC unroll SQUAD
    for (size_t i = 0; i < SQUAD; i++, at += TRAIL_ROOM)
        at[1] = game->next[at[0]];
}

static inline void prefetch(const struct game *game, const uint32_t *cups, size_t count)
{
#pragma GCC unroll CUPS_PER_MOVE
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(&game->next[cups[i]]);
}

/* Plays up to the next landmark, or to the end of the game. */
static inline void play_stretch(struct game *game, const uint32_t *trail)
{
    const uint32_t *goal = landmark(game, game->landmarks_passed++);
    const uint32_t *trail_end = trail + TRAIL;
    prefetch(game, trail, LEAD);
    while (game->moves_made < game->moves_wanted) {
        if (KIT_UNLIKELY(game->moves_made % MOVES_PER_LANDMARK == 0))
            *landmark(game, game->moves_made / MOVES_PER_LANDMARK) = game->current;
        if (trail < trail_end) {
            prefetch(game, trail + LEAD, CUPS_PER_MOVE);
            trail += CUPS_PER_MOVE;
        }
        step_scouts(game);
        game->moves_made++;
        if (KIT_UNLIKELY(move(game, *goal)))
            break;
    }
}

/* Starts the scouts on the batch of stretches after the one that the game is about to play. */
static inline void send_scouts(struct game *game, uint32_t *trails)
{
    for (size_t i = 0; i < SCOUTS; i++)
        trails[i * TRAIL_ROOM] = *landmark(game, game->landmarks_passed - 1 + SCOUTS + i);
    game->scouted = trails;
    game->squad_steps = 0;
}

/* Returns the cup after each cup, once the moves are made. */
static const uint32_t *play(const struct kit_run *run, const struct labels *labels, uint32_t cups,
                            size_t moves)
{
    size_t landmarks = (size_t)2 << kit_find_highest_bit(cups / MOVES_PER_LANDMARK + 1);
    struct game game = {.next = link_cups(run, labels, cups),
                        .highest = cups,
                        .current = labels->cups[0],
                        .landmarks = KIT_NEW_ZEROED(run, uint32_t, landmarks),
                        .landmark_mask = landmarks - 1};
    size_t unaided = KIT_MIN(moves, (size_t)cups * UNAIDED_MOVES_PER_CUP);
    for (size_t i = 0; i < unaided; i++)
        move(&game, 0);
    game.moves_wanted = moves - unaided;

    uint32_t *trails[2] = {KIT_NEW_ZEROED(run, uint32_t, SCOUTS *TRAIL_ROOM),
                           KIT_NEW_ZEROED(run, uint32_t, SCOUTS *TRAIL_ROOM)};
    for (int ready = 0; game.moves_made < game.moves_wanted; ready = !ready) {
        send_scouts(&game, trails[!ready]);
        for (size_t i = 0; i < SCOUTS; i++)
            play_stretch(&game, trails[ready] + i * TRAIL_ROOM);
    }
    return game.next;
}

static void part1(const struct kit_run *run, const struct labels *labels)
{
    const uint32_t *next = play(run, labels, labels->count, PART1_MOVES);
    int64_t digits = 0;
    for (uint32_t cup = next[1]; cup != 1; cup = next[cup])
        digits = digits * 10 + cup;
    kit_answer_int(run, 1, digits);
}

static void part2(const struct kit_run *run, const struct labels *labels)
{
    uint32_t cups = (uint32_t)kit_get_param(run, "cups");
    if (cups < labels->count) {
        kit_report_no_answer(run, 2, "the input has %" PRIu32 " cups; set cups to at least that",
                             labels->count);
        return;
    }
    const uint32_t *next = play(run, labels, cups, (size_t)kit_get_param(run, "moves"));
    kit_answer_int(run, 2, (int64_t)next[1] * next[next[1]]);
}

static void solve(struct kit_run *run)
{
    struct labels labels = parse(run);
    part1(run, &labels);
    part2(run, &labels);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[1-9]", .height = {1, 1}, .max_width = {9, 9},
     .alphabet_size = {9, 9}},
    {ADVENTD_POSSIBLY, .lines = "%[1-9]", .height = {1, 1}, .max_width = {9, 9}},
    {ADVENTD_POSSIBLY, .lines = "%[1-8]", .height = {1, 1}, .max_width = {5, 8},
     .alphabet_size = {5}},
};

KIT_PUZZLE(.year = 2020, .day = 23, .parts = 2, .title = "Crab Cups", KIT_PARAMS(params))
