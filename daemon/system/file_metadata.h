/* File metadata, which reveals that a file has changed without reading its contents. */
#ifndef SYSTEM_FILE_METADATA_H
#define SYSTEM_FILE_METADATA_H

#include <stdint.h>
#include <sys/stat.h>

/*
 * Returns whether `fd` is on NFS or SMB, where other hosts can modify files without notification.
 */
bool file_is_remote(int fd);

/* The stat() fields that distinguish one version of a file from another. */
struct file_metadata {
    int64_t inode;
    int64_t size;
    int64_t mtime_ns;
    int64_t ctime_ns;
};

struct file_metadata file_metadata_from_stat(const struct stat *status);
bool file_metadata_is_equal(struct file_metadata a, struct file_metadata b);

/* Returns a positive hash of the metadata of the file at `path`, or 0 if stat() fails. */
int64_t file_get_fingerprint(const char *path);

#endif
