/*
 * 2015 day 14, Reindeer Olympics.
 *
 * A reindeer's distance follows from its whole rounds of flying and resting, and what is left of
 * the last. The points depend on every second, so for those the race is run.
 */
#include "kit/kit.h"

enum { DEFAULT_SECONDS = 2503, MAX_NUMBER = 1'000'000'000, MAX_STEPS = 100'000'000 };

static const struct adventd_param params[] = {
    KIT_PARAM("seconds", DEFAULT_SECONDS, 1, MAX_NUMBER, "how long the race lasts"),
};

struct reindeer {
    int64_t speed;
    int64_t flight; /* in seconds, as are the next two */
    int64_t round;  /* a flight and a rest */
    int64_t phase;  /* within the round */
    int64_t distance;
    int64_t points;
};

static void expect_seconds(struct kit_scanner *scan)
{
    if (!kit_accept_literal(scan, " seconds"))
        kit_expect_literal(scan, " second");
}

static struct reindeer parse_reindeer(struct kit_scanner *scan)
{
    struct reindeer reindeer = {0};
    kit_parse_word(scan);
    kit_expect_literal(scan, " can fly ");
    reindeer.speed = kit_parse_int(scan, 0, MAX_NUMBER);
    kit_expect_literal(scan, " km/s for ");
    reindeer.flight = kit_parse_int(scan, 1, MAX_NUMBER);
    expect_seconds(scan);
    kit_expect_literal(scan, ", but then must rest for ");
    reindeer.round = reindeer.flight + kit_parse_int(scan, 0, MAX_NUMBER);
    expect_seconds(scan);
    kit_expect_literal(scan, ".\n");
    return reindeer;
}

static int64_t part1(const struct reindeer *herd, size_t count, int64_t seconds)
{
    int64_t farthest = 0;
    for (const struct reindeer *one = herd; one < herd + count; one++) {
        int64_t flown =
            seconds / one->round * one->flight + KIT_MIN(seconds % one->round, one->flight);
        farthest = KIT_MAX(farthest, flown * one->speed);
    }
    return farthest;
}

static int64_t part2(struct reindeer *herd, size_t count, int64_t seconds)
{
    for (int64_t lead = 0; seconds > 0; seconds--) {
        for (struct reindeer *one = herd; one < herd + count; one++) {
            one->distance += one->phase < one->flight ? one->speed : 0;
            one->phase = one->phase + 1 < one->round ? one->phase + 1 : 0;
            lead = KIT_MAX(lead, one->distance);
        }
        for (struct reindeer *one = herd; one < herd + count; one++)
            one->points += one->distance == lead;
    }
    int64_t most = 0;
    for (size_t i = 0; i < count; i++)
        most = KIT_MAX(most, herd[i].points);
    return most;
}

static void solve(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct reindeer *herd = KIT_NEW(run, struct reindeer, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++)
        herd[i] = parse_reindeer(&scan);

    int64_t seconds = kit_get_param(run, "seconds");
    if (seconds == DEFAULT_SECONDS && count <= 2)
        kit_add_note(run, "these are few reindeer; %s",
                     KIT_EXAMPLE_ADVICE("2015/14", "--param seconds=1000"));
    kit_answer_int(run, 1, part1(herd, count, seconds));
    if (count > (size_t)(MAX_STEPS / seconds))
        kit_report_no_answer(run, 2, "reindeer times seconds is beyond this solver's limit of %d",
                             MAX_STEPS);
    else
        kit_answer_int(run, 2, part2(herd, count, seconds));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w can fly %d km/s for %*"},
};

KIT_PUZZLE(.year = 2015, .day = 14, .parts = 2, .title = "Reindeer Olympics", KIT_PARAMS(params))
