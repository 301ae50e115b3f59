/* Operations on the descendants of a process, as listed in /proc. */
#ifndef SYSTEM_PROCESS_TREE_H
#define SYSTEM_PROCESS_TREE_H

#include <stdint.h>
#include <sys/types.h>

/*
 * Sends SIGKILL to each descendant of `ancestor`. A process that is forked during the call may
 * survive until the next call.
 */
void process_tree_kill(pid_t ancestor);

/*
 * Reaps exited children, including adopted orphans, without blocking. Stops and returns true once
 * it has reaped `child`, whose status is then in `*wait_status`.
 */
bool process_tree_reap(pid_t child, int *wait_status);

/* Returns the total resident set size of the descendants of `ancestor`. */
int64_t process_tree_get_resident_bytes(pid_t ancestor);

/*
 * Describes how a process terminated: "was killed by SIGSEGV (Segmentation fault)". `signal_number`
 * is 0 for a normal exit. The caller frees the result.
 */
char *process_tree_describe_exit(int exit_status, int signal_number);

#endif
