/*
 * 2018 day 2, Inventory Management System.
 *
 * Two different IDs form a pair if they are equal once one position is left out. An ID's hash is a
 * sum over its positions, so leaving one out is a subtraction, and a table finds the pairs of each
 * position without comparing all IDs.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/sort.h"

struct id {
    const char *letters;
    int64_t length;
    uint64_t hash;
};

struct shelf {
    struct id *ids; /* without repeats */
    size_t count;
    int64_t twos; /* the lines that have some letter exactly twice */
    int64_t threes;
};

/* The letters that the pairs have in common. */
struct common {
    char *letters; /* nullptr until there is a pair */
    size_t length;
    bool differs; /* from pair to pair */
};

static uint64_t hash_at(const char *letters, size_t position)
{
    return kit_hash_key(kit_hash_key(position << 8 | (uint8_t)letters[position]));
}

static void tally(struct shelf *shelf, struct kit_span line)
{
    uint32_t counts[26] = {0};
    for (size_t i = 0; i < line.length; i++)
        counts[line.start[i] - 'a']++;
    bool two = false;
    bool three = false;
    for (size_t letter = 0; letter < KIT_LENGTH(counts); letter++) {
        two |= counts[letter] == 2;
        three |= counts[letter] == 3;
    }
    shelf->twos += two;
    shelf->threes += three;
}

static struct shelf parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    struct shelf shelf = {.ids = KIT_NEW(run, struct id, lines)};
    struct kit_name_table names = kit_create_name_table(run, lines);
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_span line = kit_parse_line(&scan, "a-z", "a lowercase letter");
        tally(&shelf, line);
        if (kit_intern_name(&names, line) < shelf.count)
            continue;
        struct id id = {line.start, (int64_t)line.length, 0};
        for (size_t i = 0; i < line.length; i++)
            id.hash += hash_at(line.start, i);
        shelf.ids[shelf.count++] = id;
    }
    return shelf;
}

/* Whether an ID without one position is `before` and then `after`. */
static bool is_around(const struct id *id, size_t gap, const char *before, const char *after)
{
    return memcmp(id->letters, before, gap) == 0 &&
           memcmp(id->letters + gap + 1, after, (size_t)id->length - gap - 1) == 0;
}

static void offer(const struct kit_run *run, struct common *common, const struct id *id, size_t gap)
{
    size_t length = (size_t)id->length - 1;
    if (common->letters) {
        common->differs |=
            length != common->length || !is_around(id, gap, common->letters, common->letters + gap);
        return;
    }
    *common = (struct common){KIT_NEW(run, char, length + 1), length, false};
    memcpy(common->letters, id->letters, gap);
    memcpy(common->letters + gap, id->letters + gap + 1, length - gap);
}

/* Enters ID number `i` without one position, or returns false if an earlier one is the same. */
static bool enter(struct kit_map *seen, const struct id *ids, size_t i, size_t gap)
{
    const char *letters = ids[i].letters;
    for (uint64_t key = ids[i].hash - hash_at(letters, gap);; key++) {
        uint64_t *number = kit_map_put(seen, key);
        if (*number == 0) {
            *number = i + 1;
            return true;
        }
        if (is_around(&ids[*number - 1], gap, letters, letters + gap + 1))
            return false;
    }
}

/* The IDs are equally long. */
static void find_pairs(const struct kit_run *run, const struct id *ids, size_t count,
                       struct common *common)
{
    struct kit_map seen = kit_create_map(run, 2 * count);
    for (size_t gap = 0; gap < (size_t)ids->length && !common->differs; gap++) {
        kit_map_clear(&seen);
        for (size_t i = 0; i < count; i++)
            if (!enter(&seen, ids, i, gap))
                offer(run, common, &ids[i], gap);
    }
}

static void part2(const struct kit_run *run, struct id *ids, size_t count)
{
    KIT_SORT_BY(run, ids, count, length);
    struct common common = {0};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && ids[end].length == ids[first].length)
            end++;
        find_pairs(run, ids + first, end - first, &common);
    }
    if (!common.letters)
        kit_report_no_answer(run, 2, "no two IDs differ in exactly one position");
    else if (common.differs)
        kit_report_no_answer(run, 2, "several pairs of IDs fit, with different letters in common");
    else if (common.length == 0)
        kit_report_no_answer(run, 2, "the two IDs have no letters in common");
    else
        kit_answer_text(run, 2, common.letters, common.length);
}

static void solve(struct kit_run *run)
{
    struct shelf shelf = parse(run);
    kit_answer_int(run, 1, shelf.twos * shelf.threes);
    part2(run, shelf.ids, shelf.count);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]", .height = {150, 400}, .min_width = {24},
     .max_width = {24, 28}, .alphabet_size = {20}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {2}, .max_width = {3}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2018, .day = 2, .parts = 2, .title = "Inventory Management System")
