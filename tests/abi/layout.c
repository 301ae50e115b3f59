/*
 * Prints the field offsets and constants of ABI version 1. This file must compile against both the
 * frozen header and the current header, and both builds must print the same output.
 */
#include <adventd.h>

#include <stdio.h>

#define PRINT_FIELD(tag, member, type)                                                             \
    _Static_assert(__builtin_types_compatible_p(__typeof__(((struct tag *)0)->member), type),      \
                   #member " has another type");                                                   \
    printf(#tag "." #member " at %zu\n", offsetof(struct tag, member))

#define PRINT_CONSTANT(name) printf(#name " is %ld\n", (long)(name))

typedef const struct adventd_host *host;

static void print_host(void)
{
    PRINT_FIELD(adventd_host, size, size_t);
    PRINT_FIELD(adventd_host, allocate, void *(*)(host, size_t, size_t));
    PRINT_FIELD(adventd_host, allocate_zeroed, void *(*)(host, size_t, size_t));
    PRINT_FIELD(adventd_host, param, int64_t (*)(host, const char *));
    PRINT_FIELD(adventd_host, answer, void (*)(host, int, const char *, size_t));
    PRINT_FIELD(adventd_host, answer_int, void (*)(host, int, int64_t));
    PRINT_FIELD(adventd_host, no_answer, void (*)(host, int, const char *));
    PRINT_FIELD(adventd_host, note, void (*)(host, const char *));
    PRINT_FIELD(adventd_host, reject, void (*)(host, size_t, size_t, const char *));
    PRINT_FIELD(adventd_host, picture, void (*)(host, const char *, size_t));
}

static void print_param(void)
{
    PRINT_FIELD(adventd_param, size, size_t);
    PRINT_FIELD(adventd_param, name, const char *);
    PRINT_FIELD(adventd_param, help, const char *);
    PRINT_FIELD(adventd_param, default_value, int64_t);
    PRINT_FIELD(adventd_param, min, int64_t);
    PRINT_FIELD(adventd_param, max, int64_t);
}

static void print_descriptor(void)
{
    PRINT_FIELD(adventd_descriptor, size, size_t);
    PRINT_FIELD(adventd_descriptor, abi_version, uint32_t);
    PRINT_FIELD(adventd_descriptor, flags, uint32_t);
    PRINT_FIELD(adventd_descriptor, year, uint32_t);
    PRINT_FIELD(adventd_descriptor, day, uint32_t);
    PRINT_FIELD(adventd_descriptor, parts, uint32_t);
    PRINT_FIELD(adventd_descriptor, param_count, uint32_t);
    PRINT_FIELD(adventd_descriptor, params, const struct adventd_param *);
    PRINT_FIELD(adventd_descriptor, title, const char *);
    PRINT_FIELD(adventd_descriptor, solve, void (*)(host, const char *, size_t));
    PRINT_FIELD(adventd_descriptor, recognize, int (*)(host, const char *, size_t));
}

int main(void)
{
    print_host();
    print_param();
    print_descriptor();
    PRINT_CONSTANT(ADVENTD_ABI_VERSION);
    PRINT_CONSTANT(ADVENTD_TEXT_PADDING);
    PRINT_CONSTANT(ADVENTD_ALIGNMENT);
    PRINT_CONSTANT(ADVENTD_MAX_ANSWER);
    PRINT_CONSTANT(ADVENTD_UNLIKE);
    PRINT_CONSTANT(ADVENTD_POSSIBLY);
    PRINT_CONSTANT(ADVENTD_CERTAINLY);
    PRINT_CONSTANT(ADVENTD_STATELESS);
    return 0;
}
