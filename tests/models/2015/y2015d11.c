/* Corporate Policy, by counting upward, from passwords that are not far below valid ones. */
#include "base/strings.h"
#include "support/model.h"

#include <string.h>

enum { LETTERS = 8, PATIENCE = 2000 };

static bool is_valid(const char *password)
{
    bool straight = false;
    bool two_pairs = false;
    char first_pair = 0;
    for (const char *at = password; at[1]; at++) {
        straight |= at[1] == at[0] + 1 && at[2] == at[0] + 2;
        if (at[1] == at[0] && !first_pair)
            first_pair = at[0];
        two_pairs |= at[1] == at[0] && at[0] != first_pair;
    }
    return straight && two_pairs && !strpbrk(password, "iol");
}

/* Says whether a valid password comes soon. */
static bool count_up(char *password)
{
    for (int step = 0; step < PATIENCE; step++) {
        int place = LETTERS - 1;
        for (; place >= 0 && password[place] == 'z'; place--)
            password[place] = 'a';
        if (place < 0)
            return false;
        password[place]++;
        if (is_valid(password))
            return true;
    }
    return false;
}

/* Most letters equal the one before or follow it. The last are often z, for a carry. */
static void invent(struct random *random, char *password)
{
    int letter = random_next_int(random, 0, 25);
    for (int i = 0; i < LETTERS; i++) {
        letter = (letter + random_next_int(random, 0, random_next_bool(random, 85) ? 1 : 25)) % 26;
        password[i] = (char)('a' + letter);
    }
    int tail = random_next_int(random, 0, 4);
    memset(password + LETTERS - tail, 'z', (size_t)tail);
}

static void generate(struct sample *sample)
{
    char passwords[3][LETTERS + 1] = {0};
    for (int found = 0; found < 2;) {
        invent(&sample->random, passwords[0]);
        for (found = 0; found < 2; found++) {
            memcpy(passwords[found + 1], passwords[found], LETTERS);
            if (!count_up(passwords[found + 1]))
                break;
        }
    }
    buffer_append_format(&sample->text, "%s\n", passwords[0]);
    sample->parts[0] = string_copy(passwords[1]);
    sample->parts[1] = string_copy(passwords[2]);
}

MODEL(.puzzle = {2015, 11}, .rounds = 200, .generate = generate)
