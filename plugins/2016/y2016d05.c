/*
 * 2016 day 5, How About a Nice Game of Chess?
 *
 * Both passwords are read from the same hashes, so one pass serves them. The second needs at least
 * eight of those, so the first is whole by the time that the second is.
 */
#include "kit/kit.h"
#include "kit/md5_search.h"

enum { LENGTH = 8, ALL_PLACES = (1 << LENGTH) - 1 };

static const struct adventd_param params[] = {
    KIT_PARAM("zeros", 5, 1, 6, "zeros that start a hash that counts"),
};

struct doors {
    unsigned zeros;
    char passwords[2][LENGTH];
    size_t known;    /* characters of the first password */
    unsigned placed; /* a bit for each of the second's */
};

static bool collect(void *context, struct kit_md5_match find)
{
    static const char hex[] = "0123456789abcdef";
    struct doors *doors = context;
    uint32_t pair = find.digits >> (24 - 4 * doors->zeros); /* the two digits after the zeros */
    uint32_t place = pair / 16;
    if (doors->known < LENGTH)
        doors->passwords[0][doors->known++] = hex[place];
    if (place < LENGTH && !(doors->placed >> place & 1)) {
        doors->passwords[1][place] = hex[pair % 16];
        doors->placed |= 1U << place;
    }
    return doors->placed == ALL_PLACES;
}

static void solve(struct kit_run *run)
{
    struct kit_span id = kit_parse_single_label(run);
    struct doors doors = {.zeros = (unsigned)kit_get_param(run, "zeros")};
    kit_md5_find_nonces(run, id, doors.zeros, collect, &doors);
    bool is_whole[2] = {doors.known == LENGTH, doors.placed == ALL_PLACES};
    for (int part = 1; part <= 2; part++) {
        if (is_whole[part - 1])
            kit_answer_text(run, part, doors.passwords[part - 1], LENGTH);
        else
            kit_report_no_answer(run, part,
                                 "the password needs more than this solver's limit of %d hashes",
                                 KIT_MD5_NONCE_LIMIT);
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {3, 10}},
};

KIT_PUZZLE(.year = 2016, .day = 5, .parts = 2, .title = "How About a Nice Game of Chess?",
           KIT_PARAMS(params))
