/* LAN Party, by listing every fully linked set. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { MOST = 300 };

struct network {
    int count;
    bool linked[MOST][MOST];
    int set[MOST];
    int triangles;
    int largest;
    int ties;
    int party[MOST];
};

/* Names are in the order of the numbers, and the middle third start with t. */
static char initial(const struct network *network, int computer)
{
    return "stu"[3 * computer / network->count];
}

static void add_name(struct buffer *text, const struct network *network, int computer)
{
    buffer_append_format(text, "%c%03d", initial(network, computer), computer);
}

static void list_sets(struct network *network, int size, bool has_t)
{
    network->triangles += size == 3 && has_t;
    network->ties += size == network->largest;
    if (size > network->largest) {
        network->largest = size;
        network->ties = 0;
        memcpy(network->party, network->set, sizeof network->party);
    }
    for (int next = size > 0 ? network->set[size - 1] + 1 : 0; next < network->count; next++) {
        int links = 0;
        while (links < size && network->linked[network->set[links]][next])
            links++;
        network->set[size] = next;
        if (links == size)
            list_sets(network, size + 1, has_t || initial(network, next) == 't');
    }
}

/* Some networks are so large that a set of neighbours takes two words. Links may repeat. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    bool large = sample->round % 200 == 0;
    struct network network = {.count = large ? MOST : random_next_int(random, 2, 14)};
    int links = large ? 16500 : random_next_int(random, 1, network.count * network.count);
    for (; links > 0; links--) {
        int a = random_next_int(random, 0, network.count - 1);
        int b = (a + random_next_int(random, 1, network.count - 1)) % network.count;
        network.linked[a][b] = network.linked[b][a] = true;
        add_name(&sample->text, &network, a);
        buffer_append_string(&sample->text, "-");
        add_name(&sample->text, &network, b);
        buffer_append_string(&sample->text, "\n");
    }
    list_sets(&network, 0, false);
    sample_set_answer(sample, 1, network.triangles);
    struct buffer password = {0};
    for (int i = 0; i < network.largest && network.ties == 0; i++) {
        buffer_append_separator(&password, ",");
        add_name(&password, &network, network.party[i]);
    }
    sample->parts[1] = buffer_detach(&password);
}

/* Links each computer to all others but its partner, which makes 2^50 largest sets. */
static void sees_a_tie_among_countless_sets(void **)
{
    struct buffer text = {0};
    for (int a = 0; a < 100; a++)
        for (int b = (a | 1) + 1; b < 100; b++)
            buffer_append_format(&text, "t%d-t%d\n", a, b);
    assert_answers(solver_run((struct puzzle){2024, 23}, text.data, nullptr), "156800", nullptr);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(sees_a_tie_among_countless_sets),
};

MODEL(.puzzle = {2024, 23}, .rounds = 200, .generate = generate, EXTRA_TESTS(more))
