/* Support for models of parts that have an answer only if all candidate solutions agree. */
#ifndef SUPPORT_CANDIDATES_H
#define SUPPORT_CANDIDATES_H

#include "support/model.h"

typedef ARRAY(int64_t) candidate_list;

/* Sets the answer of `part` if `list` is non-empty and all its values are equal. Frees `list`. */
static inline void sample_set_unique_answer(struct sample *sample, int part, candidate_list *list)
{
    size_t equal_count = 0;
    while (equal_count < list->count && list->items[equal_count] == list->items[0])
        equal_count++;
    if (equal_count > 0 && equal_count == list->count)
        sample_set_answer(sample, part, list->items[0]);
    free(list->items);
}

#endif
