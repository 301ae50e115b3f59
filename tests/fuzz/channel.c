/*
 * Fuzzes the decoding of a worker's replies. Every kind of job must end with results that are valid
 * for the database.
 *
 * Random bytes rarely form a valid frame, so the input is also interpreted as a list of frame
 * specifications, from which well-formed frames are generated.
 */
#include "base/strings.h"
#include "fuzz/fuzz.h"
#include "pool/job.h"

#include <adventd.h>

enum { SPEC_HEADER_SIZE = 4 };

/* Maps `byte` to a small integer, a power of two, a power of two minus 1, or a negated power. */
static int64_t decode_boundary_value(unsigned char byte)
{
    if (byte < 64)
        return byte;
    uint64_t power = UINT64_C(1) << (byte & 63);
    return (int64_t)(byte < 128 ? power : byte < 192 ? power - 1 : -power);
}

/*
 * Encodes one frame per specification in `bytes`. The four header bytes of a specification select
 * the frame's type, its two integers, and the length of the text that follows the header.
 */
static struct buffer generate_frames(const char *bytes, size_t length)
{
    struct buffer frames = {0};
    for (size_t offset = 0; offset + SPEC_HEADER_SIZE <= length;) {
        const unsigned char *header = (const unsigned char *)bytes + offset;
        offset += SPEC_HEADER_SIZE;
        struct frame frame = {FRAME_PUZZLE + header[0] % (FRAME_DONE - FRAME_PUZZLE),
                              decode_boundary_value(header[1]), decode_boundary_value(header[2]),
                              bytes + offset,
                              MIN((size_t)header[3] * header[3] / 16, length - offset)};
        frame_encode(&frames, &frame);
        offset += frame.length;
    }
    return frames;
}

static void require_same_encoding(const struct frame *frame, const char *bytes, size_t length)
{
    struct buffer encoded = {0};
    frame_encode(&encoded, frame);
    REQUIRE(encoded.length == length && memcmp(encoded.data, bytes, length) == 0);
    buffer_free(&encoded);
}

static void decode_frames(struct job *job, const char *bytes, size_t length)
{
    struct frame frame;
    for (ptrdiff_t size; (size = frame_decode(bytes, length, FRAME_MAX_REPLY_BYTES, &frame)) > 0;) {
        REQUIRE((size_t)size <= length);
        require_same_encoding(&frame, bytes, (size_t)size);
        if (!job_decode_frame(job, &frame))
            return;
        bytes += size;
        length -= (size_t)size;
    }
}

static void check_outcome(struct outcome *outcome)
{
    outcome_finalize(outcome, MAX_PARTS);
    REQUIRE(status_get_name(outcome->status) && outcome->status >= STATUS_SOLVED);
    /* The queue retries interrupted runs, so a plugin that forged this status would run forever. */
    REQUIRE(outcome->status != STATUS_INTERRUPTED);
    REQUIRE(outcome->status == STATUS_SOLVED || (outcome->message && *outcome->message));
    REQUIRE(is_utf8_or_null(outcome->message) && is_utf8_or_null(outcome->picture));
    for (size_t part = 0; part < MAX_PARTS; part++) {
        REQUIRE(is_utf8_or_null(outcome->parts[part]));
        REQUIRE(outcome->status != STATUS_SOLVED || outcome->parts[part]);
        REQUIRE(outcome->status != STATUS_REJECTED || !outcome->parts[part]);
    }
}

static void check_build(const struct build *build)
{
    REQUIRE(!build->is_described || (build->part_count >= 1 && build->part_count <= MAX_PARTS));
    REQUIRE(is_utf8_or_null(build->title));
    for (size_t i = 0; i < build->params.count; i++) {
        REQUIRE(build->params.items[i].name && is_utf8_or_null(build->params.items[i].name));
        REQUIRE(is_utf8_or_null(build->params.items[i].help));
    }
}

static void check_each_job_kind(const char *bytes, size_t length)
{
    for (enum job_kind kind = JOB_DESCRIBE; kind <= JOB_SOLVE; kind++) {
        struct build *build = build_new(string_copy("plugin.so"));
        struct job job = {.kind = kind, .builds = &build, .build_count = 1, .repeat_count = 1};
        decode_frames(&job, bytes, length);
        check_outcome(&job.outcome);
        check_build(build);
        REQUIRE(job.grades.length == 0 ||
                (job.grades.length == 1 && (unsigned)job.grades.data[0] <= ADVENTD_CERTAINLY));
        job_clear(&job);
        build_release(build);
    }
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    check_each_job_kind(bytes, length);
    struct buffer frames = generate_frames(bytes, length);
    check_each_job_kind(frames.data, frames.length);
    buffer_free(&frames);
    return 0;
}
