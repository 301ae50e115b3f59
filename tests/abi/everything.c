/*
 * A plugin for 2020 day 1 that uses every host function and checks every guarantee of ABI
 * version 1.
 *
 * Macros simulate a plugin of another release. FUTURE_FIELDS appends fields and sets flags that are
 * unknown to the host. DESCRIPTOR_SIZE, PARAM_SIZE and VERSION override the real values.
 */
#include <adventd.h>

#include <string.h>

struct param {
    struct adventd_param base;
#ifdef FUTURE_FIELDS
    const char *future_fields[3];
#endif
};

struct descriptor {
    struct adventd_descriptor base;
#ifdef FUTURE_FIELDS
    const char *future_fields[512];
#endif
};

#ifdef FUTURE_FIELDS
#define FLAGS 0xFFFF0000U
#else
#define FLAGS 0
#endif
#ifndef DESCRIPTOR_SIZE
#define DESCRIPTOR_SIZE sizeof(struct descriptor)
#endif
#ifndef PARAM_SIZE
#define PARAM_SIZE sizeof(struct param)
#endif
#ifndef VERSION
#define VERSION ADVENTD_ABI_VERSION
#endif

static const char *find_abi_violation(const struct adventd_host *host, const char *text,
                                      size_t length)
{
    static const char zeros[ADVENTD_TEXT_PADDING] = {0};
    if (host->size < sizeof *host)
        return "the host's table has shrunk";
    if (text[length - 1] != '\n' || memcmp(text + length, zeros, sizeof zeros) != 0)
        return "the text does not end as promised";
    void *odd_sized = host->allocate(host, 3, 1);
    void *zeroed = host->allocate_zeroed(host, sizeof zeros, 1);
    if ((uintptr_t)odd_sized % ADVENTD_ALIGNMENT || (uintptr_t)zeroed % ADVENTD_ALIGNMENT)
        return "memory is not aligned";
    return memcmp(zeroed, zeros, sizeof zeros) == 0 ? NULL : "memory is not zeroed";
}

static void solve_input(const struct adventd_host *host, const char *text, size_t length)
{
    const char *violation = find_abi_violation(host, text, length);
    host->answer_int(host, 1, host->param(host, "tens") * 10 + host->param(host, "ones"));
    if (violation || strcmp(text, "reject\n") == 0) {
        host->reject(host, 1, 2, violation ? violation : "as asked");
        return;
    }
    char reused_buffer[] = "two\nlines";
    host->answer(host, 2, reused_buffer, strlen(reused_buffer));
    memcpy(reused_buffer, "noted", sizeof "noted");
    host->note(host, reused_buffer);
    if (strcmp(text, "withdraw\n") == 0)
        host->no_answer(host, 2, "as asked");
    if (host->picture)
        host->picture(host, "<svg/>, and no further", strlen("<svg/>"));
}

static int recognize_input(const struct adventd_host *host, const char *text, size_t length)
{
    (void)host;
    (void)length;
    return strcmp(text, "version one\n") == 0 ? ADVENTD_CERTAINLY : ADVENTD_UNLIKE;
}

const struct adventd_descriptor *adventd_plugin(void)
{
    static const struct param params[] = {
        {.base = {PARAM_SIZE, "tens", "the first digit", 4, 0, 9}},
        {.base = {PARAM_SIZE, "ones", "the second digit", 2, 0, 9}},
    };
    static const struct descriptor descriptor = {.base = {DESCRIPTOR_SIZE, VERSION, FLAGS, 2020, 1,
                                                          2, 2, &params[0].base, "Everything",
                                                          solve_input, recognize_input}};
    return &descriptor.base;
}
