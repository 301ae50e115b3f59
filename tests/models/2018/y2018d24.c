/* Immune System Simulator 20XX, with targets chosen anew in every round. */
#include "support/model.h"

/* No boost above MOST * MOST changes anything, and this leaves a margin. */
enum { GROUPS = 6, TYPES = 3, MOST = 12, BOOSTS = 200, NONE = -1 };

struct group {
    bool infects;
    int units;
    int health;
    int damage;
    int type;
    int factors[TYPES];
};

/* A group's index is its initiative. */
struct battle {
    struct group groups[GROUPS];
};

static int power(const struct group *group)
{
    return group->units * group->damage;
}

static int harm(const struct group *attacker, const struct group *defender)
{
    bool enemies = attacker->infects != defender->infects && defender->units > 0;
    return enemies ? power(attacker) * defender->factors[attacker->type] : 0;
}

static void choose_targets(const struct group *groups, int *targets)
{
    bool has_chosen[GROUPS] = {0};
    bool taken[GROUPS] = {0};
    for (int turn = 0; turn < GROUPS; turn++) {
        int next = NONE;
        for (int i = 0; i < GROUPS; i++)
            if (!has_chosen[i] && (next == NONE || power(&groups[i]) >= power(&groups[next])))
                next = i;
        has_chosen[next] = true;
        targets[next] = NONE;
        for (int i = 0, most = 0; i < GROUPS; i++) {
            int dealt = taken[i] ? 0 : harm(&groups[next], &groups[i]);
            if (dealt > most || (dealt > 0 && dealt == most &&
                                 power(&groups[i]) >= power(&groups[targets[next]]))) {
                most = dealt;
                targets[next] = i;
            }
        }
        if (targets[next] != NONE)
            taken[targets[next]] = true;
    }
}

/* The immune system's units if it wins, the infection's negated if that does, or else 0. */
static int fight(struct battle battle, int boost)
{
    struct group *groups = battle.groups;
    for (int i = 0; i < GROUPS; i++)
        groups[i].damage += groups[i].infects ? 0 : boost;
    for (int deaths = 1; deaths > 0;) {
        int targets[GROUPS];
        choose_targets(groups, targets);
        deaths = 0;
        for (int i = GROUPS - 1; i >= 0; i--) {
            if (targets[i] == NONE)
                continue;
            struct group *defender = &groups[targets[i]];
            int killed = harm(&groups[i], defender) / defender->health;
            defender->units = killed < defender->units ? defender->units - killed : 0;
            deaths += killed;
        }
    }
    int units[2] = {0};
    for (int i = 0; i < GROUPS; i++)
        units[groups[i].infects] += groups[i].units;
    return units[0] && units[1] ? 0 : units[0] - units[1];
}

static void add_group(struct sample *sample, struct group *group, int initiative)
{
    static const char *const types[TYPES] = {"acid", "frost", "noise"};
    struct random *random = &sample->random;
    group->units = random_next_int(random, 1, MOST);
    group->health = random_next_int(random, 1, MOST);
    group->damage = random_next_int(random, 0, group->infects ? 6 : 3);
    group->type = random_next_int(random, 0, TYPES - 1);
    buffer_append_format(&sample->text, "%d units each with %d hit points", group->units,
                         group->health);
    bool any = false;
    for (int type = 0; type < TYPES; type++) {
        group->factors[type] = (random_next_int(random, 0, 4) + 2) / 3;
        if (group->factors[type] != 1) {
            buffer_append_format(&sample->text, "%s%s to %s", any ? "; " : " (",
                                 group->factors[type] ? "weak" : "immune", types[type]);
            any = true;
        }
    }
    buffer_append_format(&sample->text,
                         "%s with an attack that does %d %s damage at initiative %d\n",
                         any ? ")" : "", group->damage, types[group->type], initiative);
}

static void generate(struct sample *sample)
{
    struct battle battle = {0};
    for (int i = random_next_int(&sample->random, 1, GROUPS - 1); i < GROUPS; i++)
        battle.groups[i].infects = true;
    random_shuffle(&sample->random, battle.groups, GROUPS, sizeof *battle.groups);
    for (int army = 0; army < 2; army++) {
        buffer_append_string(&sample->text, army ? "\nInfection:\n" : "Immune System:\n");
        for (int i = 0; i < GROUPS; i++)
            if (battle.groups[i].infects == army)
                add_group(sample, &battle.groups[i], i);
    }
    int result = fight(battle, 0);
    if (result != 0)
        sample_set_answer(sample, 1, result < 0 ? -result : result);
    for (int boost = 1; boost <= BOOSTS && result <= 0; boost++)
        result = fight(battle, boost);
    if (result > 0)
        sample_set_answer(sample, 2, result);
}

MODEL(.puzzle = {2018, 24}, .rounds = 400, .generate = generate)
