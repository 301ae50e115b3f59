/* Closed intervals of integers. */
#ifndef KIT_INTERVAL_H
#define KIT_INTERVAL_H

#include "kit/array.h"
#include "kit/scan.h"

struct kit_interval {
    int64_t first;
    int64_t last;
};

typedef KIT_ARRAY(struct kit_interval) kit_interval_list;

/*
 * Parses two integers from `min` to `max` with `separator` between them. Rejects the input if the
 * second integer is less than the first.
 */
[[gnu::always_inline]] static inline struct kit_interval
kit_parse_bounded_interval(struct kit_scanner *scanner, const char *separator, int64_t min,
                           int64_t max)
{
    const char *start = scanner->cursor;
    int64_t first = kit_parse_int(scanner, min, max);
    kit_expect_literal(scanner, separator);
    int64_t last = kit_parse_int(scanner, min, max);
    if (KIT_UNLIKELY(last < first))
        kit_reject_input(scanner->run, start, "this range ends before it starts");
    return (struct kit_interval){first, last};
}

/* Parses FIRST-LAST, where both are non-negative integers. */
static inline struct kit_interval kit_parse_interval(struct kit_scanner *scanner)
{
    return kit_parse_bounded_interval(scanner, "-", 0, INT64_MAX);
}

static inline bool kit_interval_contains(struct kit_interval interval, int64_t value)
{
    return interval.first <= value && value <= interval.last;
}

/* Returns the intersection of `a` and `b`. The intersection is empty if `last < first`. */
static inline struct kit_interval kit_intersect_intervals(struct kit_interval a,
                                                          struct kit_interval b)
{
    return (struct kit_interval){KIT_MAX(a.first, b.first), KIT_MIN(a.last, b.last)};
}

/*
 * Returns the only interval of `list` that can contain `value`, by binary search. `list` must be
 * non-empty and sorted, and its intervals must be disjoint.
 */
static inline struct kit_interval kit_find_candidate_interval(const kit_interval_list *list,
                                                              int64_t value)
{
    const struct kit_interval *candidate = list->items;
    for (size_t count = list->count; count > 1; count -= count / 2)
        candidate += candidate[count / 2].first <= value ? count / 2 : 0;
    return *candidate;
}

#endif
