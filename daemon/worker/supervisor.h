/*
 * A worker consists of two processes: a supervisor, which runs no solver code, and its child, which
 * does. The supervisor adopts every process that a solver orphans. It kills all its descendants
 * when the child exits, when SIGTERM arrives, or when its own parent dies. It then removes the
 * temporary directory and terminates with the child's exit status or signal.
 */
#ifndef WORKER_SUPERVISOR_H
#define WORKER_SUPERVISOR_H

/* Forks, and returns only in the child. The parent supervises, then removes `temp_directory`. */
void supervisor_start(const char *temp_directory);

#endif
