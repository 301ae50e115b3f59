#include "adventctl/test/watch.h"

#include "adventctl/cli/selection.h"
#include "adventctl/output/screen.h"
#include "adventctl/test/change_monitor.h"
#include "adventctl/test/print.h"
#include "base/exit.h"
#include "base/log.h"
#include "base/strings.h"

#include <errno.h>
#include <poll.h>

enum { MAX_STDERR_LINES = 8, FOOTER_ROWS = 3, REDRAW_INTERVAL_MS = 40, HANGUP_POLL_MS = 200 };

struct watcher {
    const struct options *options;
    enum answer_visibility visibility;
    struct output *out;
    struct change_monitor monitor;
    struct run_cache cache;
    struct suite suite;
    uv_timer_t timer;
    struct completion wakeup;      /* Signaled by a change, the end of a pass or an output error. */
    struct buffer displayed_frame; /* The last frame, to avoid redrawing a terminal needlessly. */
};

/*
 * Renders `suite` in the most detailed format that fits on `screen`, or else in the least detailed
 * format.
 */
static struct output render_results(const struct watcher *watcher, const struct suite *suite,
                                    struct screen screen)
{
    const struct options *options = watcher->options;
    const struct text_format formats[] = {
        {options, watcher->visibility, true, true, MAX_STDERR_LINES},
        {options, watcher->visibility, false, true, MAX_STDERR_LINES},
        {options, watcher->visibility, false, false, MAX_STDERR_LINES},
        {options, watcher->visibility, false, false, MAX_STDERR_LINES / 2}};
    [[gnu::cleanup(suite_summary_free)]] struct suite_summary summary =
        suite_summary_compute(suite);
    struct output frame = screen_create_buffer(watcher->out);
    for (size_t i = 0; i < LENGTH(formats); i++) {
        buffer_free(&frame.pending);
        print_text(&summary, formats[i], &frame);
        print_untested(suite, &summary, &frame);
        if (screen_count_rows(screen, screen_get_buffer_text(&frame)) + FOOTER_ROWS <= screen.rows)
            break;
    }
    return frame;
}

/*
 * Removes lines from the top of `frame` until it fits on `screen`, because the latest days and the
 * totals are at the bottom.
 */
static void truncate_to_screen(struct output *frame, struct screen screen)
{
    struct span rest = screen_get_buffer_text(frame);
    for (size_t row_count = screen_count_rows(screen, rest);
         rest.length > 0 && row_count + FOOTER_ROWS > screen.rows;) {
        struct span line = span_pop_line(&rest);
        row_count -= MAX(screen_count_rows(screen, line), 1);
    }
    buffer_remove_prefix(&frame->pending, frame->pending.length - rest.length);
}

/*
 * Prints `frame` and `footer`, and takes ownership of `frame`. On a terminal the frame replaces the
 * previous frame; on any other output it is appended.
 */
static void display_frame(struct watcher *watcher, struct output frame, const char *footer)
{
    struct output *out = watcher->out;
    output_end_line(&frame);
    output_print_lines(&frame, STYLE_DIM, "", footer);
    if (!out->is_terminal || !watcher->displayed_frame.data ||
        strcmp(watcher->displayed_frame.data, frame.pending.data) != 0) {
        buffer_append_string(&out->pending, out->is_terminal ? "\033[H\033[J" : "");
        buffer_append(&out->pending, frame.pending.data, frame.pending.length);
        output_flush(out);
    }
    buffer_free(&watcher->displayed_frame);
    watcher->displayed_frame = frame.pending;
}

#define WAITING_FOOTER "Watching for changes. Press Ctrl-C to stop."

static void redraw_screen(struct watcher *watcher, const struct suite *suite, bool is_finished)
{
    struct screen screen = watcher->out->is_terminal ? screen_get_size(watcher->out)
                                                     : (struct screen){SIZE_MAX, SIZE_MAX};
    struct output frame = render_results(watcher, suite, screen);
    truncate_to_screen(&frame, screen);
    AUTO_FREE char *footer =
        is_finished ? string_copy(WAITING_FOOTER)
                    : string_format("%zu of %zu files done", suite->batch.finished_count,
                                    suite->batch.files.list.count);
    display_frame(watcher, frame, footer);
}

static void on_redraw_timer(uv_timer_t *timer)
{
    struct watcher *watcher = CONTAINER_OF(timer, struct watcher, timer);
    redraw_screen(watcher, &watcher->suite, false);
    if (watcher->out->error)
        completion_signal(&watcher->wakeup);
}

/* Runs one pass of the tests, unless a change interrupts it, and closes `session`. */
static void run_suite(struct watcher *watcher, struct session *session)
{
    const struct change_monitor *monitor = &watcher->monitor;
    change_monitor_add_libraries(&watcher->monitor, session->runtime.catalog);
    if (watcher->out->is_terminal)
        uv_timer_start(&watcher->timer, on_redraw_timer, REDRAW_INTERVAL_MS, REDRAW_INTERVAL_MS);
    suite_start(&watcher->suite, session, &watcher->cache, &watcher->wakeup);
    while (!monitor->has_changed && !watcher->out->error &&
           !batch_is_finished(&watcher->suite.batch))
        completion_wait(&watcher->wakeup);
    uv_timer_stop(&watcher->timer);

    bool is_complete = !monitor->has_changed;
    if (is_complete)
        redraw_screen(watcher, &watcher->suite, true);
    session_close(session);
    suite_free(&watcher->suite);
    run_cache_evict(&watcher->cache, is_complete);
}

/* With an empty event mask, poll() reports only that the other end of the output is closed. */
static void on_hangup_timer(uv_timer_t *timer)
{
    struct watcher *watcher = CONTAINER_OF(timer, struct watcher, timer);
    if (poll(&(struct pollfd){.fd = watcher->out->fd}, 1, 0) > 0) {
        watcher->out->error = EPIPE;
        completion_signal(&watcher->wakeup);
    }
}

static void wait_for_change(struct watcher *watcher)
{
    uv_timer_start(&watcher->timer, on_hangup_timer, HANGUP_POLL_MS, HANGUP_POLL_MS);
    while (!watcher->monitor.has_changed && !watcher->out->error)
        completion_wait(&watcher->wakeup);
    uv_timer_stop(&watcher->timer);
    watcher->monitor.has_changed = false;
}

static bool open_session(struct watcher *watcher, struct session *session)
{
    AUTO_FREE char *error = nullptr;
    if (session_try_open(session, watcher->options, &error) == EXIT_SUCCESS)
        return true;
    struct output frame = screen_create_buffer(watcher->out);
    output_print_lines(&frame, STYLE_ERROR, "", error ? error : "the workers cannot be started");
    display_frame(watcher, frame, WAITING_FOOTER);
    return false;
}

int watch_tests(const struct options *options, enum answer_visibility visibility,
                struct output *out)
{
    AUTO_FREE char *error = nullptr;
    config_release(selection_load_config(options, &error));
    if (error) {
        log_write(LOG_ERR, "%s", error);
        return EXIT_USAGE;
    }
    struct watcher watcher = {options, visibility, out};
    uv_timer_init(uv_default_loop(), &watcher.timer);
    change_monitor_open(&watcher.monitor, options, &watcher.wakeup);
    while (!out->error) {
        struct session session;
        if (open_session(&watcher, &session))
            run_suite(&watcher, &session);
        wait_for_change(&watcher);
        buffer_free(&watcher.displayed_frame);
    }
    run_cache_free(&watcher.cache);
    uv_close((uv_handle_t *)&watcher.timer, nullptr);
    change_monitor_close(&watcher.monitor);
    return EXIT_FAILURE;
}
