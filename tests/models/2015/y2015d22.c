/* Wizard Simulator 20XX, with every order of spells played out, a turn at a time. */
#include "support/model.h"

enum { MISSILE, DRAIN, SHIELD, POISON, RECHARGE, SPELLS, NEVER = 1'000'000 };

struct game {
    int boss;
    int damage;
    bool hard;
    int life;
    int mana;
    int spent;
    int timers[SPELLS];
};

/* Starts a turn, and says whether it is the boss's end. */
static bool effects_win(struct game *game, int *best)
{
    game->boss -= game->timers[POISON] > 0 ? 3 : 0;
    game->mana += game->timers[RECHARGE] > 0 ? 101 : 0;
    for (int spell = 0; spell < SPELLS; spell++)
        game->timers[spell] -= game->timers[spell] > 0;
    if (game->boss <= 0 && game->spent < *best)
        *best = game->spent;
    return game->boss <= 0;
}

static void play(struct game game, int *best)
{
    static const int costs[SPELLS] = {53, 73, 113, 173, 229};
    static const int hits[SPELLS] = {4, 2};
    static const int turns[SPELLS] = {0, 0, 6, 6, 5};
    game.life -= game.hard;
    if (game.life <= 0 || game.spent >= *best || effects_win(&game, best))
        return;
    for (int spell = 0; spell < SPELLS; spell++) {
        if (costs[spell] > game.mana || game.timers[spell] > 0)
            continue;
        struct game next = game;
        next.mana -= costs[spell];
        next.spent += costs[spell];
        next.boss -= hits[spell];
        next.life += spell == DRAIN ? 2 : 0;
        next.timers[spell] = turns[spell];
        int blow = game.damage - (next.timers[SHIELD] > 0 ? 7 : 0);
        if (effects_win(&next, best))
            continue;
        next.life -= blow > 1 ? blow : 1;
        play(next, best);
    }
}

/* Only a weak boss may strike lightly, or the fights would be too many. */
static void generate(struct sample *sample)
{
    int boss = random_next_int(&sample->random, 1, 70);
    int damage = random_next_int(&sample->random, boss < 35 ? 0 : 10, 15);
    buffer_append_format(&sample->text, "Hit Points: %d\nDamage: %d\n", boss, damage);
    for (int part = 1; part <= 2; part++) {
        int best = NEVER;
        play((struct game){boss, damage, part == 2, .life = 50, .mana = 500}, &best);
        if (best != NEVER)
            sample_set_answer(sample, part, best);
    }
}

MODEL(.puzzle = {2015, 22}, .rounds = 100, .generate = generate)
