/* A worker's private temporary directory, which is created only when the worker runs a command. */
#ifndef WORKER_TEMP_DIRECTORY_H
#define WORKER_TEMP_DIRECTORY_H

/* Returns an unpredictable path in $TMPDIR, without creating it. The caller frees the result. */
char *temp_directory_generate_path(void);

/* Removes `directory` recursively, and ignores errors. */
void temp_directory_remove(const char *directory);

#endif
