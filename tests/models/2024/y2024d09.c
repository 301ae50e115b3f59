/* Disk Fragmenter, on a disk that is written out block by block. Small inputs only. */
#include "support/model.h"

enum { MAX_DIGITS = 50, FREE = -1 };

struct disk {
    int blocks[9 * MAX_DIGITS];
    int size;
};

/* Moves `size` blocks to the leftmost free space that holds them, if that is left of them. */
static void move(struct disk *disk, int from, int size)
{
    for (int at = 0, room = 0; at < from; at++) {
        room = disk->blocks[at] == FREE ? room + 1 : 0;
        if (room < size)
            continue;
        for (int i = 0; i < size; i++) {
            disk->blocks[at - i] = disk->blocks[from + i];
            disk->blocks[from + i] = FREE;
        }
        return;
    }
}

static int64_t checksum(const struct disk *disk)
{
    int64_t sum = 0;
    for (int at = 0; at < disk->size; at++)
        sum += disk->blocks[at] == FREE ? 0 : (int64_t)at * disk->blocks[at];
    return sum;
}

static int64_t move_blocks(struct disk disk)
{
    for (int at = disk.size - 1; at >= 0; at--)
        if (disk.blocks[at] != FREE)
            move(&disk, at, 1);
    return checksum(&disk);
}

static int64_t move_files(struct disk disk)
{
    for (int id = MAX_DIGITS / 2; id >= 0; id--) {
        int start = 0;
        int size = 0;
        for (int at = disk.size - 1; at >= 0; at--) {
            start = disk.blocks[at] == id ? at : start;
            size += disk.blocks[at] == id;
        }
        move(&disk, start, size);
    }
    return checksum(&disk);
}

/* Files may be empty, and the map may end with a gap. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct disk disk = {0};
    int zeros = random_next_int(random, 0, 50);
    int digits = random_next_int(random, 1, MAX_DIGITS);
    for (int i = 0; i < digits; i++) {
        int size = random_next_bool(random, zeros) ? 0 : random_next_int(random, 1, 9);
        buffer_append_format(&sample->text, "%d", size);
        for (; size > 0; size--)
            disk.blocks[disk.size++] = i % 2 ? FREE : i / 2;
    }
    buffer_append_string(&sample->text, "\n");
    sample_set_answer(sample, 1, move_blocks(disk));
    sample_set_answer(sample, 2, move_files(disk));
}

MODEL(.puzzle = {2024, 9}, .rounds = 500, .generate = generate)
