/*
 * 2015 day 21, RPG Simulator 20XX.
 *
 * The shop allows only 660 outfits, so each is tried. The player strikes first, and so wins if the
 * boss takes no more blows to fell than the player does.
 */
#include "kit/kit.h"

enum { PLAYER_HIT_POINTS = 100, NONE = -1 };

struct gear {
    int cost;
    int damage;
    int armor;
};

/* Armor and rings start with the choice of none. */
static const struct gear weapons[] = {{8, 4, 0}, {10, 5, 0}, {25, 6, 0}, {40, 7, 0}, {74, 8, 0}};
static const struct gear armors[] = {{0, 0, 0},  {13, 0, 1}, {31, 0, 2},
                                     {53, 0, 3}, {75, 0, 4}, {102, 0, 5}};
static const struct gear rings[] = {{0, 0, 0},  {25, 1, 0}, {50, 2, 0}, {100, 3, 0},
                                    {20, 0, 1}, {40, 0, 2}, {80, 0, 3}};

struct fighter {
    int64_t hit_points;
    int64_t damage;
    int64_t armor;
};

struct costs {
    int cheapest_win;
    int dearest_loss;
};

static struct fighter parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct fighter boss;
    kit_expect_literal(&scan, "Hit Points: ");
    boss.hit_points = kit_parse_int(&scan, 1, INT64_MAX);
    kit_expect_literal(&scan, "\n");
    kit_expect_literal(&scan, "Damage: ");
    boss.damage = kit_parse_int(&scan, 0, INT64_MAX);
    kit_expect_literal(&scan, "\n");
    kit_expect_literal(&scan, "Armor: ");
    boss.armor = kit_parse_int(&scan, 0, INT64_MAX);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    return boss;
}

static struct gear both(struct gear a, struct gear b)
{
    return (struct gear){a.cost + b.cost, a.damage + b.damage, a.armor + b.armor};
}

static int64_t blows_survived(struct fighter defender, struct fighter attacker)
{
    return (defender.hit_points - 1) / KIT_MAX(attacker.damage - defender.armor, 1);
}

static void fight(struct costs *costs, struct fighter boss, struct gear gear)
{
    struct fighter player = {PLAYER_HIT_POINTS, gear.damage, gear.armor};
    if (blows_survived(boss, player) > blows_survived(player, boss))
        costs->dearest_loss = KIT_MAX(costs->dearest_loss, gear.cost);
    else if (costs->cheapest_win == NONE || gear.cost < costs->cheapest_win)
        costs->cheapest_win = gear.cost;
}

static void try_rings(struct costs *costs, struct fighter boss, struct gear gear)
{
    fight(costs, boss, gear);
    for (size_t left = 0; left < KIT_LENGTH(rings); left++)
        for (size_t right = 0; right < left; right++)
            fight(costs, boss, both(gear, both(rings[left], rings[right])));
}

static void solve(struct kit_run *run)
{
    struct fighter boss = parse(run);
    struct costs costs = {NONE, NONE};
    for (size_t weapon = 0; weapon < KIT_LENGTH(weapons); weapon++)
        for (size_t armor = 0; armor < KIT_LENGTH(armors); armor++)
            try_rings(&costs, boss, both(weapons[weapon], armors[armor]));

    if (costs.cheapest_win == NONE)
        kit_report_no_answer(run, 1, "the boss wins against every outfit");
    else
        kit_answer_int(run, 1, costs.cheapest_win);
    if (costs.dearest_loss == NONE)
        kit_report_no_answer(run, 2, "the boss loses against every outfit");
    else
        kit_answer_int(run, 2, costs.dearest_loss);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Hit Points: ", .contains = "Armor:"},
};

KIT_PUZZLE(.year = 2015, .day = 21, .parts = 2, .title = "RPG Simulator 20XX")
