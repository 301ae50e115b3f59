/* A Regular Map, walking every route by itself while the regex is made. */
#include "support/model.h"

enum { MAX_MOVES = 14, MAX_FORKS = 7, MAX_ROUTES = 1 << MAX_FORKS };
enum { SIDE = 2 * MAX_MOVES + 1, ROOMS = SIDE * SIDE, START = ROOMS / 2 };

static const int offsets[4] = {1, SIDE, -1, -SIDE};

struct routes {
    int ends[MAX_ROUTES];
    int count;
};

struct base {
    struct sample *sample;
    bool doors[ROOMS][4];
    int moves;
    int forks;
};

static void add_move(struct base *base, struct routes *routes)
{
    int direction = random_next_int(&base->sample->random, 0, 3);
    buffer_append_format(&base->sample->text, "%c", "ESWN"[direction]);
    for (int i = 0; i < routes->count; i++) {
        base->doors[routes->ends[i]][direction] = true;
        routes->ends[i] += offsets[direction];
        base->doors[routes->ends[i]][direction ^ 2] = true;
    }
    base->moves++;
}

static struct routes add_branch(struct base *base, struct routes routes, int depth)
{
    struct random *random = &base->sample->random;
    while (base->moves < MAX_MOVES && random_next_bool(random, depth == 0 ? 95 : 60)) {
        if (depth == 3 || random_next_bool(random, 65)) {
            add_move(base, &routes);
            continue;
        }
        buffer_append_string(&base->sample->text, "(");
        struct routes all = add_branch(base, routes, depth + 1);
        while (base->forks < MAX_FORKS && random_next_bool(random, 60)) {
            base->forks++;
            buffer_append_string(&base->sample->text, "|");
            struct routes more = add_branch(base, routes, depth + 1);
            for (int i = 0; i < more.count; i++)
                all.ends[all.count++] = more.ends[i];
        }
        buffer_append_string(&base->sample->text, ")");
        routes = all;
    }
    return routes;
}

static void generate(struct sample *sample)
{
    struct base base = {.sample = sample};
    buffer_append_string(&sample->text, "^");
    add_branch(&base, (struct routes){{START}, 1}, 0);
    buffer_append_string(&sample->text, "$\n");

    int visited[ROOMS] = {[START] = 1}; /* the distance plus one */
    int farthest = 0;
    for (int distance = 0; distance == farthest; distance++)
        for (int room = 0; room < ROOMS; room++)
            for (int way = 0; visited[room] == distance + 1 && way < 4; way++)
                if (base.doors[room][way] && !visited[room + offsets[way]]) {
                    farthest = distance + 1;
                    visited[room + offsets[way]] = farthest + 1;
                }
    sample_set_answer(sample, 1, farthest);
    sample_set_answer(sample, 2, 0);
}

MODEL(.puzzle = {2018, 20}, .rounds = 400, .generate = generate)
