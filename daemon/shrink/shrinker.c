#include "shrink/shrinker.h"

#include "base/string_map.h"
#include "read/read_result.h"
#include "shrink/schedule.h"

#include <assert.h>

/* This is enough to advance past many quickly rejected candidates while a slow one is in flight. */
enum { MAX_SPECULATIVE_STEPS = 1024 };

/* The state of one distinct text that has been proposed. */
struct attempt {
    bool has_result;
    bool is_counted;
    char *failure;
};

/* A step does not store its candidate, because `previous_schedule` can regenerate the text. */
struct step {
    struct schedule previous_schedule;
    struct attempt *attempt;
};

struct shrinker {
    struct input *best;
    const char *failure;
    size_t attempt_count;
    struct string_map attempts; /* by the digest of the text */

    struct schedule schedule; /* positioned after the last step */
    bool is_schedule_exhausted;
    struct step steps[MAX_SPECULATIVE_STEPS]; /* a ring buffer of unapplied steps */
    size_t first_step;                        /* this step never has a result between calls */
    size_t end_step;
};

static struct attempt *find_attempt(const struct shrinker *shrinker, const struct input *input)
{
    return string_map_get(&shrinker->attempts, input->digest.hex);
}

static struct attempt *add_attempt(struct shrinker *shrinker, const struct input *input)
{
    struct attempt *attempt = NEW(struct attempt);
    string_map_put(&shrinker->attempts, input->digest.hex, attempt);
    return attempt;
}

static void free_attempt(void *attempt)
{
    free(((struct attempt *)attempt)->failure);
    free(attempt);
}

struct shrinker *shrinker_new(struct input *original, char *failure)
{
    struct shrinker *shrinker = NEW(struct shrinker);
    shrinker->best = input_retain(original);
    shrinker->failure = add_attempt(shrinker, original)->failure = failure;
    return shrinker;
}

void shrinker_free(struct shrinker *shrinker)
{
    string_map_free(&shrinker->attempts, free_attempt);
    input_release(shrinker->best);
    free(shrinker);
}

/*
 * Returns the next candidate. Returns nullptr if the schedule is exhausted, or if reading the
 * candidate from a file would reject or normalize it.
 */
static struct input *generate_candidate(struct shrinker *shrinker)
{
    struct span best_text = {shrinker->best->text, shrinker->best->length};
    [[gnu::cleanup(buffer_free)]] struct buffer text = {};
    shrinker->is_schedule_exhausted =
        !schedule_generate_candidate(&shrinker->schedule, best_text, &text);
    if (shrinker->is_schedule_exhausted)
        return nullptr;
    [[gnu::cleanup(read_result_free)]] struct read_result result =
        read_result_from_bytes(text.data, text.length);
    bool is_unchanged = result.input && strcmp(result.input->digest.hex, result.sha256.hex) == 0;
    return is_unchanged ? input_retain(result.input) : nullptr;
}

/*
 * Makes the candidate of `step` the best text. Discards the later steps, which were generated from
 * the previous text.
 */
static void accept_step(struct shrinker *shrinker, const struct step *step)
{
    shrinker->schedule = step->previous_schedule;
    struct input *candidate = generate_candidate(shrinker);
    assert(candidate);
    input_release(shrinker->best);
    shrinker->best = candidate;
    shrinker->failure = step->attempt->failure;
    shrinker->schedule.accepted_count++;
    shrinker->first_step = shrinker->end_step;
}

static void apply_completed_steps(struct shrinker *shrinker)
{
    while (shrinker->first_step < shrinker->end_step) {
        const struct step *step = &shrinker->steps[shrinker->first_step % MAX_SPECULATIVE_STEPS];
        if (!step->attempt->has_result)
            return;
        shrinker->first_step++;
        shrinker->attempt_count += !step->attempt->is_counted;
        step->attempt->is_counted = true;
        if (step->attempt->failure)
            accept_step(shrinker, step);
    }
}

/* A pending step that reproduces the failure will invalidate all later steps, so none is added. */
bool shrinker_can_propose(const struct shrinker *shrinker)
{
    for (size_t i = shrinker->first_step; i < shrinker->end_step; i++)
        if (shrinker->steps[i % MAX_SPECULATIVE_STEPS].attempt->failure)
            return false;
    return !shrinker->is_schedule_exhausted &&
           shrinker->end_step - shrinker->first_step < MAX_SPECULATIVE_STEPS;
}

bool shrinker_is_done(const struct shrinker *shrinker)
{
    return shrinker->is_schedule_exhausted && shrinker->first_step == shrinker->end_step;
}

struct input *shrinker_propose(struct shrinker *shrinker)
{
    struct schedule previous_schedule = shrinker->schedule;
    struct input *input = generate_candidate(shrinker);
    if (!input)
        return nullptr;
    struct attempt *existing = find_attempt(shrinker, input);
    shrinker->steps[shrinker->end_step++ % MAX_SPECULATIVE_STEPS] =
        (struct step){previous_schedule, existing ? existing : add_attempt(shrinker, input)};
    if (!existing)
        return input;
    input_release(input);
    apply_completed_steps(shrinker);
    return nullptr;
}

void shrinker_report_result(struct shrinker *shrinker, const struct input *candidate, char *failure)
{
    struct attempt *attempt = find_attempt(shrinker, candidate);
    assert(attempt && !attempt->has_result);
    attempt->has_result = true;
    attempt->failure = failure;
    apply_completed_steps(shrinker);
}

struct shrink_result shrinker_get_best(const struct shrinker *shrinker)
{
    return (struct shrink_result){shrinker->best, shrinker->failure, shrinker->attempt_count,
                                  schedule_get_activity(&shrinker->schedule)};
}
