/* Space Stoichiometry, by running one reaction at a time and keeping the leftovers. */
#include "support/model.h"

#include <inttypes.h>

enum { ORE, FUEL = 6, CHEMICALS };
constexpr int64_t CARGO = 1'000'000'000'000;

static const char *const names[CHEMICALS] = {"ORE", "A", "B", "C", "D", "E", "FUEL"};

struct factory {
    int64_t batches[CHEMICALS];
    int64_t inputs[CHEMICALS][CHEMICALS];
    int64_t stock[CHEMICALS]; /* that of ore may go below 0 */
};

static void take(struct factory *factory, int chemical, int64_t amount)
{
    while (chemical != ORE && factory->stock[chemical] < amount) {
        for (int input = 0; input < chemical; input++)
            take(factory, input, factory->inputs[chemical][input]);
        factory->stock[chemical] += factory->batches[chemical];
    }
    factory->stock[chemical] -= amount;
}

/* Ore goes in by the billion, so that the cargo is soon used up. */
static void add_reaction(struct sample *sample, struct factory *factory, int product)
{
    struct random *random = &sample->random;
    const char *separator = "";
    for (int input = product - 1; input >= ORE; input--) {
        if (random_next_bool(random, 60) && (input != ORE || *separator))
            continue;
        int64_t amount = random_next_int(random, 1, 5) * (input == ORE ? CARGO / 500 : 1);
        factory->inputs[product][input] = amount;
        buffer_append_format(&sample->text, "%s%" PRId64 " %s", separator, amount, names[input]);
        separator = ", ";
    }
    factory->batches[product] = random_next_int(random, 1, 5);
    buffer_append_format(&sample->text, " => %" PRId64 " %s\n", factory->batches[product],
                         names[product]);
}

static void generate(struct sample *sample)
{
    struct factory factory = {.stock[ORE] = CARGO};
    int products[] = {1, 2, 3, 4, 5, FUEL};
    random_shuffle(&sample->random, products, LENGTH(products), sizeof *products);
    for (size_t i = 0; i < LENGTH(products); i++)
        add_reaction(sample, &factory, products[i]);
    take(&factory, FUEL, 1);
    sample_set_answer(sample, 1, CARGO - factory.stock[ORE]);
    int64_t fuel = 0;
    for (; factory.stock[ORE] >= 0; fuel++)
        take(&factory, FUEL, 1);
    sample_set_answer(sample, 2, fuel);
}

MODEL(.puzzle = {2019, 14}, .rounds = 300, .generate = generate)
