/*
 * 2019 day 21, Springdroid Adventure.
 *
 * The first script jumps if there is a hole to clear and ground to land on. That crosses the
 * official hulls. When a droid falls, the program shows the hull. The script is then changed at
 * random, never much for the worse, until it crosses all the hulls seen so far, and is tried again.
 */
#include "ascii.h"
#include "kit/kit.h"
#include "kit/map.h"

#include <stdio.h>

enum operation { AND, OR, NOT, OPERATIONS };
enum { T, J, A, B, C, D, E, F, G, H, I, REGISTERS };
enum { MOST_INSTRUCTIONS = 15, JUMP = 4, MOST_WIDTH = 60, MOST_TRIALS = 10'000'000, SHAKE = 256 };

struct instruction {
    uint8_t operation;
    uint8_t source;
    uint8_t target;
};

struct script {
    struct instruction code[MOST_INSTRUCTIONS];
    size_t length;
};

static const struct mode {
    const char *command;
    unsigned registers;
    struct script first;
} modes[] = {
    {"WALK\n", D + 1, {{{OR, A, J}, {AND, B, J}, {AND, C, J}, {NOT, J, J}, {AND, D, J}}, 5}},
    /* A hole at C can wait, unless a second jump could follow at once. */
    {"RUN\n",
     I + 1,
     {{{NOT, H, J}, {OR, C, J}, {AND, A, J}, {AND, B, J}, {NOT, J, J}, {AND, D, J}}, 6}},
};

static void type_script(struct ascii *droid, const struct script *script)
{
    static const char *const operations[] = {"AND", "OR", "NOT"};
    static const char names[] = "TJABCDEFGHI";
    for (const struct instruction *at = script->code; at < script->code + script->length; at++) {
        char line[sizeof "AND A J\n"];
        snprintf(line, sizeof line, "%s %c %c\n", operations[at->operation], names[at->source],
                 names[at->target]);
        ascii_type(droid, line);
    }
}

/* A hull has a bit for each hole, counted from the droid's start. 0 if the reply shows none. */
static uint64_t hull_in(const char *reply)
{
    const char *droid = strstr(reply, "\n@");
    const char *ground = droid ? strchr(droid + 1, '\n') : nullptr;
    size_t width = ground ? strspn(++ground, "#.") : 0;
    uint64_t holes = 0;
    for (size_t x = 0; x < width && width <= MOST_WIDTH; x++)
        holes |= (uint64_t)(ground[x] == '.') << x;
    return holes;
}

/* Runs the script for all places at once, a bit each, and then follows the droid. */
static bool crosses(const struct script *script, uint64_t holes)
{
    uint64_t values[REGISTERS] = {0};
    for (unsigned sensor = A; sensor <= I; sensor++)
        values[sensor] = ~(holes >> (sensor - A + 1));
    for (const struct instruction *at = script->code; at < script->code + script->length; at++) {
        uint64_t x = values[at->source], y = values[at->target];
        values[at->target] = at->operation == AND ? x & y : at->operation == OR ? x | y : ~x;
    }
    for (unsigned x = 0; holes >> x; x += values[J] >> x & 1 ? JUMP : 1)
        if (holes >> x & 1)
            return false;
    return true;
}

/* Whether any choice of jumps gets across. */
static bool is_passable(uint64_t holes)
{
    uint64_t reached = 1;
    for (unsigned x = 0; x < MOST_WIDTH; x++)
        if ((reached & ~holes) >> x & 1)
            reached |= UINT64_C(1) << (x + 1) | UINT64_C(1) << (x + JUMP);
    return reached >> MOST_WIDTH;
}

struct school {
    const struct mode *mode;
    KIT_ARRAY(uint64_t) hulls;
    int64_t trials; /* of a script on a hull */
    uint64_t draws;
};

static size_t falls(struct school *school, const struct script *script)
{
    size_t count = 0;
    for (size_t i = 0; i < school->hulls.count; i++)
        count += !crosses(script, school->hulls.items[i]);
    school->trials += (int64_t)school->hulls.count;
    return count;
}

/* The same numbers in every run. */
static uint8_t draw(struct school *school, size_t choices)
{
    return (uint8_t)((kit_hash_key(kit_hash_key(++school->draws)) >> 32) % choices);
}

/* Replaces one instruction by a new one, which may stand elsewhere. */
static struct script mutated(struct school *school, struct script script)
{
    struct instruction *code = script.code;
    size_t old = draw(school, MOST_INSTRUCTIONS), new = draw(school, MOST_INSTRUCTIONS);
    for (; old < new; old++)
        code[old] = code[old + 1];
    for (; old > new; old--)
        code[old] = code[old - 1];
    code[new].operation = draw(school, OPERATIONS);
    code[new].source = draw(school, school->mode->registers);
    code[new].target = draw(school, J + 1);
    return script;
}

/* Now and then it accepts one more fall, so as not to get stuck. */
static bool learn(struct school *school, struct script *script)
{
    script->length = MOST_INSTRUCTIONS; /* AND T T, which is all zeros, does nothing */
    size_t count = falls(school, script);
    while (count > 0 && school->trials < MOST_TRIALS) {
        struct script other = mutated(school, *script);
        size_t other_count = falls(school, &other);
        if (other_count <= count + (draw(school, SHAKE) == 0)) {
            *script = other;
            count = other_count;
        }
    }
    return count == 0;
}

static void survey(const struct kit_run *run, const struct intcode *program, int part)
{
    struct school school = {.mode = &modes[part - 1]};
    struct script script = school.mode->first;
    struct ascii droid = {.machine = intcode_fresh(program)};
    do {
        intcode_restore(&droid.machine, program);
        type_script(&droid, &script);
        ascii_type(&droid, school.mode->command);
        uint64_t hull = hull_in(ascii_listen(&droid, ASCII_MOST_CHARACTERS));
        if (droid.has_number) {
            kit_answer_int(run, part, droid.number);
            return;
        }
        if (droid.machine.state != INTCODE_HALTED) {
            ascii_no_answer(&droid, part);
            return;
        }
        if (crosses(&script, hull)) {
            kit_report_no_answer(
                run, part,
                "the program shows neither the damage nor a hull of up to %d tiles on "
                "which the droid falls",
                MOST_WIDTH);
            return;
        }
        if (!is_passable(hull)) {
            kit_report_no_answer(run, part, "the program shows a hull that no droid can cross");
            return;
        }
        KIT_PUSH(run, &school.hulls, hull);
    } while (learn(&school, &script));
    kit_report_no_answer(run, part, "no script was found within this solver's limit of %d trials",
                         MOST_TRIALS);
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    survey(run, &program, 1);
    survey(run, &program, 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "109,2050,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 21, .parts = 2, .title = "Springdroid Adventure")
