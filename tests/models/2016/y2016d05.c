/* How About a Nice Game of Chess?, one hash at a time. */
#include "base/strings.h"
#include "support/md5.h"
#include "support/model.h"

#include <string.h>

static void generate(struct sample *sample)
{
    char id[KEY_SIZE];
    generate_random_key(&sample->random, id);
    buffer_append_format(&sample->text, "%s\n", id);
    int zeros = random_next_int(&sample->random, 1, 2);
    parameter_values_set(&sample->params, "zeros", zeros, 0);

    char first[9] = "";
    char second[] = "________";
    for (int index = 0; strchr(second, '_'); index++) {
        struct hex_digest hash = compute_md5("%s%d", id, index);
        if (strspn(hash.digits, "0") < (size_t)zeros)
            continue;
        char place = hash.digits[zeros];
        if (strlen(first) < 8)
            first[strlen(first)] = place;
        if (place < '8' && second[place - '0'] == '_')
            second[place - '0'] = hash.digits[zeros + 1];
    }
    sample->parts[0] = string_copy(first);
    sample->parts[1] = string_copy(second);
}

MODEL(.puzzle = {2016, 5}, .rounds = 40, .generate = generate)
