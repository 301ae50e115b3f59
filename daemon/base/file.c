#include "base/file.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/*
 * Returns whether the read or write that has just failed can be retried. On EAGAIN, first waits for
 * `events` on `fd`, because another process may have made a shared descriptor non-blocking.
 */
static bool wait_for_retry(int fd, short events)
{
    if (errno == EAGAIN && poll(&(struct pollfd){.fd = fd, .events = events}, 1, -1) > 0)
        return true;
    return errno == EINTR;
}

bool file_read_all(int fd, size_t max_length, struct buffer *out)
{
    for (size_t total_length = 0;;) {
        size_t free_capacity = out->capacity - MIN(out->capacity, out->length + 1);
        size_t read_size = free_capacity > 0 ? free_capacity : 16384;
        ssize_t bytes_read = read(fd, buffer_reserve(out, read_size), read_size);
        if (bytes_read == 0)
            return true;
        if (bytes_read < 0 && !wait_for_retry(fd, POLLIN))
            return false;
        if (bytes_read > 0) {
            buffer_extend(out, (size_t)bytes_read);
            total_length += (size_t)bytes_read;
        }
        if (total_length > max_length) {
            errno = EFBIG;
            return false;
        }
    }
}

void file_close_variable(const int *fd)
{
    int saved_errno = errno;
    if (*fd >= 0)
        close(*fd);
    errno = saved_errno;
}

/*
 * Closes `fd`. Returns false, with errno from the first failure, if `succeeded` is false or close()
 * fails.
 */
static bool close_preserving_error(int fd, bool succeeded)
{
    int saved_errno = errno;
    bool closed = close(fd) == 0;
    if (!succeeded)
        errno = saved_errno;
    return succeeded && closed;
}

bool file_read(const char *path, size_t max_length, struct buffer *out)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    return fd >= 0 && close_preserving_error(fd, file_read_all(fd, max_length, out));
}

bool file_write_all(int fd, const void *bytes, size_t length)
{
    for (size_t offset = 0; offset < length;) {
        ssize_t bytes_written = write(fd, (const char *)bytes + offset, length - offset);
        if (bytes_written < 0 && !wait_for_retry(fd, POLLOUT))
            return false;
        offset += (size_t)MAX(bytes_written, 0);
    }
    return true;
}

bool file_write(const char *path, const void *bytes, size_t length)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return fd >= 0 && close_preserving_error(fd, file_write_all(fd, bytes, length));
}

int file_create_in_memory(const char *debug_name, const void *bytes, size_t length)
{
    int fd = memfd_create(debug_name, MFD_CLOEXEC);
    if (fd < 0 || (file_write_all(fd, bytes, length) && lseek(fd, 0, SEEK_SET) == 0))
        return fd;
    close_preserving_error(fd, false);
    return -1;
}

bool file_reserve_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != fd)
            return false;
    return true;
}

bool file_create_directories(const char *path, mode_t mode)
{
    if (mkdir(path, mode) == 0 || errno == EEXIST)
        return true;
    if (errno != ENOENT)
        return false;
    AUTO_FREE char *parent = path_get_directory(path);
    bool parent_exists = strcmp(parent, path) != 0 && file_create_directories(parent, mode);
    return parent_exists && (mkdir(path, mode) == 0 || errno == EEXIST);
}
