/*
 * 2024 day 9, Disk Fragmenter.
 *
 * Files move from the right to the left, so the space that one leaves is of no use to those that
 * come later, and gaps only shrink. The leftmost gap with room for a given size therefore only
 * moves right, and one index for each of the nine sizes finds them all in linear time.
 *
 * An empty file takes an ID but does not part the gaps on its two sides.
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"

enum { MAX_FILE_SIZE = 9 };

struct extent {
    size_t start;
    size_t size;
};

struct disk {
    struct extent *files; /* by ID */
    struct extent *gaps;  /* by the ID of the file that follows; an empty file follows none */
    size_t count;
};

static struct disk parse(struct kit_run *run)
{
    size_t digits = kit_parse_single_line(run, "0-9", "a digit").length;

    size_t count = (digits + 1) / 2;
    struct disk disk = {KIT_NEW(run, struct extent, count), KIT_NEW(run, struct extent, count),
                        count};
    struct extent gap = {0};
    for (size_t id = 0; id < count; id++) {
        gap.size += id > 0 ? (size_t)(run->text[2 * id - 1] - '0') : 0;
        struct extent file = {gap.start + gap.size, (size_t)(run->text[2 * id] - '0')};
        disk.files[id] = file;
        disk.gaps[id] = (struct extent){gap.start, file.size > 0 ? gap.size : 0};
        if (file.size > 0)
            gap = (struct extent){file.start + file.size, 0};
    }
    return disk;
}

/* Takes the first `size` blocks of an extent for a file. Returns their checksum. */
static kit_int128 take(struct extent *space, size_t size, size_t id)
{
    size_t positions = size * (2 * space->start + size - 1) / 2;
    space->start += size;
    space->size -= size;
    return (kit_int128)positions * id;
}

static kit_int128 move_blocks(const struct disk *disk)
{
    kit_int128 checksum = 0;
    struct extent gap = {0};
    size_t next_gap = 0;
    for (size_t id = disk->count; id-- > 0;) {
        struct extent file = disk->files[id];
        while (file.size > gap.size && next_gap <= id) {
            file.size -= gap.size;
            checksum += take(&gap, gap.size, id);
            gap = disk->gaps[next_gap++];
        }
        size_t moved = gap.start < file.start ? KIT_MIN(file.size, gap.size) : 0;
        checksum += take(&gap, moved, id);
        checksum += take(&file, file.size - moved, id);
    }
    return checksum;
}

/* This uses up the disk. */
static kit_int128 move_files(const struct disk *disk)
{
    kit_int128 checksum = 0;
    size_t leftmost[MAX_FILE_SIZE + 1] = {0}; /* by size: no gap before this one has room */
    for (size_t id = disk->count; id-- > 0;) {
        struct extent *file = &disk->files[id];
        size_t gap = leftmost[file->size];
        while (gap <= id && disk->gaps[gap].size < file->size)
            gap++;
        leftmost[file->size] = gap;
        checksum += take(gap <= id ? &disk->gaps[gap] : file, file->size, id);
    }
    return checksum;
}

static void solve(struct kit_run *run)
{
    struct disk disk = parse(run);
    kit_answer_int128(run, 1, move_blocks(&disk));
    kit_answer_int128(run, 2, move_files(&disk));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {17000, 25000},
     .alphabet_size = {8}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {5000},
     .alphabet_size = {4}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {15, 500},
     .alphabet_size = {4}},
};

KIT_PUZZLE(.year = 2024, .day = 9, .parts = 2, .title = "Disk Fragmenter")
