/* Linen Layout, by laying out every arrangement. Small inputs only. */
#include "support/model.h"

#include <string.h>

enum { MOST_TOWELS = 14, LONGEST = 14 };

struct towels {
    char patterns[MOST_TOWELS][LONGEST + 1];
    int count;
};

static void invent(struct random *random, char *stripes, int longest, int colours)
{
    int length = random_next_int(random, 1, longest);
    for (int i = 0; i < length; i++)
        stripes[i] = "grubw"[random_next_int(random, 0, colours - 1)];
    stripes[length] = '\0';
}

static bool is_repeat(const struct towels *towels, int towel)
{
    for (int i = 0; i < towel; i++)
        if (strcmp(towels->patterns[i], towels->patterns[towel]) == 0)
            return true;
    return false;
}

static int64_t arrangements(const struct towels *towels, const char *design)
{
    int64_t count = *design == '\0';
    for (int i = 0; i < towels->count; i++) {
        size_t length = strlen(towels->patterns[i]);
        if (strncmp(design, towels->patterns[i], length) == 0 && !is_repeat(towels, i))
            count += arrangements(towels, design + length);
    }
    return count;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int colours = random_next_int(random, 1, 5);
    struct towels towels = {.count = random_next_int(random, 1, MOST_TOWELS)};
    for (int i = 0; i < towels.count; i++) {
        invent(random, towels.patterns[i], random_next_bool(random, 80) ? 3 : LONGEST, colours);
        buffer_append_separator(&sample->text, ", ");
        buffer_append_string(&sample->text, towels.patterns[i]);
    }
    buffer_append_string(&sample->text, "\n\n");
    int64_t possible = 0;
    int64_t total = 0;
    for (int i = random_next_int(random, 1, 6); i > 0; i--) {
        char design[LONGEST + 1];
        invent(random, design, LONGEST, colours);
        buffer_append_format(&sample->text, "%s\n", design);
        int64_t count = arrangements(&towels, design);
        possible += count > 0;
        total += count;
    }
    sample_set_answer(sample, 1, possible);
    sample_set_answer(sample, 2, total);
}

MODEL(.puzzle = {2024, 19}, .rounds = 300, .generate = generate)
