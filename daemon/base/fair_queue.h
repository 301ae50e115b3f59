/*
 * A queue that schedules fairly between the inbox's top-level directories. The entries of each
 * directory form a group, and the files directly in the inbox form one more. The next entry is the
 * oldest of the group with the fewest entries in flight. Ties go to the group that has waited
 * longest.
 */
#ifndef BASE_FAIR_QUEUE_H
#define BASE_FAIR_QUEUE_H

#include "base/string_map.h"

#include <stddef.h>
#include <sys/queue.h>

/*
 * The caller embeds this in each item. It is in use from fair_queue_add() to fair_queue_remove().
 */
struct fair_queue_entry {
    TAILQ_ENTRY(fair_queue_entry) link;
    struct fair_queue_group *group;
    bool in_flight;
};

struct fair_queue {
    struct string_map groups;                   /* the groups, by directory name */
    TAILQ_HEAD(, fair_queue_group) round_robin; /* the groups that have pending entries */
    struct fair_queue_group *last_served;       /* at the tail of the list, if still in it */
    size_t in_flight_count;
};

void fair_queue_init(struct fair_queue *queue);
void fair_queue_free(struct fair_queue *queue);

/* Adds `entry` as pending to the group of `path`, which is relative to the inbox. */
void fair_queue_add(struct fair_queue *queue, struct fair_queue_entry *entry, const char *path);

/* Returns the next entry, or nullptr. The entry remains pending until fair_queue_start(). */
struct fair_queue_entry *fair_queue_peek(const struct fair_queue *queue);

/* Marks the pending `entry` as in flight, and moves its group to the tail of the round robin. */
void fair_queue_start(struct fair_queue *queue, struct fair_queue_entry *entry);

/* Removes `entry`, which may be pending or in flight. */
void fair_queue_remove(struct fair_queue *queue, struct fair_queue_entry *entry);

/* Returns the number of pending and in-flight entries in the group of `path`. */
size_t fair_queue_count_entries(const struct fair_queue *queue, const char *path);

#endif
