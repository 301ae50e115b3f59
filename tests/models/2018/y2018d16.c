/* Chronal Classification, by trying every order of the few opcodes that the samples leave open. */
#include "plain_device.h"

enum { OPCODES = 16, OPEN = 3, SAMPLES = 4, LINES = 6 };

/* Numbers from OPEN up mean what `names` says, and the samples prove it. */
struct manual {
    const char *names[OPCODES];
    bool allowed[OPEN][OPEN];
    int vague;
};

/* Adds a sample, and strikes out the opcodes that it does not behave like. */
static void add_sample(struct sample *sample, struct manual *manual, int number, bool *allowed)
{
    struct random *random = &sample->random;
    int64_t r[4];
    for (int i = 0; i < 4; i++)
        r[i] = random_next_int(random, 0, 3);
    int a = random_next_int(random, 0, 3);
    int b = random_next_int(random, 0, 3);
    int c = random_next_int(random, 0, 3);
    int64_t result = plain_result((struct plain_line){manual->names[number], a, b, c}, r);
    int likenesses = 0;
    for (int i = 0; i < OPCODES; i++) {
        bool like = plain_result((struct plain_line){manual->names[i], a, b, c}, r) == result;
        likenesses += like;
        allowed[i] &= like;
    }
    manual->vague += likenesses >= 3;
    buffer_append_format(&sample->text, "Before: [%d, %d, %d, %d]\n%d %d %d %d\n", (int)r[0],
                         (int)r[1], (int)r[2], (int)r[3], number, a, b, c);
    r[c] = result;
    buffer_append_format(&sample->text, "After:  [%d, %d, %d, %d]\n\n", (int)r[0], (int)r[1],
                         (int)r[2], (int)r[3]);
}

static void add_samples(struct sample *sample, struct manual *manual, int number)
{
    bool allowed[OPCODES];
    for (int i = 0; i < OPCODES; i++)
        allowed[i] = true;
    int wanted = random_next_int(&sample->random, 0, SAMPLES);
    for (int options = OPCODES; number < OPEN ? wanted-- > 0 : options > 1;) {
        add_sample(sample, manual, number, allowed);
        options = 0;
        for (int i = 0; i < OPCODES; i++)
            options += allowed[i];
    }
    for (int i = 0; number < OPEN && i < OPEN; i++)
        manual->allowed[number][i] = allowed[i];
}

static void generate(struct sample *sample)
{
    static const int orders[][OPEN] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                       {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    struct random *random = &sample->random;
    struct manual manual = {.names = {"addr", "addi", "mulr", "muli", "banr", "bani", "borr",
                                      "bori", "setr", "seti", "gtir", "gtri", "gtrr", "eqir",
                                      "eqri", "eqrr"}};
    random_shuffle(random, (void *)manual.names, OPCODES, sizeof *manual.names);
    for (int number = 0; number < OPCODES; number++)
        add_samples(sample, &manual, number);
    sample_set_answer(sample, 1, manual.vague);

    int64_t registers[6][4] = {0}; /* for each order */
    for (int line = 0; line < LINES; line++) {
        int number = random_next_int(random, 0, 2 * OPEN);
        int a = random_next_int(random, 0, 3);
        int b = random_next_int(random, 0, 3);
        int c = random_next_int(random, 0, 1);
        buffer_append_format(&sample->text, "%d %d %d %d\n", number, a, b, c);
        for (int i = 0; i < 6; i++) {
            const char *name = manual.names[number < OPEN ? orders[i][number] : number];
            registers[i][c] = plain_result((struct plain_line){name, a, b, c}, registers[i]);
        }
    }
    for (int i = 1; i < 6; i++)
        if (manual.allowed[0][orders[i][0]] && manual.allowed[1][orders[i][1]] &&
            manual.allowed[2][orders[i][2]] && registers[i][0] != registers[0][0])
            return;
    sample_set_answer(sample, 2, registers[0][0]);
}

MODEL(.puzzle = {2018, 16}, .rounds = 100, .generate = generate)
