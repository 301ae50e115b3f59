#include "base/fair_queue.h"

#include "base/path.h"

struct fair_queue_group {
    const char *name; /* the key in `fair_queue.tree`, which owns it */
    TAILQ_ENTRY(fair_queue_group) link;
    TAILQ_HEAD(, fair_queue_entry) pending;
    size_t entry_count;
    size_t in_flight_count;
};

void fair_queue_init(struct fair_queue *queue)
{
    *queue = (struct fair_queue){0};
    TAILQ_INIT(&queue->round_robin);
}

void fair_queue_free(struct fair_queue *queue)
{
    string_map_free(&queue->groups, free);
    fair_queue_init(queue);
}

static struct fair_queue_group *find_group(const struct fair_queue *queue, const char *path)
{
    AUTO_FREE char *name = path_get_top_directory(path);
    return string_map_get(&queue->groups, name);
}

static void insert_into_round_robin(struct fair_queue *queue, struct fair_queue_group *group)
{
    if (queue->last_served && !TAILQ_EMPTY(&queue->last_served->pending))
        TAILQ_INSERT_BEFORE(queue->last_served, group, link);
    else
        TAILQ_INSERT_TAIL(&queue->round_robin, group, link);
}

void fair_queue_add(struct fair_queue *queue, struct fair_queue_entry *entry, const char *path)
{
    struct fair_queue_group *group = find_group(queue, path);
    if (!group) {
        AUTO_FREE char *name = path_get_top_directory(path);
        group = NEW(struct fair_queue_group);
        group->name = string_map_put(&queue->groups, name, group);
        TAILQ_INIT(&group->pending);
    }
    if (TAILQ_EMPTY(&group->pending))
        insert_into_round_robin(queue, group);
    *entry = (struct fair_queue_entry){.group = group};
    TAILQ_INSERT_TAIL(&group->pending, entry, link);
    group->entry_count++;
}

struct fair_queue_entry *fair_queue_peek(const struct fair_queue *queue)
{
    struct fair_queue_group *best = TAILQ_FIRST(&queue->round_robin);
    for (struct fair_queue_group *other = best; other && best->in_flight_count > 0;
         other = TAILQ_NEXT(other, link))
        if (other->in_flight_count < best->in_flight_count)
            best = other;
    return best ? TAILQ_FIRST(&best->pending) : nullptr;
}

static void remove_pending_entry(struct fair_queue *queue, struct fair_queue_entry *entry)
{
    struct fair_queue_group *group = entry->group;
    TAILQ_REMOVE(&group->pending, entry, link);
    if (TAILQ_EMPTY(&group->pending))
        TAILQ_REMOVE(&queue->round_robin, group, link);
}

void fair_queue_start(struct fair_queue *queue, struct fair_queue_entry *entry)
{
    struct fair_queue_group *group = entry->group;
    TAILQ_REMOVE(&queue->round_robin, group, link);
    TAILQ_INSERT_TAIL(&queue->round_robin, group, link);
    queue->last_served = group;
    remove_pending_entry(queue, entry);
    entry->in_flight = true;
    group->in_flight_count++;
    queue->in_flight_count++;
}

void fair_queue_remove(struct fair_queue *queue, struct fair_queue_entry *entry)
{
    struct fair_queue_group *group = entry->group;
    if (entry->in_flight) {
        group->in_flight_count--;
        queue->in_flight_count--;
    } else {
        remove_pending_entry(queue, entry);
    }
    if (--group->entry_count == 0) {
        queue->last_served = queue->last_served == group ? nullptr : queue->last_served;
        string_map_remove(&queue->groups, group->name);
        free(group);
    }
}

size_t fair_queue_count_entries(const struct fair_queue *queue, const char *path)
{
    const struct fair_queue_group *group = find_group(queue, path);
    return group ? group->entry_count : 0;
}
