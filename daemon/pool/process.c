#include "pool/process.h"

#include "base/secrets.h"
#include "base/utf8.h"
#include "system/process_tree.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 << 10,
    MAX_OUTPUT_SIZE = 64 << 10,
    MAX_IDLE_BUFFER_SIZE = 256 << 10,
    MAX_DRAIN_READS = 32
};

/* The parent's end of the channel or of the output pipe. */
struct stream {
    uv_poll_t poll;
    int fd;
    bool is_stopped;
    bool has_undelivered_data; /* whether the peer will never read all the data sent to it */
    struct buffer received;
};

struct process {
    uv_process_t child;
    struct stream channel;
    struct stream output;
    struct buffer requests;
    size_t sent_bytes;
    bool write_blocked; /* whether `requests` is waiting for `channel` to become writable */
    struct process_listener listener;
    int open_handle_count;
};

static void stop_stream(struct stream *stream)
{
    stream->is_stopped = true;
    uv_poll_stop(&stream->poll);
}

/* Reads once into `stream->received`. Returns whether more data may be available immediately. */
static bool read_stream(struct stream *stream)
{
    if (stream->is_stopped)
        return false;
    ssize_t bytes_read = read(stream->fd, buffer_reserve(&stream->received, READ_SIZE), READ_SIZE);
    stream->has_undelivered_data |= bytes_read < 0 && errno == ECONNRESET;
    if (bytes_read > 0)
        buffer_extend(&stream->received, (size_t)bytes_read);
    else if (bytes_read == 0 || (errno != EAGAIN && errno != EINTR))
        stop_stream(stream);
    return bytes_read > 0;
}

/* Keeps at most the last `max_length` bytes of `buffer`, without splitting a UTF-8 character. */
static void truncate_to_tail(struct buffer *buffer, size_t max_length)
{
    if (buffer->length <= max_length)
        return;
    size_t offset = buffer->length - max_length;
    size_t start = utf8_find_character_start(buffer->data, offset);
    uint32_t character;
    if (start < offset)
        offset = MAX(offset,
                     start + utf8_decode(buffer->data + start, buffer->length - start, &character));
    buffer_remove_prefix(buffer, offset);
}

static bool receive_output(struct process *process)
{
    bool may_have_more = read_stream(&process->output);
    truncate_to_tail(&process->output.received, MAX_OUTPUT_SIZE);
    return may_have_more;
}

static bool receive_frames(struct process *process)
{
    struct buffer *received = &process->channel.received;
    bool may_have_more = read_stream(&process->channel);
    size_t decoded_bytes = 0;
    while (may_have_more) {
        struct frame frame;
        ptrdiff_t frame_size =
            frame_decode(received->data + decoded_bytes, received->length - decoded_bytes,
                         FRAME_MAX_REPLY_BYTES, &frame);
        if (frame_size == 0)
            break;
        if (frame_size < 0 || !process->listener.on_frame(process->listener.context, &frame)) {
            stop_stream(&process->channel);
            process->listener.on_protocol_error(process->listener.context);
            return false;
        }
        decoded_bytes += (size_t)frame_size;
    }
    buffer_remove_prefix(received, decoded_bytes);
    if (received->length == 0 && received->capacity > MAX_IDLE_BUFFER_SIZE)
        buffer_free(received);
    return may_have_more;
}

static void on_channel_ready(uv_poll_t *poll, int status, int events)
{
    struct process *process = poll->data;
    if (events & UV_WRITABLE)
        process_flush(process);
    if (status < 0 || events & UV_READABLE)
        receive_frames(process);
}

static void on_output_readable(uv_poll_t *poll, int, int)
{
    receive_output(poll->data);
}

struct buffer *process_get_request_buffer(struct process *process)
{
    return &process->requests;
}

/* A send() error needs no recovery here: the process has died, and `on_exit` reports the cause. */
void process_flush(struct process *process)
{
    struct buffer *requests = &process->requests;
    ssize_t bytes_sent = send(process->channel.fd, requests->data + process->sent_bytes,
                              requests->length - process->sent_bytes, MSG_NOSIGNAL);
    process->sent_bytes += (size_t)MAX(bytes_sent, 0);
    process->channel.has_undelivered_data |= bytes_sent < 0 && errno != EAGAIN;
    bool write_blocked =
        process->sent_bytes < requests->length && !process->channel.has_undelivered_data;
    if (!write_blocked) {
        process->sent_bytes = 0;
        buffer_remove_prefix(requests, requests->length);
        if (requests->capacity > MAX_IDLE_BUFFER_SIZE)
            buffer_free(requests);
    }
    if (write_blocked != process->write_blocked && !process->channel.is_stopped)
        uv_poll_start(&process->channel.poll, UV_READABLE | (write_blocked ? UV_WRITABLE : 0),
                      on_channel_ready);
    process->write_blocked = write_blocked;
}

char *process_detach_output(struct process *process)
{
    for (int i = 0; i < MAX_DRAIN_READS && receive_output(process); i++)
        continue;
    struct buffer *received = &process->output.received;
    if (received->length == 0)
        return nullptr;

    struct buffer text = {0};
    utf8_escape(&text, received->data, received->length, ESCAPE_INVALID);
    buffer_remove_prefix(received, received->length);
    truncate_to_tail(&text, MAX_OUTPUT_SIZE);
    return secrets_redact_tokens(buffer_detach(&text));
}

int64_t process_get_resident_bytes(const struct process *process)
{
    return process_tree_get_resident_bytes(process->child.pid);
}

bool process_has_unread_requests(const struct process *process)
{
    return process->channel.has_undelivered_data;
}

void process_send_signal(struct process *process, int signal_number)
{
    uv_process_kill(&process->child, signal_number);
}

static void on_handle_closed(uv_handle_t *handle)
{
    struct process *process = handle->data;
    if (--process->open_handle_count > 0)
        return;
    close(process->channel.fd);
    close(process->output.fd);
    buffer_free(&process->channel.received);
    buffer_free(&process->output.received);
    buffer_free(&process->requests);
    free(process);
}

static void close_handles(struct process *process)
{
    uv_handle_t *handles[] = {(uv_handle_t *)&process->child, (uv_handle_t *)&process->channel.poll,
                              (uv_handle_t *)&process->output.poll};
    process->open_handle_count = LENGTH(handles);
    for (size_t i = 0; i < LENGTH(handles); i++) {
        handles[i]->data = process;
        uv_close(handles[i], on_handle_closed);
    }
}

static void on_child_exit(uv_process_t *child, int64_t exit_status, int signal_number)
{
    struct process *process = CONTAINER_OF(child, struct process, child);
    /* Query SIOCOUTQ before reading: when the peer closes, unread bytes turn into ECONNRESET. */
    int unread_bytes = 0;
    ioctl(process->channel.fd, SIOCOUTQ, &unread_bytes);
    process->channel.has_undelivered_data |= unread_bytes > 0 || process->write_blocked;
    for (int i = 0; i < MAX_DRAIN_READS && receive_frames(process); i++)
        continue;
    process->listener.on_exit(process->listener.context, (int)exit_status, signal_number);
    close_handles(process);
}

static void open_stream(uv_loop_t *loop, struct process *process, struct stream *stream, int fd,
                        uv_poll_cb on_ready)
{
    stream->fd = fd;
    uv_poll_init(loop, &stream->poll, fd); /* also makes `fd` non-blocking */
    stream->poll.data = process;
    uv_poll_start(&stream->poll, UV_READABLE, on_ready);
}

/* The output uses a pipe, because a script cannot open /dev/stderr if stderr is a socket. */
int process_start(uv_loop_t *loop, const char *program, struct process_listener listener,
                  struct process **out)
{
    int channel_fds[2];
    int output_fds[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel_fds) != 0)
        return uv_translate_sys_error(errno);
    if (pipe2(output_fds, O_CLOEXEC) != 0) {
        int error = uv_translate_sys_error(errno);
        close(channel_fds[0]);
        close(channel_fds[1]);
        return error;
    }

    struct process *process = NEW(struct process);
    process->listener = listener;
    open_stream(loop, process, &process->channel, channel_fds[0], on_channel_ready);
    open_stream(loop, process, &process->output, output_fds[0], on_output_readable);

    char *arguments[] = {(char *)program, (char *)"--serve", nullptr};
    uv_stdio_container_t stdio[] = {
        {.flags = UV_IGNORE},
        {.flags = UV_INHERIT_FD, .data.fd = output_fds[1]},
        {.flags = UV_INHERIT_FD, .data.fd = output_fds[1]},
        [CHANNEL_FD] = {.flags = UV_INHERIT_FD, .data.fd = channel_fds[1]}};
    char **environment = secrets_filter_environment(environ);
    int error = uv_spawn(loop, &process->child,
                         &(uv_process_options_t){.exit_cb = on_child_exit,
                                                 .file = program,
                                                 .args = arguments,
                                                 .env = environment,
                                                 .flags = UV_PROCESS_DETACHED,
                                                 .stdio_count = LENGTH(stdio),
                                                 .stdio = stdio});
    free(environment);
    close(channel_fds[1]);
    close(output_fds[1]);
    if (error)
        close_handles(process);
    else
        *out = process;
    return error;
}
