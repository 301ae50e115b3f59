/*
 * 2020 day 21, Allergen Assessment.
 *
 * An allergen's suspects are the ingredients of every food that lists it. Giving each allergen a
 * suspect of its own is a bipartite matching. If there is one, every suspect holds an allergen in
 * some assignment, since an unused suspect can always step in; so all the others are the safe ones.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "kit/matching.h"
#include "kit/names.h"
#include "kit/simd.h"

#include <stdlib.h>

/* Of an ingredient and an allergen on one line, over all lines. Each costs a step and 4 bytes. */
constexpr int MAX_PAIRS = 50'000'000;

struct id_list {
    uint32_t *ids;
    size_t count;
};

struct ingredient {
    uint32_t appearances;
    uint32_t last_food; /* foods count from 1 */
    uint32_t column;    /* in the matching, counting from 1; 0 for a safe ingredient */
};

struct menu {
    struct kit_run *run;
    struct kit_name_table ingredient_names;
    struct kit_name_table allergen_names;
    struct ingredient *ingredients;
    KIT_ARRAY(struct id_list) suspects; /* by allergen */
    KIT_ARRAY(uint32_t) unsafe;         /* by column */
    size_t appearances;                 /* of the ingredients not known to be unsafe */
    size_t pairs;

    /* The food that is being read. */
    uint32_t food;
    struct id_list listed;
};

static bool in_name(char c)
{
    return c >= '!' && c <= '~' && c != '(' && c != ')' && c != ',';
}

/*
 * Reads names and single spaces, 64 bytes at a time, and stops after the last name. Out of line, so
 * that its loop has the registers to itself.
 */
[[gnu::noinline]] static void parse_ingredients(struct menu *menu, struct kit_scanner *scan)
{
    uint32_t *id = menu->listed.ids;
    const char *name = scan->cursor;
    if (!in_name(*name))
        kit_reject_unexpected(scan->run, name, "an ingredient");

    uint64_t stops = 0;
    for (const char *block = name; stops == 0; block += 64) {
        uint64_t ends = ~kit_match_range64(block, '!', '~') | kit_match_range64(block, '(', ')') |
                        kit_match_byte64(block, ',');
        uint64_t before_name = ~ends >> 1 | (uint64_t)in_name(block[64]) << 63;
        stops = ends & ~(kit_match_byte64(block, ' ') & before_name);
        for (ends &= stops ^ (stops - 1); ends; ends &= ends - 1) {
            const char *end = block + kit_find_lowest_bit(ends);
            *id++ = kit_intern_name(&menu->ingredient_names,
                                    (struct kit_span){name, (size_t)(end - name)});
            name = end + 1;
        }
    }
    scan->cursor = name - 1;
    menu->listed.count = (size_t)(id - menu->listed.ids);
}

static void count_ingredients(struct menu *menu, size_t known_before)
{
    struct ingredient *ingredients = menu->ingredients;
    for (size_t id = known_before; id < menu->ingredient_names.spans.count; id++)
        ingredients[id] = (struct ingredient){0};
    uint32_t food = ++menu->food;
    for (size_t i = 0; i < menu->listed.count; i++) {
        ingredients[menu->listed.ids[i]].appearances++;
        ingredients[menu->listed.ids[i]].last_food = food;
    }
    menu->appearances += menu->listed.count;
}

static void keep_listed(const struct menu *menu, struct id_list *suspects)
{
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        uint32_t id = suspects->ids[i];
        suspects->ids[kept] = id;
        kept += menu->ingredients[id].last_food == menu->food;
    }
    suspects->count = kept;
}

static void parse_allergen(struct menu *menu, struct kit_scanner *scan)
{
    struct kit_span name = {scan->cursor, 0};
    for (; in_name(*scan->cursor); scan->cursor++)
        name.length++;
    if (name.length == 0)
        kit_reject_unexpected(menu->run, scan->cursor, "an allergen");
    menu->pairs += menu->listed.count;
    if (menu->pairs > MAX_PAIRS)
        kit_reject_input(
            menu->run, name.start,
            "the foods pair ingredients with allergens more often than the limit of %d", MAX_PAIRS);

    uint32_t allergen = kit_intern_name(&menu->allergen_names, name);
    if (allergen == menu->suspects.count) {
        size_t count = menu->listed.count;
        uint32_t *ids = kit_grow_array(menu->run, menu->listed.ids, count, count, sizeof *ids);
        KIT_PUSH(menu->run, &menu->suspects, (struct id_list){ids, count});
        return;
    }
    keep_listed(menu, &menu->suspects.items[allergen]);
    if (menu->suspects.items[allergen].count == 0)
        kit_reject_input(
            menu->run, name.start,
            "no ingredient is in all the foods that list this allergen; check for a typo");
}

static void parse_food(struct menu *menu, struct kit_scanner *scan)
{
    size_t known_before = menu->ingredient_names.spans.count;
    parse_ingredients(menu, scan);
    count_ingredients(menu, known_before);
    if (kit_accept_literal(scan, "\n"))
        return;
    if (*scan->cursor != ' ' || scan->cursor[1] != '(')
        kit_reject_unexpected(scan->run, scan->cursor + (*scan->cursor == ' '),
                              "an ingredient or ' (contains'");
    kit_expect_literal(scan, " (contains ");
    do
        parse_allergen(menu, scan);
    while (kit_accept_literal(scan, ", "));
    kit_expect_literal(scan, ")\n");
}

static struct menu parse_menu(struct kit_run *run)
{
    size_t most_names = kit_get_text_length(run) / 2;
    struct menu menu = {.run = run,
                        .ingredient_names = kit_create_name_table(run, 1024),
                        .allergen_names = kit_create_name_table(run, 16),
                        .ingredients = KIT_NEW(run, struct ingredient, most_names),
                        .listed.ids = KIT_NEW(run, uint32_t, most_names)};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        parse_food(&menu, &scan);

    /* Without allergens nearly any text would pass for a list of foods. */
    const char *odd =
        menu.suspects.count ? run->end : run->text + kit_measure_span(run->text, "a-zA-Z \n");
    if (odd < run->end)
        kit_reject_unexpected(run, odd, "a letter, since no food lists an allergen");
    return menu;
}

/* The ingredients that some allergen suspects become the columns of the matching. */
static void find_unsafe(struct menu *menu)
{
    for (size_t allergen = 0; allergen < menu->suspects.count; allergen++) {
        struct id_list suspects = menu->suspects.items[allergen];
        for (size_t i = 0; i < suspects.count; i++) {
            struct ingredient *ingredient = &menu->ingredients[suspects.ids[i]];
            if (ingredient->column == 0) {
                KIT_PUSH(menu->run, &menu->unsafe, suspects.ids[i]);
                ingredient->column = (uint32_t)menu->unsafe.count;
                menu->appearances -= ingredient->appearances;
            }
        }
    }
}

static struct kit_matching assign_allergens(const struct menu *menu)
{
    size_t allergens = menu->suspects.count;
    if (allergens * menu->unsafe.count > KIT_MATCHING_MAX_PAIRS)
        kit_reject_input(menu->run, nullptr,
                         "%zu allergens times %zu suspect ingredients is beyond the limit of %zu",
                         allergens, menu->unsafe.count, KIT_MATCHING_MAX_PAIRS);

    struct kit_matching match = kit_create_matching(menu->run, allergens, menu->unsafe.count);
    for (size_t allergen = 0; allergen < allergens; allergen++) {
        struct id_list suspects = menu->suspects.items[allergen];
        for (size_t i = 0; i < suspects.count; i++)
            kit_set_bit(kit_matching_get_edges(&match, allergen),
                        menu->ingredients[suspects.ids[i]].column - 1);
    }
    if (!kit_matching_solve(&match))
        kit_reject_input(menu->run, nullptr,
                         "the lists contradict each other: too few ingredients are left for each "
                         "allergen to have its own");
    return match;
}

struct danger {
    struct kit_span allergen;
    struct kit_span ingredient;
};

static int by_allergen(const void *a, const void *b)
{
    return kit_compare_names(((const struct danger *)a)->allergen,
                             ((const struct danger *)b)->allergen);
}

static void answer_dangers(const struct menu *menu, const struct kit_matching *match)
{
    struct danger *dangers = KIT_NEW(menu->run, struct danger, match->row_count);
    for (size_t allergen = 0; allergen < match->row_count; allergen++) {
        uint32_t ingredient = menu->unsafe.items[match->column_by_row[allergen]];
        dangers[allergen] = (struct danger){menu->allergen_names.spans.items[allergen],
                                            menu->ingredient_names.spans.items[ingredient]};
    }
    qsort(dangers, match->row_count, sizeof *dangers, by_allergen);

    char *list = KIT_NEW(menu->run, char, kit_get_text_length(menu->run));
    size_t length = 0;
    for (size_t i = 0; i < match->row_count; i++) {
        memcpy(list + length, dangers[i].ingredient.start, dangers[i].ingredient.length);
        length += dangers[i].ingredient.length;
        list[length++] = ',';
    }
    kit_answer_text(menu->run, 2, list, length - 1);
}

static void solve(struct kit_run *run)
{
    struct menu menu = parse_menu(run);
    find_unsafe(&menu);
    struct kit_matching match = assign_allergens(&menu);
    kit_answer_int(run, 1, (int64_t)menu.appearances);
    if (match.row_count == 0)
        kit_report_no_answer(run, 2, "no food lists an allergen");
    else if (kit_matching_has_alternatives(&match))
        kit_report_no_answer(run, 2, "the lists leave open which ingredient holds which allergen");
    else
        answer_dangers(&menu, &match);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-zA-Z ](contains %*\n%[a-zA-Z ]", .contains = " (contains "},
};

KIT_PUZZLE(.year = 2020, .day = 21, .parts = 2, .title = "Allergen Assessment")
