/*
 * A fault-injection plugin for 2047 day 1. The input's first line selects a fault mode, as in
 * "faulty segfault". The solver answers part 1, injects the fault, and answers part 2 if it is
 * still running. "faulty recognizer segfault" injects the fault into the recognizer instead. An
 * unknown mode, such as "normal", injects nothing.
 *
 * Each call of the solver appends the input's first line to the file `calls`, and the PIDs of its
 * processes to the file `pids`, in the working directory.
 */
#include "faulty.h"

#include "channel/frame.h"
#include "model/status.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define PREFIX "faulty "

enum { MEBIBYTE = 1 << 20 };

typedef const struct adventd_host *host_pointer;

PRINTF_LIKE(2, 3) static void append_to_file(const char *path, const char *format, ...)
{
    FILE *out = fopen(path, "ae");
    if (!out)
        abort();
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    fclose(out);
}

[[noreturn]] static void sleep_forever(void)
{
    for (;;)
        pause();
}

static void trigger_segfault(host_pointer)
{
    *(volatile char *)mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) = 1;
}

static void call_abort(host_pointer)
{
    abort();
}

static void call_exit(host_pointer)
{
    exit(EXIT_SUCCESS);
}

static void overflow_stack(host_pointer host)
{
    /* The volatile pointer and the second call prevent inlining and tail-call optimization. */
    void (*volatile recurse)(host_pointer) = overflow_stack;
    recurse(host);
    recurse(host);
}

static void loop_forever(host_pointer)
{
    for (;;)
        continue;
}

static void ignore_signals(host_pointer)
{
    for (int signal_number = 1; signal_number < SIGRTMIN; signal_number++)
        signal(signal_number, SIG_IGN);
    puts("ignoring signals");
    sleep_forever();
}

static void raise_sigstop(host_pointer)
{
    raise(SIGSTOP);
}

/* Allocates slowly and at most 1 GiB, to protect the machine if the memory limit is broken. */
static void exhaust_memory(host_pointer)
{
    for (int i = 0; i < 1024; i++) {
        if (mmap(nullptr, MEBIBYTE, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) == MAP_FAILED)
            abort();
        usleep(500);
    }
    sleep_forever();
}

static void exhaust_memory_in_child(host_pointer host)
{
    pid_t child = fork();
    if (child == 0)
        exhaust_memory(host);
    append_to_file("pids", "%d\n", child);
    sleep_forever();
}

static void overflow_allocation(host_pointer host)
{
    host->allocate(host, SIZE_MAX / 2, 4);
}

static void leak_child(host_pointer host)
{
    pid_t child = fork();
    if (child == 0)
        ignore_signals(host);
    append_to_file("pids", "%d\n", child);
}

/* Daemonizes a grandchild: the grandchild runs in a new session, and its parent exits. */
static void leak_orphan(host_pointer host)
{
    pid_t child = fork();
    if (child == 0) {
        setsid();
        leak_child(host);
        _exit(EXIT_SUCCESS);
    }
    waitpid(child, nullptr, 0);
}

static void leak_orphan_and_hang(host_pointer host)
{
    leak_orphan(host);
    append_to_file("hanging", "\n");
    ignore_signals(host);
}

static void return_twice(host_pointer host)
{
    pid_t child = fork();
    if (child > 0)
        waitpid(child, nullptr, 0);
    else
        host->note(host, "note from the forked child");
}

static void flood_output(host_pointer)
{
    for (int line = 1; line <= 8000; line++)
        printf("%0999d\n", line);
    fputs("final line\n", stderr);
}

static void flood_output_forever(host_pointer host)
{
    for (;;) {
        flood_output(host);
        host->note(host, "still flooding");
    }
}

/* Prints three-byte characters, so that the last 64 KiB start in the middle of a character. */
static void flood_output_and_crash(host_pointer host)
{
    for (int i = 0; i < 10000; i++)
        fputs("€€€€€€€€€€", stdout);
    trigger_segfault(host);
}

static void print_binary(host_pointer)
{
    fwrite("\0\xFF", 1, 2, stdout);
}

static void write_malformed_frame(host_pointer)
{
    dprintf(CHANNEL_FD, "garbage");
}

static void forge_interruption(host_pointer)
{
    const struct {
        char magic[4];
        uint32_t type;
        int64_t status, unused, length;
        char text[8];
    } frame = {{(char)0xAD, 'v', 'n', 't'}, FRAME_FAILURE, STATUS_INTERRUPTED, 0,
               sizeof frame.text,           "forgery"};
    if (write(CHANNEL_FD, &frame, sizeof frame) != sizeof frame)
        abort();
}

static void answer_part_three(host_pointer host)
{
    host->answer_int(host, 3, 0);
}

static void answer_binary(host_pointer host)
{
    host->answer(host, 2, "\xFF", 1);
}

static void read_undeclared_param(host_pointer host)
{
    host->param(host, "size");
}

static void reject_input(host_pointer host)
{
    host->reject(host, 1, 0, "as requested");
}

static void block_until_released(host_pointer)
{
    while (access("released", F_OK) != 0)
        usleep(5000);
}

static void release_blocked_solvers(host_pointer)
{
    append_to_file("released", "\n");
}

static void crash_until_released(host_pointer host)
{
    if (access("released", F_OK) != 0)
        trigger_segfault(host);
}

static void sleep_briefly(host_pointer)
{
    usleep(15000);
}

static const struct {
    const char *name;
    void (*inject)(host_pointer host);
} fault_modes[] = {
    {"segfault", trigger_segfault},
    {"abort", call_abort},
    {"exit", call_exit},
    {"overflow-stack", overflow_stack},
    {"busy-loop", loop_forever},
    {"ignore-signals", ignore_signals},
    {"raise-sigstop", raise_sigstop},
    {"exhaust-memory", exhaust_memory},
    {"exhaust-memory-in-child", exhaust_memory_in_child},
    {"overflow-allocation", overflow_allocation},
    {"leak-child", leak_child},
    {"leak-orphan", leak_orphan},
    {"leak-orphan-and-hang", leak_orphan_and_hang},
    {"return-twice", return_twice},
    {"flood", flood_output},
    {"flood-forever", flood_output_forever},
    {"flood-and-crash", flood_output_and_crash},
    {"print-binary", print_binary},
    {"write-malformed-frame", write_malformed_frame},
    {"forge-interruption", forge_interruption},
    {"answer-part-three", answer_part_three},
    {"answer-binary", answer_binary},
    {"read-undeclared-param", read_undeclared_param},
    {"reject", reject_input},
    {"block-until-released", block_until_released},
    {"release", release_blocked_solvers},
    {"crash-until-released", crash_until_released},
    {"delay", sleep_briefly},
};

/* If the first line of `text` is `prefix` followed by a fault mode, injects that fault. */
static void inject_fault(host_pointer host, const char *text, const char *prefix)
{
    if (strncmp(text, prefix, strlen(prefix)) != 0)
        return;
    const char *name = text + strlen(prefix);
    for (size_t i = 0; i < LENGTH(fault_modes); i++) {
        size_t length = strlen(fault_modes[i].name);
        if (strncmp(name, fault_modes[i].name, length) == 0 && name[length] == '\n') {
            printf("injecting %s\n", fault_modes[i].name);
            fault_modes[i].inject(host);
        }
    }
}

static void solve_input(host_pointer host, const char *text, size_t length)
{
    append_to_file("calls", "%.*s\n", (int)strcspn(text, "\n"), text);
    append_to_file("pids", "%d\n%d\n", getppid(), getpid());
    host->answer_int(host, 1, (int64_t)length);
    inject_fault(host, text, PREFIX);
    if (strstr(text, PREFIX "skip-part-two\n") != text)
        solve_normally(host, text, length);
}

static int recognize_input(host_pointer host, const char *text, size_t)
{
    inject_fault(host, text, PREFIX "recognizer ");
    return strncmp(text, PREFIX, strlen(PREFIX)) == 0 ? ADVENTD_CERTAINLY : ADVENTD_UNLIKE;
}

#ifndef HAS_RECOGNIZER
#define HAS_RECOGNIZER true
#endif

FAULTY_PLUGIN(.abi_version = ADVENTD_ABI_VERSION, .flags = ADVENTD_STATELESS, .day = 1,
              .solve = solve_input, .recognize = HAS_RECOGNIZER ? recognize_input : nullptr)
