/* Probably a Fire Hazard, light by light, within a window somewhere on the grid. */
#include "support/model.h"

enum { SIDE = 1000, WINDOW = 50 };
enum { TURN_ON, TURN_OFF, TOGGLE };

struct light {
    bool lit;
    int brightness;
};

static void act(struct light *light, int action)
{
    static const int gains[] = {1, -1, 2};
    light->lit = action == TOGGLE ? !light->lit : action == TURN_ON;
    light->brightness = MAX(light->brightness + gains[action], 0);
}

static int random_offset(struct random *random)
{
    return random_next_int(random, 0, 2) * (SIDE - WINDOW) / 2;
}

static void generate(struct sample *sample)
{
    static const char *const actions[] = {"turn on", "turn off", "toggle"};
    struct random *random = &sample->random;
    struct light lights[WINDOW][WINDOW] = {0};
    int left = random_offset(random);
    int top = random_offset(random);
    for (int lines = random_next_int(random, 1, 40); lines > 0; lines--) {
        int action = random_next_int(random, TURN_ON, TOGGLE);
        int x1 = random_next_int(random, 0, WINDOW - 1);
        int y1 = random_next_int(random, 0, WINDOW - 1);
        int x2 = random_next_int(random, 0, WINDOW - 1);
        int y2 = random_next_int(random, 0, WINDOW - 1);
        buffer_append_format(&sample->text, "%s %d,%d through %d,%d\n", actions[action], left + x1,
                             top + y1, left + x2, top + y2);
        for (int y = MIN(y1, y2); y <= MAX(y1, y2); y++)
            for (int x = MIN(x1, x2); x <= MAX(x1, x2); x++)
                act(&lights[y][x], action);
    }
    int lit = 0;
    int brightness = 0;
    for (int y = 0; y < WINDOW; y++) {
        for (int x = 0; x < WINDOW; x++) {
            lit += lights[y][x].lit;
            brightness += lights[y][x].brightness;
        }
    }
    sample_set_answer(sample, 1, lit);
    sample_set_answer(sample, 2, brightness);
}

MODEL(.puzzle = {2015, 6}, .rounds = 200, .generate = generate)
