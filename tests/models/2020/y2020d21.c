/* 2020 day 21. The plain solver tries every way of giving each allergen an ingredient. */
#include "base/strings.h"
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { MAX_NAMES = 2100, MAX_ALLERGENS = 80, MAX_FOODS = 400, NAME_SIZE = 100 };

struct names {
    int count;
    char text[MAX_NAMES][NAME_SIZE];
};

struct food {
    int ingredients[MAX_NAMES]; /* how often each is listed */
    bool allergens[MAX_ALLERGENS];
};

struct menu {
    struct names ingredients;
    struct names allergens;
    int food_count;
    struct food foods[MAX_FOODS];
};

static int intern(struct names *names, const char *name)
{
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->text[i], name) == 0)
            return i;
    memcpy(names->text[names->count], name, strlen(name) + 1);
    return names->count++;
}

/* Small samples get few letters and odd lengths, so that names share long beginnings. */
static void invent_names(struct sample *sample, struct names *names, int count)
{
    static const int odd_lengths[] = {1, 2, 3, 7, 8, 9, 16, 17, 63, 64, 90};
    struct random *random = &sample->random;
    bool small = sample->size == SAMPLE_SMALL;
    const char *letters = small ? "aaaaaaaabZ" : "bcdfghjklmnpqrstvxz";
    while (names->count < count) {
        char name[NAME_SIZE] = {0};
        int length = small ? odd_lengths[random_next_int(random, 0, LENGTH(odd_lengths) - 1)]
                           : random_next_int(random, 2, 8);
        for (int i = 0; i < length; i++)
            name[i] = letters[random_next_int(random, 0, (int)strlen(letters) - 1)];
        intern(names, name);
    }
}

/*
 * Ingredient i holds allergen i, except that a food which lies may leave it out. In a full-size
 * sample the first foods settle the assignment: food i holds allergen i and none after it.
 */
static void write_food(struct sample *sample, const struct menu *menu, int food, int percent)
{
    struct random *random = &sample->random;
    bool small = sample->size == SAMPLE_SMALL;
    bool lies = small && random_next_bool(random, 5);
    struct buffer label = {0};
    ARRAY(int) listed = {0};
    for (int i = 0; i < menu->ingredients.count; i++) {
        if (!small && food < i && i < menu->allergens.count)
            continue;
        bool labelled = i < menu->allergens.count &&
                        (small ? random_next_bool(random, 40)
                               : i == food % menu->allergens.count ||
                                     random_next_int(random, 1, menu->allergens.count) == 1);
        if (labelled) {
            buffer_append_separator(&label, ", ");
            buffer_append_string(&label, menu->allergens.text[i]);
        }
        if ((labelled && !lies) || random_next_bool(random, percent))
            ARRAY_PUSH(&listed, i);
    }
    if (listed.count == 0 || (small && random_next_bool(random, 20)))
        ARRAY_PUSH(&listed, random_next_int(random, 0, menu->ingredients.count - 1));

    random_shuffle(random, listed.items, listed.count, sizeof *listed.items);
    for (size_t i = 0; i < listed.count; i++)
        buffer_append_format(&sample->text, "%s%s", i ? " " : "",
                             menu->ingredients.text[listed.items[i]]);
    if (label.length > 0)
        buffer_append_format(&sample->text, " (contains %s)", label.data);
    buffer_append_string(&sample->text, "\n");
    buffer_free(&label);
    free(listed.items);
}

static void generate(struct sample *sample)
{
    static const char *const common[] = {"mustard", "celery",   "lupin",  "gluten",
                                         "milk",    "molluscs", "almond", "sulphites"};
    struct random *random = &sample->random;
    struct menu *menu = NEW(struct menu);
    int scale = sample->size == SAMPLE_LARGE ? 10 : 1;
    int foods = 40 * scale;
    int percent = 33 / scale;
    if (sample->size == SAMPLE_SMALL) {
        invent_names(sample, &menu->allergens, random_next_int(random, 0, 5));
        invent_names(sample, &menu->ingredients,
                     menu->allergens.count + random_next_int(random, 1, 8));
        foods = random_next_int(random, 1, 10);
        percent = random_next_int(random, 5, 70);
    } else {
        for (size_t i = 0; i < LENGTH(common); i++)
            intern(&menu->allergens, common[i]);
        invent_names(sample, &menu->allergens, 8 * scale);
        invent_names(sample, &menu->ingredients, 200 * scale);
    }
    for (int food = 0; food < foods; food++)
        write_food(sample, menu, food, percent);
    free(menu);
}

static void parse(struct menu *menu, const char *text)
{
    char *copy = string_copy(text);
    char *rest = copy;
    for (char *line; *(line = strsep(&rest, "\n"));) {
        struct food *food = &menu->foods[menu->food_count++];
        bool in_label = false;
        for (char *word; (word = strsep(&line, " ,)"));) {
            if (*word == '(')
                in_label = true;
            else if (*word && in_label)
                food->allergens[intern(&menu->allergens, word)] = true;
            else if (*word)
                food->ingredients[intern(&menu->ingredients, word)]++;
        }
    }
    free(copy);
}

struct search {
    const struct menu *menu;
    int holder[MAX_ALLERGENS];
    bool taken[MAX_NAMES];
    int assignments;
    int found[MAX_ALLERGENS];
    bool unsafe[MAX_NAMES];
};

static bool may_hold(const struct menu *menu, int ingredient, int allergen)
{
    for (int i = 0; i < menu->food_count; i++)
        if (menu->foods[i].allergens[allergen] && menu->foods[i].ingredients[ingredient] == 0)
            return false;
    return true;
}

static void try_all(struct search *search, int allergen)
{
    if (allergen == search->menu->allergens.count) {
        search->assignments++;
        for (int i = 0; i < allergen; i++) {
            search->found[i] = search->holder[i];
            search->unsafe[search->holder[i]] = true;
        }
        return;
    }
    for (int ingredient = 0; ingredient < search->menu->ingredients.count; ingredient++) {
        if (!search->taken[ingredient] && may_hold(search->menu, ingredient, allergen)) {
            search->holder[allergen] = ingredient;
            search->taken[ingredient] = true;
            try_all(search, allergen + 1);
            search->taken[ingredient] = false;
        }
    }
}

static char *dangerous_list(const struct menu *menu, const int *holder)
{
    const struct names *allergens = &menu->allergens;
    struct buffer list = {0};
    for (int place = 0; place < allergens->count; place++) {
        for (int allergen = 0; allergen < allergens->count; allergen++) {
            int earlier = 0;
            for (int other = 0; other < allergens->count; other++)
                earlier += strcmp(allergens->text[other], allergens->text[allergen]) < 0;
            if (earlier == place) {
                buffer_append_separator(&list, ",");
                buffer_append_string(&list, menu->ingredients.text[holder[allergen]]);
            }
        }
    }
    return buffer_detach(&list);
}

static void solve(struct sample *sample)
{
    struct menu *menu = NEW(struct menu);
    parse(menu, sample->text.data);
    struct search search = {.menu = menu};
    try_all(&search, 0);

    int safe = 0;
    for (int food = 0; food < menu->food_count; food++)
        for (int ingredient = 0; ingredient < menu->ingredients.count; ingredient++)
            if (!search.unsafe[ingredient])
                safe += menu->foods[food].ingredients[ingredient];
    sample->rejected = search.assignments == 0;
    sample_set_answer(sample, 1, safe);
    if (search.assignments == 1)
        sample->parts[1] = dangerous_list(menu, search.found);
    free(menu);
}

static void add_names(struct buffer *text, int count, const char *separator)
{
    for (int i = 0; i < count; i++)
        buffer_append_format(text, "%s%c%c%c", i ? separator : "", 'a' + i / 676, 'a' + i / 26 % 26,
                             'a' + i % 26);
}

static struct outcome run_one_food(int ingredients, int allergens)
{
    struct buffer text = {0};
    add_names(&text, ingredients, " ");
    buffer_append_string(&text, " (contains ");
    add_names(&text, allergens, ", ");
    buffer_append_string(&text, ")\n");
    struct outcome outcome = solver_run((struct puzzle){2020, 21}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

static void names_its_limits(void **)
{
    struct outcome outcomes[] = {run_one_food(3000, 200), run_one_food(4097, 4096),
                                 run_one_food(10000, 5001)};
    assert_true(is_same_text(outcomes[0].parts[0], "0"));
    assert_contains(outcomes[1].message, "limit of 16777216");
    assert_contains(outcomes[2].message, "limit of 50000000");
    for (size_t i = 0; i < LENGTH(outcomes); i++)
        outcome_free(&outcomes[i]);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(names_its_limits),
};

MODEL(.puzzle = {2020, 21}, .rounds = 600, .generate = generate, .solve = solve,
      .supports_sizes = true, EXTRA_TESTS(more))
