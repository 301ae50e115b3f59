/* Two Steps Forward, depth first, and with each path hashed whole. */
#include "base/strings.h"
#include "support/md5.h"
#include "support/model.h"

#include <string.h>

enum { ROOM = 3000 };

struct walk {
    char passcode[KEY_SIZE];
    char path[ROOM];
    char shortest[ROOM];
    int ties;
    size_t longest;
};

static void go_on(struct walk *walk, size_t length, int x, int y)
{
    if (x < 0 || x > 3 || y < 0 || y > 3)
        return;
    assert_true(length < ROOM - 1);
    walk->path[length] = '\0';
    if (x == 3 && y == 3) {
        if (walk->longest == 0 || length < strlen(walk->shortest)) {
            memcpy(walk->shortest, walk->path, length + 1);
            walk->ties = 0;
        }
        walk->ties += length == strlen(walk->shortest);
        walk->longest = MAX(walk->longest, length);
        return;
    }
    struct hex_digest hash = compute_md5("%s%s", walk->passcode, walk->path);
    for (int door = 0; door < 4; door++) {
        walk->path[length] = "UDLR"[door];
        if (hash.digits[door] >= 'b')
            go_on(walk, length + 1, x + (door == 3) - (door == 2), y + (door == 1) - (door == 0));
    }
}

/* Most passcodes lead nowhere, so most rounds look for one that does. */
static void generate(struct sample *sample)
{
    struct walk walk = {0};
    do {
        generate_random_key(&sample->random, walk.passcode);
        go_on(&walk, 0, 0, 0);
    } while (walk.longest == 0 && sample->round % 8 != 0);
    buffer_append_format(&sample->text, "%s\n", walk.passcode);
    if (walk.ties == 1)
        sample->parts[0] = string_copy(walk.shortest);
    if (walk.longest > 0)
        sample_set_answer(sample, 2, (int64_t)walk.longest);
}

MODEL(.puzzle = {2016, 17}, .rounds = 60, .generate = generate)
