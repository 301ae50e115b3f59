/* Inventory Management System, comparing every two IDs. */
#include "support/model.h"

#include <string.h>

enum { MAX_IDS = 8, MAX_LENGTH = 6 };

static bool has_exactly(const char *id, int times)
{
    for (const char *letter = id; *letter; letter++) {
        int count = 0;
        for (const char *other = id; *other; other++)
            count += *other == *letter;
        if (count == times)
            return true;
    }
    return false;
}

static bool is_pair(const char *a, const char *b, char *common)
{
    if (strlen(a) != strlen(b))
        return false;
    size_t length = 0;
    for (size_t i = 0; a[i]; i++)
        if (a[i] == b[i])
            common[length++] = a[i];
    return length + 1 == strlen(a);
}

static void generate(struct sample *sample)
{
    char ids[MAX_IDS][MAX_LENGTH + 1] = {0};
    char answer[MAX_LENGTH + 1] = "";
    bool differs = false;
    int64_t twos = 0;
    int64_t threes = 0;
    int shortest = random_next_int(&sample->random, 2, MAX_LENGTH - 1);
    for (int i = 0, count = random_next_int(&sample->random, 1, MAX_IDS); i < count; i++) {
        for (int at = shortest - random_next_bool(&sample->random, 80); at >= 0; at--)
            ids[i][at] = (char)random_next_int(&sample->random, 'x', 'z');
        buffer_append_format(&sample->text, "%s\n", ids[i]);
        twos += has_exactly(ids[i], 2);
        threes += has_exactly(ids[i], 3);
        for (int other = 0; other < i; other++) {
            char common[MAX_LENGTH + 1] = "";
            if (is_pair(ids[i], ids[other], common)) {
                differs |= *answer && strcmp(answer, common) != 0;
                memcpy(answer, common, sizeof answer);
            }
        }
    }
    sample_set_answer(sample, 1, twos * threes);
    if (*answer && !differs)
        sample->parts[1] = strdup(answer);
}

MODEL(.puzzle = {2018, 2}, .rounds = 500, .generate = generate)
