#include "catalog/build_hash.h"

#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "catalog/inbox_guard.h"
#include "system/database_files.h"
#include "system/file_metadata.h"
#include "system/systemd_sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { MAX_PLUGIN_SIZE = 256 << 20, READ_SIZE = 64 << 10 };

#define ERROR_STILL_WRITING "it is still being written"
#define ERROR_INSIDE_INBOX "it is inside the inbox, where any user of the inbox could replace it"

/*
 * Returns whether a process has the file `fd` open for writing, in which case the kernel denies a
 * read lease. Returns false for another user's file and on a network file system, where a lease can
 * be denied for other reasons.
 */
static bool has_writer(int fd)
{
    /* Without F_SETSIG, a writer that opened the file during the lease would raise SIGIO. */
    fcntl(fd, F_SETSIG, SIGURG);
    if (fcntl(fd, F_SETLEASE, F_RDLCK) == 0) {
        fcntl(fd, F_SETLEASE, F_UNLCK);
        return false;
    }
    return errno == EAGAIN && !file_is_remote(fd);
}

/* Hashes `fd`, and copies its bytes to `image` if non-null. Returns an error message or nullptr. */
static const char *hash_descriptor(int fd, struct digest *digest, struct buffer *image)
{
    if (has_writer(fd))
        return ERROR_STILL_WRITING;

    struct sha256_ctx hash;
    sha256_init(&hash);
    char chunk[READ_SIZE];
    for (ssize_t bytes_read; (bytes_read = read(fd, chunk, sizeof chunk)) != 0;) {
        if (bytes_read < 0)
            return strerror(errno);
        if (image && image->length + (size_t)bytes_read > MAX_PLUGIN_SIZE)
            return "it is larger than 256 MiB";
        sha256_update(&hash, (size_t)bytes_read, (const uint8_t *)chunk);
        if (image)
            buffer_append(image, chunk, (size_t)bytes_read);
    }
    *digest = digest_finish(&hash);
    return nullptr;
}

/*
 * Sets `*digest` to the hash of `source`, and appends the file's bytes to `image` unless `image` is
 * nullptr. Returns nullptr, or an error message that the caller frees.
 */
static char *hash_source_file(const struct config *config, const struct source_file *source,
                              struct digest *digest, struct buffer *image)
{
    if (inbox_guard_is_untrusted(config, source->path))
        return string_copy(ERROR_INSIDE_INBOX);
    [[gnu::cleanup(database_files_free)]] struct database_files database =
        database_files_identify(config->database);
    AUTO_CLOSE int fd = database_files_open_other(&database, AT_FDCWD, source->path, 0);
    int error = errno;
    if (fd < 0 && error == EDEADLK)
        return string_copy("it is adventd's database, which cannot be part of a solver");
    if (fd < 0)
        return error == EINVAL ? string_copy("it is not a regular file")
                               : sandbox_describe_error(source->path, error);
    char *error_message = string_copy(hash_descriptor(fd, digest, image));
    if (!error_message && file_get_fingerprint(source->path) != source->fingerprint)
        error_message = string_copy(ERROR_STILL_WRITING);
    return error_message;
}

void build_hasher_free(struct build_hasher *hasher)
{
    string_map_free(&hasher->digests, free);
}

/* Sets `*digest`, from the cache if possible. Returns an allocated error message or nullptr. */
static char *get_source_digest(struct build_hasher *hasher, const struct source_file *source,
                               struct digest *digest)
{
    AUTO_FREE char *key = string_format("%" PRId64 " %s", source->fingerprint, source->path);
    struct digest *cached_digest = string_map_get(&hasher->digests, key);
    if (cached_digest) {
        *digest = *cached_digest;
        return nullptr;
    }
    char *error_message = hash_source_file(hasher->config, source, digest, nullptr);
    if (error_message)
        return error_message;
    cached_digest = NEW(struct digest);
    *cached_digest = *digest;
    string_map_put(&hasher->digests, key, cached_digest);
    return nullptr;
}

static void hash_string(struct sha256_ctx *hash, const char *string)
{
    sha256_update(hash, strlen(string) + 1, (const uint8_t *)string);
}

/*
 * Sets `build->digest` to the hash of `prefix`, `build->options_key`, and the basename and content
 * of each source file from `first_index` on. Returns an allocated error message or nullptr.
 */
static char *hash_sources(struct build_hasher *hasher, struct build *build, const char *prefix,
                          size_t first_index)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    hash_string(&hash, prefix);
    if (build->options_key)
        hash_string(&hash, build->options_key);
    char *error_message = nullptr;
    for (size_t i = first_index; i < build->sources.count && !error_message; i++) {
        const struct source_file *source = &build->sources.items[i];
        struct digest digest = {0};
        if ((error_message = get_source_digest(hasher, source, &digest)))
            string_assign(&error_message, string_format("%s: %s", source->path, error_message));
        hash_string(&hash, path_get_basename(source->path));
        hash_string(&hash, digest.hex);
    }
    build->digest = digest_finish(&hash);
    return error_message;
}

/*
 * Returns the first untrusted path in the working directory, arguments or environment variables of
 * `build`, or nullptr. The caller frees the result.
 */
static char *find_untrusted_command_path(const struct config *config, const struct build *build)
{
    const struct invocation *invocation = &build->invocation;
    if (build->has_custom_cwd && inbox_guard_is_untrusted(config, invocation->working_directory))
        return string_copy(invocation->working_directory);
    const string_list *lists[] = {&invocation->arguments, &invocation->variables};
    char *path = nullptr;
    for (size_t list_index = 0; list_index < LENGTH(lists); list_index++)
        for (size_t i = 0; i < lists[list_index]->count && !path; i++)
            path = inbox_guard_find_untrusted_path(config, invocation->working_directory,
                                                   lists[list_index]->items[i]);
    return path;
}

static char *hash_command(struct build_hasher *hasher, struct build *build)
{
    char *error_message = find_untrusted_command_path(hasher->config, build);
    if (error_message)
        string_assign(&error_message, string_format("%s: " ERROR_INSIDE_INBOX, error_message));
    return error_message ? error_message : hash_sources(hasher, build, build->origin, 0);
}

static bool has_substring(const struct buffer *image, const char *text)
{
    return memmem(image->data, image->length, text, strlen(text)) != nullptr;
}

/*
 * A plugin that refers to $ORIGIN is loaded from disk. An in-memory copy has no directory, so the
 * dynamic loader might resolve a library of the same name elsewhere.
 */
static char *hash_plugin(struct build_hasher *hasher, struct build *build)
{
    buffer_reserve(&build->image, 0);
    char *error_message =
        hash_source_file(hasher->config, &build->sources.items[0], &build->digest, &build->image);
    build->loaded_from_disk |=
        has_substring(&build->image, "$ORIGIN") || has_substring(&build->image, "${ORIGIN}");
    return error_message;
}

/* Moves `error_message`, which may be nullptr, into `build`, and frees an unneeded image. */
static void finalize_build(struct build *build, char *error_message)
{
    build->error_message = error_message;
    if (error_message)
        build->digest = (struct digest){0};
    if (error_message || build->loaded_from_disk)
        buffer_free(&build->image);
}

void build_hasher_hash_build(struct build_hasher *hasher, struct build *build)
{
    finalize_build(build, (build_is_command(build) ? hash_command : hash_plugin)(hasher, build));
}

void build_hasher_hash_libraries(struct build_hasher *hasher, struct build *build)
{
    finalize_build(build, hash_sources(hasher, build, build->digest.hex, 1));
}
