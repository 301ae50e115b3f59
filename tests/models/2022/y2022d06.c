/* Tuning Trouble, comparing all pairs in every window. */
#include "support/model.h"

static bool all_differ(const char *letters, int count)
{
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            if (letters[a] == letters[b])
                return false;
    return true;
}

static void find_marker(struct sample *sample, int part, int length, int size)
{
    for (int end = size; end <= length && !sample->parts[part - 1]; end++)
        if (all_differ(sample->text.data + end - size, size))
            sample_set_answer(sample, part, end);
}

/* The alphabet grows along the stream, so that the markers come late. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    const int sizes[] = {random_next_int(random, 1, 600), 4095, 40950};
    int length = sizes[sample->size];
    for (int i = 0; i < length; i++) {
        int letters = MIN(MAX(3, 40 * i / length - 6), 26);
        buffer_append_format(&sample->text, "%c", 'z' - random_next_int(random, 0, letters - 1));
    }
    buffer_append_string(&sample->text, "\n");
    find_marker(sample, 1, length, 4);
    find_marker(sample, 2, length, 14);
}

MODEL(.puzzle = {2022, 6}, .rounds = 300, .generate = generate, .supports_sizes = true)
