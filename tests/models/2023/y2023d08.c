/* Haunted Wasteland, one step at a time until the ghosts' joint state must have repeated. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { MAX_NODES = 12, MAX_TURNS = 4, MAX_GHOSTS = 3, AAA = 0, ZZZ = 1 };

struct network {
    int nodes;
    int next[MAX_NODES][2];
    char names[MAX_NODES][4];
    int turns[MAX_TURNS];
    int turn_count;
};

static void walk(struct sample *sample, int part, const struct network *network)
{
    int at[MAX_GHOSTS];
    int ghosts = 0;
    int states = network->turn_count;
    for (int node = 0; node < network->nodes; node++) {
        if (part == 1 ? node == AAA : network->names[node][2] == 'A') {
            at[ghosts++] = node;
            states *= network->nodes;
        }
    }
    for (int step = 0; step < states; step++) {
        bool arrived = true;
        for (int i = 0; i < ghosts; i++) {
            at[i] = network->next[at[i]][network->turns[step % network->turn_count]];
            arrived &= part == 1 ? at[i] == ZZZ : network->names[at[i]][2] == 'Z';
        }
        if (arrived) {
            sample_set_answer(sample, part, step + 1);
            return;
        }
    }
}

/* Shuffled targets make long cycles, and a few stray ones give them tails. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct network network = {.nodes = random_next_int(random, 2, MAX_NODES),
                              .names = {"AAA", "ZZZ"}};
    network.turn_count = random_next_int(random, 1, MAX_TURNS);
    for (int i = 0; i < network.turn_count; i++) {
        network.turns[i] = random_next_int(random, 0, 1);
        buffer_append(&sample->text, &"LR"[network.turns[i]], 1);
    }
    buffer_append_string(&sample->text, "\n\n");
    for (int node = 2; node < network.nodes; node++) {
        const char *endings = node <= MAX_GHOSTS ? "AAAB" : "BBZZ";
        memset(network.names[node], 'A' + node, 2);
        network.names[node][2] = endings[random_next_int(random, 0, 3)];
    }
    for (int turn = 0; turn < 2; turn++) {
        int targets[MAX_NODES];
        for (int node = 0; node < MAX_NODES; node++)
            targets[node] =
                random_next_bool(random, 10) ? random_next_int(random, 0, network.nodes - 1) : node;
        random_shuffle(random, targets, (size_t)network.nodes, sizeof *targets);
        for (int node = 0; node < MAX_NODES; node++)
            network.next[node][turn] = targets[node];
    }
    for (int node = 0; node < network.nodes; node++)
        buffer_append_format(&sample->text, "%s = (%s, %s)\n", network.names[node],
                             network.names[network.next[node][0]],
                             network.names[network.next[node][1]]);
    walk(sample, 1, &network);
    walk(sample, 2, &network);
}

/* A ghost's path of `tail` nodes into a ring, whose last node ends in Z. */
static void add_ring(struct buffer *text, int tail, int ring)
{
    int last = tail + ring - 1;
    for (int node = 0; node <= last; node++) {
        int next = node < last ? node + 1 : tail;
        const char *ending = next == last ? "Z" : "";
        buffer_append_format(text, "%dx%d%s%s = (%dx%d%s, %dx0A)\n", ring, node,
                             node == 0 ? "A" : "", node == last ? "Z" : "", ring, next, ending,
                             ring);
    }
}

/* The ghosts meet on step 700 + 301 * 307 - 1. */
static void takes_long_tails_and_rings(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "L\n\n");
    add_ring(&text, 700, 301);
    add_ring(&text, 700, 307);
    struct outcome outcome = solver_run((struct puzzle){2023, 8}, text.data, nullptr);
    assert_string_equal(outcome.parts[1], "93106");
    outcome_free(&outcome);
    buffer_free(&text);
}

/* Two ghosts on one ring, a step apart, where every other node is an end. */
static void limits_pairings(void **)
{
    enum { ENDS = 2100 };
    struct buffer text = {0};
    buffer_append_string(&text, "L\n\n1A = (0B, 0B)\n2A = (0Z, 0Z)\n");
    for (int i = 0; i < ENDS; i++)
        buffer_append_format(&text, "%dB = (%dZ, 1A)\n%dZ = (%dB, 1A)\n", i, i, i, (i + 1) % ENDS);
    struct outcome outcome = solver_run((struct puzzle){2023, 8}, text.data, nullptr);
    assert_unanswered(outcome, 2, "limit of 4194304 pairings");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_long_tails_and_rings),
    cmocka_unit_test(limits_pairings),
};

MODEL(.puzzle = {2023, 8}, .rounds = 2000, .generate = generate, EXTRA_TESTS(more))
