/*
 * 2015 day 17, No Such Thing as Too Much.
 *
 * The containers are taken in one at a time. A volume is filled either as before, or with the new
 * container and a way to fill the rest. Each volume also keeps its fewest containers, and how many
 * ways use so few.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"

enum { DEFAULT_LITRES = 150, FEW_CONTAINERS = 5, MAX_STEPS = 100'000'000 };

static const struct adventd_param params[] = {
    KIT_PARAM("litres", DEFAULT_LITRES, 1, 1'000'000, "the volume that the containers must hold"),
};

/* All zeros for a volume that cannot be filled. */
struct ways {
    kit_int128 all;
    kit_int128 with_fewest;
    size_t fewest;
};

/* Adds the ways that are made of one more container and `rest`. */
static void add_ways(struct ways *ways, struct ways rest)
{
    if (ways->all == 0 || rest.fewest + 1 < ways->fewest) {
        ways->fewest = rest.fewest + 1;
        ways->with_fewest = 0;
    }
    if (rest.fewest + 1 == ways->fewest)
        ways->with_fewest = kit_int128_add(ways->with_fewest, rest.with_fewest);
    ways->all = kit_int128_add(ways->all, rest.all);
}

static struct ways fill(const struct kit_run *run, const kit_int_list *sizes, int64_t litres)
{
    struct ways *by_volume = KIT_NEW_ZEROED(run, struct ways, (size_t)litres + 1);
    by_volume[0] = (struct ways){.all = 1, .with_fewest = 1};
    for (size_t i = 0; i < sizes->count; i++)
        for (int64_t rest = litres - sizes->items[i]; rest >= 0; rest--)
            if (by_volume[rest].all != 0)
                add_ways(&by_volume[rest + sizes->items[i]], by_volume[rest]);
    return by_volume[litres];
}

static void solve(struct kit_run *run)
{
    kit_int_list sizes = kit_parse_int_lines(run, 0, INT64_MAX);
    int64_t litres = kit_get_param(run, "litres");
    if (sizes.count > (size_t)(MAX_STEPS / litres))
        kit_reject_input(run, nullptr,
                         "containers times litres is beyond this solver's limit of %d", MAX_STEPS);
    if (litres == DEFAULT_LITRES && sizes.count <= FEW_CONTAINERS)
        kit_add_note(run, "these are few containers for %d litres; %s", DEFAULT_LITRES,
                     KIT_EXAMPLE_ADVICE("2015/17", "--param litres=25"));

    struct ways ways = fill(run, &sizes, litres);
    kit_answer_int128(run, 1, ways.all);
    if (ways.all == 0)
        kit_report_no_answer(run, 2, "no containers hold exactly %d litres", (int)litres);
    else
        kit_answer_int128(run, 2, ways.with_fewest);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {20, 20}, .max_width = {2, 2},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {2, 60}, .max_width = {1, 3},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2015, .day = 17, .parts = 2, .title = "No Such Thing as Too Much",
           KIT_PARAMS(params))
