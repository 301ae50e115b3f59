#include "identify/recognition.h"

#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "catalog/load.h"
#include "index.h"

static void on_recognizer_job_done(struct job *job);

static void submit_recognizers(struct recognition *recognition, size_t first_index, size_t count)
{
    const build_list *recognizers = &recognition->catalog->recognizers;
    recognition->next_index = first_index + count;
    recognition->job = (struct job){.kind = JOB_RECOGNIZE,
                                    .priority = PRIORITY_METADATA,
                                    .inbox_path = recognition->inbox_path,
                                    .builds = recognizers->items + first_index,
                                    .build_count = count,
                                    .input = recognition->input,
                                    .limits = METADATA_REQUEST_LIMITS,
                                    .on_done = on_recognizer_job_done};
    pool_submit(recognition->pool, &recognition->job);
}

static void record_recognizer_failure(struct recognition *recognition, const struct build *build,
                                      const struct outcome *outcome)
{
    AUTO_FREE char *name = utf8_escape_string(path_get_basename(build->origin), ESCAPE_INVALID);
    string_assign(&recognition->error_message,
                  string_format("the recognizer of %s failed: %s", name, outcome->message));
    /* Only a timeout disables the recognizer: a crash is fast, but a hang delays every file. */
    if (outcome->status == STATUS_TIMEOUT &&
        health_table_disable_recognizer(recognition->catalog->health, build))
        log_write(LOG_WARNING, "%s; it is disabled until the plugin is rebuilt",
                  recognition->error_message);
}

static bool is_recognizer_disabled(const struct catalog *catalog, size_t index)
{
    return health_table_is_recognizer_disabled(catalog->health, catalog->recognizers.items[index]);
}

static void submit_next_recognizer(struct recognition *recognition)
{
    const build_list *recognizers = &recognition->catalog->recognizers;
    while (recognition->next_index < recognizers->count &&
           is_recognizer_disabled(recognition->catalog, recognition->next_index))
        recognition->next_index++;
    if (recognition->next_index < recognizers->count)
        submit_recognizers(recognition, recognition->next_index, 1);
    else
        recognition->on_done(recognition);
}

static void on_recognizer_job_done(struct job *job)
{
    struct recognition *recognition = CONTAINER_OF(job, struct recognition, job);
    if (job->outcome.status == STATUS_INTERRUPTED) {
        recognition->interrupted = true;
    } else if (!outcome_has_failed(&job->outcome)) {
        for (size_t i = 0; i < job->build_count; i++)
            puzzle_candidates_add(
                &recognition->candidates,
                (struct puzzle_candidate){job->builds[i]->puzzle,
                                          (enum adventd_grade)job->grades.data[i]});
    } else if (job->build_count == 1) {
        record_recognizer_failure(recognition, job->builds[0], &job->outcome);
    } else {
        recognition->next_index = 0; /* rerun individually to find the failing recognizer */
    }
    job_clear(job);
    submit_next_recognizer(recognition);
}

static struct puzzle_candidate grade_entry(const struct index_entry *entry,
                                           const struct kit_text_stats *stats)
{
    return (struct puzzle_candidate){
        {entry->year, entry->day},
        kit_grade_text(stats, entry->signatures, entry->signature_count)};
}

puzzle_candidate_list recognition_match_index(const struct input *input,
                                              struct puzzle explicit_puzzle)
{
    puzzle_candidate_list candidates = {};
    struct kit_text_stats stats;
    kit_compute_text_stats(&stats, input->text);
    for (const struct index_entry *entry = index_entries; entry->year; entry++)
        if (puzzle_is_equal((struct puzzle){entry->year, entry->day}, explicit_puzzle))
            puzzle_candidates_add(&candidates, grade_entry(entry, &stats));
    if (candidates.count > 0 && candidates.items[0].grade == ADVENTD_CERTAINLY)
        return candidates;
    for (const struct index_entry *entry = index_entries; entry->year; entry++)
        puzzle_candidates_add(&candidates, grade_entry(entry, &stats));
    return candidates;
}

void recognition_start(struct recognition *recognition)
{
    const struct catalog *catalog = recognition->catalog;
    size_t batch_size = 0;
    while (batch_size < catalog->resident_recognizer_count &&
           !is_recognizer_disabled(catalog, batch_size))
        batch_size++;
    if (batch_size > 0)
        submit_recognizers(recognition, 0, batch_size);
    else
        submit_next_recognizer(recognition);
}

void recognition_clear(struct recognition *recognition)
{
    free(recognition->candidates.items);
    recognition->candidates = (puzzle_candidate_list){0};
    string_assign(&recognition->error_message, nullptr);
}
