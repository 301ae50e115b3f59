/*
 * A shadow tree is a private replica of the file system in which a command finds its input at a
 * fixed path. It requires no privileges and modifies none of the user's files.
 *
 * The ancestor directories of the command's files are recreated under a root directory. The
 * command's files and their small sibling files are copied, because a program that resolves a
 * symlink to find its own directory would otherwise leave the tree. Every other entry is a symlink
 * to the original.
 */
#ifndef WORKER_SHADOW_TREE_H
#define WORKER_SHADOW_TREE_H

#include "channel/invocation.h"

/*
 * Creates a shadow tree at `root`, with hard links to `input_file` at `invocation->input_path`.
 * Redirects the working directory and script arguments of `invocation` into the tree. Returns false
 * and sets errno on failure.
 */
[[nodiscard]] bool shadow_tree_create(const char *root, struct invocation *invocation,
                                      const char *input_file);

#endif
