/*
 * 2019 day 4, Secure Container.
 *
 * Only 3,003 numbers of six digits never decrease, so all of them are built. Equal digits stand
 * together in such a number, which makes it a choice of how often each of 1 to 9 occurs.
 */
#include "kit/interval.h"
#include "kit/kit.h"

enum { DIGITS = 6 };

struct prefix {
    int64_t value;
    unsigned length;
    bool has_repeat;
    bool has_pair; /* a digit that occurs exactly twice */
};

/* Counts the passwords that go on from a prefix with digits from `lowest` up. */
static void count(struct kit_interval range, struct prefix prefix, int lowest, int64_t counts[2])
{
    if (prefix.length == DIGITS) {
        counts[0] += kit_interval_contains(range, prefix.value) && prefix.has_repeat;
        counts[1] += kit_interval_contains(range, prefix.value) && prefix.has_pair;
        return;
    }
    for (int digit = lowest; digit <= 9; digit++) {
        int64_t value = prefix.value;
        for (unsigned times = 1; prefix.length + times <= DIGITS; times++) {
            value = value * 10 + digit;
            struct prefix longer = {value, prefix.length + times, prefix.has_repeat || times >= 2,
                                    prefix.has_pair || times == 2};
            count(range, longer, digit + 1, counts);
        }
    }
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct kit_interval range = kit_parse_interval(&scan);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);

    int64_t counts[2] = {0};
    count(range, (struct prefix){0}, 1, counts);
    kit_answer_int(run, 1, counts[0]);
    kit_answer_int(run, 2, counts[1]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]-%[0-9]", .height = {1, 1}, .max_width = {13, 13}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]-%[0-9]", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 4, .parts = 2, .title = "Secure Container")
