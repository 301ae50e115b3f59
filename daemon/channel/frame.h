/*
 * The protocol between a worker and its parent, over a socket on the worker's CHANNEL_FD.
 *
 * The parent sends any number of argument frames, followed by one request frame. The worker
 * responds with reply frames, followed by FRAME_DONE. Both ends come from the same build, so frames
 * use native byte order and have no version. A solver can also write to the socket, so the parent
 * treats every frame as untrusted.
 */
#ifndef CHANNEL_FRAME_H
#define CHANNEL_FRAME_H

#include "base/buffer.h"

#include <stdint.h>

enum { CHANNEL_FD = 3, FRAME_MAX_REPLY_BYTES = 32 << 20 };

/*
 * Each comment lists the meanings of the fields `a`, `b` and `text`, with "-" for an unused field.
 * A slot is the zero-based index of a plugin in the worker.
 */
enum frame_type {
    /* Arguments, which apply only to the next request. */
    FRAME_PLUGIN = 1,        /* -, -, a shared object's bytes, for the next slot */
    FRAME_PLUGIN_PATH,       /* -, -, the path of a shared object, for the next slot */
    FRAME_INPUT,             /* -, -, the input text */
    FRAME_PARAMETER_VALUE,   /* value, -, a parameter's name */
    FRAME_PICTURE_REQUESTED, /* no fields */
    FRAME_ARGUMENT,          /* -, -, a command argument */
    FRAME_VARIABLE,          /* -, -, NAME=VALUE for the command's environment */
    FRAME_PATTERN,           /* part, -, the regex that extracts the part's answer */
    FRAME_INPUT_PATH,        /* -, -, the path at which the command expects its input */
    FRAME_SOLVER_FILE,       /* whether the file is a script, -, a file of the command */
    FRAME_DEPENDENCY,        /* fingerprint, -, the path of a file that must not change */
    FRAME_CANDIDATE,         /* slot */

    /* Requests. */
    FRAME_DESCRIBE,  /* slot */
    FRAME_RECOGNIZE, /* no fields; runs each candidate's recognizer in order */
    FRAME_SOLVE,     /* slot, repetition count */
    FRAME_EXECUTE,   /* enum answer_style, part count, the command's working directory */

    /* Replies. */
    FRAME_PUZZLE,       /* year, day, title */
    FRAME_TRAITS,       /* part count, TRAIT_ flags */
    FRAME_PARAM,        /* default, -, name */
    FRAME_RANGE,        /* min, max, help text of the preceding FRAME_PARAM */
    FRAME_GRADE,        /* grade; one frame per candidate, in order */
    FRAME_ANSWER,       /* part, -, answer */
    FRAME_NO_ANSWER,    /* part, -, reason */
    FRAME_NOTE,         /* -, -, note */
    FRAME_REJECT,       /* line, column, reason */
    FRAME_PICTURE,      /* -, -, SVG */
    FRAME_TIME,         /* the duration of one call in nanoseconds */
    FRAME_FAILURE,      /* enum status, -, error message */
    FRAME_STDERR_TAIL,  /* -, -, the tail of a failed command's stderr */
    FRAME_LIBRARY,      /* fingerprint, -, a plugin's private library; empty if dlopen() failed */
    FRAME_ERROR_LINE,   /* -, -, the line of a failed command's stderr that names the error */
    FRAME_INPUT_UNREAD, /* -, -, a note that the command did not read its input */
    FRAME_DONE,         /* peak KiB, whether the worker must be retired */
};

enum { TRAIT_STATELESS = 1, TRAIT_RECOGNIZES = 2 };

struct frame {
    enum frame_type type;
    int64_t a;
    int64_t b;
    const char *text; /* not owned, and not NUL-terminated */
    size_t length;
};

/* A callback that receives frames, with its context. */
struct frame_sink {
    void (*write)(void *context, const struct frame *frame);
    void *context;
};

/* Returns a frame that borrows the string `text`. A null `text` is treated as empty. */
struct frame frame_create(enum frame_type type, int64_t a, int64_t b, const char *text);

/*
 * Appends up to `max_length` bytes of `frame->text` to `out`, truncated at a character boundary.
 * Invalid UTF-8 is escaped.
 */
void frame_append_text(struct buffer *out, const struct frame *frame, size_t max_length);

/* Returns an unescaped copy of `frame->text`, up to any NUL. The caller frees the result. */
char *frame_copy_text(const struct frame *frame);

/* Appends the wire format of `frame` to `out`. */
void frame_encode(struct buffer *out, const struct frame *frame);

/* Creates a frame as frame_create() does, and appends its wire format to `out`. */
void frame_encode_fields(struct buffer *out, enum frame_type type, int64_t a, int64_t b,
                         const char *text);

/*
 * Decodes the frame at the start of `bytes` into `*frame`, whose text then points into `bytes`.
 * Returns the encoded size, 0 if more bytes are needed, or -1 if the frame is malformed or its text
 * is longer than `max_text_length`.
 */
[[nodiscard]] ptrdiff_t frame_decode(const char *bytes, size_t length, size_t max_text_length,
                                     struct frame *frame);

#endif
