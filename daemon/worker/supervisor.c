#include "worker/supervisor.h"

#include "base/clock.h"
#include "base/file.h"
#include "channel/frame.h"
#include "system/process_tree.h"
#include "worker/temp_directory.h"

#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FORK_RETRY_MS = 100 };

/* Requests `signal_number` when `parent_pid` exits. Exits now if the parent died before prctl(). */
static void set_parent_death_signal(pid_t parent_pid, int signal_number)
{
    prctl(PR_SET_PDEATHSIG, signal_number);
    if (getppid() != parent_pid)
        _exit(EXIT_FAILURE);
}

static pid_t get_channel_peer_pid(void)
{
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    getsockopt(CHANNEL_FD, SOL_SOCKET, SO_PEERCRED, &peer, &size);
    return peer.pid;
}

/*
 * Retries fork() until it succeeds, because a temporary process shortage must not count as a solver
 * failure. Exits on SIGTERM, which `signals` must contain.
 */
static pid_t fork_with_retry(const sigset_t *signals)
{
    const struct timespec retry_delay = {.tv_nsec = FORK_RETRY_MS * NS_PER_MS};
    pid_t child_pid;
    while ((child_pid = fork()) < 0)
        if (sigtimedwait(signals, nullptr, &retry_delay) == SIGTERM)
            _exit(EXIT_FAILURE);
    return child_pid;
}

/* Returns the wait status of `child_pid`, or that of a SIGTERM death if SIGTERM arrives first. */
static int wait_for_child(pid_t child_pid, const sigset_t *signals)
{
    while (sigwaitinfo(signals, nullptr) != SIGTERM) {
        int wait_status;
        if (process_tree_reap(child_pid, &wait_status))
            return wait_status;
    }
    return W_EXITCODE(0, SIGTERM);
}

/*
 * Kills `process_group` and all other descendants. Each exit may reparent more orphans to the
 * supervisor, so the loop repeats until no child remains.
 */
static void kill_descendants(pid_t process_group)
{
    kill(-process_group, SIGKILL);
    do
        process_tree_kill(getpid());
    while (wait(nullptr) > 0 || errno == EINTR);
}

/* Terminates this process with the signal or exit code in `wait_status`. */
[[noreturn]] static void exit_with_wait_status(int wait_status)
{
    if (WIFSIGNALED(wait_status)) {
        sigset_t empty_mask;
        sigemptyset(&empty_mask);
        prctl(PR_SET_DUMPABLE, 0);
        signal(WTERMSIG(wait_status), SIG_DFL);
        raise(WTERMSIG(wait_status));
        sigprocmask(SIG_SETMASK, &empty_mask, nullptr);
    }
    _exit(WEXITSTATUS(wait_status));
}

void supervisor_start(const char *temp_directory)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    set_parent_death_signal(get_channel_peer_pid(), SIGTERM);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    closefrom(CHANNEL_FD + 1);

    pid_t supervisor_pid = getpid();
    pid_t child_pid = fork_with_retry(&signals);
    /* Both processes call setpgid(), so that the group exists whichever of them runs first. */
    setpgid(child_pid, 0);
    if (child_pid > 0) {
        close(CHANNEL_FD);
        int wait_status = wait_for_child(child_pid, &signals);
        kill_descendants(child_pid);
        temp_directory_remove(temp_directory);
        exit_with_wait_status(wait_status);
    }

    set_parent_death_signal(supervisor_pid, SIGKILL);
    /* The child also adopts orphans, so that it can detect those of a successful run. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigprocmask(SIG_UNBLOCK, &signals, nullptr);
    /* Best effort: the OOM killer should select a solver before the daemon. */
    (void)file_write("/proc/self/oom_score_adj", "500", 3);
}
