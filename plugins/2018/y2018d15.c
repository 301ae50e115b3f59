/*
 * 2018 day 15, Beverage Bandits.
 *
 * Sets of squares are bits in reading order, so a search floods many squares at a time, and the
 * lowest bit breaks a tie. A move takes two floods: from the unit to the nearest square beside an
 * enemy, and from that square back to the nearest one beside the unit.
 *
 * More attack power can lose an elf that less power saves, so part 2 tries each in turn. Powers
 * that take equally many hits to kill a goblin fight the same battle, and only the least is tried.
 */
#include "kit/grid.h"
#include "kit/kit.h"

enum { HEALTH = 200, POWER = 3, LANES = KIT_LANES(uint64_t) };
enum {
    MAX_SQUARES = 1 << 20,
    MAX_STEPS = 2'000'000'000 /* for each part; a step handles one word */
};
enum race { ELF, GOBLIN, RACES };
enum ending { UNDECIDED, WON, STALLED, ELF_LOST, OUT_OF_STEPS };
constexpr size_t NOWHERE = SIZE_MAX;

struct unit {
    size_t square;
    int health;
    enum race race;
};

/* A row is whole words, and ends in at least one wall. A set has an empty row on either side. */
struct cave {
    const struct kit_run *run;
    struct kit_grid map;
    size_t row_words;
    size_t words; /* in a set, which is whole vectors */
    uint64_t *open;
    uint64_t *held[RACES];
    uint64_t *goal;
    uint64_t *floods[2];

    KIT_ARRAY(struct unit) units;
    uint32_t *unit_at; /* by square, where one is held */
    size_t living[RACES];
    int64_t rounds;
    size_t steps;
};

static uint64_t *new_set(const struct cave *cave)
{
    return KIT_NEW_ZEROED(cave->run, uint64_t, cave->words + 2 * cave->row_words) + cave->row_words;
}

static struct cave parse(struct kit_run *run)
{
    struct cave cave = {run, .map = kit_parse_single_grid(run, "#.EG", "'#', '.', 'E' or 'G'")};
    if (cave.map.height * KIT_MAX(cave.map.width, 64) > MAX_SQUARES)
        kit_reject_input(run, nullptr, "the map is beyond this solver's limit of %d squares",
                         MAX_SQUARES);
    if (!strpbrk(run->text, "EG"))
        kit_reject_input(run, nullptr, "the map has no 'E' or 'G' to mark a unit");
    cave.row_words = kit_get_word_count(cave.map.width + 1);
    cave.words = (cave.row_words * cave.map.height + LANES - 1) / LANES * LANES;
    cave.open = new_set(&cave);
    cave.goal = new_set(&cave);
    for (size_t i = 0; i < 2; i++) {
        cave.held[i] = new_set(&cave);
        cave.floods[i] = new_set(&cave);
    }
    cave.unit_at = KIT_NEW(run, uint32_t, 64 * cave.words);
    return cave;
}

static void enter(struct cave *cave, const struct unit *unit)
{
    kit_clear_bit(cave->open, unit->square);
    kit_set_bit(cave->held[unit->race], unit->square);
    cave->unit_at[unit->square] = (uint32_t)(unit - cave->units.items);
}

static void leave(const struct cave *cave, const struct unit *unit)
{
    kit_set_bit(cave->open, unit->square);
    kit_clear_bit(cave->held[unit->race], unit->square);
}

static void line_up(struct cave *cave)
{
    cave->units.count = cave->living[ELF] = cave->living[GOBLIN] = 0;
    for (enum race race = ELF; race < RACES; race++)
        memset(cave->held[race], 0, cave->words * sizeof(uint64_t));
    for (size_t y = 0; y < cave->map.height; y++) {
        for (size_t x = 0; x < cave->map.width; x++) {
            char mark = kit_get_row(&cave->map, y)[x];
            struct unit unit = {64 * cave->row_words * y + x, HEALTH, mark == 'E' ? ELF : GOBLIN};
            if (mark == '.') {
                kit_set_bit(cave->open, unit.square);
            } else if (mark != '#') {
                KIT_PUSH(cave->run, &cave->units, unit);
                enter(cave, &cave->units.items[cave->units.count - 1]);
                cave->living[unit.race]++;
            }
        }
    }
}

static inline kit_u64v load(const uint64_t *words)
{
    return *(const kit_u64v *)words;
}

/* The squares of a set and those beside them, for the vector at `at`. */
static inline kit_u64v spread(const uint64_t *at, size_t row_words)
{
    kit_u64v here = load(at);
    kit_u64v around = here | here << 1 | here >> 1 | load(at - row_words) | load(at + row_words);
    if (row_words > 1)
        around |= load(at - 1) >> 63 | load(at + 1) << 63;
    return around;
}

static uint64_t *only(const struct cave *cave, uint64_t *set, size_t square)
{
    for (size_t i = 0; i < cave->words; i += LANES)
        *(kit_u64v *)(set + i) = (kit_u64v){0};
    kit_set_bit(set, square);
    return set;
}

/* Of the open squares beside a set, the first of those that are nearest to `start`, or NOWHERE. */
static size_t nearest(struct cave *cave, size_t start, const uint64_t *set)
{
    const struct cave c = *cave; /* a copy that no store can alias */
    for (size_t i = 0; i < c.words; i += LANES)
        *(kit_u64v *)(c.goal + i) = spread(set + i, c.row_words) & load(c.open + i);
    uint64_t *flood = only(cave, c.floods[0], start);
    uint64_t *next = c.floods[1];
    for (bool arrived = kit_test_bit(c.goal, start); !arrived;) {
        kit_u64v grown = {0};
        kit_u64v met = {0};
        for (size_t i = 0; i < c.words; i += LANES) {
            kit_u64v wet = spread(flood + i, c.row_words) & load(c.open + i);
            grown |= wet & ~load(flood + i);
            met |= wet & load(c.goal + i);
            *(kit_u64v *)(next + i) = wet;
        }
        cave->steps += c.words;
        if (!kit_has_any_bit(grown) || cave->steps > MAX_STEPS)
            return NOWHERE;
        arrived = kit_has_any_bit(met);
        uint64_t *spare = flood;
        flood = next;
        next = spare;
    }
    size_t word = 0;
    while (!(flood[word] & c.goal[word]))
        word++;
    return 64 * word + kit_find_lowest_bit(flood[word] & c.goal[word]);
}

static bool advance(struct cave *cave, struct unit *unit)
{
    size_t chosen = nearest(cave, unit->square, cave->held[!unit->race]);
    if (chosen == NOWHERE)
        return false;
    size_t step = nearest(cave, chosen, only(cave, cave->floods[1], unit->square));
    if (step == NOWHERE)
        return false;
    leave(cave, unit);
    unit->square = step;
    enter(cave, unit);
    return true;
}

/* The first of the weakest enemies beside a unit, or nullptr. */
static inline struct unit *victim_of(const struct cave *cave, const struct unit *unit)
{
    size_t row = 64 * cave->row_words;
    const size_t beside[] = {-row, SIZE_MAX, 1, row};
    const uint64_t *enemies = cave->held[!unit->race] - cave->row_words;
    struct unit *victim = nullptr;
#pragma GCC unroll 4
    for (size_t i = 0; i < KIT_LENGTH(beside); i++) {
        size_t square = unit->square + beside[i];
        if (kit_test_bit(enemies, row + square)) {
            struct unit *enemy = &cave->units.items[cave->unit_at[square]];
            victim = !victim || enemy->health < victim->health ? enemy : victim;
        }
    }
    return victim;
}

/* Returns whether the unit did anything. */
static bool take_turn(struct cave *cave, struct unit *unit, int power)
{
    struct unit *victim = victim_of(cave, unit);
    if (!victim) {
        if (!advance(cave, unit))
            return false;
        victim = victim_of(cave, unit);
    }
    if (victim) {
        victim->health = KIT_MAX(victim->health - power, 0);
        if (victim->health == 0) {
            leave(cave, victim);
            cave->living[victim->race]--;
        }
    }
    return true;
}

/* Drops the dead, and puts the others in reading order, from which they have not strayed far. */
static void regroup(struct cave *cave)
{
    struct unit *units = cave->units.items;
    size_t kept = 0;
    for (size_t i = 0; i < cave->units.count; i++) {
        struct unit unit = units[i];
        if (unit.health == 0)
            continue;
        size_t to = kept++;
        for (; to > 0 && units[to - 1].square > unit.square; to--)
            units[to] = units[to - 1];
        units[to] = unit;
    }
    cave->units.count = kept;
    for (uint32_t i = 0; i < kept; i++)
        cave->unit_at[units[i].square] = i;
}

static enum ending play_round(struct cave *cave, int elf_power)
{
    size_t elves = cave->living[ELF];
    bool acted = false;
    regroup(cave);
    cave->steps += 8 * cave->units.count;
    for (struct unit *unit = cave->units.items; unit < cave->units.items + cave->units.count;
         unit++) {
        if (unit->health == 0)
            continue;
        if (cave->living[!unit->race] == 0)
            return WON;
        acted |= take_turn(cave, unit, unit->race == ELF ? elf_power : POWER);
        if (cave->steps > MAX_STEPS)
            return OUT_OF_STEPS;
        if (elf_power > POWER && cave->living[ELF] < elves)
            return ELF_LOST;
    }
    cave->rounds++;
    return acted ? UNDECIDED : STALLED;
}

/* Returns WON or OUT_OF_STEPS if it has dealt with the part. Boosted elves must all survive. */
static enum ending fight(struct cave *cave, int part, int elf_power)
{
    enum ending ending = UNDECIDED;
    line_up(cave);
    for (cave->rounds = 0; ending == UNDECIDED;)
        ending = play_round(cave, elf_power);
    int64_t health = 0;
    for (size_t i = 0; i < cave->units.count; i++)
        health += cave->units.items[i].health;
    if (ending == WON)
        kit_answer_int(cave->run, part, cave->rounds * health);
    else if (ending == OUT_OF_STEPS)
        kit_report_no_answer(cave->run, part,
                             "the combat is beyond this solver's limit of %d steps", MAX_STEPS);
    return ending;
}

static void part2(struct cave *cave)
{
    cave->steps = 0;
    for (int power = POWER + 1; power <= HEALTH && strchr(cave->run->text, 'E'); power++) {
        if ((HEALTH - 1) / power == (HEALTH - 1) / (power - 1))
            continue;
        enum ending ending = fight(cave, 2, power);
        if (ending == WON || ending == OUT_OF_STEPS)
            return;
    }
    kit_report_no_answer(cave->run, 2, "no attack power lets the elves win without a loss");
}

static void solve(struct kit_run *run)
{
    struct cave cave = parse(run);
    if (fight(&cave, 1, POWER) == STALLED)
        kit_report_no_answer(run, 1, "the combat never ends, since walls part the last enemies");
    part2(&cave);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "#%[#.EG]", .layout = KIT_RECTANGLE, .forbidden_chars = "S",
     .char_counts = {{"E", {1}}, {"G", {1}}}},
};

KIT_PUZZLE(.year = 2018, .day = 15, .parts = 2, .title = "Beverage Bandits")
