/* 2020 day 16. The plain solver tries every order of the fields. */
#include "base/strings.h"
#include "kit/int128.h"
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>
#include <stdckdint.h>
#include <string.h>

enum { MAX_FIELDS = 200, MAX_RANGES = 3, MAX_TICKETS = MAX_FIELDS + 40 };

struct range {
    int64_t low;
    int64_t high;
};

struct field {
    bool departure;
    int range_count;
    struct range ranges[MAX_RANGES];
};

struct notes {
    int count; /* of fields */
    struct field fields[MAX_FIELDS];
    int64_t yours[MAX_FIELDS];
    int ticket_count;
    int64_t tickets[MAX_TICKETS][MAX_FIELDS];
};

static void write_ticket(struct buffer *text, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        buffer_append_format(text, "%" PRId64 "%c", values[i], i + 1 < count ? ',' : '\n');
}

static void write_notes(struct buffer *text, const struct notes *notes)
{
    for (int i = 0; i < notes->count; i++) {
        const struct field *field = &notes->fields[i];
        buffer_append_format(text, "%s %c%c", field->departure ? "departure" : "coach",
                             'a' + i / 26, 'a' + i % 26);
        for (int j = 0; j < field->range_count; j++)
            buffer_append_format(text, "%s %" PRId64 "-%" PRId64, j ? " or" : ":",
                                 field->ranges[j].low, field->ranges[j].high);
        buffer_append_string(text, "\n");
    }
    buffer_append_string(text, "\nyour ticket:\n");
    write_ticket(text, notes->yours, notes->count);
    buffer_append_string(text, "\nnearby tickets:\n");
    for (int i = 0; i < notes->ticket_count; i++)
        write_ticket(text, notes->tickets[i], notes->count);
}

static void shuffled_places(struct random *random, int *places, int count)
{
    for (int i = 0; i < count; i++)
        places[i] = i;
    random_shuffle(random, places, (size_t)count, sizeof *places);
}

/*
 * Each field has a gap of its own between two wide ranges. The place of field i gets a value from
 * the gap of every later field, which leaves one order.
 */
static void invent_full(struct random *random, struct notes *notes, int count)
{
    int places[MAX_FIELDS];
    shuffled_places(random, places, count);
    int top = 100 + 40 * count;
    notes->count = count;
    notes->ticket_count = MAX_TICKETS;
    for (int i = 0; i < count; i++) {
        int gap = 100 + 40 * i;
        struct range below = {random_next_int(random, 25, 50), gap - random_next_int(random, 1, 9)};
        struct range above = {gap + random_next_int(random, 1, 9),
                              top + random_next_int(random, 50, 74)};
        notes->fields[i] = (struct field){i < 6, 2, {below, above}};
        notes->yours[places[i]] = random_next_int(random, 53, 199);
        for (int ticket = 0; ticket < notes->ticket_count; ticket++)
            notes->tickets[ticket][places[i]] =
                i < ticket && ticket < count
                    ? 100 + 40 * ticket
                    : 70 + 40 * random_next_int(random, 0, count) + random_next_int(random, 0, 20);
    }
    for (int ticket = MAX_FIELDS; ticket < notes->ticket_count; ticket++)
        notes->tickets[ticket][random_next_int(random, 0, count - 1)] =
            random_next_bool(random, 50) ? random_next_int(random, 0, 24)
                                         : top + random_next_int(random, 75, 99);
    random_shuffle(random, notes->tickets, (size_t)notes->ticket_count, sizeof *notes->tickets);
}

static int64_t value_in(struct random *random, const struct field *field)
{
    struct range range = field->ranges[random_next_int(random, 0, field->range_count - 1)];
    return random_next_int64(random, range.low, range.high);
}

/* Crowded ranges just below a value where the solver or a number's length changes. */
static void invent_small(struct random *random, struct notes *notes)
{
    static const int64_t bases[] = {0, 0, 0, 990, 9990, 16370, 99'999'990, INT64_MAX - 40};
    static const int64_t factors[] = {0, 1, 2, 3, 4, 6, 12, 1'000'000'007, 3'000'000'021};
    int64_t base = bases[random_next_int(random, 0, LENGTH(bases) - 1)];
    int places[MAX_FIELDS];
    notes->count = random_next_int(random, 1, 7);
    notes->ticket_count = random_next_int(random, 0, 6);
    shuffled_places(random, places, notes->count);
    int least_factor = random_next_int(random, 0, LENGTH(factors) - 2);
    for (int i = 0; i < notes->count; i++) {
        struct field *field = &notes->fields[i];
        *field =
            (struct field){random_next_bool(random, 50), random_next_int(random, 1, MAX_RANGES)};
        for (int j = 0; j < field->range_count; j++) {
            int64_t low = base + random_next_int(random, 0, 30);
            field->ranges[j] = (struct range){low, low + random_next_int(random, 0, 10)};
        }
        notes->yours[i] = factors[least_factor + random_next_int(random, 0, 1)];
        for (int ticket = 0; ticket < notes->ticket_count; ticket++)
            notes->tickets[ticket][places[i]] = random_next_bool(random, 5)
                                                    ? base + random_next_int(random, 0, 40)
                                                    : value_in(random, field);
    }
}

/*
 * One ticket on which place i fits fields i and i + 1, round a ring. That leaves two orders, whose
 * products are often equal although their factors are not.
 */
static void invent_ring(struct random *random, struct notes *notes)
{
    static const int64_t factors[] = {2, 3, 4, 6};
    int count = notes->count = random_next_int(random, 4, 6);
    notes->ticket_count = 1;
    for (int i = 0; i < count; i++) {
        int before = (i + count - 1) % count;
        notes->fields[i] = (struct field){i % 2 == 0, 2, {{i, i}, {before, before}}};
        notes->yours[i] = factors[random_next_int(random, 0, LENGTH(factors) - 1)];
        notes->tickets[0][i] = i;
    }
}

static bool accepts(const struct field *field, int64_t value)
{
    for (int i = 0; i < field->range_count; i++)
        if (field->ranges[i].low <= value && value <= field->ranges[i].high)
            return true;
    return false;
}

/* Drops the invalid tickets, and returns the sum of their invalid values. */
static kit_int128 scan_errors(struct notes *notes)
{
    kit_int128 sum = 0;
    int kept = 0;
    for (int ticket = 0; ticket < notes->ticket_count; ticket++) {
        bool valid = true;
        for (int place = 0; place < notes->count; place++) {
            bool accepted = false;
            for (int field = 0; field < notes->count; field++)
                accepted |= accepts(&notes->fields[field], notes->tickets[ticket][place]);
            sum += accepted ? 0 : notes->tickets[ticket][place];
            valid &= accepted;
        }
        if (valid)
            memmove(notes->tickets[kept++], notes->tickets[ticket], sizeof *notes->tickets);
    }
    notes->ticket_count = kept;
    return sum;
}

enum { TOO_LARGE = -1 };

struct search {
    const struct notes *notes;
    bool taken[MAX_FIELDS];
    bool found;
    bool products_differ;
    kit_int128 product;
};

static kit_int128 times(kit_int128 product, int64_t value)
{
    if (value == 0)
        return 0;
    return product == TOO_LARGE || ckd_mul(&product, product, value) ? TOO_LARGE : product;
}

static bool fits_place(const struct notes *notes, int field, int place)
{
    for (int ticket = 0; ticket < notes->ticket_count; ticket++)
        if (!accepts(&notes->fields[field], notes->tickets[ticket][place]))
            return false;
    return true;
}

/* Places the last field first, which in a full-size sample has one place only. */
static void try_all(struct search *search, int field, kit_int128 product)
{
    const struct notes *notes = search->notes;
    if (field < 0) {
        search->products_differ |= search->found && product != search->product;
        search->found = true;
        search->product = product;
        return;
    }
    for (int place = 0; place < notes->count; place++) {
        if (!search->taken[place] && fits_place(notes, field, place)) {
            search->taken[place] = true;
            try_all(search, field - 1,
                    notes->fields[field].departure ? times(product, notes->yours[place]) : product);
            search->taken[place] = false;
        }
    }
}

static char *decimal(kit_int128 value)
{
    const int64_t unit = 1'000'000'000'000'000'000;
    if (value < unit)
        return string_format("%" PRId64, (int64_t)value);
    char *head = decimal(value / unit);
    char *text = string_format("%s%018" PRId64, head, (int64_t)(value % unit));
    free(head);
    return text;
}

static void solve(struct sample *sample, struct notes *notes)
{
    sample->parts[0] = decimal(scan_errors(notes));
    bool any_departure = false;
    for (int i = 0; i < notes->count; i++)
        any_departure |= notes->fields[i].departure;
    struct search search = {.notes = notes};
    try_all(&search, notes->count - 1, 1);
    if (any_departure && search.found && !search.products_differ && search.product != TOO_LARGE)
        sample->parts[1] = decimal(search.product);
}

static void generate(struct sample *sample)
{
    struct notes *notes = NEW(struct notes);
    if (sample->size != SAMPLE_SMALL)
        invent_full(&sample->random, notes, sample->size == SAMPLE_LARGE ? 200 : 20);
    else if (sample->round % 50 == 0)
        invent_full(&sample->random, notes, random_next_int(&sample->random, 10, 140));
    else if (sample->round % 4 == 1)
        invent_ring(&sample->random, notes);
    else
        invent_small(&sample->random, notes);
    write_notes(&sample->text, notes);
    solve(sample, notes);
    free(notes);
}

/* Every order fits, since no nearby ticket rules one out, and all your values are 1. */
static struct outcome run_wide(int fields, int ranges_each)
{
    struct buffer text = {0};
    for (int i = 0; i < fields * ranges_each; i++)
        buffer_append_format(&text, "%s%d-%d%s", i % ranges_each ? " or " : "departure: ", 2 * i,
                             2 * i, (i + 1) % ranges_each ? "" : "\n");
    buffer_append_string(&text, "\nyour ticket:\n1");
    for (int i = 1; i < fields; i++)
        buffer_append_string(&text, ",1");
    buffer_append_string(&text, "\n\nnearby tickets:\n");
    struct outcome outcome = solver_run((struct puzzle){2020, 16}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

/* The last of 100,000 ranges tells the two fields apart. */
static void tells_many_ranges_apart(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "row: 0-0\ndeparture: 0-0");
    for (int i = 1; i <= 100'000; i++)
        buffer_append_format(&text, " or %d-%d", 2 * i, 2 * i);
    buffer_append_string(&text, "\n\nyour ticket:\n5,7\n\nnearby tickets:\n200000,0\n0,199999\n");
    assert_answers(solver_run((struct puzzle){2020, 16}, text.data, nullptr), "199999", "5");
    buffer_free(&text);
}

static void names_its_limits(void **)
{
    struct outcome outcomes[] = {run_wide(300, 400), run_wide(4096, 120), run_wide(4097, 1)};
    assert_string_equal(outcomes[0].parts[1], "1");
    assert_contains(outcomes[1].message, "491520 ranges is beyond the limit of 2000000000");
    assert_contains(outcomes[2].message, "more fields than the limit of 4096");
    for (size_t i = 0; i < LENGTH(outcomes); i++)
        outcome_free(&outcomes[i]);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(tells_many_ranges_apart),
    cmocka_unit_test(names_its_limits),
};

MODEL(.puzzle = {2020, 16}, .rounds = 1500, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
