/* Dragon Checksum, with the disk filled and halved. */
#include "support/model.h"

static char *checksum(const struct buffer *state, size_t length)
{
    struct buffer disk = {0};
    buffer_append(&disk, state->data, state->length);
    while (disk.length < length) {
        size_t half = disk.length;
        buffer_append_string(&disk, "0");
        while (half-- > 0)
            buffer_append_string(&disk, disk.data[half] == '0' ? "1" : "0");
    }
    for (; length % 2 == 0; length /= 2)
        for (size_t i = 0; i < length / 2; i++)
            disk.data[i] = disk.data[2 * i] == disk.data[2 * i + 1] ? '1' : '0';
    disk.data[length] = '\0';
    return buffer_detach(&disk);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    for (int i = random_next_int(random, 1, 20); i > 0; i--)
        buffer_append_string(&sample->text, random_next_bool(random, 50) ? "1" : "0");
    for (int part = 0; part < 2; part++) {
        int length = random_next_int(random, 1, 40);
        length <<= random_next_int(random, 0, 6);
        parameter_values_set(&sample->params, part == 0 ? "length1" : "length2", length, 0);
        if (length % 2 == 0)
            sample->parts[part] = checksum(&sample->text, (size_t)length);
    }
    buffer_append_string(&sample->text, "\n");
}

MODEL(.puzzle = {2016, 16}, .rounds = 200, .generate = generate)
