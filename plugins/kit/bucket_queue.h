/*
 * A bucket queue: a monotone min-priority queue for searches with small edge costs. A pushed key
 * must be at least the last popped key, and at most `max_increase` greater. heap.h accepts any
 * keys.
 */
#ifndef KIT_BUCKET_QUEUE_H
#define KIT_BUCKET_QUEUE_H

#include "kit/array.h"

typedef KIT_ARRAY(uint32_t) kit_bucket;

struct kit_bucket_queue {
    kit_bucket *ring; /* indexed by `key & mask` */
    size_t mask;
    size_t key; /* the key of the last popped value */
    size_t count;
};

/*
 * Returns an empty queue that initially accepts keys from `first_key` to `first_key +
 * max_increase`.
 */
static inline struct kit_bucket_queue kit_create_bucket_queue(const struct kit_run *run,
                                                              size_t first_key, size_t max_increase)
{
    size_t bucket_count = 1;
    while (bucket_count <= max_increase)
        bucket_count *= 2;
    return (struct kit_bucket_queue){KIT_NEW_ZEROED(run, kit_bucket, bucket_count),
                                     bucket_count - 1, first_key, 0};
}

static inline void kit_bucket_queue_push(const struct kit_run *run, struct kit_bucket_queue *queue,
                                         size_t key, uint32_t value)
{
    kit_bucket *bucket = &queue->ring[key & queue->mask];
    KIT_PUSH(run, bucket, value);
    queue->count++;
}

/* Returns whether `queue` contains another value with the last popped key. */
static inline bool kit_bucket_queue_has_current_key(const struct kit_bucket_queue *queue)
{
    return queue->ring[queue->key & queue->mask].count > 0;
}

/*
 * Removes and returns a value with the minimum key. Values with equal keys are popped in LIFO
 * order. `queue` must not be empty.
 */
static inline uint32_t kit_bucket_queue_pop(struct kit_bucket_queue *queue)
{
    while (!kit_bucket_queue_has_current_key(queue))
        queue->key++;
    kit_bucket *bucket = &queue->ring[queue->key & queue->mask];
    queue->count--;
    return bucket->items[--bucket->count];
}

#endif
