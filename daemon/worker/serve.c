#include "worker/serve.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/strings.h"
#include "model/source_files.h"
#include "model/status.h"
#include "system/file_metadata.h"
#include "worker/command.h"
#include "worker/host.h"
#include "worker/libraries.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_SIZE = 64 << 10, MAX_IDLE_BUFFER_SIZE = 1 << 20, FLUSH_INTERVAL_MS = 20 };

/* A plugin is loaded on first use, so that a load error fails the corresponding request. */
struct plugin_slot {
    struct buffer image; /* the shared object's bytes, until it is loaded */
    char *path;          /* the file to load instead of `image`, or nullptr */
    struct plugin *plugin;
};

struct request {
    struct buffer text;
    parameter_values params;
    bool picture_requested;
    struct invocation invocation;
    source_file_list sources;
    ARRAY(int64_t) candidates;
};

struct server {
    pid_t pid;
    const char *temp_directory;
    struct library_baseline libraries;
    struct buffer replies;
    ARRAY(struct plugin_slot) slots;
    struct arena arena;
    struct request request;
};

static void flush_replies(struct server *server)
{
    /* A solver that forks may return twice, and only the original process may send replies. */
    if (getpid() != server->pid ||
        !file_write_all(CHANNEL_FD, server->replies.data, server->replies.length))
        _exit(EXIT_FAILURE);
    buffer_remove_prefix(&server->replies, server->replies.length);
}

static void queue_reply(struct server *server, enum frame_type type, int64_t a, int64_t b,
                        const char *text)
{
    frame_encode_fields(&server->replies, type, a, b, text);
}

/* Sends `frame` immediately, so that the frame is not lost if the solver then crashes. */
static void forward_frame(void *context, const struct frame *frame)
{
    struct server *server = context;
    frame_encode(&server->replies, frame);
    flush_replies(server);
}

/*
 * Returns the plugin in `slot_index`, and loads it on first use. Exits if the index is invalid or
 * the load fails. If `is_describing` is set, a dlopen() failure also sends an empty FRAME_LIBRARY,
 * so that the parent retries from the plugin's original path.
 */
static const struct plugin *get_or_load_plugin(struct server *server, int64_t slot_index,
                                               bool is_describing)
{
    if (slot_index < 0 || (size_t)slot_index >= server->slots.count)
        _exit(EXIT_FAILURE);
    struct plugin_slot *slot = &server->slots.items[slot_index];
    if (!slot->plugin) {
        slot->plugin = NEW(struct plugin);
        char *error_message =
            slot->path ? plugin_load(slot->plugin, slot->path)
                       : plugin_load_bytes(slot->plugin, slot->image.data, slot->image.length);
        buffer_free(&slot->image);
        if (is_describing && slot->plugin->dlopen_failed)
            queue_reply(server, FRAME_LIBRARY, 0, 0, nullptr);
        if (error_message) {
            queue_reply(server, FRAME_FAILURE, STATUS_CRASHED, 0, error_message);
            flush_replies(server);
            _exit(EXIT_FAILURE);
        }
    }
    return slot->plugin;
}

static struct host_call prepare_host_call(struct server *server, int64_t slot_index)
{
    return (struct host_call){.plugin = get_or_load_plugin(server, slot_index, false),
                              .text = server->request.text.data,
                              .length = server->request.text.length,
                              .params = &server->request.params,
                              .picture_requested = server->request.picture_requested,
                              .arena = &server->arena,
                              .sink = {forward_frame, server}};
}

static void describe_plugin(struct server *server, int64_t slot_index)
{
    const struct plugin *plugin = get_or_load_plugin(server, slot_index, true);
    const struct adventd_descriptor *descriptor = &plugin->descriptor;
    queue_reply(server, FRAME_PUZZLE, descriptor->year, descriptor->day, descriptor->title);
    queue_reply(server, FRAME_TRAITS, descriptor->parts,
                (descriptor->flags & ADVENTD_STATELESS ? TRAIT_STATELESS : 0) |
                    (descriptor->recognize ? TRAIT_RECOGNIZES : 0),
                nullptr);
    for (uint32_t i = 0; i < descriptor->param_count; i++) {
        const struct adventd_param *param = &plugin->params[i];
        queue_reply(server, FRAME_PARAM, param->default_value, 0, param->name);
        queue_reply(server, FRAME_RANGE, param->min, param->max, param->help);
    }
    [[gnu::cleanup(string_list_free)]] string_list paths =
        libraries_list_private(&server->libraries, server->slots.items[slot_index].path);
    for (size_t i = 0; i < paths.count; i++)
        queue_reply(server, FRAME_LIBRARY, file_get_fingerprint(paths.items[i]), 0, paths.items[i]);
}

static void run_recognizers(struct server *server)
{
    for (size_t i = 0; i < server->request.candidates.count; i++) {
        struct host_call call = prepare_host_call(server, server->request.candidates.items[i]);
        queue_reply(server, FRAME_GRADE, host_recognize(&call), 0, nullptr);
    }
}

/*
 * Makes `repeat_count` calls to the solver in `slot_index`. Timings are sent in batches, because a
 * system call between two repetitions would distort the next measurement.
 */
static void run_solver(struct server *server, int64_t slot_index, int64_t repeat_count)
{
    struct host_call call = prepare_host_call(server, slot_index);
    int64_t last_flush_ns = clock_get_monotonic_ns();
    for (int64_t i = 0; i < repeat_count; i++) {
        queue_reply(server, FRAME_TIME, host_solve(&call), 0, nullptr);
        call.quiet = true;
        call.picture_requested = false;
        if (i + 1 < repeat_count &&
            clock_get_monotonic_ns() - last_flush_ns > FLUSH_INTERVAL_MS * NS_PER_MS) {
            flush_replies(server);
            last_flush_ns = clock_get_monotonic_ns();
        }
    }
}

/* Sends FRAME_DONE with the peak memory of `rusage_target`, and clears `server->request`. */
static void finish_request(struct server *server, int rusage_target)
{
    struct rusage usage;
    getrusage(rusage_target, &usage);
    bool has_children = waitpid(-1, nullptr, WNOHANG) >= 0;
    [[gnu::cleanup(string_list_free)]] string_list libraries =
        libraries_list_private(&server->libraries, nullptr);
    fflush(nullptr);
    queue_reply(server, FRAME_DONE, usage.ru_maxrss, has_children || libraries.count > 0, nullptr);
    flush_replies(server);

    struct request *request = &server->request;
    buffer_free(&request->text);
    parameter_values_free(&request->params);
    invocation_free(&request->invocation);
    source_files_free(&request->sources);
    free(request->candidates.items);
    *request = (struct request){0};
}

static void set_padded_text(struct buffer *text, const struct frame *frame)
{
    memset(buffer_reserve(text, frame->length + ADVENTD_TEXT_PADDING) + frame->length, 0,
           ADVENTD_TEXT_PADDING);
    buffer_append(text, frame->text, frame->length);
}

static void add_to_request(struct server *server, const struct frame *frame)
{
    struct request *request = &server->request;
    if (frame->type == FRAME_PLUGIN) {
        struct plugin_slot slot = {0};
        buffer_append(&slot.image, frame->text, frame->length);
        ARRAY_PUSH(&server->slots, slot);
    } else if (frame->type == FRAME_PLUGIN_PATH) {
        ARRAY_PUSH(&server->slots, (struct plugin_slot){.path = frame_copy_text(frame)});
    } else if (frame->type == FRAME_INPUT) {
        set_padded_text(&request->text, frame);
    } else if (frame->type == FRAME_PARAMETER_VALUE) {
        AUTO_FREE char *name = frame_copy_text(frame);
        parameter_values_set(&request->params, name, frame->a, 0);
    } else if (frame->type == FRAME_PICTURE_REQUESTED) {
        request->picture_requested = true;
    } else if (frame->type == FRAME_DEPENDENCY) {
        ARRAY_PUSH(&request->sources, (struct source_file){frame_copy_text(frame), frame->a});
    } else if (!invocation_decode_frame(&request->invocation, frame)) {
        ARRAY_PUSH(&request->candidates, frame->a);
    }
}

static void execute_request(struct server *server, const struct frame *frame)
{
    if (frame->type == FRAME_DESCRIBE) {
        describe_plugin(server, frame->a);
    } else if (frame->type == FRAME_RECOGNIZE) {
        run_recognizers(server);
    } else if (frame->type == FRAME_SOLVE) {
        run_solver(server, frame->a, frame->b);
    } else {
        invocation_decode_frame(&server->request.invocation, frame);
        command_run(&server->request.invocation, &server->request.text, server->temp_directory,
                    (struct frame_sink){forward_frame, server});
    }
}

/* Returns false, and queues FRAME_FAILURE, if a file in `server->request.sources` has changed. */
static bool verify_source_files(struct server *server)
{
    const char *changed_path = source_files_find_changed(&server->request.sources);
    if (changed_path) {
        AUTO_FREE char *message = string_format(SOURCE_CHANGED_FORMAT, changed_path);
        queue_reply(server, FRAME_FAILURE, STATUS_INTERRUPTED, 0, message);
    }
    return !changed_path;
}

static void handle_frame(struct server *server, const struct frame *frame)
{
    if (frame->type < FRAME_DESCRIBE) {
        add_to_request(server, frame);
        return;
    }
    if (verify_source_files(server)) {
        execute_request(server, frame);
        verify_source_files(server);
    }
    finish_request(server, frame->type == FRAME_EXECUTE ? RUSAGE_CHILDREN : RUSAGE_SELF);
}

void serve_requests(const char *temp_directory)
{
    struct server server = {getpid(), temp_directory, libraries_capture_initial()};
    struct buffer received = {0};
    fcntl(CHANNEL_FD, F_SETFD, FD_CLOEXEC);
    setvbuf(stdout, nullptr, _IONBF, 0); /* so that a crash loses no solver output */
    for (;;) {
        ssize_t bytes_read = read(CHANNEL_FD, buffer_reserve(&received, READ_SIZE), READ_SIZE);
        if (bytes_read == 0 || (bytes_read < 0 && errno != EINTR))
            _exit(EXIT_SUCCESS);
        buffer_extend(&received, (size_t)MAX(bytes_read, 0));

        struct frame frame;
        ptrdiff_t frame_size;
        while ((frame_size = frame_decode(received.data, received.length, SIZE_MAX, &frame)) > 0) {
            handle_frame(&server, &frame);
            buffer_remove_prefix(&received, (size_t)frame_size);
        }
        if (frame_size < 0)
            _exit(EXIT_FAILURE);
        if (received.length == 0 && received.capacity > MAX_IDLE_BUFFER_SIZE)
            buffer_free(&received);
    }
}
