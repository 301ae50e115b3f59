/*
 * 2015 day 22, Wizard Simulator 20XX.
 *
 * A* over the moments at which the player picks a spell. No damage is cheaper than poison's, so the
 * boss's hit points, less the poison that is already paid for, bound the mana still to spend. A win
 * waits in the queue like any other state, since the first one seen need not be the cheapest.
 */
#include "kit/heap.h"
#include "kit/kit.h"
#include "kit/map.h"

enum {
    START_LIFE = 50,
    START_MANA = 500,
    SHIELD_ARMOR = 7,
    POISON_DAMAGE = 3,
    RECHARGE_MANA = 101
};
enum { POISON_COST = 173, POISON_TURNS = 6 };
enum { MAX_STAT = 10000, MAX_STATES = 1'000'000 };

static const struct spell {
    int cost;
    int damage;
    int healing;
    int shield; /* in turns, as are the next two */
    int poison;
    int recharge;
} spells[] = {
    {.cost = 53, .damage = 4},    {.cost = 73, .damage = 2, .healing = 2},
    {.cost = 113, .shield = 6},   {.cost = POISON_COST, .poison = POISON_TURNS},
    {.cost = 229, .recharge = 5},
};

struct fight {
    int boss; /* hit points, as is the next */
    int life;
    int mana;
    int shield;
    int poison;
    int recharge;
};

struct search {
    const struct kit_run *run;
    int boss_damage;
    bool hard;
    struct kit_map estimates; /* by fight, the least with which it was queued */
    kit_heap queue;
};

/*
 * Healing is paid for with the boss's hit points, and each round takes one of the player's. So life
 * and rounds stay within START_LIFE + MAX_STAT, and all fields fit. Every win packs as 0.
 */
static uint64_t pack(struct fight fight)
{
    if (fight.boss <= 0)
        return 0;
    return (uint64_t)fight.mana << 40 | (uint64_t)fight.boss << 25 | (uint64_t)fight.life << 9 |
           (uint64_t)(fight.shield << 6 | fight.poison << 3 | fight.recharge);
}

static struct fight unpack(uint64_t key)
{
    return (struct fight){.mana = (int)(key >> 40),
                          .boss = (int)(key >> 25 & 0x7FFF),
                          .life = (int)(key >> 9 & 0xFFFF),
                          .shield = (int)(key >> 6 & 7),
                          .poison = (int)(key >> 3 & 7),
                          .recharge = (int)(key & 7)};
}

static void apply_effects(struct fight *fight)
{
    fight->boss -= fight->poison > 0 ? POISON_DAMAGE : 0;
    fight->mana += fight->recharge > 0 ? RECHARGE_MANA : 0;
    fight->shield -= fight->shield > 0;
    fight->poison -= fight->poison > 0;
    fight->recharge -= fight->recharge > 0;
}

/* Casts a spell and plays on to the next choice or a win. False if it cannot be cast, or loses. */
static bool play_round(const struct search *search, struct fight *fight, const struct spell *spell)
{
    if (spell->cost > fight->mana || (spell->shield && fight->shield) ||
        (spell->poison && fight->poison) || (spell->recharge && fight->recharge))
        return false;
    fight->mana -= spell->cost;
    fight->boss -= spell->damage;
    fight->life += spell->healing;
    fight->shield += spell->shield;
    fight->poison += spell->poison;
    fight->recharge += spell->recharge;

    int armor = fight->shield > 0 ? SHIELD_ARMOR : 0;
    apply_effects(fight);
    if (fight->boss <= 0)
        return true;
    fight->life -= KIT_MAX(search->boss_damage - armor, 1) + search->hard;
    apply_effects(fight);
    return fight->life > 0;
}

static int64_t least_to_spend(struct fight fight)
{
    int unpaid = KIT_MAX(fight.boss - fight.poison * POISON_DAMAGE, 0);
    return unpaid * POISON_COST / (POISON_TURNS * POISON_DAMAGE);
}

static void reach(struct search *search, struct fight fight, int64_t spent)
{
    int64_t estimate = spent + least_to_spend(fight);
    uint64_t *known = kit_map_put(&search->estimates, pack(fight));
    if (*known == 0 || estimate < (int64_t)*known) {
        *known = (uint64_t)estimate;
        kit_heap_push(search->run, &search->queue, estimate, pack(fight));
    }
}

static void answer(const struct kit_run *run, int part, int hit_points, int damage)
{
    struct search search = {run, damage, .hard = part == 2, .estimates = kit_create_map(run, 1024)};
    reach(&search, (struct fight){hit_points, START_LIFE - search.hard, .mana = START_MANA}, 0);
    while (search.queue.count > 0 && search.estimates.count <= MAX_STATES) {
        struct kit_heap_entry next = kit_heap_pop(&search.queue);
        struct fight fight = unpack(next.value);
        int64_t spent = next.key - least_to_spend(fight);
        if (fight.boss == 0) {
            kit_answer_int(run, part, spent);
            return;
        }
        for (size_t i = 0; i < KIT_LENGTH(spells); i++) {
            struct fight after = fight;
            if (play_round(&search, &after, &spells[i]))
                reach(&search, after, spent + spells[i].cost);
        }
    }
    if (search.queue.count == 0)
        kit_report_no_answer(run, part, "the boss wins whatever is cast");
    else
        kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d states",
                             MAX_STATES);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "Hit Points: ");
    int hit_points = (int)kit_parse_int(&scan, 1, MAX_STAT);
    kit_expect_literal(&scan, "\n");
    kit_expect_literal(&scan, "Damage: ");
    int damage = (int)kit_parse_int(&scan, 0, MAX_STAT);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    answer(run, 1, hit_points, damage);
    answer(run, 2, hit_points, damage);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Hit Points: ", .last_line = "Damage: %*", .height = {2, 2}},
};

KIT_PUZZLE(.year = 2015, .day = 22, .parts = 2, .title = "Wizard Simulator 20XX")
