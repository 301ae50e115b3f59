/*
 * Monkey in the Middle, with every turn of every round played. With relief, a worry level is kept
 * whole, in 1,024 bits. Without, it is kept as its remainder by each monkey's divisor.
 */
#include "support/model.h"
#include "support/solver.h"

enum { USUAL_MONKEYS = 8, MOST_MONKEYS = 40, MOST_EACH = 80, OLD = -1, WORDS = 32 };

struct whole {
    uint32_t words[WORDS]; /* the least significant first */
};

struct monkey {
    char sign;
    int operand;
    int divisor;
    int if_true;
    int if_false;
};

struct item {
    int holder;
    struct whole worry;
    int remainders[MOST_MONKEYS];
};

struct game {
    struct monkey monkeys[MOST_MONKEYS];
    int monkey_count;
    struct item items[USUAL_MONKEYS * MOST_EACH];
    int item_count;
    bool overflowed;
};

/* a * b + c */
static struct whole multiply_add(struct game *game, struct whole a, struct whole b, struct whole c)
{
    for (int i = 0; i < WORDS; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < WORDS && b.words[i] != 0; j++, carry >>= 32) {
            carry += (uint64_t)b.words[i] * a.words[j];
            if (i + j < WORDS) {
                carry += c.words[i + j];
                c.words[i + j] = (uint32_t)carry;
            } else {
                game->overflowed |= carry != 0;
            }
        }
        game->overflowed |= carry != 0;
    }
    return c;
}

/* Returns the remainder. */
static uint64_t divide(struct whole *number, uint32_t divisor)
{
    uint64_t rest = 0;
    for (int i = WORDS; i-- > 0; rest %= divisor) {
        rest = rest << 32 | number->words[i];
        number->words[i] = (uint32_t)(rest / divisor);
    }
    return rest;
}

/* These two return the outcome of the monkey's test. */
static bool inspect_with_relief(struct game *game, const struct monkey *monkey, struct item *item)
{
    struct whole worry = item->worry;
    struct whole operand =
        monkey->operand == OLD ? worry : (struct whole){{(uint32_t)monkey->operand}};
    if (monkey->sign == '*')
        worry = multiply_add(game, worry, operand, (struct whole){{0}});
    else
        worry = multiply_add(game, worry, (struct whole){{1}}, operand);
    divide(&worry, 3);
    item->worry = worry;
    return divide(&worry, (uint32_t)monkey->divisor) == 0;
}

static bool inspect(const struct game *game, const struct monkey *monkey, struct item *item)
{
    for (int i = 0; i < game->monkey_count; i++) {
        int old = item->remainders[i];
        int operand = monkey->operand == OLD ? old : monkey->operand;
        item->remainders[i] =
            (monkey->sign == '*' ? old * operand : old + operand) % game->monkeys[i].divisor;
    }
    return item->remainders[item->holder] == 0;
}

/* False if a worry level has outgrown its bits, which in an official sample are 32. */
static bool play(struct sample *sample, int part, struct game game, int rounds)
{
    int64_t inspections[MOST_MONKEYS] = {0};
    for (int turn = 0; turn < rounds * game.monkey_count; turn++) {
        int number = turn % game.monkey_count;
        const struct monkey *monkey = &game.monkeys[number];
        for (struct item *item = game.items; item < game.items + game.item_count; item++) {
            if (item->holder != number)
                continue;
            bool divisible =
                part == 1 ? inspect_with_relief(&game, monkey, item) : inspect(&game, monkey, item);
            item->holder = divisible ? monkey->if_true : monkey->if_false;
            inspections[number]++;
            game.overflowed |= sample->size == SAMPLE_OFFICIAL && item->worry.words[1] != 0;
        }
    }
    int64_t business = 0;
    for (int a = 0; a < game.monkey_count; a++)
        for (int b = 0; b < a; b++)
            business = MAX(business, inspections[a] * inspections[b]);
    sample_set_answer(sample, part, business);
    return !game.overflowed;
}

static void add_items(struct sample *sample, struct game *game, int holder, int count)
{
    for (int i = 0; i < count; i++) {
        int worry = random_next_int(&sample->random, 0, 99);
        buffer_append_format(&sample->text, "%s %d", i ? "," : "", worry);
        struct item *item = &game->items[game->item_count++];
        *item = (struct item){.holder = holder, .worry = {{(uint32_t)worry}}};
        for (int j = 0; j < MOST_MONKEYS; j++)
            item->remainders[j] = worry;
    }
}

static int other_monkey(struct random *random, int number, int count)
{
    return (number + random_next_int(random, 1, count - 1)) % count;
}

/* Large divisors give items that do not repeat within the game, and so a large graph. */
static struct monkey random_monkey(struct sample *sample, int number, int count)
{
    struct random *random = &sample->random;
    struct monkey monkey = {.sign = random_next_bool(random, 40) ? '*' : '+'};
    monkey.operand = random_next_bool(random, 15) ? OLD : random_next_int(random, 0, 19);
    monkey.divisor = random_next_int(random, 1, sample->round % 4 ? 12 : 2000);
    if (sample->size != SAMPLE_SMALL) {
        static const int primes[USUAL_MONKEYS] = {2, 3, 5, 7, 11, 13, 17, 19};
        monkey.divisor = primes[number];
        monkey.sign = number < 3 ? '*' : '+';
        monkey.operand = number == 0 ? OLD : random_next_int(random, 1, number < 3 ? 19 : 8);
    }
    monkey.if_true = other_monkey(random, number, count);
    monkey.if_false = other_monkey(random, number, count);
    return monkey;
}

static void describe(struct buffer *text, struct monkey monkey)
{
    buffer_append_format(text, "\n  Operation: new = old %c ", monkey.sign);
    if (monkey.operand == OLD)
        buffer_append_string(text, "old");
    else
        buffer_append_format(text, "%d", monkey.operand);
    buffer_append_format(text,
                         "\n  Test: divisible by %d\n    If true: throw to monkey %d\n"
                         "    If false: throw to monkey %d\n\n",
                         monkey.divisor, monkey.if_true, monkey.if_false);
}

static void generate(struct sample *sample)
{
    const int sizes[] = {3, 8, MOST_EACH};
    struct game game;
    do {
        buffer_free(&sample->text);
        int count =
            sample->size == SAMPLE_SMALL ? random_next_int(&sample->random, 2, 5) : USUAL_MONKEYS;
        game = (struct game){.monkey_count = count};
        for (int number = 0; number < count; number++) {
            game.monkeys[number] = random_monkey(sample, number, count);
            buffer_append_format(&sample->text, "Monkey %d:\n  Starting items:", number);
            add_items(sample, &game, number,
                      random_next_int(&sample->random, 0, sizes[sample->size]));
            describe(&sample->text, game.monkeys[number]);
        }
    } while (!play(sample, 1, game, 20));
    play(sample, 2, game, 10000);
}

/* Each monkey throws to the next, so each inspects every item once a round. */
static struct outcome solve_ring(int monkeys, int items)
{
    struct buffer text = {0};
    for (int number = 0; number < monkeys; number++) {
        buffer_append_format(&text, "Monkey %d:\n  Starting items:", number);
        for (int i = 0; number == 0 && i < items; i++)
            buffer_append_format(&text, "%s %d", i ? "," : "", 50 + i);
        int next = (number + 1) % monkeys;
        describe(&text, (struct monkey){'*', OLD, 7, next, next});
    }
    struct outcome outcome = solver_run((struct puzzle){2022, 11}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

static void takes_many_monkeys_and_items(void **)
{
    assert_answers(solve_ring(70, 1), "400", "100000000");
    assert_answers(solve_ring(2, 520), "108160000", "27040000000000");
}

/* Each of two monkeys inspects each of 310,000 items once a round. */
static void business_passes_64_bits(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "Monkey 0:\n  Starting items: 0");
    for (int i = 1; i < 310'000; i++)
        buffer_append_string(&text, ", 0");
    describe(&text, (struct monkey){'*', 0, 1, 1, 1});
    buffer_append_string(&text, "Monkey 1:\n  Starting items:");
    describe(&text, (struct monkey){'*', 0, 1, 0, 0});
    assert_answers(solver_run((struct puzzle){2022, 11}, text.data, nullptr), "38440000000000",
                   "9610000000000000000");
    buffer_free(&text);
}

/* The product of the first forty primes has 227 bits. */
static void takes_forty_different_primes(void **)
{
    struct sample sample = {.random = {1}};
    struct game game = {.monkey_count = MOST_MONKEYS};
    for (int number = 0, prime = 2; number < MOST_MONKEYS; prime++) {
        int factor = 2;
        while (prime % factor != 0)
            factor++;
        if (factor < prime)
            continue;
        struct monkey *monkey = &game.monkeys[number];
        *monkey = random_monkey(&sample, number, MOST_MONKEYS);
        monkey->divisor = prime;
        monkey->operand = number == 3 ? OLD : random_next_int(&sample.random, 1, 19);
        buffer_append_format(&sample.text, "Monkey %d:\n  Starting items:", number);
        add_items(&sample, &game, number++, prime % 10 == 3);
        describe(&sample.text, *monkey);
    }
    assert_true(play(&sample, 1, game, 20));
    play(&sample, 2, game, 10000);
    assert_answers(solver_run((struct puzzle){2022, 11}, sample.text.data, nullptr),
                   sample.parts[0], sample.parts[1]);
    sample_free(&sample);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_many_monkeys_and_items),
    cmocka_unit_test(business_passes_64_bits),
    cmocka_unit_test(takes_forty_different_primes),
};

MODEL(.puzzle = {2022, 11}, .rounds = 60, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
