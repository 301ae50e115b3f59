/*
 * Lists the private libraries that plugins have loaded into this process. A library is private
 * unless it is in the same directory as the C library.
 *
 * The dynamic loader reuses a loaded library for every later request with the same name, even if
 * the file has changed or another plugin requests it. A process that has loaded a private library
 * therefore cannot be reused.
 */
#ifndef WORKER_LIBRARIES_H
#define WORKER_LIBRARIES_H

#include "base/memory.h"
#include "base/strings.h"

struct library_baseline {
    size_t initial_object_count; /* shared objects that were loaded before any plugin */
    char *system_directory;
};

/* Records the current shared objects. Call this function before loading the first plugin. */
struct library_baseline libraries_capture_initial(void);

/*
 * Returns the absolute paths of the private libraries. `plugin_path` is the path of a plugin that
 * was loaded from disk, which is omitted, or nullptr. The caller frees the list.
 */
string_list libraries_list_private(const struct library_baseline *libraries,
                                   const char *plugin_path);

#endif
