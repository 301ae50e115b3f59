/*
 * 2018 day 5, Alchemical Reduction.
 *
 * The order of the reactions does not matter, so a stack finds what is left, and part 2 can start
 * from that. Taking a type out of it leaves pieces that are stable in themselves: they react only
 * where they meet, and the rest of each is copied whole.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { POLARITY = 'a' ^ 'A' };

/* Room for so many units, above one that reacts with nothing. */
static char *new_stack(const struct kit_run *run, size_t units)
{
    char *stack = KIT_NEW(run, char, units + 1);
    stack[0] = '\0';
    return stack;
}

static struct kit_span react(const struct kit_run *run, struct kit_span polymer)
{
    char *stack = new_stack(run, polymer.length);
    size_t height = 0;
    for (size_t i = 0; i < polymer.length; i++) {
        char unit = polymer.start[i];
        bool stays = (stack[height] ^ unit) != POLARITY;
        stack[height + 1] = unit;
        height = height - 1 + 2 * (size_t)stays;
    }
    return (struct kit_span){stack + 1, height};
}

/* `types` is the stable polymer in lower case. */
static size_t length_without(struct kit_span stable, const char *types, int type, char *stack)
{
    size_t height = 0;
    for (size_t at = 0; at < stable.length;) {
        const char *found = memchr(types + at, type, stable.length - at);
        size_t end = found ? (size_t)(found - types) : stable.length;
        for (; at < end && (stack[height] ^ stable.start[at]) == POLARITY; at++)
            height--;
        memcpy(stack + height + 1, stable.start + at, end - at);
        height += end - at;
        at = end + 1;
    }
    return height;
}

static size_t part2(const struct kit_run *run, struct kit_span stable)
{
    char *stack = new_stack(run, stable.length);
    char *types = KIT_NEW(run, char, stable.length);
    for (size_t i = 0; i < stable.length; i++)
        types[i] = (char)(stable.start[i] | POLARITY);
    size_t shortest = stable.length;
    for (int type = 'a'; type <= 'z'; type++) {
        size_t length = length_without(stable, types, type, stack);
        shortest = KIT_MIN(shortest, length);
    }
    return shortest;
}

static void solve(struct kit_run *run)
{
    struct kit_span polymer = kit_parse_single_line(run, "a-zA-Z", "a letter");
    struct kit_span stable = react(run, polymer);
    kit_answer_int(run, 1, (int64_t)stable.length);
    kit_answer_int(run, 2, (int64_t)part2(run, stable));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w", .height = {1, 1},
     .char_counts = {{"a-z", {5000}}, {"A-Z", {5000}}}},
    {ADVENTD_POSSIBLY, .lines = "%w", .height = {1, 1},
     .char_counts = {{"a-z", {2}}, {"A-Z", {2}}}},
};

KIT_PUZZLE(.year = 2018, .day = 5, .parts = 2, .title = "Alchemical Reduction")
