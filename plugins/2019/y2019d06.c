/*
 * 2019 day 6, Universal Orbit Map.
 *
 * The orbits form a tree, and an object has as many of them as its depth. Each depth is worked out
 * once. The transfers lead up from both ends, the deeper one first, until the two ways meet.
 */
#include "kit/kit.h"
#include "kit/names.h"

enum { UNKNOWN = 0, ON_THE_WAY = INT32_MAX }; /* in place of a level */

struct object {
    uint32_t centre; /* or KIT_NO_NAME */
    uint32_t level;  /* its depth plus one */
};

static struct object *parse(struct kit_run *run, struct kit_name_table *names, size_t lines)
{
    struct object *objects = KIT_NEW(run, struct object, 2 * lines);
    for (size_t i = 0; i < 2 * lines; i++)
        objects[i] = (struct object){KIT_NO_NAME, 1};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        uint32_t centre = kit_intern_name(names, kit_parse_label(&scan));
        kit_expect_literal(&scan, ")");
        struct kit_span name = kit_parse_label(&scan);
        struct object *object = &objects[kit_intern_name(names, name)];
        if (object->centre != KIT_NO_NAME && object->centre != centre)
            kit_reject_input(run, name.start, "this object already orbits another");
        *object = (struct object){centre, UNKNOWN};
    }
    return objects;
}

/* Gives a level to the object, and to all that it orbits. */
static void find_level(struct kit_run *run, const struct kit_name_table *names,
                       struct object *objects, uint32_t start)
{
    uint32_t length = 0;
    uint32_t known = start;
    for (; objects[known].level == UNKNOWN; known = objects[known].centre, length++)
        objects[known].level = ON_THE_WAY;
    if (objects[known].level == ON_THE_WAY)
        kit_reject_input(run, names->spans.items[known].start,
                         "this object ends up orbiting itself");
    for (uint32_t at = start; at != known; at = objects[at].centre)
        objects[at].level = objects[known].level + length--;
}

static uint32_t centre_of(const struct kit_name_table *names, const struct object *objects,
                          const char *name)
{
    uint32_t object = kit_find_name(names, name);
    return object == KIT_NO_NAME ? KIT_NO_NAME : objects[object].centre;
}

static void part2(const struct kit_run *run, const struct object *objects, uint32_t from,
                  uint32_t to)
{
    if (from == KIT_NO_NAME || to == KIT_NO_NAME) {
        kit_report_no_answer(run, 2, "the map has no orbit for %s",
                             from == KIT_NO_NAME ? "YOU" : "SAN");
        return;
    }
    int64_t transfers = 0;
    for (; from != to; transfers++) {
        uint32_t *deeper = objects[from].level > objects[to].level ? &from : &to;
        *deeper = objects[*deeper].centre;
        if (*deeper == KIT_NO_NAME) {
            kit_report_no_answer(run, 2, "no orbits connect YOU and SAN");
            return;
        }
    }
    kit_answer_int(run, 2, transfers);
}

static void solve(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    struct kit_name_table names = kit_create_name_table(run, lines + 1);
    struct object *objects = parse(run, &names, lines);
    int64_t orbits = 0;
    for (uint32_t i = 0; i < names.spans.count; i++) {
        find_level(run, &names, objects, i);
        orbits += objects[i].level - 1;
    }
    kit_answer_int(run, 1, orbits);
    part2(run, objects, centre_of(&names, objects, "YOU"), centre_of(&names, objects, "SAN"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[A-Za-z0-9])%[A-Za-z0-9]"},
};

KIT_PUZZLE(.year = 2019, .day = 6, .parts = 2, .title = "Universal Orbit Map")
