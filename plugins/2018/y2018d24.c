/*
 * 2018 day 24, Immune System Simulator 20XX.
 *
 * Targets depend only on which groups are alive and on their order by effective power within each
 * army. That seldom changes, so they are chosen again only when it has.
 *
 * A larger boost can lose a battle that a smaller one wins, so part 2 tries each in turn. A round
 * in which no unit dies is a stalemate, and no win.
 */
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/sort.h"

enum { MAX_NUMBER = 1'000'000'000, MAX_GROUPS = 2000, MAX_STEPS = 400'000'000 /* for each part */ };
enum army { IMMUNE_SYSTEM, INFECTION, ARMIES };
enum ending { IMMUNE_SYSTEM_WINS, INFECTION_WINS, STALEMATE, OUT_OF_STEPS };
enum factor { IMMUNE, NORMAL, WEAK }; /* by which damage is multiplied */

struct group {
    int64_t units;
    int64_t health;
    int64_t damage;
    int64_t initiative;
    enum army army;
    uint32_t attack;       /* the number of its type's name */
    struct kit_map traits; /* from such a number to a factor, unless that is NORMAL */
    struct group *target;
    int64_t factor; /* of its damage to the target */
    bool is_chosen;
};

struct attack {
    const int64_t *attackers;
    int64_t *defenders;
    int64_t damage; /* by one unit */
    int64_t health;
};

struct battle {
    KIT_ARRAY(struct group) start; /* by rising initiative */
    struct group *groups;
    uint8_t *factors;             /* by attacker and defender */
    struct group **ranks[ARMIES]; /* the living, in the order in which they choose */
    size_t living[ARMIES];
    struct attack *attacks;
    size_t attack_count;
    size_t steps;
};

/* The puzzle prints its example with long lines wrapped, and the rest indented by a space. */
static bool accept_words(struct kit_scanner *scan, const char *words)
{
    const char *at = scan->cursor;
    for (; *words; words++) {
        at += *words == ' ' && *at == '\n';
        if (*at++ != *words)
            return false;
    }
    scan->cursor = at;
    return true;
}

static void expect_words(struct kit_scanner *scan, const char *words)
{
    if (!accept_words(scan, words))
        kit_reject_missing_literal(scan->run, scan->cursor, words);
}

static void parse_traits(struct kit_scanner *scan, struct kit_name_table *types,
                         struct kit_map *traits)
{
    do {
        enum factor factor = accept_words(scan, "weak to ") ? WEAK : IMMUNE;
        if (factor == IMMUNE && !accept_words(scan, "immune to "))
            kit_reject_unexpected(scan->run, scan->cursor, "'weak to' or 'immune to'");
        do {
            struct kit_span name = kit_parse_word(scan);
            uint32_t type = kit_intern_name(types, name);
            const uint64_t *known = kit_map_find(traits, type);
            if (known && *known != factor)
                kit_reject_input(scan->run, name.start,
                                 "the group is both weak and immune to this");
            *kit_map_put(traits, type) = factor;
        } while (accept_words(scan, ", "));
    } while (accept_words(scan, "; "));
    kit_expect_literal(scan, ")");
}

static struct group parse_group(struct kit_scanner *scan, struct kit_name_table *types,
                                enum army army)
{
    struct group group = {.army = army, .traits = kit_create_map(scan->run, 4)};
    group.units = kit_parse_int(scan, 1, MAX_NUMBER);
    expect_words(scan, " units each with ");
    group.health = kit_parse_int(scan, 1, MAX_NUMBER);
    expect_words(scan, " hit points");
    if (accept_words(scan, " ("))
        parse_traits(scan, types, &group.traits);
    expect_words(scan, " with an attack that does ");
    group.damage = kit_parse_int(scan, 0, MAX_NUMBER);
    expect_words(scan, " ");
    group.attack = kit_intern_name(types, kit_parse_word(scan));
    expect_words(scan, " damage at initiative ");
    group.initiative = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, "\n");
    return group;
}

static struct battle parse(struct kit_run *run)
{
    struct battle battle = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    struct kit_name_table types = kit_create_name_table(run, 8);
    struct kit_map initiatives = kit_create_map(run, 32);
    for (enum army army = 0; army < ARMIES; army++) {
        expect_words(&scan, army == INFECTION ? "Infection:\n" : "Immune System:\n");
        do {
            const char *line = scan.cursor;
            struct group group = parse_group(&scan, &types, army);
            if ((*kit_map_put(&initiatives, (uint64_t)group.initiative))++ > 0)
                kit_reject_input(run, line,
                                 "an earlier group has this initiative, so neither goes first");
            if (battle.start.count == MAX_GROUPS)
                kit_reject_input(run, line, "this is beyond this solver's limit of %d groups",
                                 MAX_GROUPS);
            KIT_PUSH(run, &battle.start, group);
        } while (kit_is_digit(*scan.cursor));
        while (*scan.cursor == '\n')
            scan.cursor++;
    }
    kit_expect_end(&scan);
    return battle;
}

static void prepare(const struct kit_run *run, struct battle *battle)
{
    struct group *start = battle->start.items;
    size_t count = battle->start.count;
    KIT_SORT_BY(run, start, count, initiative);
    battle->groups = KIT_NEW(run, struct group, count);
    battle->attacks = KIT_NEW(run, struct attack, count);
    for (enum army army = 0; army < ARMIES; army++)
        battle->ranks[army] = KIT_NEW(run, struct group *, count);
    battle->factors = KIT_NEW(run, uint8_t, count *count);
    for (size_t attacker = 0; attacker < count; attacker++) {
        for (size_t defender = 0; defender < count; defender++) {
            const uint64_t *trait = kit_map_find(&start[defender].traits, start[attacker].attack);
            battle->factors[attacker * count + defender] = trait ? (uint8_t)*trait : NORMAL;
        }
    }
}

static inline bool outranks(const struct group *a, const struct group *b)
{
    return a->units * a->damage + (a > b) > b->units * b->damage;
}

/* Drops an army's dead and sorts the rest. Returns whether that changed anything. */
static bool rank(struct battle *battle, enum army army)
{
    struct group **ranks = battle->ranks[army];
    size_t count = battle->living[army];
    size_t kept = 0;
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        struct group *group = ranks[i];
        if (group->units == 0) {
            changed = true;
            continue;
        }
        size_t to = kept++;
        for (; to > 0 && outranks(group, ranks[to - 1]); to--, changed = true)
            ranks[to] = ranks[to - 1];
        ranks[to] = group;
    }
    battle->living[army] = kept;
    return changed;
}

/* Damage is highest where the factor is, and ties go by the defenders' ranks. */
static void choose_target(const struct battle *battle, struct group *attacker)
{
    const uint8_t *factors =
        battle->factors + (size_t)(attacker - battle->groups) * battle->start.count;
    struct group *const *enemies = battle->ranks[!attacker->army];
    size_t count = attacker->damage > 0 ? battle->living[!attacker->army] : 0;
    attacker->factor = IMMUNE;
    for (size_t i = 0; i < count && attacker->factor < WEAK; i++) {
        int64_t factor = factors[enemies[i] - battle->groups];
        if (!enemies[i]->is_chosen && factor > attacker->factor) {
            attacker->target = enemies[i];
            attacker->factor = factor;
        }
    }
    if (attacker->factor != IMMUNE)
        attacker->target->is_chosen = true;
}

static void plan_attacks(struct battle *battle)
{
    for (enum army army = 0; army < ARMIES; army++)
        for (size_t i = 0; i < battle->living[army]; i++)
            choose_target(battle, battle->ranks[army][i]);
    battle->attack_count = 0;
    for (size_t i = battle->start.count; i-- > 0;) {
        struct group *group = &battle->groups[i];
        group->is_chosen = false;
        if (group->units > 0 && group->factor != IMMUNE)
            battle->attacks[battle->attack_count++] =
                (struct attack){&group->units, &group->target->units, group->damage * group->factor,
                                group->target->health};
    }
    battle->steps += battle->start.count + battle->living[0] * battle->living[1] / 4;
}

/* Returns whether any unit died. */
static bool attack(struct battle *battle)
{
    int64_t deaths = 0;
    const struct attack *end = battle->attacks + battle->attack_count;
    for (const struct attack *blow = battle->attacks; blow < end; blow++) {
        int64_t killed = KIT_MIN(*blow->attackers * blow->damage / blow->health, *blow->defenders);
        *blow->defenders -= killed;
        deaths += killed;
    }
    battle->steps += battle->living[0] + battle->living[1];
    return deaths > 0;
}

static enum ending fight(struct battle *battle, int64_t boost)
{
    battle->living[IMMUNE_SYSTEM] = battle->living[INFECTION] = 0;
    for (size_t i = 0; i < battle->start.count; i++) {
        struct group *group = &battle->groups[i];
        *group = battle->start.items[i];
        group->damage += group->army == IMMUNE_SYSTEM ? boost : 0;
        battle->ranks[group->army][battle->living[group->army]++] = group;
    }
    for (bool changed = true; battle->steps <= MAX_STEPS; changed = false) {
        for (enum army army = 0; army < ARMIES; army++) {
            changed |= rank(battle, army);
            if (battle->living[army] == 0)
                return army == INFECTION ? IMMUNE_SYSTEM_WINS : INFECTION_WINS;
        }
        if (changed)
            plan_attacks(battle);
        if (!attack(battle))
            return STALEMATE;
    }
    return OUT_OF_STEPS;
}

static void answer(const struct kit_run *run, const struct battle *battle, int part,
                   enum ending ending)
{
    int64_t units = 0;
    for (size_t i = 0; i < battle->start.count; i++)
        units += battle->groups[i].units;
    if (ending == OUT_OF_STEPS)
        kit_report_no_answer(run, part, "the combat is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else if (part == 2 && ending != IMMUNE_SYSTEM_WINS)
        kit_report_no_answer(run, part, "no boost lets the immune system win");
    else if (ending == STALEMATE)
        kit_report_no_answer(run, part,
                             "the combat ends in a stalemate, in which no unit can be killed");
    else
        kit_answer_int(run, part, units);
}

/*
 * No boost above this changes the battle: one unit wipes out any group that it can harm, and a
 * group of more units outranks one of fewer. It is 0 if some group can never be harmed.
 */
static int64_t last_boost(const struct battle *battle)
{
    const struct group *start = battle->start.items;
    size_t count = battle->start.count;
    int64_t last = 0;
    for (size_t i = 0; i < count; i++) {
        bool safe = start[i].army == INFECTION;
        for (size_t attacker = 0; attacker < count; attacker++)
            safe &= start[attacker].army == INFECTION ||
                    battle->factors[attacker * count + i] == IMMUNE;
        if (safe)
            return 0;
        int64_t each = start[i].army == INFECTION ? start[i].health : start[i].damage;
        last = KIT_MAX(last, start[i].units * each + 1);
    }
    return last;
}

static void solve(struct kit_run *run)
{
    struct battle battle = parse(run);
    prepare(run, &battle);
    enum ending ending = fight(&battle, 0);
    answer(run, &battle, 1, ending);
    battle.steps = 0;
    int64_t last = last_boost(&battle);
    for (int64_t boost = 1; boost <= last && (ending == INFECTION_WINS || ending == STALEMATE);
         boost++)
        ending = fight(&battle, boost);
    answer(run, &battle, 2, ending);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Immune System:\n"},
};

KIT_PUZZLE(.year = 2018, .day = 24, .parts = 2, .title = "Immune System Simulator 20XX")
