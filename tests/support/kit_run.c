#include "support/kit_run.h"

#include "base/strings.h"
#include "worker/arena.h"

#include <string.h>

struct test_run {
    struct kit_run run;
    struct adventd_host host;
    struct arena arena;
    char *answer;
    char *message;
};

static struct test_run *get_test_run(const struct adventd_host *host)
{
    return CONTAINER_OF(host, struct test_run, host);
}

static void *on_allocate(const struct adventd_host *host, size_t count, size_t size)
{
    return check_allocation(arena_allocate(&get_test_run(host)->arena, count * size, false));
}

static void *on_allocate_zeroed(const struct adventd_host *host, size_t count, size_t size)
{
    return check_allocation(arena_allocate(&get_test_run(host)->arena, count * size, true));
}

static void on_answer(const struct adventd_host *host, int, const char *text, size_t length)
{
    string_assign(&get_test_run(host)->answer, check_allocation(strndup(text, length)));
    string_assign(&get_test_run(host)->message, nullptr);
}

static void on_picture(const struct adventd_host *host, const char *svg, size_t length)
{
    on_answer(host, 0, svg, length);
}

static void on_note(const struct adventd_host *host, const char *text)
{
    string_assign(&get_test_run(host)->message, string_copy(text));
}

static void on_no_answer(const struct adventd_host *host, int, const char *reason)
{
    string_assign(&get_test_run(host)->answer, nullptr);
    on_note(host, reason);
}

static void on_reject(const struct adventd_host *host, size_t line, size_t column,
                      const char *reason)
{
    string_assign(&get_test_run(host)->message, string_format("%zu:%zu: %s", line, column, reason));
}

int test_run_set_up(void **state)
{
    struct test_run *test = NEW(struct test_run);
    test->host = (struct adventd_host){.allocate = on_allocate,
                                       .allocate_zeroed = on_allocate_zeroed,
                                       .answer = on_answer,
                                       .no_answer = on_no_answer,
                                       .note = on_note,
                                       .reject = on_reject,
                                       .picture = on_picture};
    test->run.host = &test->host;
    *state = test;
    return 0;
}

int test_run_tear_down(void **state)
{
    struct test_run *test = *state;
    arena_free(&test->arena);
    free(test->answer);
    free(test->message);
    free(test);
    return 0;
}

void test_run_set_text(struct kit_run *run, const char *text)
{
    size_t length = strlen(text);
    run->text = memcpy(KIT_NEW_ZEROED(run, char, length + ADVENTD_TEXT_PADDING), text, length + 1);
    run->end = run->text + length;
}

const char *test_run_get_answer(const struct kit_run *run)
{
    return get_test_run(run->host)->answer;
}

const char *test_run_get_message(const struct kit_run *run)
{
    return get_test_run(run->host)->message;
}
