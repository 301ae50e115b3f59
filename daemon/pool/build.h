/*
 * One build of a solver: the exact code that a worker runs, and the metadata that it declares. Only
 * the catalog load that creates a build writes to it, so it is immutable once that load has ended.
 */
#ifndef POOL_BUILD_H
#define POOL_BUILD_H

#include "base/buffer.h"
#include "base/digest.h"
#include "channel/invocation.h"
#include "model/puzzle.h"
#include "model/source_files.h"

struct build_param {
    char *name;
    char *help;
    int64_t default_value;
    int64_t min;
    int64_t max;
};

struct build {
    _Atomic unsigned reference_count;
    char *origin;             /* a plugin's path, or a command as one line */
    source_file_list sources; /* for a plugin: its file, then its private libraries */
    char *error_message;      /* the reason why the build is unusable, or nullptr */
    struct digest digest;
    bool bundled;        /* whether the build is from the bundled plugin directory */
    bool load_timed_out; /* whether `error_message` is about a timeout of JOB_DESCRIBE */

    struct buffer image;          /* set only for a plugin: the shared object's bytes */
    struct invocation invocation; /* set only for a command */
    char *options_key;            /* distinguishes commands with the same `origin` and `sources` */
    bool has_custom_cwd;          /* whether `cwd` overrides the config's directory */

    /*
     * A command, or a plugin with private libraries, cannot be sent to a worker as bytes. Such a
     * build runs from its files in a dedicated process, and a result is valid only if `sources`
     * have not changed since they were hashed.
     */
    bool loaded_from_disk;

    /* For a plugin, the following fields are valid only after a JOB_DESCRIBE sets `is_described`.
     */
    bool is_described;
    struct puzzle puzzle;
    char *title;
    unsigned part_count;
    bool stateless;
    bool has_recognizer;
    ARRAY(struct build_param) params;
};

/* Returns a build with one reference. Takes ownership of `origin`. */
struct build *build_new(char *origin);
struct build *build_retain(struct build *build);

/* Drops a reference, and frees `build` with the last reference. `build` may be nullptr. */
void build_release(struct build *build);

static inline bool build_is_command(const struct build *build)
{
    return build->invocation.arguments.count > 0;
}

/* Returns whether `a` and `b` are builds, possibly different, of the same plugin or command. */
bool build_is_same_solver(const struct build *a, const struct build *b);

static inline bool build_has_libraries(const struct build *build)
{
    return !build_is_command(build) && build->sources.count > 1;
}

/* Returns whether `build` may stay loaded in a worker together with other plugins. */
static inline bool build_can_stay_loaded(const struct build *build)
{
    return build->stateless && !build->loaded_from_disk;
}

/* Returns a number that changes whenever a source file of `build` is written or replaced. */
uint64_t build_get_fingerprint(const struct build *build);

/* Clears the parameters and libraries of the plugin `build`, so that it can be described again. */
void build_clear_description(struct build *build);

typedef ARRAY(struct build *) build_list;

/* Releases each build in `list`, and frees the array. */
void build_list_free(build_list *list);

#endif
