/* Factory, with every way to press the buttons tried. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_LIGHTS = 7, MAX_BUTTONS = 9, NO_WAY = 1'000'000 };

struct machine {
    int light_count;
    int button_count;
    unsigned buttons[MAX_BUTTONS];
    int joltages[MAX_LIGHTS];
};

static int fewest_toggles(const struct machine *machine, int button, unsigned lights)
{
    if (button == machine->button_count)
        return lights == 0 ? 0 : NO_WAY;
    int without = fewest_toggles(machine, button + 1, lights);
    int with = 1 + fewest_toggles(machine, button + 1, lights ^ machine->buttons[button]);
    return MIN(without, with);
}

/* The joltages are what is still missing. */
static int fewest_presses(struct machine machine, int button)
{
    unsigned wired = 0;
    for (int i = button; i < machine.button_count; i++)
        wired |= machine.buttons[i];
    for (int i = 0; i < machine.light_count; i++)
        if (machine.joltages[i] < 0 || (machine.joltages[i] > 0 && !(wired >> i & 1)))
            return NO_WAY;
    if (button == machine.button_count)
        return 0;
    int without = fewest_presses(machine, button + 1);
    for (int i = 0; i < machine.light_count; i++)
        machine.joltages[i] -= (int)(machine.buttons[button] >> i & 1);
    int with = 1 + fewest_presses(machine, button);
    return MIN(without, with);
}

static void add_button(struct machine *machine, struct sample *sample)
{
    unsigned wires = (unsigned)random_next_int(&sample->random, 1, (1 << machine->light_count) - 1);
    int presses = random_next_int(&sample->random, 0, 2);
    const char *separator = " (";
    for (int i = 0; i < machine->light_count; i++) {
        if (wires >> i & 1) {
            buffer_append_format(&sample->text, "%s%d", separator, i);
            machine->joltages[i] += presses;
            separator = ",";
        }
    }
    buffer_append_string(&sample->text, ")");
    machine->buttons[machine->button_count++] = wires;
}

/* Buttons may repeat or far outnumber the lights, and some machines cannot be configured. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct machine machine = {.light_count = random_next_int(random, 2, MAX_LIGHTS)};
    unsigned lights = (unsigned)random_next_int(random, 0, (1 << machine.light_count) - 1);
    buffer_append_string(&sample->text, "[");
    for (int i = 0; i < machine.light_count; i++)
        buffer_append_string(&sample->text, lights >> i & 1 ? "#" : ".");
    buffer_append_string(&sample->text, "]");
    for (int i = random_next_int(random, machine.light_count - 1, MAX_BUTTONS); i > 0; i--)
        add_button(&machine, sample);
    machine.joltages[0] += random_next_bool(random, 25);
    for (int i = 0; i < machine.light_count; i++)
        buffer_append_format(&sample->text, "%s%d", i == 0 ? " {" : ",", machine.joltages[i]);
    buffer_append_string(&sample->text, "}\n");

    int fewest[2] = {fewest_toggles(&machine, 0, lights), fewest_presses(machine, 0)};
    for (int i = 0; i < 2; i++)
        if (fewest[i] < NO_WAY)
            sample_set_answer(sample, i + 1, fewest[i]);
}

/* Each light is to be on and at 3. Neighbours share a button, and a few have their own. */
static struct outcome solve_chain(int lights)
{
    struct buffer text = {0};
    for (int i = 0; i < lights; i++)
        buffer_append_string(&text, i == 0 ? "[#" : "#");
    buffer_append_string(&text, "]");
    for (int i = 0; i + 1 < lights; i++)
        buffer_append_format(&text, " (%d,%d)", i, i + 1);
    for (int i = 0; i < lights; i += 40)
        buffer_append_format(&text, " (%d)", i);
    for (int i = 0; i < lights; i++)
        buffer_append_string(&text, i == 0 ? " {3" : ",3");
    buffer_append_string(&text, "}\n");
    struct outcome outcome = solver_run((struct puzzle){2025, 10}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

/* A press reaches two lights at most, so 75 pairs and the first light's own button are the best. */
static void takes_more_lights_and_buttons_than_a_word_has_bits(void **)
{
    assert_answers(solve_chain(151), "76", "228");
    assert_rejected(solve_chain(1000), "limit of 2000 lights and buttons");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_more_lights_and_buttons_than_a_word_has_bits),
};

MODEL(.puzzle = {2025, 10}, .rounds = 500, .generate = generate, EXTRA_TESTS(more))
