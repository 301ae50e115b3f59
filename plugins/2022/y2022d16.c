/*
 * 2022 day 16, Proboscidea Volcanium.
 *
 * Only valves with a flow matter, so the cave shrinks to the travel times between them. One branch
 * and bound search serves both parts. The two of a team never meet at a valve, so they can walk one
 * after the other. The one who releases more goes first, and must pass half of the best total.
 *
 * The bound lets a walk open a valve again, though not by turning straight back, which makes the
 * best walk a small table. Each opening costs a toll. A real plan pays no toll twice, so that
 * walk's gain plus all tolls is a bound, whatever the tolls are. They are tuned to make it tight:
 * up for a valve that the walk repeats, and down for one that it skips.
 */
#include "y2022d16_cave.h"

#include "kit/kit.h"

enum { MINUTES_WITH_HELP = 26, MAX_STEPS = 1 << 30 /* for each part */ };
enum { FINE = 1024 }; /* tolls and gains count in such fractions */

/* The most that a walk gains, net of tolls, by opening a place's valve and going on. */
struct outlook {
    int64_t gains[2]; /* the second holds if the valve `next` is barred */
    size_t next;
};

struct search {
    const struct cave *cave;
    int minutes;
    int walkers;
    struct outlook *outlooks[CAVE_MINUTES + 1]; /* by minutes left and place */
    int64_t *tolls;
    double *drifts; /* the way in which each toll is going */
    double pace;    /* falls when the bound rises */
    int64_t bound;
    bool *open;
    int64_t best;
    int64_t steps; /* left */
};

struct state {
    size_t at;
    int minutes;      /* left */
    int walkers;      /* this one and those who follow */
    int64_t released; /* all that the open valves will ever release */
    int64_t tolls;    /* of the closed valves */
};

static int64_t gain_along(const struct search *search, size_t from, int minutes, struct way way)
{
    const struct outlook *outlook = &search->outlooks[minutes - way.cost][way.to];
    return outlook->gains[outlook->next == from];
}

static void look_out(const struct search *search, size_t at, int minutes)
{
    int64_t most = 0;
    int64_t second = 0;
    size_t next = search->cave->count;
    for (const struct way *way = search->cave->ways[at]; way->cost < minutes; way++) {
        int64_t gain = gain_along(search, at, minutes, *way);
        int64_t lesser = KIT_MIN(most, gain);
        second = KIT_MAX(second, lesser);
        next = gain > most ? way->to : next;
        most = KIT_MAX(most, gain);
    }
    int64_t own = search->cave->flows[at] * minutes * FINE - search->tolls[at];
    search->outlooks[minutes][at] = (struct outlook){{own + most, own + second}, next};
}

static int64_t gain_from_start(const struct search *search)
{
    return search->outlooks[search->minutes][search->cave->count].gains[0];
}

/* Brings the outlooks and the bound up to date with the tolls. Returns the state at the start. */
static struct state survey(struct search *search)
{
    const struct cave *cave = search->cave;
    for (int left = 1; left < search->minutes; left++)
        for (struct way *way = cave->ways[cave->count]; way->cost + left <= search->minutes; way++)
            look_out(search, way->to, left);
    look_out(search, cave->count, search->minutes);

    struct state start = {cave->count, search->minutes, search->walkers};
    for (size_t valve = 0; valve < cave->count; valve++)
        start.tolls += search->tolls[valve];
    int64_t bound = start.tolls + search->walkers * gain_from_start(search);
    search->pace = bound < search->bound ? KIT_MIN(search->pace * 1.05, 1) : search->pace * 0.9;
    search->bound = bound;
    return start;
}

/* Takes the most promising way to a closed valve, if there is one that gains more than `least`. */
static bool follow_outlook(const struct search *search, struct state *state, int64_t least)
{
    struct state from = *state;
    for (const struct way *way = search->cave->ways[from.at]; way->cost < from.minutes; way++) {
        int64_t gain = gain_along(search, from.at, from.minutes, *way);
        if (gain > least && !search->open[way->to]) {
            least = gain;
            *state = (struct state){way->to, from.minutes - way->cost};
        }
    }
    return state->at != from.at;
}

/* A real plan that keeps close to the best walk, and is hard to beat. */
static void guess(struct search *search, struct state start)
{
    int64_t released = 0;
    for (int walker = 0; walker < search->walkers; walker++) {
        for (struct state state = start; follow_outlook(search, &state, INT64_MIN);) {
            search->open[state.at] = true;
            released += search->cave->flows[state.at] * state.minutes;
        }
    }
    search->best = KIT_MAX(search->best, released);
    memset(search->open, 0, search->cave->count);
}

/* One step of subgradient descent, with momentum. Any rounding leaves the bound valid. */
static void tune(struct search *search, struct state state)
{
    for (size_t before = state.at, at = state.at;; before = at, at = state.at) {
        search->open[before] = true;
        bool goes_on = follow_outlook(search, &state, 0);
        search->open[before] = false;
        if (!goes_on)
            break;
        search->drifts[state.at] += search->walkers;
    }
    double norm = 1;
    for (size_t valve = 0; valve < search->cave->count; valve++) {
        double *drift = &search->drifts[valve];
        *drift = search->tolls[valve] > 0 || *drift > 1 ? *drift - 1 : 0;
        norm += *drift * *drift;
    }
    double step = search->pace * (double)(search->bound - search->best * FINE) / norm;
    for (size_t valve = 0; valve < search->cave->count; valve++) {
        double toll = (double)search->tolls[valve] + step * search->drifts[valve];
        double most = (double)(search->cave->flows[valve] * search->minutes * FINE);
        search->tolls[valve] = (int64_t)KIT_MAX(KIT_MIN(toll, most), 0);
        search->drifts[valve] *= 0.7;
    }
}

/* Each level but one opens a valve, which bounds the depth. */
static void extend(struct search *search, struct state state)
{
    const struct cave *cave = search->cave;
    search->best = KIT_MAX(search->best, state.released);
    search->steps -= (int64_t)cave->count;
    if (search->steps < 0)
        return;
    int64_t if_done =
        state.released * FINE + state.tolls + (state.walkers - 1) * gain_from_start(search);
    for (const struct way *way = cave->ways[state.at]; way->cost < state.minutes; way++) {
        int left = state.minutes - way->cost;
        const struct outlook *outlook = &search->outlooks[left][way->to];
        int64_t bound = if_done + outlook->gains[search->open[outlook->next]];
        if (bound < (search->best + 1) * FINE || search->open[way->to])
            continue;
        search->open[way->to] = true;
        extend(search, (struct state){way->to, left, state.walkers,
                                      state.released + cave->flows[way->to] * left,
                                      state.tolls - search->tolls[way->to]});
        search->open[way->to] = false;
    }
    if (state.walkers == 2 && 2 * state.released > search->best && if_done / FINE > search->best)
        extend(search,
               (struct state){cave->count, search->minutes, 1, state.released, state.tolls});
}

/* Tuning and searching take ever longer turns, until a search ends within its own. */
static void release_most(const struct kit_run *run, const struct cave *cave, int minutes,
                         int walkers)
{
    size_t places = cave->count + 1;
    struct search search = {cave, minutes, walkers};
    search.tolls = KIT_NEW_ZEROED(run, int64_t, places);
    search.drifts = KIT_NEW_ZEROED(run, double, places);
    search.open = KIT_NEW_ZEROED(run, bool, places);
    for (int left = 1; left <= minutes; left++)
        search.outlooks[left] = KIT_NEW(run, struct outlook, places);

    int64_t survey_steps = (int64_t)(places * places) * minutes;
    struct state start = survey(&search);
    for (int64_t turn = 2; turn * survey_steps <= MAX_STEPS / 4; turn *= 2) {
        search.pace = 1;
        for (int64_t i = 0; i < turn; i++) {
            guess(&search, start);
            tune(&search, start);
            start = survey(&search);
        }
        search.steps = turn * survey_steps;
        extend(&search, start);
        if (search.steps >= 0) {
            kit_answer_int(run, walkers, search.best);
            return;
        }
    }
    kit_report_no_answer(
        run, walkers,
        "so many valves lie close together that the search passes its limit of %d steps",
        MAX_STEPS);
}

static void solve(struct kit_run *run)
{
    struct cave cave = cave_parse(run);
    release_most(run, &cave, CAVE_MINUTES, 1);
    release_most(run, &cave, MINUTES_WITH_HELP, 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "Valve %w has flow rate=%*"},
};

KIT_PUZZLE(.year = 2022, .day = 16, .parts = 2, .title = "Proboscidea Volcanium")
