/*
 * Locates the worker and the bundled plugins: beside the executable in a build tree, and otherwise
 * in the installation directories.
 */
#ifndef SYSTEM_INSTALL_PATHS_H
#define SYSTEM_INSTALL_PATHS_H

/* Returns the path of the adventd-worker executable. The caller frees the result. */
char *install_paths_get_worker(void);

/* Returns the directory of the bundled plugins. The caller frees the result. */
char *install_paths_get_plugin_directory(void);

#endif
