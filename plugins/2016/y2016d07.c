/*
 * 2016 day 7, Internet Protocol Version 7.
 *
 * One pass over an address gathers what lies outside its brackets and what lies inside. An ABA
 * outside and a BAB inside are both filed as the pair A, B, so SSL needs a pair in both sets.
 */
#include "kit/kit.h"

enum { LETTERS = 26, PAIR_WORDS = (LETTERS * LETTERS + 63) / 64 };

struct findings {
    bool abba;
    uint64_t pairs[PAIR_WORDS];
};

struct address {
    struct findings outside;
    struct findings inside;
};

static size_t pair_of(char a, char b)
{
    return (size_t)(a - 'a') * LETTERS + (size_t)(b - 'a');
}

/* Reads any number of letters. */
static void read_sequence(struct kit_scanner *scan, struct findings *found, bool inside)
{
    const char *at = scan->cursor;
    for (; kit_is_lower(*at); at++) {
        if (at[0] == at[2] && at[0] != at[1] && kit_is_lower(at[1]))
            kit_set_bit(found->pairs, inside ? pair_of(at[1], at[0]) : pair_of(at[0], at[1]));
        if (KIT_UNLIKELY(((at[0] ^ at[3]) | (at[1] ^ at[2])) == 0))
            found->abba |= at[0] != at[1] && kit_is_lower(at[1]);
    }
    scan->cursor = at;
}

static struct address read_address(struct kit_scanner *scan)
{
    struct address address = {0};
    if (*scan->cursor == '\n')
        kit_reject_unexpected(scan->run, scan->cursor, "an address");
    read_sequence(scan, &address.outside, false);
    while (kit_accept_literal(scan, "[")) {
        read_sequence(scan, &address.inside, true);
        if (!kit_accept_literal(scan, "]"))
            kit_reject_unexpected(scan->run, scan->cursor, "a lowercase letter or ']'");
        read_sequence(scan, &address.outside, false);
    }
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a lowercase letter or '['");
    return address;
}

static bool supports_ssl(const struct address *address)
{
    uint64_t shared = 0;
    for (size_t i = 0; i < PAIR_WORDS; i++)
        shared |= address->outside.pairs[i] & address->inside.pairs[i];
    return shared != 0;
}

static void solve(struct kit_run *run)
{
    int64_t tls = 0;
    int64_t ssl = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct address address = read_address(&scan);
        tls += address.outside.abba && !address.inside.abba;
        ssl += supports_ssl(&address);
    }
    kit_answer_int(run, 1, tls);
    kit_answer_int(run, 2, ssl);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z][%[a-z]]%[][a-z]"},
    {ADVENTD_POSSIBLY, .lines = "%[][a-z]", .contains = "[%[a-z]]"},
};

KIT_PUZZLE(.year = 2016, .day = 7, .parts = 2, .title = "Internet Protocol Version 7")
