/*
 * 2019 day 14, Space Stoichiometry.
 *
 * If each chemical is made only once all that use it have asked for it, there are no leftovers to
 * track: its whole demand is rounded up to batches. More fuel never takes less ore, so part 2
 * doubles the amount until the ore runs out, and then bisects.
 */
#include "kit/kit.h"
#include "kit/names.h"

constexpr int64_t CARGO = 1'000'000'000'000;

struct term {
    int64_t quantity;
    uint32_t chemical;
};

struct chemical {
    int64_t batch; /* or 0 if no reaction makes it */
    const struct term *inputs;
    size_t input_count;
    size_t users; /* that are not yet in the order */
};

struct factory {
    struct kit_name_table names;
    struct chemical *chemicals;
    uint32_t fuel;
    uint32_t ore;
    KIT_ARRAY(uint32_t) order; /* the fuel, and all that goes into it, each after its users */
    int64_t *demands;
};

static struct term parse_term(struct kit_scanner *scan, struct kit_name_table *names)
{
    int64_t quantity = kit_parse_int(scan, 1, INT64_MAX);
    kit_expect_literal(scan, " ");
    return (struct term){quantity, kit_intern_name(names, kit_parse_label(scan))};
}

static struct factory parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    size_t most_terms = 2 * lines + kit_count_byte(run, ',');
    struct term *next = KIT_NEW(run, struct term, most_terms);
    struct factory factory = {kit_create_name_table(run, lines + 1),
                              KIT_NEW_ZEROED(run, struct chemical, most_terms),
                              .demands = KIT_NEW_ZEROED(run, int64_t, most_terms)};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        const struct term *inputs = next;
        do
            *next++ = parse_term(&scan, &factory.names);
        while (kit_accept_literal(&scan, ", "));
        kit_expect_literal(&scan, " => ");
        const char *at = scan.cursor;
        struct term output = parse_term(&scan, &factory.names);
        if (output.chemical == kit_find_name(&factory.names, "ORE"))
            kit_reject_input(run, at, "ORE is the raw material, which no reaction makes");
        if (factory.chemicals[output.chemical].batch != 0)
            kit_reject_input(run, at, "another reaction already makes this chemical");
        factory.chemicals[output.chemical] =
            (struct chemical){output.quantity, inputs, (size_t)(next - inputs), 0};
    }
    factory.fuel = kit_find_name(&factory.names, "FUEL");
    factory.ore = kit_find_name(&factory.names, "ORE");
    return factory;
}

/* Lists what the fuel takes: each chemical at its first use, counting up, or its last, down. */
static size_t list_chemicals(const struct kit_run *run, struct factory *factory, bool at_first_use)
{
    factory->order.count = 0;
    KIT_PUSH(run, &factory->order, factory->fuel);
    for (size_t i = 0; i < factory->order.count; i++) {
        const struct chemical *product = &factory->chemicals[factory->order.items[i]];
        for (size_t j = 0; j < product->input_count; j++) {
            uint32_t input = product->inputs[j].chemical;
            size_t *users = &factory->chemicals[input].users;
            if ((at_first_use ? (*users)++ : --*users) == 0 && input != factory->fuel)
                KIT_PUSH(run, &factory->order, input);
        }
    }
    return factory->order.count;
}

/* Puts the chemicals in order, or returns why no fuel can be made. */
static const char *plan(const struct kit_run *run, struct factory *factory)
{
    if (factory->fuel == KIT_NO_NAME)
        return "no reaction makes FUEL";
    size_t needed = list_chemicals(run, factory, true);
    for (size_t i = 0; i < needed; i++) {
        uint32_t chemical = factory->order.items[i];
        if (chemical != factory->ore && factory->chemicals[chemical].batch == 0)
            return "no reaction makes one of the chemicals that are needed";
    }
    if (factory->chemicals[factory->fuel].users > 0 || list_chemicals(run, factory, false) < needed)
        return "one of the chemicals that are needed can only be made from itself";
    return nullptr;
}

/* All other chemicals lead to the ore, so it is the last in the order. */
static int64_t ore_for(const struct factory *factory, int64_t fuel)
{
    int64_t *demands = memset(factory->demands, 0, factory->names.spans.count * sizeof *demands);
    demands[factory->fuel] = fuel;
    for (size_t i = 0; i + 1 < factory->order.count; i++) {
        const struct chemical *product = &factory->chemicals[factory->order.items[i]];
        int64_t demand = demands[factory->order.items[i]];
        if (demand == KIT_OVERFLOW)
            return KIT_OVERFLOW;
        int64_t batches = (demand - 1) / product->batch + 1;
        for (size_t j = 0; j < product->input_count; j++) {
            struct term input = product->inputs[j];
            demands[input.chemical] = kit_checked_add(
                demands[input.chemical], kit_checked_multiply(batches, input.quantity));
        }
    }
    return demands[factory->ore];
}

static int64_t most_fuel(const struct factory *factory, int64_t ore_for_one)
{
    if (ore_for_one == KIT_OVERFLOW)
        return KIT_OVERFLOW;
    int64_t enough = CARGO / ore_for_one;
    int64_t too_much = enough == 0 ? 1 : 0; /* 0 until one is known */
    while (too_much != enough + 1) {
        int64_t fuel =
            too_much ? enough + (too_much - enough) / 2 : kit_checked_multiply(enough, 2);
        int64_t ore = ore_for(factory, fuel);
        if (ore == KIT_OVERFLOW)
            return KIT_OVERFLOW;
        if (ore <= CARGO)
            enough = fuel;
        else
            too_much = fuel;
    }
    return enough;
}

static void answer(const struct kit_run *run, int part, int64_t amount)
{
    if (amount == KIT_OVERFLOW)
        kit_report_no_answer(run, part,
                             "an amount on the way is beyond this solver's limit of 64 bits");
    else
        kit_answer_int(run, part, amount);
}

static void solve(struct kit_run *run)
{
    struct factory factory = parse(run);
    const char *obstacle = plan(run, &factory);
    if (obstacle) {
        kit_report_no_answers(run, "%s", obstacle);
        return;
    }
    int64_t ore = ore_for(&factory, 1);
    answer(run, 1, ore);
    answer(run, 2, most_fuel(&factory, ore));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d %[A-Za-z0-9, ]=> %d %[A-Za-z0-9]"},
};

KIT_PUZZLE(.year = 2019, .day = 14, .parts = 2, .title = "Space Stoichiometry")
