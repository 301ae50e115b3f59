/*
 * 2016 day 4, Security Through Obscurity.
 *
 * A checksum is right if its letters descend in rank and no other letter outranks the last, so
 * nothing is sorted. Part 2 seeks the real room whose name, decrypted and without its spaces, holds
 * "northpoleobject".
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { LETTERS = 26, CHECKSUM_LETTERS = 5 };

struct room {
    struct kit_span name; /* with the dash after it */
    int64_t sector;
    const char *checksum;
};

static struct room parse_room(struct kit_scanner *scan)
{
    struct room room = {.name = {scan->cursor, kit_measure_span(scan->cursor, "a-z-")}};
    if (!kit_is_lower(*scan->cursor))
        kit_reject_unexpected(scan->run, scan->cursor, "a lowercase letter");
    scan->cursor += room.name.length;
    if (scan->cursor[-1] != '-')
        kit_reject_unexpected(scan->run, scan->cursor, "a lowercase letter or '-'");
    room.sector = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, "[");
    room.checksum = scan->cursor;
    for (size_t i = 0; i < CHECKSUM_LETTERS; i++, scan->cursor++)
        if (!kit_is_lower(*scan->cursor))
            kit_reject_unexpected(scan->run, scan->cursor, "a checksum of five lowercase letters");
    kit_expect_literal(scan, "]");
    kit_expect_literal(scan, "\n");
    return room;
}

/* A commoner letter ranks higher, and then an earlier one. One that is absent is not above 0. */
static int64_t rank_of(const int64_t counts[LETTERS], int letter)
{
    return counts[letter] * LETTERS - letter;
}

static bool is_real(const struct room *room)
{
    int64_t counts[LETTERS] = {0};
    for (size_t i = 0; i < room->name.length; i++)
        if (room->name.start[i] != '-')
            counts[room->name.start[i] - 'a']++;

    int64_t lowest = INT64_MAX;
    for (size_t i = 0; i < CHECKSUM_LETTERS; i++) {
        int64_t rank = rank_of(counts, room->checksum[i] - 'a');
        if (rank <= 0 || rank >= lowest)
            return false;
        lowest = rank;
    }
    int as_high = 0;
    for (int letter = 0; letter < LETTERS; letter++)
        as_high += rank_of(counts, letter) >= lowest;
    return as_high == CHECKSUM_LETTERS;
}

static char encrypted(char letter, int64_t sector)
{
    return (char)('a' + (letter - 'a' + LETTERS - sector % LETTERS) % LETTERS);
}

/* Whether a name goes on with these letters once decrypted. Its sector ID ends the comparison. */
static bool decrypts_to(const char *at, int64_t sector, const char *letters)
{
    for (; *letters; letters++, at++) {
        if (*at != encrypted(*letters, sector))
            return false;
        while (at[1] == '-')
            at++;
    }
    return true;
}

static bool stores_the_objects(const struct room *room)
{
    static const char sought[] = "northpoleobject";
    char initial = encrypted(sought[0], room->sector);
    for (const char *at = room->name.start; at < room->name.start + room->name.length; at++)
        if (*at == initial && decrypts_to(at, room->sector, sought))
            return true;
    return false;
}

static void solve(struct kit_run *run)
{
    kit_int128 sum = 0;
    struct kit_unique_answer storage = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct room room = parse_room(&scan);
        if (!is_real(&room))
            continue;
        sum += room.sector;
        if (stores_the_objects(&room))
            kit_add_candidate(&storage, room.sector);
    }
    kit_answer_int128(run, 1, sum);
    kit_answer_if_unique(run, 2, &storage, "no real room's name mentions North Pole objects",
                         "several rooms' names mention North Pole objects");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]-%[a-z0-9-][%[a-z]]"},
};

KIT_PUZZLE(.year = 2016, .day = 4, .parts = 2, .title = "Security Through Obscurity")
