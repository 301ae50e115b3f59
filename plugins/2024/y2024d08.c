/*
 * 2024 day 8, Resonant Collinearity.
 *
 * The grid positions in line with two antennas are one step apart, where the step is the way from
 * one antenna to the other divided by the greatest common divisor of its coordinates. So in part 2
 * some may lie between the two.
 *
 * In part 1 a pair has two antinodes, one on either side, as the puzzle says. The points a third of
 * the way from one antenna to the other are also twice as far from one of them, so a note tells if
 * they would change the count.
 */
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/padded_grid.h"

enum { FREQUENCIES = 'z' + 1, MAX_PAIRS = 1 << 24, MAX_STEPS = 1 << 27 };
enum antinode { BESIDE, BESIDE_OR_AT_A_THIRD, IN_LINE, KINDS };

typedef KIT_ARRAY(struct kit_point) antenna_list;

struct city {
    struct kit_grid map;
    antenna_list antennas[FREQUENCIES];
    uint64_t *antinodes[KINDS]; /* sets of positions */
    size_t steps;               /* along lines */
};

static void find_antennas(struct kit_run *run, struct city *city)
{
    size_t pairs = 0;
    for (size_t y = 0; y < city->map.height; y++) {
        const char *row = kit_get_row(&city->map, y);
        for (size_t x = 0; x < city->map.width; x++) {
            if (row[x] == '.')
                continue;
            antenna_list *alike = &city->antennas[(unsigned char)row[x]];
            pairs += alike->count;
            if (pairs > MAX_PAIRS)
                kit_reject_input(run, row + x,
                                 "this antenna is beyond this solver's limit of %d pairs",
                                 MAX_PAIRS);
            KIT_PUSH(run, alike, (struct kit_point){(int64_t)x, (int64_t)y});
        }
    }
}

/* Marks a position if it is on the map, and says whether it is. */
static bool mark(const struct city *city, enum antinode kind, struct kit_point point)
{
    if ((size_t)point.x >= city->map.width || (size_t)point.y >= city->map.height)
        return false;
    kit_set_bit(city->antinodes[kind], (size_t)point.y * city->map.width + (size_t)point.x);
    return true;
}

/* The other antenna of the pair is `to_other` steps away. */
static void mark_nearby(const struct city *city, struct kit_point antenna, struct kit_point step,
                        int64_t to_other)
{
    mark(city, BESIDE, kit_move_point(antenna, step, -to_other));
    mark(city, BESIDE_OR_AT_A_THIRD, kit_move_point(antenna, step, -to_other));
    if (to_other % 3 == 0)
        mark(city, BESIDE_OR_AT_A_THIRD, kit_move_point(antenna, step, to_other / 3));
}

static void mark_ray(struct city *city, struct kit_point point, struct kit_point step, int64_t sign)
{
    for (; mark(city, IN_LINE, point); point = kit_move_point(point, step, sign))
        city->steps++;
}

static void mark_pair(struct city *city, struct kit_point a, struct kit_point b)
{
    int64_t apart = (int64_t)kit_gcd(b.x - a.x, b.y - a.y);
    struct kit_point step = {(b.x - a.x) / apart, (b.y - a.y) / apart};
    mark_nearby(city, a, step, apart);
    mark_nearby(city, b, step, -apart);
    if (city->steps <= MAX_STEPS) {
        mark_ray(city, a, step, 1);
        mark_ray(city, a, step, -1);
    }
}

static void solve(struct kit_run *run)
{
    struct city city = {.map =
                            kit_parse_single_grid(run, ".0-9A-Za-z", "a letter, a digit or '.'")};
    find_antennas(run, &city);
    size_t words = kit_get_word_count(city.map.width * city.map.height);
    for (enum antinode kind = 0; kind < KINDS; kind++)
        city.antinodes[kind] = KIT_NEW_ZEROED(run, uint64_t, words);
    for (const antenna_list *alike = city.antennas; alike < city.antennas + FREQUENCIES; alike++)
        for (size_t i = 0; i < alike->count; i++)
            for (size_t j = 0; j < i; j++)
                mark_pair(&city, alike->items[i], alike->items[j]);

    size_t beside = kit_count_bits(city.antinodes[BESIDE], words);
    size_t with_thirds = kit_count_bits(city.antinodes[BESIDE_OR_AT_A_THIRD], words);
    kit_answer_int(run, 1, (int64_t)beside);
    if (with_thirds != beside)
        kit_add_note(run,
                     "part 1 counts no antinodes between two antennas; with those it would be %zu",
                     with_thirds);
    if (city.steps > MAX_STEPS)
        kit_report_no_answer(run, 2, "the lines are beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else
        kit_answer_int(run, 2, (int64_t)kit_count_bits(city.antinodes[IN_LINE], words));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.0-9A-Za-z]", .height = {35, 70}, .max_width = {35, 70},
     .char_counts = {{".", {1000}}, {"A-Za-z", {20}}}, .alphabet_size = {15}},
    {ADVENTD_POSSIBLY, .lines = "%[.0-9A-Za-z]", .height = {2}, .forbidden_chars = "#*|^-",
     .char_counts = {{".", {8}}, {"A-Za-z", {2}}}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2024, .day = 8, .parts = 2, .title = "Resonant Collinearity")
