/* No Space Left On Device, on a tree that is made first and explored afterwards. */
#include "support/model.h"

#include <limits.h>

enum { ROOT = 0, SMALL_FOLDER = 100'000, DISK_SIZE = 70'000'000, UPDATE_SIZE = 30'000'000 };

struct entry {
    int parent;
    int rank; /* among its parent's entries, which gives its name */
    int children;
    int size; /* of a folder: all that is in it */
    bool is_folder;
};

struct tree {
    struct entry *entries;
    int count;
};

static void grow(struct random *random, struct tree tree)
{
    struct entry *entries = tree.entries;
    entries[ROOT].is_folder = true;
    for (int i = 1; i < tree.count; i++) {
        int parent = random_next_int(random, 0, i - 1);
        if (!entries[parent].is_folder)
            parent = entries[parent].parent;
        entries[i] = (struct entry){.parent = parent, .rank = entries[parent].children++};
        entries[i].is_folder = random_next_bool(random, 38);
        if (entries[i].is_folder)
            continue;
        int largest = random_next_bool(random, 30) ? 20000 : 220'000'000 / tree.count;
        entries[i].size = random_next_int(random, 0, largest);
        for (int above = i; above != ROOT;) {
            above = entries[above].parent;
            entries[above].size += entries[i].size;
        }
    }
}

/* Every folder uses the same names. Some are long, and differ only at their end. */
static void add_name(struct buffer *text, const struct entry *entry)
{
    static const char *const stems[] = {"k", "log", "backup.", "q", "notes.old."};
    buffer_append_format(text, "%s%d\n", stems[(size_t)entry->rank % LENGTH(stems)], entry->rank);
}

static void list(struct buffer *text, struct tree tree, int folder)
{
    buffer_append_string(text, "$ ls\n");
    for (const struct entry *entry = tree.entries + 1; entry < tree.entries + tree.count; entry++) {
        if (entry->parent != folder)
            continue;
        if (entry->is_folder)
            buffer_append_string(text, "dir ");
        else
            buffer_append_format(text, "%d ", entry->size);
        add_name(text, entry);
    }
}

static void enter_from_root(struct buffer *text, struct tree tree, int folder)
{
    if (folder == ROOT) {
        buffer_append_string(text, "$ cd /\n");
    } else {
        enter_from_root(text, tree, tree.entries[folder].parent);
        buffer_append_string(text, "$ cd ");
        add_name(text, &tree.entries[folder]);
    }
}

/* A small sample may list a folder late or twice, and come back to it by way of the root. */
static void explore(struct sample *sample, struct tree tree, int folder)
{
    int odd_percent = sample->size == SAMPLE_SMALL ? 25 : 0;
    bool late = random_next_bool(&sample->random, odd_percent);
    if (!late)
        list(&sample->text, tree, folder);
    for (int i = 1; i < tree.count; i++) {
        if (tree.entries[i].parent != folder || !tree.entries[i].is_folder)
            continue;
        buffer_append_string(&sample->text, "$ cd ");
        add_name(&sample->text, &tree.entries[i]);
        explore(sample, tree, i);
        if (random_next_bool(&sample->random, odd_percent))
            enter_from_root(&sample->text, tree, folder);
        else
            buffer_append_string(&sample->text, "$ cd ..\n");
    }
    if (late || random_next_bool(&sample->random, odd_percent))
        list(&sample->text, tree, folder);
}

static void generate(struct sample *sample)
{
    const int sizes[] = {random_next_int(&sample->random, 1, 30), 500, 5000};
    struct tree tree = {.count = sizes[sample->size]};
    tree.entries = check_allocation(calloc((size_t)tree.count, sizeof *tree.entries));
    grow(&sample->random, tree);
    enter_from_root(&sample->text, tree, ROOT);
    explore(sample, tree, ROOT);

    int unused = DISK_SIZE - tree.entries[ROOT].size;
    int sum = 0;
    int smallest = INT_MAX;
    for (const struct entry *entry = tree.entries; entry < tree.entries + tree.count; entry++) {
        if (entry->is_folder && entry->size <= SMALL_FOLDER)
            sum += entry->size;
        if (entry->is_folder && unused + entry->size >= UPDATE_SIZE)
            smallest = MIN(smallest, entry->size);
    }
    sample_set_answer(sample, 1, sum);
    if (unused >= 0)
        sample_set_answer(sample, 2, smallest);
    free(tree.entries);
}

MODEL(.puzzle = {2022, 7}, .rounds = 300, .generate = generate, .supports_sizes = true)
