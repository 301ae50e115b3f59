#include "system/file_metadata.h"

#include "base/clock.h"
#include "base/memory.h"

#include <linux/magic.h>
#include <sys/vfs.h>

bool file_is_remote(int fd)
{
    struct statfs file_system;
    uint32_t type = fstatfs(fd, &file_system) == 0 ? (uint32_t)file_system.f_type : 0;
    return type == NFS_SUPER_MAGIC || type == CIFS_SUPER_MAGIC || type == SMB2_SUPER_MAGIC;
}

/* A `time` far from the epoch wraps around, which is harmless in a comparison for equality. */
static int64_t convert_to_wrapping_ns(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * NS_PER_S + (uint64_t)time.tv_nsec);
}

struct file_metadata file_metadata_from_stat(const struct stat *status)
{
    return (struct file_metadata){(int64_t)status->st_ino, status->st_size,
                                  convert_to_wrapping_ns(status->st_mtim),
                                  convert_to_wrapping_ns(status->st_ctim)};
}

bool file_metadata_is_equal(struct file_metadata a, struct file_metadata b)
{
    return a.inode == b.inode && a.size == b.size && a.mtime_ns == b.mtime_ns &&
           a.ctime_ns == b.ctime_ns;
}

int64_t file_get_fingerprint(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    struct file_metadata metadata = file_metadata_from_stat(&status);
    const int64_t fields[] = {metadata.inode, metadata.size, metadata.mtime_ns, metadata.ctime_ns};
    uint64_t hash = 0;
    for (size_t i = 0; i < LENGTH(fields); i++)
        hash = (hash + (uint64_t)fields[i]) * 0x9E3779B97F4A7C15U;
    return (int64_t)(hash >> 1 | 1);
}
