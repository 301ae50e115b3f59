/* The settings of the daemon and of adventctl, as docs/config.md describes them. */
#ifndef CONFIG_CONFIG_H
#define CONFIG_CONFIG_H

#include "base/strings.h"
#include "config/input_patterns.h"
#include "config/solver_entries.h"

enum { CONFIG_MAX_SIZE = 1 << 20 };

/* Threads share a config, so it must not be modified once a second reference exists. */
struct config {
    _Atomic unsigned reference_count;
    char *file;            /* nullptr for the defaults */
    char *base_directory;  /* the directory against which relative paths are resolved */
    char *inbox;           /* absolute, or nullptr while unset */
    char *database;        /* absolute, or nullptr while unset */
    bool shared_inbox;     /* others can write to `inbox`, so solvers in it are rejected */
    unsigned year;         /* 0 if unset */
    input_patterns inputs; /* empty if any file may be an input */
    string_list ignore;
    int64_t rescan_ms;
    int64_t max_input;
    struct limits limits;
    unsigned worker_count;
    solver_entry_list solvers;
};

/* Returns a config with the default settings and one reference. */
struct config *config_create_default(void);

/*
 * Parses `text`, the contents of the file at `path`, into a config with one reference. On failure,
 * returns nullptr and sets `*error_message` to "FILE:LINE: reason", which the caller frees.
 */
[[nodiscard]] struct config *config_parse(const char *path, const char *text, size_t length,
                                          char **error_message);

/* Like config_parse(), but reads the file at `path`, of at most CONFIG_MAX_SIZE bytes. */
[[nodiscard]] struct config *config_read(const char *path, char **error_message);

struct config *config_retain(struct config *config);

/* Drops a reference, and frees `config` with the last reference. `config` may be nullptr. */
void config_release(struct config *config);

#endif
