/* Springdroid Adventure: a droid that runs any script, on hulls that a random rule can cross. */
#include "assembler.h"
#include "support/model.h"

enum { WIDTH = 17, STRIDE = 32 };

/*
 * An instruction is kept from 2000 on as its first letter and the addresses of its registers, which
 * are 1900 and their letters' codes. The relative base is the droid's place. A list of hulls, 32
 * cells apart, ends with the damage.
 */
static const char program[] =
    "line: in [op]; letter: add [y] 0 [x]; add [z] 0 [y]; add [t] 0 [z]; in [t];"
    "eq [t] 10 [u]; jz [u] letter; lt 81 [op] [u]; jnz [u] go;"
    "add [op] 0 {2000}; add [x] 1900 {2001}; add [z] 1900 {2002};"
    "rebase 3; add [back] -3 [back]; lt [back] -45 [u]; jz [u] line; halt;"
    "go: eq [op] 82 [u]; jz [u] hull; add run 0 [first];"
    "hull: rebase [back]; rebase [first]; mul [first] -1 [back]; lt 127 {0} [u]; jnz [u] damage;"
    "place: eq {0} 46 [u]; jnz [u] fall; lt {0} 11 [u]; jnz [u] across; add 9 0 [x];"
    "sense: add [x] 0 [tile+1]; add [x] 1964 [keep+3]; tile: eq {0} 46 [u]; keep: eq [u] 0 [0];"
    "add [x] -1 [x]; jnz [x] sense; add 0 0 [1974]; add 0 0 [1984]; add 2000 0 [fetch+1];"
    "fetch: add [0] 0 [op]; jz [op] move; add [fetch+1] 1 [from+1]; add [fetch+1] 2 [to+1];"
    "add [fetch+1] 3 [fetch+1]; from: add [0] 0 [sum+1]; to: add [0] 0 [sum+2];"
    "add [sum+1] 0 [not+1]; add [sum+2] 0 [set+3]; sum: add [0] [0] [x]; not: eq [0] 0 [y];"
    "eq [op] 78 [u]; jnz [u] set; eq [op] 65 [u]; lt [u] [x] [y]; set: add [y] 0 [0]; jz 0 fetch;"
    "move: mul [1974] -3 [t]; add [t] -1 [t]; add [back] [t] [back]; mul [t] -1 [t]; rebase [t];"
    "jz 0 place; across: add [first] 32 [first]; jz 0 hull; damage: out {0}; halt;"
    "fall: out 10; out 64; out 10; rebase [back]; rebase [first];"
    "show: out {0}; rebase 1; jnz {0} show; halt;"
    "op: data 0; x: data 0; y: data 0; z: data 0; t: data 0; u: data 0; back: data 0;"
    "first: data walk;";

/* The droid jumps before a hole, or if one sensor sees a hole and another ground. */
static bool crosses(const char *hull, int hole, int ground)
{
    int x = 0;
    while (x < WIDTH && hull[x] == '#')
        x += hull[x + 1] == '.' || (hull[x + hole] == '.' && hull[x + ground] == '#') ? 4 : 1;
    return x >= WIDTH;
}

static void add_hulls(struct random *random, struct buffer *source, int sensors)
{
    int hole = random_next_int(random, 1, sensors), ground = random_next_int(random, 1, sensors);
    for (int count = random_next_int(random, 1, 5); count > 0;) {
        char hull[STRIDE];
        for (int x = 0; x < STRIDE; x++)
            hull[x] = x >= 5 && x < 14 && random_next_bool(random, 40) ? '.' : '#';
        if (!crosses(hull, hole, ground))
            continue;
        buffer_append_format(source, "text %.*s\\n; data", WIDTH, hull);
        for (int x = WIDTH + 1; x < STRIDE; x++)
            buffer_append_string(source, " 0");
        buffer_append_string(source, ";");
        count--;
    }
}

static void generate(struct sample *sample)
{
    struct buffer source = {0};
    buffer_append_string(&source, program);
    for (int part = 1; part <= 2; part++) {
        int damage = random_next_int(&sample->random, 128, 1'000'000);
        buffer_append_string(&source, part == 1 ? "walk:;" : "run:;");
        add_hulls(&sample->random, &source, part == 1 ? 4 : 9);
        buffer_append_format(&source, "data %d;", damage);
        sample_set_answer(sample, part, damage);
    }
    assemble(&sample->text, source.data);
    buffer_free(&source);
}

MODEL(.puzzle = {2019, 21}, .rounds = 50, .generate = generate)
