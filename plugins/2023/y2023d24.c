/*
 * 2023 day 24, Never Tell Me The Odds.
 *
 * In part 1, each stone is in the area between two times. Those, and the times at which two paths
 * cross, are fractions, which are compared by multiplying out.
 *
 * A rock at P with velocity V hits a stone only if (P - p) x (V - v) = 0. The term P x V is the
 * same for all stones, so the difference of two stones' equations is linear. Six independent ones
 * have at most one solution. It is found modulo a large prime, where no number grows, and then
 * checked against every stone in whole numbers.
 */
#include "kit/kit.h"
#include "kit/modular.h"

enum { X, Y, Z, AXES };
enum meeting { APART, CROSS, OVERLAP };
enum { MAX_SPEED = 1'000'000'000, MAX_PATHS = 15000, FEW_STONES = 20 };

/* With these bounds, every product below fits in 128 bits. */
constexpr int64_t MAX_COORDINATE = 1'000'000'000'000'000'000;
constexpr int64_t PRIME = (INT64_C(1) << 61) - 1;
constexpr int64_t DEFAULT_MIN = 200'000'000'000'000;
constexpr int64_t DEFAULT_MAX = 400'000'000'000'000;

static const struct adventd_param params[] = {
    KIT_PARAM("min", DEFAULT_MIN, -MAX_COORDINATE, MAX_COORDINATE, "the area's least x and y"),
    KIT_PARAM("max", DEFAULT_MAX, -MAX_COORDINATE, MAX_COORDINATE, "the area's greatest x and y"),
};

struct stone {
    int64_t place[AXES];
    int64_t speed[AXES];
};

static void parse_vector(struct kit_scanner *scan, int64_t *vector, int64_t most)
{
    for (int axis = X; axis < AXES; axis++) {
        if (axis != X)
            kit_expect_literal(scan, ",");
        kit_skip_whitespace(scan);
        vector[axis] = kit_parse_int(scan, -most, most);
    }
}

static struct stone *parse(struct kit_run *run, size_t count)
{
    struct stone *stones = KIT_NEW(run, struct stone, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        parse_vector(&scan, stones[i].place, MAX_COORDINATE);
        kit_skip_whitespace(&scan);
        kit_expect_literal(&scan, "@");
        parse_vector(&scan, stones[i].speed, MAX_SPEED);
        kit_expect_literal(&scan, "\n");
    }
    return stones;
}

/* A time. The denominator is not negative, and 1/0 is never. */
struct fraction {
    int64_t over;
    int64_t under;
};

struct path {
    int64_t x, y;
    int64_t dx, dy;
    struct fraction enters, leaves;
};

static bool earlier(struct fraction a, struct fraction b)
{
    return (kit_int128)a.over * b.under < (kit_int128)b.over * a.under;
}

/* Narrows the path's times to those with one coordinate in range. Says whether any are left. */
static bool clip(struct path *path, int64_t place, int64_t speed, int64_t min, int64_t max)
{
    if (speed == 0)
        return min <= place && place <= max;
    struct fraction enters = {speed > 0 ? min - place : place - max, __builtin_llabs(speed)};
    struct fraction leaves = {enters.over + (max - min), enters.under};
    if (earlier(path->enters, enters))
        path->enters = enters;
    if (earlier(leaves, path->leaves))
        path->leaves = leaves;
    return !earlier(path->leaves, path->enters);
}

static bool starts_on(const struct path *a, const struct path *b)
{
    kit_int128 x = a->x - b->x;
    kit_int128 y = a->y - b->y;
    return (x == 0 && y == 0) || (x * b->dy == y * b->dx && x * b->dx + y * b->dy > 0);
}

/* Parallel paths that both reach the area meet in it exactly if one starts on the other. */
static enum meeting meeting_of(const struct path *a, const struct path *b)
{
    int64_t turn = a->dx * b->dy - a->dy * b->dx;
    if (turn == 0)
        return starts_on(a, b) || starts_on(b, a) ? OVERLAP : APART;
    kit_int128 x = turn > 0 ? b->x - a->x : a->x - b->x;
    kit_int128 y = turn > 0 ? b->y - a->y : a->y - b->y;
    kit_int128 time_a = x * b->dy - y * b->dx; /* both over `under` */
    kit_int128 time_b = x * a->dy - y * a->dx;
    kit_int128 under = __builtin_llabs(turn);
    bool cross = time_b >= 0 && time_a * a->enters.under >= a->enters.over * under &&
                 time_a * a->leaves.under <= a->leaves.over * under;
    return cross ? CROSS : APART;
}

static int64_t count_meetings(const struct kit_run *run, const struct path *paths, size_t count)
{
    int64_t pairs[OVERLAP + 1] = {0};
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++)
            pairs[meeting_of(&paths[a], &paths[b])]++;
    if (pairs[OVERLAP] > 0)
        kit_add_note(run,
                     "some paths share a line and meet in the area; each such pair counts once");
    return pairs[CROSS] + pairs[OVERLAP];
}

static void part1(const struct kit_run *run, const struct stone *stones, size_t count)
{
    int64_t min = kit_get_param(run, "min");
    int64_t max = kit_get_param(run, "max");
    if (min > max) {
        kit_report_no_answer(run, 1, "there is no area, since min is greater than max");
        return;
    }
    if (count < FEW_STONES && min == DEFAULT_MIN && max == DEFAULT_MAX)
        kit_add_note(run, "the area is that of a real input; %s",
                     KIT_EXAMPLE_ADVICE("2023/24", "--param min=7 --param max=27"));
    struct path *paths = KIT_NEW(run, struct path, count);
    size_t inside = 0;
    for (const struct stone *stone = stones; stone < stones + count; stone++) {
        struct path path = {stone->place[X], stone->place[Y],  stone->speed[X],
                            stone->speed[Y], .enters = {0, 1}, .leaves = {1, 0}};
        if (clip(&path, path.x, path.dx, min, max) && clip(&path, path.y, path.dy, min, max))
            paths[inside++] = path;
    }
    if (inside > MAX_PATHS)
        kit_report_no_answer(
            run, 1, "the paths through the area are beyond this solver's limit of %d", MAX_PATHS);
    else
        kit_answer_int(run, 1, count_meetings(run, paths, inside));
}

/* The factors of the rock's place and of its speed, and what their sum is, modulo the prime. */
enum { UNKNOWNS = 2 * AXES };
struct equation {
    uint64_t terms[UNKNOWNS + 1];
};

static uint64_t residue(kit_int128 value)
{
    return (uint64_t)kit_mod((int64_t)(value % PRIME), PRIME);
}

/* One axis of P x (v - v') + (p - p') x V = p x v - p' x v'. */
static struct equation equation_of(const struct stone *a, const struct stone *b, int axis)
{
    int i = (axis + 1) % AXES;
    int j = (axis + 2) % AXES;
    struct equation equation = {0};
    equation.terms[i] = residue(a->speed[j] - b->speed[j]);
    equation.terms[j] = residue(b->speed[i] - a->speed[i]);
    equation.terms[AXES + i] = residue(b->place[j] - a->place[j]);
    equation.terms[AXES + j] = residue(a->place[i] - b->place[i]);
    equation.terms[UNKNOWNS] =
        residue((kit_int128)a->place[i] * a->speed[j] - (kit_int128)a->place[j] * a->speed[i] -
                (kit_int128)b->place[i] * b->speed[j] + (kit_int128)b->place[j] * b->speed[i]);
    return equation;
}

static void add_multiple(struct equation *sum, const struct equation *other, uint64_t factor)
{
    for (int i = 0; i <= UNKNOWNS; i++)
        sum->terms[i] = kit_multiply_add_mod(other->terms[i], factor, sum->terms[i], PRIME);
}

/* Gauss's elimination: system[i] is all zeros or opens with a 1 at i. Says whether it grew. */
static bool add_equation(struct equation *system, struct equation equation)
{
    for (int i = 0; i < UNKNOWNS; i++) {
        if (equation.terms[i] == 0)
            continue;
        if (system[i].terms[i] == 0) {
            add_multiple(&system[i], &equation, kit_pow_mod(equation.terms[i], PRIME - 2, PRIME));
            return true;
        }
        add_multiple(&equation, &system[i], PRIME - equation.terms[i]);
    }
    return false;
}

/* The solution of a full system, in the numbers nearest to 0. */
static struct stone solution_of(struct equation *system)
{
    struct stone rock;
    for (int i = UNKNOWNS - 1; i >= 0; i--) {
        for (int j = 0; j < i; j++)
            add_multiple(&system[j], &system[i], PRIME - system[j].terms[i]);
        int64_t value = (int64_t)system[i].terms[UNKNOWNS];
        (i < AXES ? rock.place : rock.speed)[i % AXES] = value > PRIME / 2 ? value - PRIME : value;
    }
    return rock;
}

/* Seen from the stone, the rock starts on it or flies straight toward it. */
static bool hits(const struct stone *rock, const struct stone *stone)
{
    kit_int128 gap[AXES];
    kit_int128 speed[AXES];
    for (int i = X; i < AXES; i++) {
        gap[i] = stone->place[i] - rock->place[i];
        speed[i] = rock->speed[i] - stone->speed[i];
    }
    for (int i = X; i < AXES; i++) {
        int j = (i + 1) % AXES;
        if (gap[i] * speed[j] != gap[j] * speed[i] || (gap[i] != 0 && gap[i] * speed[i] <= 0))
            return false;
    }
    return true;
}

static void part2(const struct kit_run *run, const struct stone *stones, size_t count)
{
    struct equation system[UNKNOWNS] = {0};
    int rank = 0;
    for (size_t i = 1; i < count && rank < UNKNOWNS; i++)
        for (int axis = X; axis < AXES; axis++)
            rank += add_equation(system, equation_of(&stones[0], &stones[i], axis));
    if (rank < UNKNOWNS) {
        kit_report_no_answer(run, 2,
                             "the hailstones are too few or too alike to single out one throw");
        return;
    }
    struct stone rock = solution_of(system);
    for (size_t i = 0; i < count; i++) {
        if (!hits(&rock, &stones[i])) {
            kit_report_no_answer(run, 2,
                                 "no throw in whole numbers of up to 18 digits hits every stone");
            return;
        }
    }
    kit_answer_int(run, 2, rock.place[X] + rock.place[Y] + rock.place[Z]);
}

static void solve(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    const struct stone *stones = parse(run, count);
    part1(run, stones, count);
    part2(run, stones, count);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9 -],%[0-9 -],%[0-9 -]@%[0-9 -],%[0-9 -],%[0-9 -]"},
};

KIT_PUZZLE(.year = 2023, .day = 24, .parts = 2, .title = "Never Tell Me The Odds",
           KIT_PARAMS(params))
