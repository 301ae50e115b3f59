/* The bundled puzzles and their shapes, for telling them apart without loading any of them. */
#ifndef PLUGINS_INDEX_H
#define PLUGINS_INDEX_H

#include "kit/signature.h"

struct index_entry {
    unsigned year;
    unsigned day;
    const struct kit_signature *signatures;
    size_t signature_count;
};

/* In the order of the calendar, and then one whose year is 0. index.awk writes it. */
extern const struct index_entry index_entries[];

#endif
