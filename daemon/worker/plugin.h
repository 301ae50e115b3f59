/* Loads a plugin and validates its descriptor. A plugin is never unloaded. */
#ifndef WORKER_PLUGIN_H
#define WORKER_PLUGIN_H

#include <adventd.h>

enum { PLUGIN_MAX_PARAMS = 32 };

/* The plugin's metadata, copied into the current struct layouts from those of its own release. */
struct plugin {
    struct adventd_descriptor descriptor;
    struct adventd_param params[PLUGIN_MAX_PARAMS];
    bool dlopen_failed; /* whether the load failed in dlopen(), before validation */
};

/*
 * Loads the shared object at `path`, which must contain a slash, into `plugin`. Returns nullptr on
 * success, or an error message that the caller frees.
 */
[[nodiscard]] char *plugin_load(struct plugin *plugin, const char *path);

/* Like plugin_load(), but loads a private copy of the shared object in `bytes`. */
[[nodiscard]] char *plugin_load_bytes(struct plugin *plugin, const char *bytes, size_t length);

#endif
