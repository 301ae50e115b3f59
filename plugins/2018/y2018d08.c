/*
 * 2018 day 8, Memory Maneuver.
 *
 * One pass reads the tree without building it. The nodes that are still open are on one stack, and
 * the values of their finished children on another, so the tree may be as deep as the text allows.
 */
#include "kit/ints.h"
#include "kit/kit.h"

struct node {
    size_t children;
    size_t entries;
    size_t first_child; /* its place among the values */
};

struct reader {
    struct kit_scanner scan;
    KIT_ARRAY(struct node) open;
    kit_int_list values;
    int64_t sum; /* of all metadata */
};

static inline int64_t next_number(struct kit_scanner *scan)
{
    if (KIT_UNLIKELY(*scan->cursor == '\n'))
        kit_reject_input(scan->run, scan->cursor, "the line ends before the tree does");
    int64_t number = kit_parse_int(scan, 0, INT64_MAX);
    kit_skip_whitespace(scan);
    return number;
}

static void open_node(struct reader *reader)
{
    size_t children = (size_t)next_number(&reader->scan);
    size_t entries = (size_t)next_number(&reader->scan);
    KIT_PUSH(reader->scan.run, &reader->open,
             (struct node){children, entries, reader->values.count});
}

/* Reads the innermost node's metadata, and puts its value in place of its children's. */
static void close_node(struct reader *reader)
{
    struct node node = reader->open.items[--reader->open.count];
    int64_t value = 0;
    for (size_t i = 0; i < node.entries; i++) {
        int64_t entry = next_number(&reader->scan);
        size_t child = (size_t)entry - 1;
        reader->sum = kit_checked_add(reader->sum, entry);
        if (node.children == 0)
            value = kit_checked_add(value, entry);
        else if (child < node.children)
            value = kit_checked_add(value, reader->values.items[node.first_child + child]);
    }
    reader->values.count = node.first_child;
    KIT_PUSH(reader->scan.run, &reader->values, value);
}

static void solve(struct kit_run *run)
{
    struct reader reader = {.scan = kit_create_scanner(run)};
    open_node(&reader);
    do {
        const struct node *node = &reader.open.items[reader.open.count - 1];
        if (reader.values.count - node->first_child < node->children)
            open_node(&reader);
        else
            close_node(&reader);
    } while (reader.open.count > 0);
    if (kit_is_digit(*reader.scan.cursor))
        kit_reject_input(run, reader.scan.cursor, "the tree ends before this number");
    kit_expect_literal(&reader.scan, "\n");
    kit_expect_end(&reader.scan);
    kit_answer_checked_int(run, 1, reader.sum);
    kit_answer_checked_int(run, 2, reader.values.items[0]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d %d %[0-9 ]", .height = {1, 1}, .char_counts = {{" ", {3000}}}},
    {ADVENTD_POSSIBLY, .lines = "%d %d %[0-9 ]", .height = {1, 1}, .char_counts = {{" ", {9}}}},
};

KIT_PUZZLE(.year = 2018, .day = 8, .parts = 2, .title = "Memory Maneuver")
