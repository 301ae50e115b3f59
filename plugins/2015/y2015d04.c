/*
 * 2015 day 4, The Ideal Stocking Stuffer.
 *
 * Nothing but trying finds such a hash. One pass over the numbers serves both parts.
 */
#include "kit/kit.h"
#include "kit/md5_search.h"

static const struct adventd_param params[] = {
    KIT_PARAM("zeros1", 5, 1, 8, "zeros that start the hash of part 1"),
    KIT_PARAM("zeros2", 6, 1, 8, "zeros that start the hash of part 2"),
};

struct wish {
    unsigned zeros;
    uint32_t lowest; /* 0 until found; that number itself does not count */
};

static bool collect(void *context, struct kit_md5_match find)
{
    struct wish *wishes = context;
    for (size_t i = 0; i < 2; i++)
        if (!wishes[i].lowest && find.digits >> (32 - 4 * wishes[i].zeros) == 0)
            wishes[i].lowest = find.nonce;
    return wishes[0].lowest && wishes[1].lowest;
}

static void solve(struct kit_run *run)
{
    struct kit_span key = kit_parse_single_label(run);
    struct wish wishes[2] = {{(unsigned)kit_get_param(run, "zeros1")},
                             {(unsigned)kit_get_param(run, "zeros2")}};
    kit_md5_find_nonces(run, key, KIT_MIN(wishes[0].zeros, wishes[1].zeros), collect, wishes);
    for (int part = 1; part <= 2; part++) {
        if (wishes[part - 1].lowest)
            kit_answer_int(run, part, wishes[part - 1].lowest);
        else
            kit_report_no_answer(run, part,
                                 "no number below this solver's limit of %d gives the zeros",
                                 KIT_MD5_NONCE_LIMIT);
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {3, 10}},
};

KIT_PUZZLE(.year = 2015, .day = 4, .parts = 2, .title = "The Ideal Stocking Stuffer",
           KIT_PARAMS(params))
