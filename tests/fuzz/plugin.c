/*
 * Fuzzes recognize() and solve() of plugins. FUZZ_PLUGINS is a space-separated list of their paths.
 * With several plugins, the first input byte selects the plugin: 'A' is the first, and so on. For
 * coverage guidance, build the plugins with -fsanitize=fuzzer-no-link,address,undefined.
 */
#include "base/strings.h"
#include "channel/outcome.h"
#include "fuzz/fuzz.h"
#include "worker/host.h"

enum { LARGE_DEFAULT = 10000, REDUCED_DEFAULT = 2000, REDUCED_HASH_COST = 2 };

static ARRAY(struct plugin) plugins; /* libFuzzer passes no context */

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature */
int LLVMFuzzerInitialize(int *, char ***argv)
{
    char *paths = string_copy(getenv("FUZZ_PLUGINS"));
    char *error = paths ? nullptr : string_copy("the variable is not set");
    for (char *cursor = paths, *path; !error && (path = strsep(&cursor, " "));) {
        ARRAY_PUSH(&plugins, (struct plugin){0});
        error = plugin_load(&plugins.items[plugins.count - 1], path);
    }
    free(paths);
    if (error) {
        fprintf(stderr, "%s: FUZZ_PLUGINS must be paths of plugins: %s\n", (*argv)[0], error);
        free(error);
        exit(EXIT_FAILURE);
    }
    return 0;
}

/* All pseudorandom choices derive from this hash, so the input file alone reproduces a failure. */
static uint64_t compute_hash(const char *bytes, size_t length)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = (hash + (unsigned char)bytes[i] + 1) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* Returns a value of `param` that keeps runs short. A large default is treated as a step count. */
static int64_t get_reduced_default(const struct adventd_param *param)
{
    if (strstr(param->name, "zeros") || strcmp(param->name, "stretch") == 0)
        return REDUCED_HASH_COST;
    return param->default_value > LARGE_DEFAULT ? MAX(REDUCED_DEFAULT, param->min)
                                                : param->default_value;
}

/* With probability 1/4, a parameter gets a value between its minimum and its reduced default. */
static parameter_values choose_params(const struct plugin *plugin, uint64_t hash)
{
    parameter_values params = {0};
    for (uint32_t i = 0; i < plugin->descriptor.param_count; i++, hash = hash >> 5 | hash << 59) {
        const struct adventd_param *param = &plugin->params[i];
        int64_t value = get_reduced_default(param);
        uint64_t range = (uint64_t)value - (uint64_t)param->min;
        if (hash % 4 == 0 && range > 0)
            value = (int64_t)((uint64_t)param->min + hash / 4 % range);
        parameter_values_set(&params, param->name, value, 0);
    }
    return params;
}

static void on_frame(void *outcome, const struct frame *frame)
{
    if (frame->type == FRAME_FAILURE)
        fprintf(stderr, "%.*s\n", (int)frame->length, frame->text);
    REQUIRE(frame->type != FRAME_FAILURE);
    REQUIRE(outcome_decode_frame(outcome, frame));
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    const struct plugin *plugin = plugins.items;
    if (plugins.count > 1 && length > 0) {
        plugin += (unsigned char)(*bytes++ - 'A') % plugins.count;
        length--;
    }
    if (length == 0 || !utf8_is_valid(bytes, length))
        return 0;
    size_t text_length = length + (bytes[length - 1] != '\n');
    char *text = check_allocation(calloc(text_length + ADVENTD_TEXT_PADDING, 1));
    memcpy(text, bytes, length);
    text[text_length - 1] = '\n';

    uint64_t hash = compute_hash(bytes, length);
    parameter_values params = choose_params(plugin, hash >> 3);
    struct arena arena = {0};
    struct outcome outcome = {0};
    struct host_call call = {.plugin = plugin,
                             .text = text,
                             .length = text_length,
                             .picture_requested = hash % 8 == 0,
                             .arena = &arena,
                             .sink = {on_frame, &outcome}};
    host_recognize(&call);
    call.params = &params;
    host_solve(&call);
    REQUIRE(memcmp(text, bytes, length) == 0);

    outcome_free(&outcome);
    arena_free(&arena);
    parameter_values_free(&params);
    free(text);
    return 0;
}
