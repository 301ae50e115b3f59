/*
 * 2022 day 7, No Space Left On Device.
 *
 * Every file and folder is found by its parent and name, so the session may go anywhere and list
 * a folder again without anything counting twice. An entry is made after its parent, so one pass
 * from the last to the first adds up the sizes.
 */
#include "kit/kit.h"
#include "kit/names.h"

enum { SMALL_FOLDER = 100'000, DISK_SIZE = 70'000'000, UPDATE_SIZE = 30'000'000 };
enum { ROOT = 0, BYTES_PER_ENTRY = 20 };

struct entry {
    const char *place; /* where the text first names it */
    int64_t size;
    uint32_t parent;
    bool is_folder;
    bool listed;
};

struct disk {
    struct kit_name_table names;
    struct kit_map children; /* from a parent and a name to an entry */
    KIT_ARRAY(struct entry) entries;
};

/* Reads the name that ends the line, and returns the entry of that name, which may be new. */
static uint32_t parse_entry(struct kit_scanner *scan, struct disk *disk, struct entry entry)
{
    entry.place = scan->cursor;
    struct kit_span name = kit_read_line(scan);
    if (entry.is_folder && memchr(name.start, '/', name.length))
        kit_reject_input(scan->run, entry.place, "expected the name of one folder, found a path");

    uint64_t key = (uint64_t)entry.parent << 32 | kit_intern_name(&disk->names, name);
    uint64_t *index = kit_map_put(&disk->children, key);
    if (*index == ROOT) {
        *index = disk->entries.count;
        KIT_PUSH(scan->run, &disk->entries, entry);
    }
    const struct entry *known = &disk->entries.items[*index];
    if (known->is_folder != entry.is_folder || known->size != entry.size)
        kit_reject_input(scan->run, entry.place, "line %zu gives this name another size or kind",
                         kit_get_line_number(scan->run, known->place));
    return (uint32_t)*index;
}

static void parse_listing(struct kit_scanner *scan, struct disk *disk, uint32_t folder)
{
    disk->entries.items[folder].listed = true;
    while (kit_has_input(scan) && *scan->cursor != '$') {
        struct entry entry = {.parent = folder, .is_folder = kit_accept_literal(scan, "dir")};
        if (!entry.is_folder)
            entry.size = kit_parse_int(scan, 0, INT64_MAX);
        kit_expect_literal(scan, " ");
        parse_entry(scan, disk, entry);
    }
}

/* As in a shell, the root is its own parent. */
static void parse_session(struct kit_scanner *scan, struct disk *disk)
{
    KIT_PUSH(scan->run, &disk->entries, (struct entry){.place = scan->cursor, .is_folder = true});
    kit_expect_literal(scan, "$ cd /\n");
    for (uint32_t folder = ROOT; kit_has_input(scan);) {
        kit_expect_literal(scan, "$ ");
        if (kit_accept_literal(scan, "ls\n"))
            parse_listing(scan, disk, folder);
        else if (kit_accept_literal(scan, "cd ..\n"))
            folder = disk->entries.items[folder].parent;
        else if (kit_accept_literal(scan, "cd /\n"))
            folder = ROOT;
        else if (kit_accept_literal(scan, "cd "))
            folder = parse_entry(scan, disk, (struct entry){.parent = folder, .is_folder = true});
        else
            kit_reject_unexpected(scan->run, scan->cursor, "'ls', or 'cd' and a folder");
    }
}

static void add_up_sizes(const struct kit_run *run, struct disk *disk)
{
    struct entry *entries = disk->entries.items;
    const char *unlisted = nullptr;
    for (size_t i = disk->entries.count; i-- > 0;) {
        if (entries[i].is_folder && !entries[i].listed)
            unlisted = entries[i].place;
        struct entry *parent = &entries[entries[i].parent];
        if (i != ROOT)
            parent->size = kit_checked_add(parent->size, entries[i].size);
    }
    if (unlisted)
        kit_add_note(run, "the folder on line %zu is never listed, so its own files do not count",
                     kit_get_line_number(run, unlisted));
}

static int64_t sum_of_small_folders(const struct disk *disk)
{
    int64_t sum = 0;
    for (size_t i = 0; i < disk->entries.count; i++) {
        const struct entry *entry = &disk->entries.items[i];
        if (entry->is_folder && entry->size != KIT_OVERFLOW && entry->size <= SMALL_FOLDER)
            sum += entry->size;
    }
    return sum;
}

static void choose_folder_to_delete(const struct kit_run *run, const struct disk *disk)
{
    int64_t used = disk->entries.items[ROOT].size;
    if (used == KIT_OVERFLOW || used > DISK_SIZE) {
        kit_report_no_answer(run, 2, "the files do not fit on the disk, whose size is %d",
                             DISK_SIZE);
        return;
    }
    int64_t lacking = UPDATE_SIZE - (DISK_SIZE - used);
    int64_t smallest = used;
    for (size_t i = 0; i < disk->entries.count; i++) {
        const struct entry *entry = &disk->entries.items[i];
        if (entry->is_folder && entry->size >= lacking)
            smallest = KIT_MIN(smallest, entry->size);
    }
    kit_answer_int(run, 2, smallest);
    if (lacking <= 0)
        kit_add_note(run, "the update fits already, so part 2 is the smallest folder of all");
}

static void solve(struct kit_run *run)
{
    size_t expected = kit_get_text_length(run) / BYTES_PER_ENTRY;
    struct disk disk = {.names = kit_create_name_table(run, expected),
                        .children = kit_create_map(run, expected)};
    struct kit_scanner scan = kit_create_scanner(run);
    parse_session(&scan, &disk);
    add_up_sizes(run, &disk);
    kit_answer_int(run, 1, sum_of_small_folders(&disk));
    choose_folder_to_delete(run, &disk);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "$ cd %*\n$ ls\ndir %*\n%d %*", .prefix = "$"},
};

KIT_PUZZLE(.year = 2022, .day = 7, .parts = 2, .title = "No Space Left On Device")
