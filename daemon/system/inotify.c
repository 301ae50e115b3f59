#include "system/inotify.h"

#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 << 10,
    MAX_EVENT_SIZE = sizeof(struct inotify_event) + NAME_MAX + 1,
    MAX_READS = 16
};

void inotify_source_drain(struct inotify_source *source)
{
    alignas(struct inotify_event) char bytes[READ_SIZE];
    ssize_t bytes_read = READ_SIZE;
    for (int read_count = 0; read_count < MAX_READS && bytes_read > READ_SIZE - MAX_EVENT_SIZE;
         read_count++) {
        bytes_read = read(source->fd, bytes, sizeof bytes);
        for (ssize_t offset = 0; offset < bytes_read;) {
            const struct inotify_event *event = (const void *)(bytes + offset);
            source->on_event(source, event);
            offset += (ssize_t)(sizeof *event + event->len);
        }
    }
}

static void on_readable(uv_poll_t *poll, int, int)
{
    struct inotify_source *source = CONTAINER_OF(poll, struct inotify_source, poll);
    inotify_source_drain(source);
    if (source->on_drained)
        source->on_drained(source);
}

void inotify_source_open(struct inotify_source *source, uv_loop_t *loop)
{
    source->fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (source->fd < 0) {
        log_write(LOG_WARNING,
                  "inotify is unavailable (%s), so changes are detected only by the periodic "
                  "rescan; increase fs.inotify.max_user_instances",
                  strerror(errno));
        return;
    }
    uv_poll_init(loop, &source->poll, source->fd);
    uv_poll_start(&source->poll, UV_READABLE, on_readable);
}

void inotify_source_stop(struct inotify_source *source)
{
    if (source->fd >= 0)
        uv_close((uv_handle_t *)&source->poll, nullptr);
}

void inotify_source_close(struct inotify_source *source)
{
    if (source->fd >= 0)
        close(source->fd);
}

int inotify_watch_nearest_directory(int inotify_fd, const char *path)
{
    enum { ENTRY_EVENTS = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB };
    AUTO_FREE char *directory = string_copy(path);
    int watch_descriptor;
    while ((watch_descriptor = inotify_add_watch(inotify_fd, directory,
                                                 ENTRY_EVENTS | IN_MOVE_SELF | IN_ONLYDIR)) < 0 &&
           strlen(directory) > 1)
        string_assign(&directory, path_get_directory(directory));
    return watch_descriptor;
}
