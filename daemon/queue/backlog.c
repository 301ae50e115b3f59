#include "queue/backlog.h"

#include "base/strings.h"

enum { RETRY_INTERVAL_MS = 500 };

void backlog_open(struct backlog *backlog, uv_loop_t *loop, struct store *store,
                  const struct in_flight_keys *in_flight_keys, struct backlog_listener listener)
{
    *backlog = (struct backlog){loop, store, in_flight_keys, listener};
    memory_quota_init(&backlog->new_run_quota);
    memory_quota_init(&backlog->rerun_quota);
    uv_timer_init(loop, &backlog->retry_timer);
}

static void mark_file_pending(struct backlog *backlog, const struct pending_file *file)
{
    memory_quota_mark_pending(backlog_get_quota(backlog, file->rerun), file->file);
}

void backlog_add_pending(struct backlog *backlog, const struct post_commit_work *work)
{
    backlog->search_requested |= work->has_pending_runs;
    for (size_t i = 0; i < work->pending_files.count; i++)
        mark_file_pending(backlog, &work->pending_files.items[i]);
}

static void read_page(uv_work_t *request)
{
    struct backlog *backlog = CONTAINER_OF(request, struct backlog, read_request);
    backlog->read_succeeded =
        lookup_read_pending_page(store_get_lookup(backlog->store), &backlog->page);
}

static void on_retry_timeout(uv_timer_t *timer)
{
    backlog_refill(CONTAINER_OF(timer, struct backlog, retry_timer));
}

/*
 * A file that was marked as new may since have become a rerun, so a page of new runs marks each
 * file that comes without its text as pending again. A rerun never becomes new.
 */
static void on_page_read(uv_work_t *request, int)
{
    struct backlog *backlog = CONTAINER_OF(request, struct backlog, read_request);
    struct pending_page *page = &backlog->page;
    for (size_t i = 0; i < page->files.count && !backlog->stopped; i++) {
        const struct pending_file *file = &page->files.items[i];
        if (file->input)
            backlog->listener.on_pending_file(backlog->listener.context, file, backlog->page_epoch);
        else if (!page->reruns)
            mark_file_pending(backlog, file);
    }
    pending_file_list_free(&page->files);
    if (backlog->page_quota)
        memory_quota_end_page(backlog->page_quota, page);
    else
        backlog->search_cursor = page->start_path;
    backlog->reading = false;
    if (backlog->stopped)
        return;
    if (!backlog->read_succeeded)
        uv_timer_start(&backlog->retry_timer, on_retry_timeout, RETRY_INTERVAL_MS, 0);
    backlog_refill(backlog);
    backlog->listener.on_page(backlog->listener.context);
}

static bool begin_search_page(struct backlog *backlog)
{
    if (!backlog->search_cursor && backlog->search_requested) {
        backlog->search_cursor = string_copy("");
        backlog->search_requested = false;
    }
    backlog->page = (struct pending_page){backlog->search_cursor};
    backlog->page_quota = nullptr;
    return backlog->search_cursor != nullptr;
}

static bool begin_directory_page(struct backlog *backlog, bool reruns)
{
    backlog->page_quota = backlog_get_quota(backlog, reruns);
    bool has_page = memory_quota_begin_page(backlog->page_quota, &backlog->page);
    backlog->page.reruns = reruns;
    return has_page;
}

void backlog_refill(struct backlog *backlog)
{
    if (backlog->stopped || backlog->reading || store_is_congested(backlog->store) ||
        uv_is_active((uv_handle_t *)&backlog->retry_timer))
        return;
    backlog->reading = begin_directory_page(backlog, false) || begin_search_page(backlog) ||
                       begin_directory_page(backlog, true);
    backlog->page_epoch = backlog->in_flight_keys->epoch;
    if (backlog->reading)
        uv_queue_work(backlog->loop, &backlog->read_request, read_page, on_page_read);
}

bool backlog_is_empty(const struct backlog *backlog)
{
    return !backlog->search_requested && !backlog->search_cursor &&
           TAILQ_EMPTY(&backlog->new_run_quota.waiting) &&
           TAILQ_EMPTY(&backlog->rerun_quota.waiting);
}

void backlog_stop(struct backlog *backlog)
{
    backlog->stopped = true;
    uv_close((uv_handle_t *)&backlog->retry_timer, nullptr);
}

void backlog_free(struct backlog *backlog)
{
    memory_quota_free(&backlog->new_run_quota);
    memory_quota_free(&backlog->rerun_quota);
    free(backlog->search_cursor);
}
