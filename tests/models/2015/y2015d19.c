/* Medicine for Rudolph, with every molecule written out, and a breadth-first search backwards. */
#include "support/model.h"

#include <stdio.h>
#include <string.h>

enum { MAX_RULES = 8, MAX_TEXT = 40, LONG_ENOUGH = 6 };

struct molecule {
    char text[MAX_TEXT];
    int steps;
};

typedef ARRAY(struct molecule) molecule_set;

struct rules {
    struct molecule from[MAX_RULES];
    struct molecule to[MAX_RULES];
    int count;
};

static int find(const molecule_set *set, const char *text)
{
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->items[i].text, text) == 0)
            return set->items[i].steps;
    return -1;
}

/* Adds all that one replacement makes of a molecule. */
static void replace(molecule_set *set, struct molecule old, const struct molecule *from,
                    const struct molecule *to, int count)
{
    for (int i = 0; i < count; i++) {
        for (const char *at = old.text; (at = strstr(at, from[i].text)); at++) {
            struct molecule made = {.steps = old.steps + 1};
            int length = snprintf(made.text, MAX_TEXT, "%.*s%s%s", (int)(at - old.text), old.text,
                                  to[i].text, at + strlen(from[i].text));
            assert_true(length < MAX_TEXT);
            if (find(set, made.text) < 0)
                ARRAY_PUSH(set, made);
        }
    }
}

static struct molecule make(struct random *random, const char *const *elements, int count)
{
    struct molecule made = {0};
    for (char *end = made.text; count > 0; count--)
        end = stpcpy(end, elements[random_next_int(random, 0, 2)]);
    return made;
}

/* Grows a molecule from e, so that part 2 has an answer. */
static struct molecule grow(struct random *random, const struct rules *rules)
{
    struct molecule grown = {.text = "e"};
    for (int i = 0; i < 6 && strlen(grown.text) < LONG_ENOUGH; i++) {
        molecule_set next = {0};
        replace(&next, grown, rules->from, rules->to, rules->count);
        if (next.count > 0)
            grown = next.items[random_next_int(random, 0, (int)next.count - 1)];
        free(next.items);
    }
    grown.steps = 0;
    return grown;
}

static void generate(struct sample *sample)
{
    static const char *const kinds[][3] = {{"Ka", "Ko", "Q"}, {"K", "a", "Q"}};
    const char *const *elements = kinds[sample->round % 2];
    struct random *random = &sample->random;
    struct rules rules = {.count = random_next_int(random, 1, MAX_RULES)};
    for (int i = 0; i < rules.count; i++) {
        rules.from[i] = i < 2 ? (struct molecule){.text = "e"} : make(random, elements, 1);
        rules.to[i] = make(random, elements, random_next_int(random, i % 3 == 0 ? 1 : 2, 4));
        buffer_append_format(&sample->text, "%s => %s\n", rules.from[i].text, rules.to[i].text);
    }
    struct molecule wanted =
        random_next_bool(random, 80) ? grow(random, &rules) : make(random, elements, 4);
    buffer_append_format(&sample->text, "\n%s\n", wanted.text);

    molecule_set set = {0};
    replace(&set, wanted, rules.from, rules.to, rules.count);
    sample_set_answer(sample, 1, (int64_t)set.count);
    set.count = 0;
    ARRAY_PUSH(&set, wanted);
    for (size_t i = 0; i < set.count && find(&set, "e") < 0; i++)
        replace(&set, set.items[i], rules.to, rules.from, rules.count);
    if (find(&set, "e") >= 0)
        sample_set_answer(sample, 2, find(&set, "e"));
    free(set.items);
}

MODEL(.puzzle = {2015, 19}, .rounds = 200, .generate = generate)
