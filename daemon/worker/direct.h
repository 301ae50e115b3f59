/*
 * Runs one plugin on one input in the calling process, without a supervisor, a private copy or
 * resource limits, so that a debugger or Valgrind treats the plugin like any shared library.
 */
#ifndef WORKER_DIRECT_H
#define WORKER_DIRECT_H

/*
 * Runs the plugin at `plugin_path` on the normalized text at `input_path`, and prints the answers.
 * `params` is a null-terminated array of NAME=VALUE strings. Returns an exit status.
 */
[[nodiscard]] int direct_run_plugin(const char *plugin_path, const char *input_path,
                                    char *const *params);

#endif
