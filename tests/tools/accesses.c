/*
 * accesses DIRECTORY
 *
 * Prints "watching", and then one line per access to DIRECTORY by any process: "opened NAME" and
 * "read NAME" for its files, and "listed" when DIRECTORY itself is closed after a listing.
 */
#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

static void print_event(const struct inotify_event *event, bool *is_listing)
{
    if (event->mask & IN_Q_OVERFLOW) {
        puts("event queue overflow");
    } else if (event->len > 0 && event->mask & (IN_OPEN | IN_ACCESS)) {
        printf("%s %s\n", event->mask & IN_OPEN ? "opened" : "read", event->name);
    } else if (event->len == 0) {
        if (*is_listing && event->mask & IN_CLOSE_NOWRITE)
            puts("listed");
        *is_listing = event->mask & IN_ACCESS;
    }
}

int main(int argc, char **argv)
{
    int fd = inotify_init();
    if (argc != 2 || inotify_add_watch(fd, argv[1], IN_OPEN | IN_ACCESS | IN_CLOSE_NOWRITE) < 0) {
        perror("accesses DIRECTORY");
        return 1;
    }
    setlinebuf(stdout);
    puts("watching");

    alignas(struct inotify_event) char bytes[4096];
    bool is_listing = false;
    for (ssize_t length; (length = read(fd, bytes, sizeof bytes)) > 0;) {
        for (ssize_t offset = 0; offset < length;) {
            const struct inotify_event *event = (const void *)(bytes + offset);
            print_event(event, &is_listing);
            offset += (ssize_t)(sizeof *event + event->len);
        }
    }
    return 1;
}
