/*
 * 2020 day 13, Shuttle Search.
 *
 * The times that suit the buses so far are one earliest time plus any multiple of a period. Each
 * further bus picks a multiple by a modular inverse. IDs need not be prime: where one shares a
 * factor with the period, the bus either agrees with the others on that factor or never fits.
 */
#include "kit/kit.h"
#include "kit/modular.h"

#include <inttypes.h>

struct bus {
    int64_t id;
    int64_t offset;
};

struct notes {
    int64_t arrival;
    KIT_ARRAY(struct bus) buses;
};

static struct notes parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct notes notes = {.arrival = kit_parse_int(&scan, 0, INT64_MAX)};
    kit_expect_literal(&scan, "\n");
    const char *line = scan.cursor;
    int64_t offset = 0;
    do {
        if (kit_is_digit(*scan.cursor))
            KIT_PUSH(run, &notes.buses, (struct bus){kit_parse_int(&scan, 1, INT64_MAX), offset});
        else if (!kit_accept_literal(&scan, "x"))
            kit_reject_unexpected(run, scan.cursor, "a bus ID or 'x'");
        offset++;
    } while (kit_accept_literal(&scan, ","));
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    if (notes.buses.count == 0)
        kit_reject_input(run, line, "no bus is in service; at least one ID is needed");
    return notes;
}

static void part1(const struct kit_run *run, const struct notes *notes)
{
    int64_t shortest = INT64_MAX;
    int64_t first = 0;
    int64_t rival = 0; /* leaves at the same time; `first` itself if no other does */
    for (size_t i = 0; i < notes->buses.count; i++) {
        int64_t id = notes->buses.items[i].id;
        int64_t wait = kit_mod(-notes->arrival, id);
        if (wait < shortest) {
            shortest = wait;
            first = rival = id;
        } else if (wait == shortest && id != first) {
            rival = id;
        }
    }
    if (rival != first && shortest > 0)
        kit_report_no_answer(run, 1, "buses %" PRId64 " and %" PRId64 " both leave first", first,
                             rival);
    else
        kit_answer_int128(run, 1, kit_int128_multiply(first, shortest));
}

static void part2(const struct kit_run *run, const struct notes *notes)
{
    struct kit_congruence times = {0, 1};
    enum kit_crt_status left = KIT_CRT_OK;
    const struct bus *bus = nullptr;
    for (size_t i = 0; i < notes->buses.count && left == KIT_CRT_OK; i++) {
        bus = &notes->buses.items[i];
        left = kit_merge_congruence(&times, -bus->offset, bus->id);
    }
    if (left == KIT_CRT_NO_SOLUTION)
        kit_report_no_answer(run, 2, "bus %" PRId64 " never leaves in step with those before it",
                             bus->id);
    else if (left == KIT_CRT_OVERFLOW)
        kit_report_no_answer(run, 2,
                             "no time within this solver's limit of 128 bits suits every bus");
    else
        kit_answer_int128(run, 2, times.residue);
}

static void solve(struct kit_run *run)
{
    struct notes notes = parse(run);
    part1(run, &notes);
    part2(run, &notes);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[0-9]\n%[0-9x],%[0-9x]", .char_counts = {{"x", {1}}}},
    {ADVENTD_POSSIBLY, .prefix = "%[0-9]\n%[0-9x,]\n", .height = {2, 2}},
};

KIT_PUZZLE(.year = 2020, .day = 13, .parts = 2, .title = "Shuttle Search")
