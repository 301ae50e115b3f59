/* Monkey Market, one secret at a time. */
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>

enum { DAY = 2000, SEQUENCES = 19 * 19 * 19 * 19, MODULUS = 16'777'216 };

struct sequence {
    int bananas;
    int last_buyer;
};

static uint64_t next_secret(uint64_t secret)
{
    secret = (secret ^ secret * 64) % MODULUS;
    secret = (secret ^ secret / 32) % MODULUS;
    return (secret ^ secret * 2048) % MODULUS;
}

/* Returns the buyer's last secret. */
static uint64_t trade(struct sequence *sequences, int buyer, uint64_t secret)
{
    int changes = 0;
    for (int time = 1; time <= DAY; time++) {
        int before = (int)(secret % 10);
        secret = next_secret(secret);
        int price = (int)(secret % 10);
        changes = (changes * 19 + price - before + 9) % SEQUENCES;
        if (time >= 4 && sequences[changes].last_buyer != buyer)
            sequences[changes] = (struct sequence){sequences[changes].bananas + price, buyer};
    }
    return secret;
}

/* The first round has more buyers than 16 bits can count the bananas of. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct sequence *sequences = check_allocation(calloc(SEQUENCES, sizeof *sequences));
    int repeats = sample->round == 0 ? 100 : 10;
    uint64_t secret = random_next_bits(random) % MODULUS;
    uint64_t sum = 0;
    for (int buyer = sample->round == 0 ? 7400 : random_next_int(random, 1, 30); buyer > 0;
         buyer--) {
        if (!random_next_bool(random, repeats))
            secret = random_next_bits(random) >> (random_next_bool(random, 80) ? 40 : 1);
        buffer_append_format(&sample->text, "%" PRIu64 "\n", secret);
        sum += trade(sequences, buyer, secret);
    }
    int most = 0;
    for (int i = 0; i < SEQUENCES; i++)
        most = MAX(most, sequences[i].bananas);
    free(sequences);
    sample_set_answer(sample, 1, (int64_t)sum);
    sample_set_answer(sample, 2, most);
}

static void gives_only_part_1_of_a_huge_market(void **)
{
    struct buffer text = {0};
    for (int i = 0; i <= 500'000; i++)
        buffer_append_string(&text, "0\n");
    struct outcome outcome = solver_run((struct puzzle){2024, 22}, text.data, nullptr);
    assert_string_equal(outcome.parts[0], "0");
    assert_unanswered(outcome, 2, "limit of 500000 buyers");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(gives_only_part_1_of_a_huge_market),
};

MODEL(.puzzle = {2024, 22}, .rounds = 60, .generate = generate, EXTRA_TESTS(more))
