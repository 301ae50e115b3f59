/*
 * 2024 day 5, Print Queue.
 *
 * The rules as a whole may form cycles, so each update is put in order by the rules among its own
 * pages alone, with a depth-first search. Where a pair has no rule, several orders may be right.
 * They all have the same middle page exactly if chains of rules tie every other page to it.
 *
 * A set of pages is a row of bits, so one test covers all the rules of a page.
 */
#include "kit/graph.h"
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { MAX_PAGES = 10000, NO_PAGE = MAX_PAGES };

struct update {
    const char *line;
    size_t first; /* in the manual's list */
    size_t count;
};

/* A page is known by its index in `numbers`. */
struct manual {
    struct kit_map indexes; /* from a page's number to its index plus one */
    kit_int_list numbers;
    kit_edge_list rules;
    KIT_ARRAY(struct update) updates;
    KIT_ARRAY(uint32_t) list; /* the pages of one update after another */
};

struct printer {
    size_t words;     /* in a set of pages */
    uint64_t *before; /* by page, the set that rules put before it */
    uint64_t *after;  /* and the set that they put after it */
    uint64_t *marked; /* a set to work in */
    uint32_t *stack;
    uint32_t *sorted;
};

static inline uint32_t parse_page(struct kit_scanner *scan, struct manual *manual)
{
    const char *start = scan->cursor;
    int64_t number = kit_parse_int(scan, 0, INT64_MAX);
    uint64_t *index = kit_map_put(&manual->indexes, (uint64_t)number);
    if (*index == 0) {
        if (manual->numbers.count == MAX_PAGES)
            kit_reject_input(scan->run, start,
                             "this page is beyond this solver's limit of %d different ones",
                             MAX_PAGES);
        KIT_PUSH(scan->run, &manual->numbers, number);
        *index = manual->numbers.count;
    }
    return (uint32_t)(*index - 1);
}

static void parse_rule(struct kit_scanner *scan, struct manual *manual)
{
    const char *line = scan->cursor;
    uint32_t earlier = parse_page(scan, manual);
    kit_expect_literal(scan, "|");
    uint32_t later = parse_page(scan, manual);
    kit_expect_literal(scan, "\n");
    if (earlier == later)
        kit_reject_input(scan->run, line, "this rule puts a page before itself");
    KIT_PUSH(scan->run, &manual->rules, (struct kit_edge){earlier, later});
}

/* `latest` holds, by page, the last update that had it, counted from 1. */
static void parse_update(struct kit_scanner *scan, struct manual *manual, uint32_t *latest)
{
    struct update update = {scan->cursor, manual->list.count, 0};
    do {
        const char *start = scan->cursor;
        uint32_t page = parse_page(scan, manual);
        if (latest[page] > manual->updates.count)
            kit_reject_input(scan->run, start, "this update has the page already");
        latest[page] = (uint32_t)manual->updates.count + 1;
        KIT_PUSH(scan->run, &manual->list, page);
        update.count++;
    } while (kit_accept_literal(scan, ","));
    kit_expect_literal(scan, "\n");
    KIT_PUSH(scan->run, &manual->updates, update);
}

static struct manual parse(struct kit_run *run)
{
    struct manual manual = {.indexes = kit_create_map(run, 256)};
    struct kit_scanner scan = kit_create_scanner(run);
    while (!kit_accept_literal(&scan, "\n")) {
        if (!kit_has_input(&scan))
            kit_reject_unexpected(run, scan.cursor, "a blank line and the updates");
        parse_rule(&scan, &manual);
    }
    uint32_t *latest = KIT_NEW_ZEROED(run, uint32_t, MAX_PAGES);
    while (kit_has_input(&scan))
        parse_update(&scan, &manual, latest);
    return manual;
}

static struct printer new_printer(const struct kit_run *run, const struct manual *manual)
{
    size_t pages = manual->numbers.count;
    size_t words = kit_get_word_count(pages);
    struct printer printer = {
        .words = words,
        .before = KIT_NEW_ZEROED(run, uint64_t, pages *words),
        .after = KIT_NEW_ZEROED(run, uint64_t, pages *words),
        .marked = KIT_NEW(run, uint64_t, words),
        .stack = KIT_NEW(run, uint32_t, pages),
        .sorted = KIT_NEW(run, uint32_t, pages),
    };
    for (size_t i = 0; i < manual->rules.count; i++) {
        struct kit_edge rule = manual->rules.items[i];
        kit_set_bit(printer.before + rule.to * words, rule.from);
        kit_set_bit(printer.after + rule.from * words, rule.to);
    }
    return printer;
}

static void mark_only(const struct printer *printer, const uint32_t *pages, size_t count)
{
    memset(printer->marked, 0, printer->words * sizeof *printer->marked);
    for (size_t i = 0; i < count; i++)
        kit_set_bit(printer->marked, pages[i]);
}

/* A marked page that rules put on one side of `page`, or NO_PAGE. */
static uint32_t find_marked(const struct printer *printer, const uint64_t *side, uint32_t page)
{
    const uint64_t *set = side + page * printer->words;
    for (size_t i = 0; i < printer->words; i++)
        if (set[i] & printer->marked[i])
            return (uint32_t)(64 * i + kit_find_lowest_bit(set[i] & printer->marked[i]));
    return NO_PAGE;
}

static bool is_in_order(const struct printer *printer, const uint32_t *pages, size_t count)
{
    mark_only(printer, pages, 1);
    for (size_t i = 1; i < count; i++) {
        if (find_marked(printer, printer->after, pages[i]) != NO_PAGE)
            return false;
        kit_set_bit(printer->marked, pages[i]);
    }
    return true;
}

/* Fills `sorted` with a right order, if there is any. The marked pages are those not yet met. */
static void sort(const struct printer *printer, const uint32_t *pages, size_t count)
{
    mark_only(printer, pages, count);
    size_t depth = 0;
    for (size_t next = 0, done = 0; done < count;) {
        uint32_t page = depth == 0
                            ? pages[next++]
                            : find_marked(printer, printer->before, printer->stack[depth - 1]);
        if (page == NO_PAGE) {
            printer->sorted[done++] = printer->stack[--depth];
        } else if (kit_test_bit(printer->marked, page)) {
            kit_clear_bit(printer->marked, page);
            printer->stack[depth++] = page;
        }
    }
}

/* Whether each sorted page has a rule with one that lies nearer the middle, on its own side. */
static bool is_middle_forced(const struct printer *printer, size_t half)
{
    const uint32_t *middle = printer->sorted + half;
    mark_only(printer, middle, 1);
    for (size_t distance = 1; distance <= half; distance++) {
        if (find_marked(printer, printer->after, *(middle - distance)) == NO_PAGE)
            return false;
        kit_set_bit(printer->marked, *(middle - distance));
    }
    mark_only(printer, middle, 1);
    for (size_t distance = 1; distance <= half; distance++) {
        if (find_marked(printer, printer->before, middle[distance]) == NO_PAGE)
            return false;
        kit_set_bit(printer->marked, middle[distance]);
    }
    return true;
}

/* What one update adds to a part. */
struct verdict {
    int part;
    uint32_t middle;
    const char *fault; /* why there is no middle page, or nullptr */
};

static struct verdict judge(const struct printer *printer, const uint32_t *pages, size_t count)
{
    int part = is_in_order(printer, pages, count) ? 1 : 2;
    if (count % 2 == 0)
        return (struct verdict){part, .fault = "has an even number of pages, so no middle one"};
    if (part == 1)
        return (struct verdict){part, .middle = pages[count / 2]};
    sort(printer, pages, count);
    if (!is_in_order(printer, printer->sorted, count))
        return (struct verdict){part, .fault = "has no right order, since its rules form a cycle"};
    if (!is_middle_forced(printer, count / 2))
        return (struct verdict){part, .fault = "has right orders with different middle pages"};
    return (struct verdict){part, .middle = printer->sorted[count / 2]};
}

static void solve(struct kit_run *run)
{
    struct manual manual = parse(run);
    struct printer printer = new_printer(run, &manual);
    kit_int128 sums[2] = {0};
    bool failed[2] = {false};
    for (size_t i = 0; i < manual.updates.count; i++) {
        struct update update = manual.updates.items[i];
        struct verdict verdict = judge(&printer, manual.list.items + update.first, update.count);
        if (!verdict.fault) {
            sums[verdict.part - 1] += manual.numbers.items[verdict.middle];
        } else if (!failed[verdict.part - 1]) {
            failed[verdict.part - 1] = true;
            kit_report_no_answer(run, verdict.part, "the update on line %zu %s",
                                 kit_get_line_number(run, update.line), verdict.fault);
        }
    }
    for (int part = 1; part <= 2; part++)
        if (!failed[part - 1])
            kit_answer_int128(run, part, sums[part - 1]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[0-9]|%[0-9]\n", .lines = "%[0-9]|%[0-9]\n%[0-9,]"},
};

KIT_PUZZLE(.year = 2024, .day = 5, .parts = 2, .title = "Print Queue")
