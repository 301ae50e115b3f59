/*
 * 2015 day 16, Aunt Sue.
 *
 * What is not remembered of an aunt rules nothing out, so each line is held against the readings
 * by itself. A part has an answer if one aunt alone fits.
 */
#include "kit/kit.h"
#include "kit/unique_answer.h"

/* How part 2 takes an aunt's amount to compare with a reading. */
enum order { FEWER = -1, SAME, MORE };

static const struct compound {
    const char *name;
    int reading;
    enum order order;
} compounds[] = {
    {"children", 3, SAME}, {"cats", 7, MORE},     {"samoyeds", 2, SAME},  {"pomeranians", 3, FEWER},
    {"akitas", 0, SAME},   {"vizslas", 0, SAME},  {"goldfish", 5, FEWER}, {"trees", 3, MORE},
    {"cars", 2, SAME},     {"perfumes", 1, SAME},
};

struct aunt {
    int64_t number;
    bool fits[2]; /* by part */
};

/* `listed` has a bit for each compound that the line has named. */
static const struct compound *parse_compound(struct kit_scanner *scan, unsigned *listed)
{
    struct kit_span word = kit_parse_word(scan);
    for (size_t i = 0; i < KIT_LENGTH(compounds); i++) {
        const char *name = compounds[i].name;
        if (*name != *word.start || strncmp(name, word.start, word.length) != 0 ||
            name[word.length] != '\0')
            continue;
        if (*listed >> i & 1)
            kit_reject_input(scan->run, word.start, "the line lists %s twice", name);
        *listed |= 1U << i;
        return &compounds[i];
    }
    kit_reject_input(scan->run, word.start,
                     "expected one of the ten compounds, such as cats or trees");
}

static struct aunt parse_aunt(struct kit_scanner *scan)
{
    kit_expect_literal(scan, "Sue ");
    struct aunt aunt = {kit_parse_int(scan, 0, INT64_MAX), {true, true}};
    kit_expect_literal(scan, ":");
    for (unsigned listed = 0; !kit_accept_literal(scan, "\n");) {
        if (listed)
            kit_expect_literal(scan, ",");
        kit_expect_literal(scan, " ");
        const struct compound *compound = parse_compound(scan, &listed);
        kit_expect_literal(scan, ": ");
        int64_t amount = kit_parse_int(scan, 0, INT64_MAX);
        int order = (amount > compound->reading) - (amount < compound->reading);
        aunt.fits[0] &= order == SAME;
        aunt.fits[1] &= order == compound->order;
    }
    return aunt;
}

static void solve(struct kit_run *run)
{
    struct kit_unique_answer senders[2] = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct aunt aunt = parse_aunt(&scan);
        for (int i = 0; i < 2; i++)
            if (aunt.fits[i])
                kit_add_candidate(&senders[i], aunt.number);
    }
    for (int i = 0; i < 2; i++)
        kit_answer_if_unique(run, i + 1, &senders[i], "no aunt fits the readings",
                             "several aunts fit the readings");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "Sue %d:%*"},
};

KIT_PUZZLE(.year = 2015, .day = 16, .parts = 2, .title = "Aunt Sue")
