/*
 * 2020 day 16, Ticket Translation.
 *
 * The ends of the ranges cut the numbers into segments, and a table takes each segment to the set
 * of fields that accept its values. The fields that a place on the ticket can be are the
 * intersection of its values' sets, and giving each place a field of its own is a bipartite
 * matching.
 */
#include "kit/int128.h"
#include "kit/interval.h"
#include "kit/kit.h"
#include "kit/simd.h"
#include "y2020d16_product.h"

#include <stdlib.h>

enum { MAX_FIELDS = KIT_MATCHING_MAX_SIDE, MAX_TABLED = 1 << 14 };
enum { MAX_PAIRS = 2'000'000'000 }; /* of a field and a range; each takes two bits */

struct fields {
    size_t count;
    size_t words; /* in a set of fields */
    uint64_t *departures;

    /* Segment 0 stands for every value that no field accepts. */
    size_t segments;
    uint64_t *accepting; /* word w of segment s's set is at w * segments + s */

    /* From starts[i] up to the next start, values lie in segment_from[i]. The first start is 0. */
    uint64_t *starts;
    uint32_t *segment_from;

    /* The same as a table, for the values below `tabled`. */
    size_t tabled;
    uint32_t *segment_at;
};

/* The first value in a range, or the first one after it. */
struct edge {
    uint64_t value;
    uint32_t field;
    int32_t change; /* in the number of ranges that are open */
};

typedef KIT_ARRAY(struct edge) edge_list;

static void parse_range(struct kit_scanner *scan, uint32_t field, edge_list *edges)
{
    struct kit_interval range = kit_parse_interval(scan);
    KIT_PUSH(scan->run, edges, (struct edge){(uint64_t)range.first, field, 1});
    KIT_PUSH(scan->run, edges, (struct edge){(uint64_t)range.last + 1, field, -1});
}

static void parse_field(struct kit_scanner *scan, struct fields *fields, edge_list *edges)
{
    const char *name = scan->cursor;
    if (fields->count == MAX_FIELDS)
        kit_reject_input(scan->run, name, "there are more fields than the limit of %d", MAX_FIELDS);
    if (kit_accept_literal(scan, "departure"))
        kit_set_bit(fields->departures, fields->count);
    scan->cursor += strcspn(scan->cursor, ":\n");
    if (scan->cursor == name || *scan->cursor != ':' || scan->cursor[1] == '\n')
        kit_reject_unexpected(scan->run, name, "a field such as 'row: 1-5 or 8-9'");
    kit_expect_literal(scan, ": ");
    do
        parse_range(scan, (uint32_t)fields->count, edges);
    while (kit_accept_literal(scan, " or "));
    kit_expect_literal(scan, "\n");
    fields->count++;
}

static int by_value(const void *a, const void *b)
{
    uint64_t first = ((const struct edge *)a)->value;
    uint64_t second = ((const struct edge *)b)->value;
    return (first > second) - (first < second);
}

/* Sweeps over the sorted edges. The segment that starts at edge i is number i + 1. */
static void cut_segments(const struct kit_run *run, struct fields *fields, const edge_list *edges)
{
    size_t segments = fields->segments = edges->count + 1;
    fields->accepting = KIT_NEW_ZEROED(run, uint64_t, fields->words *segments);
    fields->starts = KIT_NEW_ZEROED(run, uint64_t, segments);
    fields->segment_from = KIT_NEW_ZEROED(run, uint32_t, segments);

    int32_t *open_in_field = KIT_NEW_ZEROED(run, int32_t, fields->count);
    uint64_t *open_fields = KIT_NEW_ZEROED(run, uint64_t, fields->words);
    int32_t open = 0;
    for (size_t segment = 1; segment < segments; segment++) {
        struct edge edge = edges->items[segment - 1];
        open += edge.change;
        open_in_field[edge.field] += edge.change;
        if (open_in_field[edge.field] > 0)
            kit_set_bit(open_fields, edge.field);
        else
            kit_clear_bit(open_fields, edge.field);

        for (size_t word = 0; word < fields->words; word++)
            fields->accepting[word * segments + segment] = open_fields[word];
        fields->starts[segment] = edge.value;
        fields->segment_from[segment] = open > 0 ? (uint32_t)segment : 0;
    }
}

static void tabulate(const struct kit_run *run, struct fields *fields)
{
    fields->tabled = KIT_MIN(fields->starts[fields->segments - 1], MAX_TABLED);
    fields->segment_at = KIT_NEW(run, uint32_t, fields->tabled);
    for (size_t value = 0, i = 0; value < fields->tabled; i++)
        for (; value < KIT_MIN(fields->starts[i + 1], fields->tabled); value++)
            fields->segment_at[value] = fields->segment_from[i];
}

/* Reads the fields and the blank line after them. */
static struct fields parse_fields(struct kit_scanner *scan)
{
    struct fields fields = {
        .departures = KIT_NEW_ZEROED(scan->run, uint64_t, kit_get_word_count(MAX_FIELDS))};
    edge_list edges = {0};
    do
        parse_field(scan, &fields, &edges);
    while (kit_has_input(scan) && !kit_accept_literal(scan, "\n"));
    fields.words = kit_get_word_count(fields.count);
    if (fields.count * (edges.count / 2) > MAX_PAIRS)
        kit_reject_input(scan->run, nullptr,
                         "%zu fields times %zu ranges is beyond the limit of %d", fields.count,
                         edges.count / 2, MAX_PAIRS);

    qsort(edges.items, edges.count, sizeof *edges.items, by_value);
    cut_segments(scan->run, &fields, &edges);
    tabulate(scan->run, &fields);
    return fields;
}

static uint32_t search_segment(const struct fields *fields, uint64_t value)
{
    size_t last = 0; /* of the starts that are not above the value */
    for (size_t rest = fields->segments; rest > 1; rest -= rest / 2)
        if (fields->starts[last + rest / 2] <= value)
            last += rest / 2;
    return fields->segment_from[last];
}

/* The number that a run of digits spells. Up to four take no loop: pairs first, then both pairs. */
static int64_t value_of(struct kit_run *run, const char *digits, size_t length)
{
    if (KIT_UNLIKELY(length - 1 >= 4))
        return kit_parse_int_slow(run, digits, 0, INT64_MAX);
    uint32_t bytes = (uint32_t)kit_load_u64(digits) << (32 - 8 * length) & 0x0F0F0F0F;
    uint32_t pairs = bytes * (10 << 8 | 1) >> 8 & 0x00FF00FF;
    return pairs * (100 << 16 | 1) >> 16;
}

/* Reads a line with one value for each field, 64 bytes at a time. `values` has room for 64 more. */
static void parse_ticket(struct kit_scanner *scan, size_t count, int64_t *values)
{
    const char *digits = scan->cursor;
    size_t found = 0;
    uint64_t stops = 0;
    for (const char *block = digits; stops == 0 && found <= count; block += 64) {
        uint64_t ends = ~kit_match_range64(block, '0', '9');
        stops = ends & ~kit_match_byte64(block, ',');
        for (ends &= stops ^ (stops - 1); ends; ends &= ends - 1) {
            const char *end = block + kit_find_lowest_bit(ends);
            values[found++] = value_of(scan->run, digits, (size_t)(end - digits));
            digits = end + 1;
        }
    }
    if (found <= count && digits[-1] != '\n')
        kit_reject_unexpected(scan->run, digits - 1, "',' or the end of the line");
    if (found != count)
        kit_reject_input(scan->run, scan->cursor,
                         "this ticket has %s values than the number of fields, %zu",
                         found < count ? "fewer" : "more", count);
    scan->cursor = digits;
}

/* Finds each value's segment, and returns whether all the values fit some field. */
static bool find_segments(const struct fields *fields, const int64_t *values, uint32_t *segments)
{
    bool valid = true;
    for (size_t place = 0; place < fields->count; place++) {
        uint64_t value = (uint64_t)values[place];
        segments[place] =
            value < fields->tabled ? fields->segment_at[value] : search_segment(fields, value);
        valid &= segments[place] != 0;
    }
    return valid;
}

/* Leaves each place with the fields that accept its value. */
static void narrow(const struct fields *fields, const uint32_t *segments, uint64_t *options)
{
    size_t count = fields->count;
    size_t words = fields->words;
    for (size_t word = 0; word < words; word++) {
        const uint64_t *accepting = fields->accepting + word * fields->segments;
        for (size_t place = 0; place < count; place++)
            options[place * words + word] &= accepting[segments[place]];
    }
}

static struct kit_matching any_order(const struct kit_run *run, size_t count)
{
    struct kit_matching match = kit_create_matching(run, count, count);
    for (size_t place = 0; place < count; place++)
        for (size_t word = 0; word < match.words_per_row; word++)
            kit_matching_get_edges(&match, place)[word] = kit_make_low_mask(count - word * 64);
    return match;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct fields fields = parse_fields(&scan);
    int64_t *yours = KIT_NEW(run, int64_t, fields.count + 64);
    kit_expect_literal(&scan, "your ticket:\n");
    parse_ticket(&scan, fields.count, yours);
    kit_expect_literal(&scan, "\nnearby tickets:\n");

    struct kit_matching match = any_order(run, fields.count);
    int64_t *values = KIT_NEW(run, int64_t, fields.count + 64);
    uint32_t *segments = KIT_NEW(run, uint32_t, fields.count);
    kit_int128 error_rate = 0;
    while (kit_has_input(&scan)) {
        parse_ticket(&scan, fields.count, values);
        if (find_segments(&fields, values, segments))
            narrow(&fields, segments, match.edges);
        else
            for (size_t place = 0; place < fields.count; place++)
                error_rate += segments[place] == 0 ? values[place] : 0;
    }
    kit_answer_int128(run, 1, error_rate);
    answer_product(&match, yours, fields.departures);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z ]: %d-%d or %d-%d"},
    {ADVENTD_CERTAINLY, .prefix = "%[ -9;-~]: %d-%d", .contains = "your ticket:\n"},
};

KIT_PUZZLE(.year = 2020, .day = 16, .parts = 2, .title = "Ticket Translation")
