/*
 * The adventd plugin interface.
 *
 * A plugin is a shared object that solves one puzzle. It exports one function, adventd_plugin(),
 * and links against no symbol of the host. All host functions are members of struct adventd_host.
 *
 * Every release guarantees the following:
 * - It loads the plugins of every released ADVENTD_ABI_VERSION.
 * - Each struct starts with its own size. Fields are only ever appended, and the host and the
 *   plugin each ignore fields that they do not know. Before calling a host function that a later
 *   release added, check that `host->size` covers it. ADVENTD_ABI_VERSION changes only with an
 *   incompatible change.
 * - The host never calls longjmp() or throws an exception through a plugin's stack frames.
 * - The host copies every string argument before the call returns.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef ADVENTD_H
#define ADVENTD_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ADVENTD_ABI_VERSION 1

#define ADVENTD_TEXT_PADDING 64  /* the number of zero bytes after the input text */
#define ADVENTD_ALIGNMENT 64     /* the alignment of memory from allocate() */
#define ADVENTD_MAX_ANSWER 65536 /* the maximum length of an answer, in bytes */

/*
 * The host's function table. Each function takes the table as its first argument. The functions may
 * be called until solve() or recognize() returns, from one thread at a time. Strings are UTF-8, and
 * `part` is 1-based.
 */
struct adventd_host {
    size_t size;

    /*
     * These allocate `count` items of `size` bytes, which the host frees after solve() or
     * recognize() returns. They never return NULL: if memory is exhausted, the run ends with the
     * status out_of_memory.
     */
    void *(*allocate)(const struct adventd_host *host, size_t count, size_t size);
    void *(*allocate_zeroed)(const struct adventd_host *host, size_t count, size_t size);

    /* Returns the value of the declared parameter `name`, which is within its declared range. */
    int64_t (*param)(const struct adventd_host *host, const char *name);

    /*
     * answer() and answer_int() set the answer of `part`, and no_answer() gives the reason `why` it
     * has none. The last call for a part takes effect, even if the plugin crashes later. If a part
     * is left unanswered, the run has the status partial.
     */
    void (*answer)(const struct adventd_host *host, int part, const char *text, size_t length);
    void (*answer_int)(const struct adventd_host *host, int part, int64_t value);
    void (*no_answer)(const struct adventd_host *host, int part, const char *why);

    /* Appends the sentence `text` to the run's message. */
    void (*note)(const struct adventd_host *host, const char *text);

    /*
     * Rejects the input for the reason `why`, and discards any answers. `line` and `column` are
     * 1-based, or 0 if they do not apply. This function returns, and solve() should then return
     * too.
     */
    void (*reject)(const struct adventd_host *host, size_t line, size_t column, const char *why);

    /* Submits the SVG document `svg`. This pointer is NULL unless a picture was requested. */
    void (*picture)(const struct adventd_host *host, const char *svg, size_t length);
};

/* An integer parameter that the user can set. */
struct adventd_param {
    size_t size;      /* sizeof(struct adventd_param), which is also the array's stride */
    const char *name; /* letters, digits, '_' and '-' */
    const char *help;
    int64_t default_value;
    int64_t min;
    int64_t max;
};

/* The result of recognize(): how closely a text matches the puzzle's inputs. */
enum adventd_grade {
    ADVENTD_UNLIKE = 0,
    ADVENTD_POSSIBLY = 1, /* the text could be a valid input */
    ADVENTD_CERTAINLY = 2 /* it has the puzzle's unique wording or alphabet, or format and size */
};

/*
 * A descriptor flag: the plugin keeps no state between calls, so the host may keep it loaded.
 * Without this flag, every call runs in a new process.
 */
#define ADVENTD_STATELESS 0x1U

/*
 * Describes a plugin to the host.
 *
 * The `text` argument of solve() and recognize() is the input, as `length` bytes of UTF-8 with '\n'
 * newlines. It is not empty, contains no NUL, ends with '\n' and is followed by
 * ADVENTD_TEXT_PADDING zero bytes. The plugin must not modify it.
 */
struct adventd_descriptor {
    size_t size;          /* sizeof(struct adventd_descriptor) */
    uint32_t abi_version; /* ADVENTD_ABI_VERSION */
    uint32_t flags;
    uint32_t year;
    uint32_t day;
    uint32_t parts; /* 1 or 2 */
    uint32_t param_count;
    const struct adventd_param *params;
    const char *title;

    void (*solve)(const struct adventd_host *host, const char *text, size_t length);

    /*
     * Optional. Returns an enum adventd_grade for `text`, in time linear in `length`. Parameters
     * have their default values, and the host ignores answers, notes and rejections.
     */
    int (*recognize)(const struct adventd_host *host, const char *text, size_t length);
};

/*
 * The only function that a plugin exports. The descriptor that it returns must remain valid while
 * the plugin is loaded.
 */
__attribute__((visibility("default"))) const struct adventd_descriptor *adventd_plugin(void);

#ifdef __cplusplus
}
#endif

#endif
