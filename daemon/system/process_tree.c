#include "system/process_tree.h"

#include "base/file.h"
#include "base/strings.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_DESCENDANTS = 65536 };

struct parent_link {
    pid_t child;
    pid_t parent;
};

typedef ARRAY(pid_t) pid_list;
typedef ARRAY(struct parent_link) parent_link_list;

/*
 * Appends the children of every thread of `parent` to `pids`. Returns false if no thread has a
 * readable `children` file in /proc.
 */
static bool append_children(pid_list *pids, pid_t parent)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/children", parent);
    glob_t children_files;
    if (glob(pattern, GLOB_NOSORT, nullptr, &children_files) != 0)
        return false;
    bool has_children_file = false;
    for (size_t i = 0; i < children_files.gl_pathc; i++) {
        [[gnu::cleanup(buffer_free)]] struct buffer text = {};
        if (file_read(children_files.gl_pathv[i], SIZE_MAX, &text)) {
            has_children_file = true;
            char *cursor = text.data;
            for (long child; (child = strtol(cursor, &cursor, 10)) > 0;)
                ARRAY_PUSH(pids, (pid_t)child);
        }
    }
    globfree(&children_files);
    return has_children_file;
}

/* The file at `stat_path` has the form "PID (NAME) STATE PARENT ...", where NAME is arbitrary. */
static void append_parent_link(parent_link_list *links, const char *stat_path)
{
    [[gnu::cleanup(buffer_free)]] struct buffer text = {};
    const char *name_end =
        file_read(stat_path, SIZE_MAX, &text) ? strrchr(text.data, ')') : nullptr;
    if (name_end && strlen(name_end) > strlen(") S "))
        ARRAY_PUSH(links,
                   (struct parent_link){(pid_t)strtol(text.data, nullptr, 10),
                                        (pid_t)strtol(name_end + strlen(") S "), nullptr, 10)});
}

/*
 * Finds the descendants of `ancestor` by reading the parent of every process. This is the fallback
 * for a kernel without CONFIG_PROC_CHILDREN.
 */
static pid_list scan_for_descendants(pid_t ancestor)
{
    parent_link_list links = {0};
    glob_t stat_files;
    if (glob("/proc/[0-9]*/stat", GLOB_NOSORT, nullptr, &stat_files) == 0) {
        for (size_t i = 0; i < stat_files.gl_pathc; i++)
            append_parent_link(&links, stat_files.gl_pathv[i]);
        globfree(&stat_files);
    }
    pid_list pids = {0};
    for (size_t next = 0; next <= pids.count && pids.count < MAX_DESCENDANTS; next++)
        for (size_t i = 0; i < links.count; i++)
            if (links.items[i].parent == (next ? pids.items[next - 1] : ancestor))
                ARRAY_PUSH(&pids, links.items[i].child);
    free(links.items);
    return pids;
}

static pid_list list_descendants(pid_t ancestor)
{
    pid_list pids = {0};
    if (!append_children(&pids, ancestor))
        return scan_for_descendants(ancestor);
    for (size_t i = 0; i < pids.count && pids.count < MAX_DESCENDANTS; i++)
        append_children(&pids, pids.items[i]);
    return pids;
}

void process_tree_kill(pid_t ancestor)
{
    pid_list pids = list_descendants(ancestor);
    for (size_t i = 0; i < pids.count; i++)
        kill(pids.items[i], SIGKILL);
    free(pids.items);
}

bool process_tree_reap(pid_t child, int *wait_status)
{
    for (pid_t reaped; (reaped = waitpid(-1, wait_status, WNOHANG)) > 0;)
        if (reaped == child)
            return true;
    return false;
}

static int64_t read_resident_pages(pid_t pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/statm", pid);
    [[gnu::cleanup(buffer_free)]] struct buffer text = {};
    const char *resident_field =
        file_read(path, SIZE_MAX, &text) ? strchr(text.data, ' ') : nullptr;
    return resident_field ? strtoll(resident_field, nullptr, 10) : 0;
}

int64_t process_tree_get_resident_bytes(pid_t ancestor)
{
    pid_list pids = list_descendants(ancestor);
    int64_t page_count = 0;
    for (size_t i = 0; i < pids.count; i++)
        page_count += read_resident_pages(pids.items[i]);
    free(pids.items);
    return page_count * sysconf(_SC_PAGESIZE);
}

char *process_tree_describe_exit(int exit_status, int signal_number)
{
    if (signal_number == 0)
        return string_format("exited with status %d", exit_status);
    const char *name = sigabbrev_np(signal_number);
    if (!name)
        return string_format("was killed by signal %d", signal_number);
    return string_format("was killed by SIG%s (%s)", name,
                         signal_number == SIGKILL ? "perhaps the system ran out of memory"
                                                  : strsignal(signal_number));
}
