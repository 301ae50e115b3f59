#include "worker/temp_directory.h"

#include "base/memory.h"
#include "base/strings.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/random.h>

enum { MAX_OPEN_DIRECTORIES = 16 };

/* The name starts with a dot, so that the directory is ignored even if it is inside the inbox. */
char *temp_directory_generate_path(void)
{
    const char *tmpdir = getenv("TMPDIR");
    uint64_t random_suffix = 0;
    check_allocation(getentropy(&random_suffix, sizeof random_suffix) == 0 ? &random_suffix
                                                                           : nullptr);
    return string_format("%s/.adventd-%016" PRIx64, tmpdir && *tmpdir == '/' ? tmpdir : P_tmpdir,
                         random_suffix);
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    remove(path);
    return 0;
}

void temp_directory_remove(const char *directory)
{
    nftw(directory, remove_entry, MAX_OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
