/* The Ideal Stocking Stuffer, one hash at a time. */
#include "support/md5.h"
#include "support/model.h"

#include <string.h>

static void generate(struct sample *sample)
{
    static const char *const names[] = {"zeros1", "zeros2"};
    char key[KEY_SIZE];
    generate_random_key(&sample->random, key);
    buffer_append_format(&sample->text, "%s\n", key);
    for (int part = 1; part <= 2; part++) {
        int zeros = sample->round % 32 == 0 ? part + 2 : random_next_int(&sample->random, 1, 3);
        parameter_values_set(&sample->params, names[part - 1], zeros, 0);
        int number = 1;
        while (strspn(compute_md5("%s%d", key, number).digits, "0") < (size_t)zeros)
            number++;
        sample_set_answer(sample, part, number);
    }
}

MODEL(.puzzle = {2015, 4}, .rounds = 64, .generate = generate)
