/*
 * 2020 day 19. The plain solver finds out for every piece of a message, shortest first, which rules
 * match it.
 */
#include "base/strings.h"
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_RULES = 140, MAX_ALTERNATIVES = 3, MAX_SEQUENCE = 4, MAX_MESSAGE = 127, MAX_BLOCK = 13 };

/* The first rules of every grammar here. */
enum { RULE_0, RULE_8, RULE_11, RULE_31, RULE_42, FIRST_LETTER };

struct alternative {
    int count;
    int parts[MAX_SEQUENCE];
};

struct rule {
    int count; /* 0 for a letter */
    struct alternative alternatives[MAX_ALTERNATIVES];
    char letter;
};

struct grammar {
    int count;
    struct rule rules[MAX_RULES];
    int64_t numbers[MAX_RULES];
};

static const struct rule usual_0 = {1, {{2, {RULE_8, RULE_11}}}};
static const struct rule plain_8 = {1, {{1, {RULE_42}}}};
static const struct rule plain_11 = {1, {{2, {RULE_42, RULE_31}}}};
static const struct rule looping_8 = {2, {{1, {RULE_42}}, {2, {RULE_42, RULE_8}}}};
static const struct rule looping_11 = {2,
                                       {{2, {RULE_42, RULE_31}}, {3, {RULE_42, RULE_11, RULE_31}}}};

/* By rule, start and end. */
struct chart {
    bool matches[MAX_RULES][MAX_MESSAGE + 1][MAX_MESSAGE + 1];
};

static bool parts_match(const struct chart *chart, const int *parts, int count, int start, int end)
{
    if (count == 1)
        return chart->matches[*parts][start][end];
    for (int middle = start + 1; middle < end; middle++)
        if (chart->matches[*parts][start][middle] &&
            parts_match(chart, parts + 1, count - 1, middle, end))
            return true;
    return false;
}

static bool rule_matches(const struct chart *chart, const struct rule *rule, const char *message,
                         int start, int end)
{
    for (int i = 0; i < rule->count; i++)
        if (parts_match(chart, rule->alternatives[i].parts, rule->alternatives[i].count, start,
                        end))
            return true;
    return end == start + 1 && message[start] == rule->letter;
}

/* A rule may be another one alone, so go round until nothing is added. */
static void fill_piece(struct chart *chart, const struct grammar *grammar, const char *message,
                       int start, int end)
{
    for (int i = 0; i < grammar->count; i++)
        chart->matches[i][start][end] = false;
    for (bool added = true; added;) {
        added = false;
        for (int i = 0; i < grammar->count; i++)
            if (!chart->matches[i][start][end] &&
                rule_matches(chart, &grammar->rules[i], message, start, end))
                added = chart->matches[i][start][end] = true;
    }
}

static int count_matches(const struct grammar *grammar, const string_list *messages)
{
    static struct chart chart;
    int count = 0;
    for (size_t i = 0; i < messages->count; i++) {
        int length = (int)strlen(messages->items[i]);
        for (int size = 1; size <= length; size++)
            for (int start = 0; start + size <= length; start++)
                fill_piece(&chart, grammar, messages->items[i], start, start + size);
        count += chart.matches[RULE_0][0][length];
    }
    return count;
}

static bool same_alternatives(const struct rule *a, const struct rule *b)
{
    return memcmp(a->alternatives, b->alternatives, sizeof a->alternatives) == 0;
}

/* A grammar that lacks rule 31 has given it another number. */
static void solve(struct sample *sample, struct grammar *grammar, const string_list *messages)
{
    struct rule *rules = grammar->rules;
    bool has_31 = grammar->numbers[RULE_31] == 31;
    if (same_alternatives(&rules[RULE_8], &looping_8))
        rules[RULE_8] = plain_8;
    if (same_alternatives(&rules[RULE_11], &looping_11) && has_31)
        rules[RULE_11] = plain_11;
    sample_set_answer(sample, 1, count_matches(grammar, messages));
    if (!has_31)
        return;
    rules[RULE_8] = looping_8;
    rules[RULE_11] = looping_11;
    sample_set_answer(sample, 2, count_matches(grammar, messages));
}

static int add_rule(struct grammar *grammar, struct rule rule, int64_t spacing)
{
    grammar->rules[grammar->count] = rule;
    grammar->numbers[grammar->count] = 43 + (grammar->count - FIRST_LETTER) * spacing;
    return grammar->count++;
}

static void start_grammar(struct grammar *grammar, const char *letters)
{
    *grammar = (struct grammar){FIRST_LETTER, {usual_0, plain_8, plain_11}, {0, 8, 11, 31, 42}};
    for (; *letters; letters++)
        add_rule(grammar, (struct rule){.letter = *letters}, 1);
}

/* Any rules at all, but with enough letters in them to match something. */
static void invent_tangle(struct random *random, struct grammar *grammar)
{
    const char *letters = random_next_bool(random, 70) ? "ab" : "xYz";
    start_grammar(grammar, letters);
    int last_letter = grammar->count - 1;
    for (int extra = random_next_int(random, 0, 3); extra > 0; extra--)
        add_rule(grammar, plain_8, INT64_MAX / 8);

    for (int i = random_next_bool(random, 50) ? RULE_31 : RULE_0; i < grammar->count; i++) {
        if (grammar->rules[i].letter)
            continue;
        struct rule rule = {random_next_int(random, 1, MAX_ALTERNATIVES)};
        for (int j = 0; j < rule.count; j++)
            for (int left = random_next_int(random, 1, 3); left > 0; left--)
                rule.alternatives[j].parts[rule.alternatives[j].count++] =
                    random_next_bool(random, j == 0 ? 85 : 30)
                        ? random_next_int(random, FIRST_LETTER, last_letter)
                        : random_next_int(random, 0, grammar->count - 1);
        grammar->rules[i] = random_next_bool(random, 5) ? grammar->rules[FIRST_LETTER] : rule;
    }
    if (random_next_bool(random, 10))
        grammar->numbers[RULE_31] = 32;
}

/* The rules made so far whose words all have one length: first[n] and the `count[n]` after it. */
struct layers {
    int first[MAX_BLOCK + 1];
    int count[MAX_BLOCK + 1];
};

static int any_of_length(struct random *random, const struct layers *layers, int length)
{
    return layers->first[length] + random_next_int(random, 0, layers->count[length] - 1);
}

/* As in the official inputs: each of two letters, before or after a shorter rule. */
static struct rule fork_on_letter(struct random *random, const struct layers *layers, int length)
{
    struct rule rule = {2};
    int side = random_next_int(random, 0, 1);
    for (int i = 0; i < 2; i++) {
        rule.alternatives[i].count = 2;
        rule.alternatives[i].parts[side] = FIRST_LETTER + i;
        rule.alternatives[i].parts[1 - side] = any_of_length(random, layers, length - 1);
    }
    return rule;
}

static struct rule split_anyhow(struct random *random, const struct layers *layers, int length,
                                int longest_part)
{
    struct rule rule = {random_next_int(random, 1, MAX_ALTERNATIVES)};
    for (struct alternative *next = rule.alternatives; next < rule.alternatives + rule.count;
         next++)
        for (int left = length, part; left > 0; left -= part) {
            part = next->count == MAX_SEQUENCE - 1
                       ? left
                       : random_next_int(random, 1, MIN(left, longest_part));
            next->parts[next->count++] = any_of_length(random, layers, part);
        }
    return rule;
}

static void invent_blocks(struct sample *sample, struct grammar *grammar)
{
    static const int official_counts[] = {0, 0, 4, 24, 44, 28, 16, 8, 2};
    struct random *random = &sample->random;
    bool small = sample->size == SAMPLE_SMALL;
    start_grammar(grammar, !small ? "ab" : random_next_bool(random, 85) ? "Qa" : "abc");
    struct layers layers = {{0, FIRST_LETTER}, {0, grammar->count - FIRST_LETTER}};
    int block = small ? random_next_int(random, 1, MAX_BLOCK) : 8;
    for (int length = 2; length <= block; length++) {
        layers.first[length] = grammar->count;
        layers.count[length] = small ? random_next_int(random, 1, 2) : official_counts[length];
        for (int i = 0; i < layers.count[length]; i++)
            add_rule(grammar,
                     small ? split_anyhow(random, &layers, length, length - 1)
                           : fork_on_letter(random, &layers, length),
                     1);
    }
    for (int i = RULE_31; i <= RULE_42; i++) {
        int length =
            small && random_next_bool(random, 5) ? random_next_int(random, 1, block) : block;
        grammar->rules[i] = small ? split_anyhow(random, &layers, length, length)
                                  : fork_on_letter(random, &layers, length);
    }
}

/* Adds a word that the rule matches, unless that takes more than the fuel that is left. */
static void derive(struct random *random, const struct grammar *grammar, int index,
                   struct buffer *word, int *fuel)
{
    const struct rule *rule = &grammar->rules[index];
    if (rule->letter) {
        buffer_append(word, &rule->letter, 1);
    } else if ((*fuel)-- > 0) {
        const struct alternative *chosen =
            &rule->alternatives[random_next_int(random, 0, rule->count - 1)];
        for (int i = 0; i < chosen->count; i++)
            derive(random, grammar, chosen->parts[i], word, fuel);
    }
}

/* Mostly a match or a near miss. */
static char *invent_message(struct sample *sample, const struct grammar *grammar, bool blocks)
{
    struct random *random = &sample->random;
    struct buffer word = {0};
    int fuel = blocks ? 1000 : 15;
    if (random_next_bool(random, blocks ? 30 : 70)) {
        derive(random, grammar, RULE_0, &word, &fuel);
    } else {
        int tails = random_next_int(random, sample->size != SAMPLE_SMALL, 3);
        for (int i = tails + random_next_int(random, 1, 3) + random_next_int(random, 0, 3); i > 0;
             i--)
            derive(random, grammar, i > tails ? RULE_42 : RULE_31, &word, &fuel);
    }
    if (word.length == 0 || (sample->size == SAMPLE_SMALL && random_next_bool(random, 10)))
        buffer_append_string(&word, random_next_bool(random, 50) ? "a" : "k");
    word.data[word.length = MIN(word.length, blocks ? MAX_MESSAGE : 24)] = '\0';
    if (random_next_bool(random, 30))
        word.data[random_next_int(random, 0, (int)word.length - 1)] =
            "abk"[random_next_int(random, 0, 1 + (sample->size == SAMPLE_SMALL))];
    return buffer_detach(&word);
}

static void write_rule(struct buffer *text, const struct grammar *grammar, int index)
{
    const struct rule *rule = &grammar->rules[index];
    buffer_append_format(text, "%" PRId64 ":", grammar->numbers[index]);
    if (rule->letter)
        buffer_append_format(text, " \"%c\"", rule->letter);
    for (int i = 0; i < rule->count; i++) {
        buffer_append_string(text, i ? " |" : "");
        for (int j = 0; j < rule->alternatives[i].count; j++)
            buffer_append_format(text, " %" PRId64,
                                 grammar->numbers[rule->alternatives[i].parts[j]]);
    }
    buffer_append_string(text, "\n");
}

static void write_input(struct sample *sample, const struct grammar *grammar,
                        const string_list *messages)
{
    int order[MAX_RULES];
    for (int i = 0; i < grammar->count; i++)
        order[i] = i;
    random_shuffle(&sample->random, order, (size_t)grammar->count, sizeof *order);
    for (int i = 0; i < grammar->count; i++)
        write_rule(&sample->text, grammar, order[i]);
    if (sample->size == SAMPLE_SMALL && random_next_bool(&sample->random, 10))
        write_rule(&sample->text, grammar, order[0]);
    buffer_append_string(&sample->text, "\n");
    for (size_t i = 0; i < messages->count; i++)
        buffer_append_format(&sample->text, "%s\n", messages->items[i]);
}

static void generate(struct sample *sample)
{
    static const int message_counts[] = {
        [SAMPLE_SMALL] = 6, [SAMPLE_OFFICIAL] = 400, [SAMPLE_LARGE] = 4000};
    struct random *random = &sample->random;
    struct grammar *grammar = NEW(struct grammar);
    bool small = sample->size == SAMPLE_SMALL;
    bool blocks = !small || sample->round % 4 == 0;
    if (blocks)
        invent_blocks(sample, grammar);
    else
        invent_tangle(random, grammar);
    if (small && random_next_bool(random, 15))
        grammar->rules[RULE_8] = looping_8;
    if (small && random_next_bool(random, 15))
        grammar->rules[RULE_11] = looping_11;

    string_list messages = {0};
    for (int i = 0; i < message_counts[sample->size]; i++)
        ARRAY_PUSH(&messages, invent_message(sample, grammar, blocks));
    write_input(sample, grammar, &messages);
    if (small)
        solve(sample, grammar, &messages);
    string_list_free(&messages);
    free(grammar);
}

/* Solves `before`, then `count` times `piece`, then `after`. */
static struct outcome run_repeated(const char *before, const char *piece, int count,
                                   const char *after)
{
    struct buffer text = {0};
    buffer_append_string(&text, before);
    for (int i = 0; i < count; i++)
        buffer_append_string(&text, piece);
    buffer_append_string(&text, after);
    struct outcome outcome = solver_run((struct puzzle){2020, 19}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

/* Quadratic work would meet the limit on steps. */
static void recurses_deeply_on_either_side(void **)
{
    static const char *const grammars[] = {"0: 1 | 1 0\n1: \"a\"\n\n", "0: 1 | 0 1\n1: \"a\"\n\n"};
    for (size_t i = 0; i < LENGTH(grammars); i++) {
        struct outcome outcome = run_repeated(grammars[i], "a", 200'000, "\nab\n");
        assert_true(is_same_text(outcome.parts[0], "1"));
        outcome_free(&outcome);
    }
}

static void follows_a_long_chain_of_rules(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "0: 8 11\n8: 42\n11: 42 31\n31: \"b\"\n100042: \"a\"\n");
    for (int rule = 42; rule < 100'042; rule++)
        buffer_append_format(&text, "%d: %d\n", rule, rule + 1);
    assert_answers(run_repeated(text.data, "\n", 1, "aab\naaab\nabb\n"), "1", "2");
    buffer_free(&text);
}

static void reads_millions_of_symbols(void **)
{
    struct outcome outcome = run_repeated("1: \"a\"\n0: 1 1 |", " 1", 2'000'000, "\n\na\naa\n");
    assert_true(is_same_text(outcome.parts[0], "1"));
    outcome_free(&outcome);
}

/* A long rule costs its length in steps and in memory wherever it is tried. */
static void names_its_limits(void **)
{
    struct buffer rules = {0};
    buffer_append_string(&rules, "1: \"a\"\n0: 1 0 |");
    for (int i = 0; i < 100'000; i++)
        buffer_append_string(&rules, " 1");
    buffer_append_string(&rules, "\n\n");
    assert_rejected(run_repeated(rules.data, "a", 300, "\n"), "limit of 20000000 partial matches");
    assert_rejected(run_repeated(rules.data, "b\n", 11000, ""), "steps with these rules");
    buffer_free(&rules);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(recurses_deeply_on_either_side),
    cmocka_unit_test(follows_a_long_chain_of_rules),
    cmocka_unit_test(reads_millions_of_symbols),
    cmocka_unit_test(names_its_limits),
};

MODEL(.puzzle = {2020, 19}, .rounds = 600, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
