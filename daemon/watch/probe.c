#include "watch/probe.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "inbox/ignore.h"
#include "inbox/inbox.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static enum probe_result reject_file(struct file_record *file, char *reason)
{
    file->read_result = read_result_from_error(STATUS_REJECTED, reason);
    if (known_answers_is_file(file->path))
        file->known_answers = known_answers_from_error(file->path, reason);
    return PROBE_RECORD;
}

static enum probe_result reject_unreadable_file(const struct config *config,
                                                struct file_record *file, const struct stat *status,
                                                int error)
{
    const char *kind = S_ISDIR(status->st_mode) ? "directory" : "file";
    file->recheck = true; /* fixing the error may not change the file's metadata */
    if (error != EACCES)
        return reject_file(file, string_format("cannot read the %s: %s", kind, strerror(error)));

    bool is_group_member = status->st_gid == getegid() || group_member(status->st_gid);
    const char *permission_class = status->st_uid == geteuid() ? "u" : is_group_member ? "g" : "o";
    AUTO_FREE char *path = path_join(config->inbox, file->path);
    string_assign(&path, path_quote_for_shell(path));
    string_assign(&path, utf8_escape_string(path, ESCAPE_INVALID));
    char *reason = string_format("the daemon may not read this %s; run chmod %s%s+r%s %s", kind,
                                 S_ISDIR(status->st_mode) ? "-R " : "", permission_class,
                                 S_ISDIR(status->st_mode) ? "X" : "", path);
    return reject_file(file, reason);
}

static enum probe_result reject_database_file(struct file_record *file)
{
    /* The metadata is cleared because every commit changes it, even the commit of this row. */
    file->metadata = (struct file_metadata){0};
    return reject_file(
        file, string_copy("this is a link to the daemon's own database, which is never "
                          "read as an input; remove it, and make copies with VACUUM INTO"));
}

static const char *describe_special_file(mode_t mode)
{
    if (S_ISLNK(mode))
        return "a symbolic link, which is never followed";
    if (S_ISFIFO(mode))
        return "a named pipe (FIFO), which is never opened";
    return S_ISSOCK(mode) ? "a socket, which is never opened" : "a device, which is never opened";
}

/*
 * Returns whether `metadata` has been observed unchanged for `probe->debounce_ns`. The file's
 * timestamps cannot give its age, because on a network mount they come from another clock.
 */
static bool has_debounce_elapsed(struct probe *probe, struct file_metadata metadata)
{
    struct debounce_state *debounce = &probe->debounce;
    int64_t now_ns = clock_get_monotonic_ns();
    if (!debounce->since_ns || !file_metadata_is_equal(metadata, debounce->metadata))
        *debounce = (struct debounce_state){metadata, now_ns};
    return now_ns - debounce->since_ns >= probe->debounce_ns;
}

static bool has_same_metadata(int fd, struct file_metadata metadata)
{
    struct stat status;
    return fstat(fd, &status) == 0 &&
           file_metadata_is_equal(file_metadata_from_stat(&status), metadata);
}

static bool is_resource_exhaustion(int error)
{
    return error == EMFILE || error == ENFILE || error == ENOMEM || error == EAGAIN;
}

static void read_contents(const struct config *config, struct file_record *file, int fd)
{
    if (known_answers_is_file(file->path)) {
        file->known_answers = known_answers_read_fd(file->path, fd);
        return;
    }
    file->read_result = read_result_from_fd(fd, config->max_input);
    /* A file within `max_input` that has no digest had a read error, so the read is retried. */
    file->recheck = !*file->read_result.sha256.hex && file->metadata.size <= config->max_input;
}

static enum probe_result read_file(const struct probe *probe, struct file_record *file,
                                   int directory_fd, const struct stat *status)
{
    const struct config *config = probe->config;
    AUTO_CLOSE int fd = database_files_open_other(probe->database, directory_fd,
                                                  path_get_basename(file->path), O_NOFOLLOW);
    if (fd < 0 &&
        (errno == ENOENT || errno == ELOOP || errno == EINVAL || is_resource_exhaustion(errno)))
        return PROBE_RETRY;
    if (fd < 0 && errno == EDEADLK)
        return reject_database_file(file);
    if (fd < 0)
        return reject_unreadable_file(config, file, status, errno);

    if (has_same_metadata(fd, file->metadata)) {
        read_contents(config, file, fd);
        if (has_same_metadata(fd, file->metadata))
            return PROBE_RECORD;
    }
    read_result_free(&file->read_result);
    known_answers_free(&file->known_answers);
    return PROBE_RETRY;
}

static enum probe_result probe_directory(const struct config *config, struct file_record *file,
                                         int parent_fd, const struct stat *status)
{
    if (inbox_get_depth(file->path) >= INBOX_MAX_DEPTH)
        return reject_file(
            file, string_format("this directory is nested deeper than %d levels; move it up",
                                INBOX_MAX_DEPTH));
    if (faccessat(parent_fd, path_get_basename(file->path), R_OK | X_OK, AT_EACCESS) != 0 &&
        errno != ENOENT) {
        /* The metadata is cleared because every new file in the directory changes it. */
        file->metadata = (struct file_metadata){0};
        return reject_unreadable_file(config, file, status, errno);
    }
    return PROBE_MISSING;
}

static enum probe_result classify_lookup_error(int error)
{
    if (is_resource_exhaustion(error))
        return PROBE_RETRY;
    return error == ENOENT || error == ENOTDIR || error == ELOOP ? PROBE_MISSING : PROBE_SKIP;
}

static enum probe_result probe_file(struct probe *probe, struct file_record *file, int directory_fd,
                                    const struct stat *status)
{
    if (database_files_contain(probe->database, status))
        return reject_database_file(file);
    struct unchanged_row row =
        probe->lookup ? lookup_find_unchanged_row(probe->lookup, file->path, file->metadata)
                      : (struct unchanged_row){0};
    if (row.id && !row.recheck)
        return PROBE_SKIP;
    if (!row.id && !has_debounce_elapsed(probe, file->metadata))
        return PROBE_RETRY;
    return read_file(probe, file, directory_fd, status);
}

static enum probe_result probe_entry(struct probe *probe, struct file_record *file,
                                     int directory_fd)
{
    struct stat status;
    if (fstatat(directory_fd, path_get_basename(file->path), &status, AT_SYMLINK_NOFOLLOW) != 0)
        return classify_lookup_error(errno);
    if (is_path_ignored(probe->config, file->path, S_ISDIR(status.st_mode)))
        return PROBE_MISSING;

    file->metadata = file_metadata_from_stat(&status);
    if (S_ISDIR(status.st_mode))
        return probe_directory(probe->config, file, directory_fd, &status);
    if (!S_ISREG(status.st_mode))
        return reject_file(file, string_format("this is %s; put the file itself here",
                                               describe_special_file(status.st_mode)));
    return probe_file(probe, file, directory_fd, &status);
}

enum probe_result probe_path(struct probe *probe, struct file_record *file)
{
    AUTO_CLOSE int directory_fd = inbox_open_directory(
        probe->config->inbox, file->path, (size_t)(path_get_basename(file->path) - file->path));
    if (directory_fd < 0)
        return classify_lookup_error(errno);
    return probe_entry(probe, file, directory_fd);
}
