#include "watch/path_queue.h"

#include "base/clock.h"
#include "base/path.h"

#include <string.h>

/* An open file is read after a timeout, because truncate(2) writes without a close event. */
enum { DEBOUNCE_SECONDS = 1, OPEN_FILE_DEBOUNCE_SECONDS = 30 };

/*
 * The bytes that an entry uses besides its struct and its path: the map's key and value pointers
 * (16), a tree node (32), and the allocator's header and padding for two allocations (32).
 */
enum { ENTRY_OVERHEAD_BYTES = 80 };

/* The last RESERVE_BYTES are for directories with fewer than RESERVE_PATH_LIMIT queued paths. */
enum { RESERVE_BYTES = 1 << 20, RESERVE_PATH_LIMIT = 64 };

static size_t estimate_entry_bytes(const char *path)
{
    return sizeof(struct queued_path) + strlen(path) + ENTRY_OVERHEAD_BYTES;
}

void path_queue_init(struct path_queue *queue)
{
    *queue = (struct path_queue){0};
    fair_queue_init(&queue->new_paths);
    fair_queue_init(&queue->rechecks);
    TAILQ_INIT(&queue->delayed);
    TAILQ_INIT(&queue->busy);
}

void path_queue_free(struct path_queue *queue)
{
    string_map_free(&queue->entries, free);
    fair_queue_free(&queue->new_paths);
    fair_queue_free(&queue->rechecks);
}

static void enqueue_ready_entry(struct path_queue *queue, struct queued_path *entry)
{
    entry->state = PATH_READY;
    entry->fair_queue = entry->cause == CAUSE_RECHECK ? &queue->rechecks : &queue->new_paths;
    fair_queue_add(entry->fair_queue, &entry->queue_entry, entry->path);
}

static void enqueue_delayed_entry(struct path_queue *queue, struct queued_path *entry,
                                  uint64_t now_ms)
{
    entry->state = PATH_DELAYED;
    entry->deadline_ms = now_ms + PATH_QUEUE_DELAY_MS;
    TAILQ_INSERT_TAIL(&queue->delayed, entry, link);
}

static void unlink_entry(struct path_queue *queue, struct queued_path *entry)
{
    if (entry->state == PATH_READY || entry->state == PATH_IN_PROGRESS)
        fair_queue_remove(entry->fair_queue, &entry->queue_entry);
    if (entry->state == PATH_DELAYED)
        TAILQ_REMOVE(&queue->delayed, entry, link);
    else if (entry->state != PATH_READY)
        TAILQ_REMOVE(&queue->busy, entry, link);
    queue->unread_count += entry->state == PATH_RECORDED;
}

static bool is_urgent(enum queue_reason cause)
{
    return cause == CAUSE_CLOSED || cause == CAUSE_MOVED;
}

/* Returns whether `cause` only suggests a change, without evidence of a write. */
static bool is_speculative(enum queue_reason cause)
{
    return cause == CAUSE_RECHECK || cause == CAUSE_FOUND;
}

static void schedule_entry(struct path_queue *queue, struct queued_path *entry, uint64_t now_ms)
{
    if (is_urgent(entry->cause) || is_speculative(entry->cause))
        enqueue_ready_entry(queue, entry);
    else
        enqueue_delayed_entry(queue, entry, now_ms);
}

static void update_entry(struct path_queue *queue, struct queued_path *entry,
                         enum queue_reason cause, uint64_t now_ms)
{
    bool promoted = entry->cause == CAUSE_RECHECK && cause != CAUSE_RECHECK;
    bool busy = entry->state == PATH_IN_PROGRESS || entry->state == PATH_RECORDED;
    if (promoted || !is_speculative(cause))
        entry->cause = cause;
    entry->closed_after_write |= cause == CAUSE_CLOSED;

    if (busy && is_speculative(cause)) {
        entry->needs_recheck = true;
    } else if (entry->state == PATH_IN_PROGRESS) {
        entry->superseded = true;
    } else if (busy || promoted || (entry->state == PATH_DELAYED && is_urgent(cause))) {
        unlink_entry(queue, entry);
        schedule_entry(queue, entry, now_ms);
    }
}

static bool has_capacity(const struct path_queue *queue, const char *path, enum queue_reason cause)
{
    size_t bytes = queue->estimated_bytes + estimate_entry_bytes(path);
    if (cause == CAUSE_RECHECK)
        return bytes <= PATH_QUEUE_MAX_BYTES / 2;
    return bytes <= PATH_QUEUE_MAX_BYTES - RESERVE_BYTES ||
           (bytes <= PATH_QUEUE_MAX_BYTES &&
            fair_queue_count_entries(&queue->new_paths, path) < RESERVE_PATH_LIMIT &&
            (is_urgent(cause) || cause == CAUSE_FOUND));
}

bool path_queue_add(struct path_queue *queue, const char *path, enum queue_reason cause,
                    uint64_t now_ms)
{
    struct queued_path *existing = string_map_get(&queue->entries, path);
    if (existing) {
        update_entry(queue, existing, cause, now_ms);
        return true;
    }
    if (!has_capacity(queue, path, cause))
        return false;

    struct queued_path *entry = NEW(struct queued_path);
    *entry = (struct queued_path){.path = string_map_put(&queue->entries, path, entry),
                                  .cause = cause,
                                  .closed_after_write = cause == CAUSE_CLOSED};
    queue->estimated_bytes += estimate_entry_bytes(path);
    queue->unread_count++;
    schedule_entry(queue, entry, now_ms);
    return true;
}

struct queued_path *path_queue_pop(struct path_queue *queue, uint64_t now_ms)
{
    struct queued_path *entry;
    while ((entry = TAILQ_FIRST(&queue->delayed)) && entry->deadline_ms <= now_ms) {
        unlink_entry(queue, entry);
        enqueue_ready_entry(queue, entry);
    }
    struct fair_queue_entry *next_entry = fair_queue_peek(&queue->new_paths);
    if (!next_entry && queue->rechecks.in_flight_count == 0)
        next_entry = fair_queue_peek(&queue->rechecks);
    if (!next_entry)
        return nullptr;
    entry = CONTAINER_OF(next_entry, struct queued_path, queue_entry);
    fair_queue_start(entry->fair_queue, next_entry);
    entry->state = PATH_IN_PROGRESS;
    entry->superseded = entry->needs_recheck = false;
    TAILQ_INSERT_TAIL(&queue->busy, entry, link);
    return entry;
}

bool path_queue_has_ready(const struct path_queue *queue)
{
    return fair_queue_peek(&queue->new_paths) || fair_queue_peek(&queue->rechecks);
}

void path_queue_delay(struct path_queue *queue, struct queued_path *entry, uint64_t now_ms)
{
    unlink_entry(queue, entry);
    if (entry->superseded && is_urgent(entry->cause)) {
        enqueue_ready_entry(queue, entry);
        return;
    }
    /* The file changed during the read, so its last close event no longer proves it complete. */
    if (is_urgent(entry->cause) || entry->cause == CAUSE_RECHECK)
        entry->cause = CAUSE_FOUND;
    enqueue_delayed_entry(queue, entry, now_ms);
}

/* Frees or reschedules `entry`, which is in PATH_RECORDED, if all its records are committed. */
static void retire_entry_if_committed(struct path_queue *queue, struct queued_path *entry,
                                      uint64_t now_ms)
{
    if (entry->uncommitted_count > 0)
        return;
    unlink_entry(queue, entry);
    if (entry->needs_recheck) {
        schedule_entry(queue, entry, now_ms);
        return;
    }
    queue->estimated_bytes -= estimate_entry_bytes(entry->path);
    queue->unread_count--;
    string_map_remove(&queue->entries, entry->path); /* frees `entry->path` */
    free(entry);
}

void path_queue_finish(struct path_queue *queue, struct queued_path *entry, uint64_t now_ms)
{
    entry->waiting_recorded = false;
    if (entry->superseded) {
        unlink_entry(queue, entry);
        schedule_entry(queue, entry, now_ms);
        return;
    }
    fair_queue_remove(entry->fair_queue, &entry->queue_entry);
    entry->state = PATH_RECORDED;
    entry->cause = entry->cause == CAUSE_RECHECK ? CAUSE_RECHECK : CAUSE_FOUND;
    entry->closed_after_write = false;
    queue->unread_count--;
    retire_entry_if_committed(queue, entry, now_ms);
}

void path_queue_handle_commit(struct path_queue *queue, struct queued_path *entry, uint64_t now_ms)
{
    entry->uncommitted_count--;
    if (entry->state == PATH_RECORDED)
        retire_entry_if_committed(queue, entry, now_ms);
}

void path_queue_mark_for_recheck(struct path_queue *queue, const char *directory)
{
    struct queued_path *entry;
    TAILQ_FOREACH (entry, &queue->busy, link)
        entry->needs_recheck |= path_is_within(entry->path, directory);
}

static void reset_writer(void *value)
{
    struct queued_path *entry = value;
    if (entry->cause == CAUSE_WRITING)
        entry->cause = CAUSE_FOUND;
}

void path_queue_reset_writers(struct path_queue *queue)
{
    string_map_visit(&queue->entries, reset_writer);
}

int64_t queued_path_get_debounce_ns(const struct queued_path *entry)
{
    if (is_urgent(entry->cause))
        return 0;
    return (entry->cause == CAUSE_WRITING ? OPEN_FILE_DEBOUNCE_SECONDS : DEBOUNCE_SECONDS) *
           NS_PER_S;
}

bool queued_path_can_trust_row(const struct queued_path *entry)
{
    return is_speculative(entry->cause) && !entry->closed_after_write &&
           entry->uncommitted_count == 0;
}
