/* Cryostasis, on ships with loops, with traps of any name, and with items of any weight. */
#include "assembler.h"
#include "base/strings.h"
#include "support/model.h"

enum { WIDTH = 3, ROOMS = 9, DOORS = 4, TRAPS = 4 };

/* `say` prints the text at [text] and goes to [next]. `prompt` reads a command as its hash(). */
static const char program[] =
    "jz 0 room0; say: add [text] 0 [get+1]; get: add [0] 0 [t]; jz [t] [next]; out [t];"
    "add [get+1] 1 [get+1]; jz 0 get;"
    "prompt: add 0 0 [hash]; key: in [t]; eq [t] 10 [u]; jnz [u] heard;"
    "mul [hash] 31 [hash]; add [hash] [t] [hash]; jz 0 key; heard: jz 0 [here];"
    "floor: add light 0 [text]; add [door] 0 [next]; lt [weight] [wanted] [u]; jnz [u] say;"
    "add heavy 0 [text]; lt [wanted] [weight] [u]; jnz [u] say;"
    "add right 0 [text]; add trap0 0 [next]; jz 0 say;"
    "trap0: halt; trap1: jz 0 trap1; trap2: out 33; jz 0 trap2; trap3: in [t]; jz 0 trap3;"
    "light: text == F ==\\nothers are heavier\\n; data 0;"
    "heavy: text == F ==\\nothers are lighter\\n; data 0;"
    "right: text == F ==\\n1 way in is by typing 80417.\\n; data 0;"
    "text: data 0; next: data 0; here: data 0; hash: data 0; weight: data 0; t: data 0; u: data 0;";

static const char *const doors[DOORS] = {"north", "east", "south", "west"};
static const int offsets[DOORS] = {-WIDTH, 1, WIDTH, -1};

/* The rooms make a square. The floor is north of one in the top row. Each room has an item. */
struct ship {
    bool open[ROOMS][DOORS];
    int weights[ROOMS]; /* 0 and below for the traps */
    int checkpoint;
};

/* Starts code that is skipped, up to the label `skip`, unless the command is this one. */
static void on(struct buffer *source, int *skip, char *command)
{
    long long hash = 0;
    for (const char *c = command; *c; c++)
        hash = hash * 31 + *c;
    buffer_append_format(source, "skip%d: eq [hash] %lld [u]; jz [u] skip%d;", *skip, hash,
                         *skip + 1);
    ++*skip;
    free(command);
}

static void add_item(struct buffer *source, int *skip, int item, int weight)
{
    on(source, skip, string_format("take a %d", item));
    buffer_append_format(source, "eq [place%d] [here] [u]; jz [u] trap0;", item);
    if (weight <= 0) {
        buffer_append_format(source, "jz 0 trap%d;", -weight);
    } else {
        buffer_append_format(source, "add 0 0 [place%d]; add [weight] %d [weight]; jz 0 prompt;",
                             item, weight);
        on(source, skip, string_format("drop a %d", item));
        buffer_append_format(source, "jnz [place%d] trap0; add [here] 0 [place%d];", item, item);
        buffer_append_format(source, "add [weight] %d [weight]; jz 0 prompt;", -weight);
    }
    buffer_append_format(source, "place%d: data in%d;", item, item);
}

static void add_room(struct buffer *source, int *skip, const struct ship *ship, int room)
{
    buffer_append_format(source, "about%d: text == R%d ==\\nDoors here lead:\\n;", room, room);
    for (int door = 0; door < DOORS; door++)
        if (ship->open[room][door])
            buffer_append_format(source, "text - %s\\n;", doors[door]);
    buffer_append_format(source, "text \\nItems here:\\n- a %d\\n; data 0;", room);
    buffer_append_format(source, "room%d: add in%d 0 [here]; add about%d 0 [text];", room, room,
                         room);
    buffer_append_format(source, "add prompt 0 [next]; jz 0 say; in%d:;", room);
    for (int door = 0; door < DOORS; door++) {
        if (!ship->open[room][door])
            continue;
        on(source, skip, string_copy(doors[door]));
        if (room + offsets[door] < 0)
            buffer_append_string(source, "jz 0 floor;");
        else
            buffer_append_format(source, "jz 0 room%d;", room + offsets[door]);
    }
    buffer_append_format(source, "skip%d: jz 0 items;", (*skip)++);
}

static struct ship random_ship(struct random *random)
{
    struct ship ship = {.checkpoint = random_next_int(random, 0, WIDTH - 1)};
    ship.open[ship.checkpoint][0] = true;
    for (int room = 0; room < ROOMS; room++) {
        bool north = room >= WIDTH, west = room % WIDTH > 0;
        if (north && west && random_next_bool(random, 70))
            *(random_next_bool(random, 50) ? &north : &west) = false;
        if (north)
            ship.open[room][0] = ship.open[room - WIDTH][2] = true;
        if (west)
            ship.open[room][3] = ship.open[room - 1][1] = true;
        ship.weights[room] = random_next_int(random, 1 - TRAPS, 12);
    }
    return ship;
}

static void generate(struct sample *sample)
{
    struct ship ship = random_ship(&sample->random);
    int wanted = random_next_int(&sample->random, 0, 45), skip = 0;
    uint64_t sums = 1; /* a bit for each */
    struct buffer source = {0};
    buffer_append_format(&source, "%s wanted: data %d; door: data room%d;", program, wanted,
                         ship.checkpoint);
    for (int room = 0; room < ROOMS; room++)
        add_room(&source, &skip, &ship, room);
    buffer_append_string(&source, "items:;");
    for (int item = 0; item < ROOMS; item++) {
        add_item(&source, &skip, item, ship.weights[item]);
        sums |= ship.weights[item] > 0 ? sums << ship.weights[item] : 0;
    }
    buffer_append_format(&source, "skip%d: halt", skip);
    assemble(&sample->text, source.data);
    buffer_free(&source);
    if (sums >> wanted & 1)
        sample_set_answer(sample, 1, 80417);
}

MODEL(.puzzle = {2019, 25}, .rounds = 30, .generate = generate)
