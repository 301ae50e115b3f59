/*
 * Several assignments may fit and still give one product, even from different values: 2 * 6 is
 * 3 * 4. There can be far too many to try, but any two differ by rings of places that each take the
 * next one's field. A place that gains or loses a departure field scales the product by its value.
 *
 * So the product is fixed if every ring scales it by 1, and that holds exactly if all chains from
 * one place to another scale it alike. One search over the options checks that.
 */
#include "y2020d16_product.h"

#include "kit/modular.h"

/* In lowest terms. Zeroed, it marks a place that the search has not reached. */
struct ratio {
    kit_int128 gained;
    kit_int128 lost;
};

struct ticket {
    const struct kit_matching *match;
    const int64_t *values;
    const uint64_t *departures;
};

/* What a place gives to the product when it holds a field. */
static int64_t factor(const struct ticket *ticket, size_t place, size_t field)
{
    return kit_test_bit(ticket->departures, field) ? ticket->values[place] : 1;
}

static kit_int128 product_found(const struct ticket *ticket)
{
    kit_int128 product = 1;
    for (size_t place = 0; place < ticket->match->row_count; place++)
        product = kit_int128_multiply(product,
                                      factor(ticket, place, ticket->match->column_by_row[place]));
    return product;
}

/* Whether a factor of 0 is in every assignment: none is left once those options are struck out. */
static bool always_zero(const struct ticket *ticket, struct kit_matching *match)
{
    for (size_t place = 0; place < match->row_count; place++)
        if (ticket->values[place] == 0)
            for (size_t word = 0; word < match->words_per_row; word++)
                kit_matching_get_edges(match, place)[word] &= ~ticket->departures[word];
    return !kit_matching_solve(match);
}

static void cancel(kit_int128 *a, kit_int128 *b)
{
    kit_int128 divisor = kit_gcd(*a, *b);
    *a /= divisor;
    *b /= divisor;
}

/*
 * Scales a ratio, or returns false if that proves the product is not fixed. While it is fixed and
 * not 0, both terms of a chain's ratio divide it, so neither is 0 or overflows.
 */
static bool scale(struct ratio *ratio, kit_int128 gained, kit_int128 lost)
{
    if (gained == lost)
        return true;
    if (gained == 0)
        return false;
    cancel(&gained, &lost);
    cancel(&gained, &ratio->lost);
    cancel(&ratio->gained, &lost);
    *ratio = (struct ratio){kit_int128_multiply(ratio->gained, gained),
                            kit_int128_multiply(ratio->lost, lost)};
    return ratio->gained != KIT_INT128_OVERFLOW && ratio->lost != KIT_INT128_OVERFLOW;
}

/* Whether all chains from `start` to each place have one ratio, which goes into `ratios`. */
static bool chains_agree(const struct ticket *ticket, uint32_t start, struct ratio *ratios,
                         uint32_t *queue)
{
    const struct kit_matching *match = ticket->match;
    size_t queued = 0;
    queue[queued++] = start;
    ratios[start] = (struct ratio){1, 1};
    for (size_t i = 0; i < queued; i++) {
        uint32_t place = queue[i];
        int64_t lost = factor(ticket, place, match->column_by_row[place]);
        for (size_t field = 0; field < match->column_count; field++) {
            if (!kit_test_bit(kit_matching_get_edges(match, place), field))
                continue;
            struct ratio ratio = ratios[place];
            if (!scale(&ratio, factor(ticket, place, field), lost))
                return false;
            uint32_t next = match->row_by_column[field];
            if (ratios[next].lost == 0) {
                ratios[next] = ratio;
                queue[queued++] = next;
            } else if (ratios[next].gained != ratio.gained || ratios[next].lost != ratio.lost) {
                return false;
            }
        }
    }
    return true;
}

/* Needs a product that is neither 0 nor too large, and only options that lie on a ring. */
static bool rings_keep_product(const struct ticket *ticket)
{
    const struct kit_matching *match = ticket->match;
    struct ratio *ratios = KIT_NEW_ZEROED(match->run, struct ratio, match->row_count);
    uint32_t *queue = KIT_NEW(match->run, uint32_t, match->row_count);
    for (uint32_t place = 0; place < match->row_count; place++)
        if (ratios[place].lost == 0 && !chains_agree(ticket, place, ratios, queue))
            return false;
    return true;
}

void answer_product(struct kit_matching *match, const int64_t *values, const uint64_t *departures)
{
    const struct kit_run *run = match->run;
    if (kit_count_bits(departures, match->words_per_row) == 0) {
        kit_report_no_answer(run, 2, "no field's name begins with 'departure'");
        return;
    }
    if (!kit_matching_solve(match)) {
        kit_report_no_answer(run, 2, "no order of the fields fits all the valid nearby tickets");
        return;
    }

    struct ticket ticket = {match, values, departures};
    kit_int128 product = product_found(&ticket);
    if (product == KIT_INT128_OVERFLOW || !kit_matching_has_alternatives(match) ||
        (product == 0 ? always_zero(&ticket, match) : rings_keep_product(&ticket)))
        kit_answer_int128(run, 2, product);
    else
        kit_report_no_answer(run, 2,
                             "several orders of the fields fit, and they give different products");
}
