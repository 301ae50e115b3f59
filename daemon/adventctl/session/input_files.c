#include "adventctl/session/input_files.h"

#include "base/path.h"
#include "catalog/path_glob.h"
#include "inbox/listing.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Takes ownership of `path`. */
static void add_input_file(struct input_files *files, const char *name, char *path,
                           bool is_explicit)
{
    struct stat status;
    ARRAY_PUSH(&files->list,
               (struct input_file){string_copy(name), path,
                                   stat(path, &status) == 0 ? status.st_size : 0, is_explicit});
}

static int compare_by_size(const void *a, const void *b)
{
    const struct input_file *left = a;
    const struct input_file *right = b;
    return left->size != right->size ? (left->size < right->size ? -1 : 1)
                                     : strcmp(left->name, right->name);
}

/* Skips known-answer files, which a shell glob matches along with their inputs. */
static void add_explicit_files(struct input_files *files, const struct options *options)
{
    for (size_t i = 0; i < options->positionals.count; i++) {
        const char *name = options->positionals.items[i];
        if (known_answers_is_file(name))
            continue;
        add_input_file(files, name, string_copy(name), true);
        AUTO_FREE char *path = path_make_absolute(name);
        glob_add_parent_directories(&files->watched_directories, path);
    }
}

static void add_inbox_files(struct input_files *files, const struct config *config)
{
    [[gnu::cleanup(listing_free)]] struct listing listing = listing_read_inbox(config);
    for (size_t i = 0; i < listing.files.count; i++)
        add_input_file(files, listing.files.items[i],
                       path_join(config->inbox, listing.files.items[i]), false);
    files->watched_directories = string_list_copy(&listing.directories);
    files->inbox_error = listing.error;
}

struct input_files input_files_list(const struct options *options, const struct config *config)
{
    struct input_files files = {0};
    if (options->positionals.count > 0)
        add_explicit_files(&files, options);
    else
        add_inbox_files(&files, config);
    if (files.list.count > 0)
        qsort(files.list.items, files.list.count, sizeof(struct input_file), compare_by_size);
    return files;
}

struct input_files input_files_from_arguments(const struct options *options, size_t count)
{
    struct input_files files = {};
    for (size_t i = 0; i < count; i++) {
        const char *path = options->positionals.items[i];
        ARRAY_PUSH(&files.list,
                   (struct input_file){string_copy(path), string_copy(path), .is_explicit = true});
    }
    return files;
}

void input_files_free(struct input_files *files)
{
    for (size_t i = 0; i < files->list.count; i++) {
        struct input_file *file = &files->list.items[i];
        free(file->name);
        free(file->path);
        read_result_free(&file->read_result);
        known_answers_free(&file->known_answers);
        free(file->run.suggestion);
        free(file->parameter_error);
        free(file->cases.items);
    }
    free(files->list.items);
    string_list_free(&files->watched_directories);
}

struct read_result read_input_file(const char *path, int64_t max_input_bytes)
{
    int fd = path_is_stdin(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return read_result_from_error(STATUS_REJECTED,
                                      string_format("cannot read the file: %s", strerror(errno)));
    struct read_result read_result = read_result_from_fd(fd, max_input_bytes);
    if (fd != STDIN_FILENO)
        close(fd);
    if (read_result.status == STATUS_WAITING)
        read_result.status = STATUS_REJECTED;
    return read_result;
}
