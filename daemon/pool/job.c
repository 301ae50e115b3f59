#include "pool/job.h"

#include "base/strings.h"

#include <adventd.h>
#include <string.h>

enum { MAX_LABEL_LENGTH = 256, MAX_PARAMS = 64, MAX_LIBRARIES = 256 };

bool job_can_share_worker(const struct job *job)
{
    /* A plugin that has not been described yet is assumed to be stateless for this one job. */
    const struct build *build = job->builds[0];
    return build->is_described ? build_can_stay_loaded(build) : !build->loaded_from_disk;
}

/* Returns the index of `build` in `slots`, or `slots->count` if `build` is absent. */
static size_t find_slot(const slot_list *slots, const struct build *build)
{
    size_t slot = 0;
    while (slot < slots->count && strcmp(slots->items[slot].hex, build->digest.hex) != 0)
        slot++;
    return slot;
}

size_t job_count_missing_plugins(const struct job *job, const slot_list *slots)
{
    size_t missing_count = 0;
    for (size_t i = 0; i < job->build_count; i++)
        missing_count += find_slot(slots, job->builds[i]) == slots->count;
    return missing_count;
}

/* Returns the slot index of `build`. Appends a new plugin to both `out` and `slots`. */
static int64_t encode_plugin_once(struct buffer *out, slot_list *slots, const struct build *build)
{
    size_t slot = find_slot(slots, build);
    if (slot == slots->count) {
        if (build->loaded_from_disk)
            frame_encode_fields(out, FRAME_PLUGIN_PATH, 0, 0, build->origin);
        else
            frame_encode(
                out, &(struct frame){FRAME_PLUGIN, 0, 0, build->image.data, build->image.length});
        ARRAY_PUSH(slots, build->digest);
    }
    return (int64_t)slot;
}

const source_file_list *job_get_sources(const struct job *job)
{
    static const source_file_list no_sources;
    return job->build_count == 1 && job->builds[0]->loaded_from_disk ? &job->builds[0]->sources
                                                                     : &no_sources;
}

void job_encode(const struct job *job, slot_list *slots, struct buffer *out)
{
    if (job->input)
        frame_encode(out, &(struct frame){FRAME_INPUT, 0, 0, job->input->text, job->input->length});
    for (size_t i = 0; job->params && i < job->params->count; i++)
        frame_encode_fields(out, FRAME_PARAMETER_VALUE, job->params->items[i].value, 0,
                            job->params->items[i].name);
    if (job->picture_requested)
        frame_encode_fields(out, FRAME_PICTURE_REQUESTED, 0, 0, nullptr);
    const source_file_list *sources = job_get_sources(job);
    for (size_t i = 0; i < sources->count; i++)
        frame_encode_fields(out, FRAME_DEPENDENCY, sources->items[i].fingerprint, 0,
                            sources->items[i].path);

    if (job->kind == JOB_RECOGNIZE) {
        for (size_t i = 0; i < job->build_count; i++)
            frame_encode_fields(out, FRAME_CANDIDATE,
                                encode_plugin_once(out, slots, job->builds[i]), 0, nullptr);
        frame_encode_fields(out, FRAME_RECOGNIZE, 0, 0, nullptr);
    } else if (build_is_command(job->builds[0])) {
        invocation_encode(&job->builds[0]->invocation, out);
    } else {
        frame_encode_fields(out, job->kind == JOB_DESCRIBE ? FRAME_DESCRIBE : FRAME_SOLVE,
                            encode_plugin_once(out, slots, job->builds[0]), job->repeat_count,
                            nullptr);
    }
}

static char *copy_label(const struct frame *frame)
{
    struct buffer label = {0};
    frame_append_text(&label, frame, MAX_LABEL_LENGTH);
    return buffer_detach(&label);
}

static bool decode_description(struct build *build, const struct frame *frame)
{
    struct build_param *last_param =
        build->params.count > 0 ? &build->params.items[build->params.count - 1] : nullptr;
    if (frame->type == FRAME_PUZZLE) {
        build->puzzle = (struct puzzle){(unsigned)frame->a, (unsigned)frame->b};
        string_assign(&build->title, frame->length > 0 ? copy_label(frame) : nullptr);
        return true;
    }
    if (frame->type == FRAME_TRAITS && frame->a >= 1 && frame->a <= MAX_PARTS) {
        build->part_count = (unsigned)frame->a;
        build->stateless = frame->b & TRAIT_STATELESS;
        build->has_recognizer = frame->b & TRAIT_RECOGNIZES;
        build->is_described = true;
        return true;
    }
    if (frame->type == FRAME_PARAM && build->params.count < MAX_PARAMS) {
        ARRAY_PUSH(&build->params,
                   (struct build_param){copy_label(frame), .default_value = frame->a});
        return true;
    }
    if (frame->type == FRAME_RANGE && last_param) {
        last_param->min = frame->a;
        last_param->max = frame->b;
        string_assign(&last_param->help, copy_label(frame));
        return true;
    }
    return false;
}

static bool decode_library(struct job *job, const struct frame *frame)
{
    source_file_list *sources = &job->builds[0]->sources;
    job->requires_original_path = true;
    if (frame->length > 0)
        ARRAY_PUSH(sources, (struct source_file){frame_copy_text(frame), frame->a});
    return sources->count <= MAX_LIBRARIES;
}

static bool decode_grade(struct job *job, const struct frame *frame)
{
    if (frame->type != FRAME_GRADE || job->grades.length == job->build_count ||
        frame->a < ADVENTD_UNLIKE || frame->a > ADVENTD_CERTAINLY)
        return false;
    buffer_append(&job->grades, &(char){(char)frame->a}, 1);
    return true;
}

bool job_decode_frame(struct job *job, const struct frame *frame)
{
    /*
     * An interrupted run is retried, and a worker reports STATUS_INTERRUPTED only for a changed
     * source file. For a job without source files, that status is a protocol error.
     */
    if (frame->type == FRAME_FAILURE && frame->a == STATUS_INTERRUPTED &&
        job_get_sources(job)->count == 0)
        return false;
    if (job->kind == JOB_SOLVE || frame->type == FRAME_FAILURE)
        return outcome_decode_frame(&job->outcome, frame) &&
               (int64_t)job->outcome.times_ns.count <= job->repeat_count;
    if (job->kind == JOB_RECOGNIZE)
        return decode_grade(job, frame);
    return frame->type == FRAME_LIBRARY ? decode_library(job, frame)
                                        : decode_description(job->builds[0], frame);
}

bool job_is_complete(const struct job *job)
{
    if (job->kind == JOB_DESCRIBE)
        return job->builds[0]->is_described && puzzle_is_valid(job->builds[0]->puzzle);
    if (job->kind == JOB_RECOGNIZE)
        return job->grades.length == job->build_count;
    return (int64_t)job->outcome.times_ns.count == job->repeat_count;
}

void job_clear(struct job *job)
{
    outcome_free(&job->outcome);
    buffer_free(&job->grades);
}
