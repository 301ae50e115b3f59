/* Union-find (disjoint sets) over the integers below a count. */
#ifndef KIT_UNION_FIND_H
#define KIT_UNION_FIND_H

#include "kit/run.h"

struct kit_union_find {
    uint32_t
        *parents; /* a smaller member of the same set, or the member itself if it is the root */
};

/* Returns `count` singleton sets. */
static inline struct kit_union_find kit_create_union_find(const struct kit_run *run, size_t count)
{
    struct kit_union_find sets = {KIT_NEW(run, uint32_t, count)};
    for (size_t i = 0; i < count; i++)
        sets.parents[i] = (uint32_t)i;
    return sets;
}

/* Returns the root of the set of `member`, which is its smallest member. Applies path halving. */
static inline uint32_t kit_find_root(struct kit_union_find sets, uint32_t member)
{
    while (sets.parents[member] != member) {
        sets.parents[member] = sets.parents[sets.parents[member]];
        member = sets.parents[member];
    }
    return member;
}

static inline void kit_merge_sets(struct kit_union_find sets, uint32_t a, uint32_t b)
{
    a = kit_find_root(sets, a);
    b = kit_find_root(sets, b);
    sets.parents[KIT_MAX(a, b)] = KIT_MIN(a, b);
}

#endif
