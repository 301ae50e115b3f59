#include "y2020d19_blocks.h"

/* Past these the general parser takes over. The depth also ends the descent into a loop. */
enum { MAX_LENGTH = 12, MAX_DEPTH = 64, SET_WORDS = (1 << MAX_LENGTH) / 64 };

/* Words of one length, as a set of numbers below 2^length. */
struct language {
    unsigned length; /* 0 while unknown */
    uint64_t *set;
};

struct builder {
    const struct kit_run *run;
    const struct grammar *grammar;
    struct language *languages; /* by rule */
    char letters[2];
};

static size_t set_words(unsigned length)
{
    return kit_get_word_count((size_t)1 << length);
}

/* Adds to `joined` every word of `left` followed by any word of `right`. */
static void join(uint64_t *joined, struct language left, struct language right)
{
    size_t left_words = set_words(left.length);
    for (size_t word = 0; word < set_words(right.length); word++) {
        for (uint64_t rest = right.set[word]; rest; rest &= rest - 1) {
            size_t offset = (word * 64 + kit_find_lowest_bit(rest)) << left.length;
            for (size_t i = 0; i < left_words; i++)
                joined[offset / 64 + i] |= left.set[i] << offset % 64;
        }
    }
}

/* Adds the words of an alternative whose rules are all built, and returns what follows it. */
static const uint32_t *add_alternative(const struct builder *builder, const uint32_t *symbol,
                                       uint64_t *set)
{
    uint64_t scratch[2][SET_WORDS];
    uint64_t empty_word = 1;
    struct language prefix = {0, &empty_word};
    if (symbol[1] != END)
        prefix = builder->languages[*symbol++];
    for (size_t turn = 0; symbol[1] != END; turn++) {
        struct language next = builder->languages[*symbol++];
        struct language longer = {prefix.length + next.length, scratch[turn % 2]};
        memset(longer.set, 0, set_words(longer.length) * sizeof *longer.set);
        join(longer.set, prefix, next);
        prefix = longer;
    }
    join(set, prefix, builder->languages[*symbol]);
    return symbol + 2;
}

static bool build_letter(struct builder *builder, char letter, struct language *language)
{
    for (unsigned i = 0; i < KIT_LENGTH(builder->letters); i++) {
        if (builder->letters[i] == 0 || builder->letters[i] == letter) {
            builder->letters[i] = letter;
            *language = (struct language){1, KIT_NEW(builder->run, uint64_t, 1)};
            language->set[0] = 1U << i;
            return true;
        }
    }
    return false;
}

static bool build(struct builder *builder, uint32_t index, unsigned depth);

/* Builds the rules that a rule uses, and returns the one length of its words, or 0. */
static unsigned build_parts(struct builder *builder, const struct rule *rule, unsigned depth)
{
    unsigned length = 0;
    unsigned so_far = 0;
    for (const uint32_t *symbol = rule->body; symbol < rule->body + rule->length; symbol++) {
        if (*symbol != END) {
            if (builder->languages[*symbol].length == 0 && !build(builder, *symbol, depth + 1))
                return 0;
            so_far += builder->languages[*symbol].length;
        } else if (so_far > MAX_LENGTH || (length != 0 && so_far != length)) {
            return 0;
        } else {
            length = so_far;
            so_far = 0;
        }
    }
    return length;
}

static bool build(struct builder *builder, uint32_t index, unsigned depth)
{
    const struct rule *rule = &builder->grammar->rules[index];
    struct language *language = &builder->languages[index];
    if (depth > MAX_DEPTH || index == RULE_8 || index == RULE_11)
        return false;
    if (rule->letter)
        return build_letter(builder, rule->letter, language);

    unsigned length = build_parts(builder, rule, depth);
    if (length == 0)
        return false;
    *language =
        (struct language){length, KIT_NEW_ZEROED(builder->run, uint64_t, set_words(length))};
    for (const uint32_t *symbol = rule->body; symbol < rule->body + rule->length;)
        symbol = add_alternative(builder, symbol, language->set);
    return true;
}

bool find_blocks(const struct kit_run *run, const struct grammar *grammar, struct blocks *blocks)
{
    if (!has_usual_top(grammar))
        return false;
    struct builder builder = {run, grammar, KIT_NEW_ZEROED(run, struct language, grammar->count)};
    if (!build(&builder, RULE_42, 0) || !build(&builder, RULE_31, 0))
        return false;

    struct language heads = builder.languages[RULE_42];
    struct language tails = builder.languages[RULE_31];
    if (heads.length != tails.length)
        return false;
    size_t words = (size_t)1 << heads.length;
    uint8_t *kinds = KIT_NEW(run, uint8_t, words);
    for (size_t word = 0; word < words; word++)
        kinds[word] =
            (uint8_t)(kit_test_bit(heads.set, word) * HEAD | kit_test_bit(tails.set, word) * TAIL);
    *blocks = (struct blocks){{builder.letters[0], builder.letters[1]}, heads.length, kinds};
    return true;
}
