/*
 * The adventd plugin interface.
 *
 * A plugin is a shared object that solves one puzzle. It exports one function, adventd_plugin(),
 * and links against no symbol of the host: all that the host offers is in struct adventd_host.
 *
 * What every release keeps:
 *  - Each struct starts with its own size. Fields are only ever appended, and each side ignores
 *    those that it does not know. Before using a host call that a later release added, check that
 *    host->size covers it. ADVENTD_ABI_VERSION changes only on a break.
 *  - The host never longjmps or throws through a plugin.
 *  - The host copies every string during the call that hands it over.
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

#define ADVENTD_TEXT_PADDING 64  /* zero bytes that follow the text */
#define ADVENTD_ALIGNMENT 64     /* of memory from allocate() */
#define ADVENTD_MAX_ANSWER 65536 /* bytes */

/*
 * The host's calls. Each takes the table as its first argument. They are valid until solve() or
 * recognize() returns, from one thread at a time. Strings are UTF-8; parts count from 1.
 */
struct adventd_host {
    size_t size;

    /* Memory for `count` items, freed by the host after the call. Never NULL: when there is no
     * memory, the run ends as out_of_memory. */
    void *(*allocate)(const struct adventd_host *host, size_t count, size_t size);
    void *(*allocate_zeroed)(const struct adventd_host *host, size_t count, size_t size);

    /* The value of a parameter that the descriptor declares. It lies within its range. */
    int64_t (*param)(const struct adventd_host *host, const char *name);

    /* Answer a part, or say why it has no answer. The last call for a part counts, even if the
     * plugin crashes later. A part left unanswered makes the run partial. */
    void (*answer)(const struct adventd_host *host, int part, const char *text, size_t length);
    void (*answer_int)(const struct adventd_host *host, int part, int64_t value);
    void (*no_answer)(const struct adventd_host *host, int part, const char *why);

    /* Add a sentence to the run's message. */
    void (*note)(const struct adventd_host *host, const char *text);

    /* Refuse the input, which withdraws any answers. Lines and columns count from 1, and 0 stands
     * for none. This call returns, and solve() should then return too. */
    void (*reject)(const struct adventd_host *host, size_t line, size_t column, const char *why);

    /* Hand over an SVG document. NULL unless a picture is wanted. */
    void (*picture)(const struct adventd_host *host, const char *svg, size_t length);
};

/* A whole number that the user may set. */
struct adventd_param {
    size_t size;      /* sizeof(struct adventd_param), which is also the array's stride */
    const char *name; /* letters, digits, '_' and '-' */
    const char *help;
    int64_t default_value;
    int64_t min;
    int64_t max;
};

/* What recognize() returns: how much a text resembles the puzzle's inputs. */
enum adventd_grade {
    ADVENTD_UNLIKE = 0,
    ADVENTD_POSSIBLY = 1, /* it could be a valid input */
    ADVENTD_CERTAINLY = 2 /* it has the puzzle's own wording or alphabet, or its shape and size */
};

/* The plugin keeps nothing between calls, so it may stay loaded. Without this flag, every call
 * gets a fresh process. */
#define ADVENTD_STATELESS 0x1U

/*
 * The descriptor. `text` is the input as UTF-8 with '\n' line ends. It is not empty, holds no NUL,
 * ends with '\n' and is followed by ADVENTD_TEXT_PADDING zero bytes. It must not be written to.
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

    /* Optional. Returns an enum adventd_grade, in time linear in `length`. Parameters have their
     * defaults, and answers, notes and rejections are ignored. */
    int (*recognize)(const struct adventd_host *host, const char *text, size_t length);
};

/* The one function that a plugin exports. The descriptor lives as long as the plugin is loaded. */
__attribute__((visibility("default"))) const struct adventd_descriptor *adventd_plugin(void);

#ifdef __cplusplus
}
#endif

#endif
