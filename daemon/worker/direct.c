#include "worker/direct.h"

#include "base/exit.h"
#include "base/file.h"
#include "base/log.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "channel/outcome.h"
#include "worker/host.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void on_frame(void *outcome, const struct frame *frame)
{
    if (frame->type == FRAME_FAILURE)
        log_write(LOG_ERR, "%.*s", (int)frame->length, frame->text);
    outcome_decode_frame(outcome, frame);
}

static int solve_and_print_answers(const struct plugin *plugin, struct buffer *text,
                                   const parameter_values *params)
{
    memset(buffer_reserve(text, ADVENTD_TEXT_PADDING), 0, ADVENTD_TEXT_PADDING);
    [[gnu::cleanup(arena_free)]] struct arena arena = {0};
    [[gnu::cleanup(outcome_free)]] struct outcome outcome = {0};
    host_solve(&(struct host_call){.plugin = plugin,
                                   .text = text->data,
                                   .length = text->length,
                                   .params = params,
                                   .arena = &arena,
                                   .sink = {on_frame, &outcome}});
    outcome_finalize(&outcome, plugin->descriptor.parts);
    fflush(stdout); /* the solver's own output must precede the answers */

    bool printed = true;
    for (unsigned part = 0; part < plugin->descriptor.parts; part++) {
        AUTO_FREE char *line =
            utf8_escape_string(outcome.parts[part] ? outcome.parts[part] : "-", ESCAPE_TERMINAL);
        string_assign(&line, string_format("Part %u: %s\n", part + 1, line));
        printed &= file_write_all(STDOUT_FILENO, line, strlen(line));
    }
    if (outcome.message)
        log_write(LOG_INFO, "%s: %s", status_get_name(outcome.status), outcome.message);
    return printed && outcome.status == STATUS_SOLVED ? EXIT_SUCCESS : EXIT_FAILURE;
}

int direct_run_plugin(const char *plugin_path, const char *input_path, char *const *params)
{
    struct plugin plugin;
    [[gnu::cleanup(buffer_free)]] struct buffer text = {0};
    [[gnu::cleanup(parameter_values_free)]] parameter_values values = {0};
    AUTO_FREE char *error_message = plugin_load(&plugin, plugin_path);
    if (error_message)
        string_assign(&error_message, string_format("%s: %s", plugin_path, error_message));
    else if (!file_read(input_path, SIZE_MAX, &text))
        error_message = string_format("%s: %s", input_path, strerror(errno));
    for (; !error_message && *params; params++)
        if (!parameter_values_parse(&values, *params))
            error_message = string_format("%s is not NAME=NUMBER", *params);

    if (error_message) {
        log_write(LOG_ERR, "%s", error_message);
        return EXIT_USAGE;
    }
    return solve_and_print_answers(&plugin, &text, &values);
}
