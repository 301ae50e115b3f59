/* Erases files from the database, with the runs and texts that no other file uses. */
#ifndef STORE_WRITE_ERASE_H
#define STORE_WRITE_ERASE_H

struct erase_counts {
    int file_count;
    int run_count;
    int input_count;
};

/*
 * Erases the files whose escaped path, the column `file` of the views, matches `glob`. Sets
 * `*counts` to the numbers of deleted rows. Returns nullptr on success, or an error message that
 * the caller frees.
 */
[[nodiscard]] char *store_erase_files(const char *database_path, const char *glob,
                                      struct erase_counts *counts);

#endif
