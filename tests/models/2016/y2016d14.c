/* One-Time Pad, with a search of the next thousand hashes for each triple. */
#include "support/md5.h"
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

static char first_triple(const char *hash)
{
    for (; hash[2]; hash++)
        if (hash[0] == hash[1] && hash[1] == hash[2])
            return hash[0];
    return '\0';
}

static int64_t last_key(const char *salt, int stretch)
{
    ARRAY(struct hex_digest) hashes = {0};
    size_t index = 0;
    for (int keys = 0; keys < 64; index++) {
        while (hashes.count <= index + 1000) {
            struct hex_digest hash = compute_md5("%s%zu", salt, hashes.count);
            for (int i = 0; i < stretch; i++)
                hash = compute_md5("%s", hash.digits);
            ARRAY_PUSH(&hashes, hash);
        }
        char five[6] = "";
        memset(five, first_triple(hashes.items[index].digits), 5);
        bool is_key = false;
        for (size_t i = 1; five[0] && i <= 1000 && !is_key; i++)
            is_key = strstr(hashes.items[index + i].digits, five);
        keys += is_key;
    }
    free(hashes.items);
    return (int64_t)index - 1;
}

static void generate(struct sample *sample)
{
    char salt[KEY_SIZE];
    generate_random_key(&sample->random, salt);
    buffer_append_format(&sample->text, "%s\n", salt);
    int stretch = random_next_int(&sample->random, 1, 2);
    parameter_values_set(&sample->params, "stretch", stretch, 0);
    sample_set_answer(sample, 1, last_key(salt, 0));
    sample_set_answer(sample, 2, last_key(salt, stretch));
}

MODEL(.puzzle = {2016, 14}, .rounds = 2, .generate = generate)
