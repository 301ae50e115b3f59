/*
 * 2019 day 25, Cryostasis.
 *
 * The droid walks through the ship depth first. It takes an item only if a copy of the machine has
 * taken it and could still leave the room. The door that throws it back is that of the floor.
 *
 * There, an item is ruled out if it makes the required ones too heavy, and is required if the
 * others together are too light. That settles weights that are powers of two, like the official
 * ones. Where it does not, an item is tried both ways.
 */
#include "ascii.h"
#include "kit/kit.h"

enum { DOORS = 4, NO_DOOR = DOORS, MOST_ROOMS = 1000, MOST_ITEMS = 64 };

/* An item is a trap if taking it and starting to leave needs more than this. */
enum { TEST_STEPS = 200'000, TEST_CHARACTERS = 1000, HEADING_CHARACTERS = 100 };

/* Opposite doors are two apart. */
static const char *const doors[DOORS] = {"north", "east", "south", "west"};

typedef KIT_ARRAY(uint8_t) door_list;

/* A function that takes the game returns false once it is over, with or without an answer. */
struct game {
    const struct kit_run *run;
    struct ascii droid;
    struct ascii tester;
    KIT_ARRAY(const char *) rooms; /* the names of those seen */
    KIT_ARRAY(const char *) items; /* of those taken */
    uint64_t held;                 /* a bit for each */
    door_list path;                /* from the start to the droid */
    door_list to_floor;
};

static bool give_up(const struct game *game, const char *why)
{
    kit_report_no_answer(game->run, 1, "%s", why);
    return false;
}

static bool exceed(const struct game *game, int limit, const char *things)
{
    kit_report_no_answer(game->run, 1, "the ship has more than this solver's limit of %d %s", limit,
                         things);
    return false;
}

static const char *line_copy(const struct kit_run *run, const char *line)
{
    size_t length = strcspn(line, "\n");
    return memcpy(KIT_NEW_ZEROED(run, char, length + 1), line, length);
}

static void type_command(struct ascii *terminal, const char *verb, const char *noun)
{
    ascii_type(terminal, verb);
    ascii_type(terminal, noun);
    ascii_type(terminal, "\n");
}

/* Reads up to the next prompt, or to the password. */
static bool listen(struct game *game)
{
    const char *hint = strstr(ascii_listen(&game->droid, ASCII_MOST_CHARACTERS), "by typing ");
    if (game->droid.machine.state == INTCODE_WAITING)
        return true;
    const char *password = hint ? hint + strlen("by typing ") : "";
    if (game->droid.machine.state == INTCODE_HALTED && kit_is_digit(*password))
        kit_answer_text(game->run, 1, password, strspn(password, "0123456789"));
    else
        ascii_no_answer(&game->droid, 1);
    return false;
}

static bool command(struct game *game, const char *verb, const char *noun)
{
    type_command(&game->droid, verb, noun);
    return listen(game);
}

/* The heading of the first room that a text describes, or nullptr. */
static const char *heading_in(const char *text)
{
    if (strncmp(text, "== ", 3) == 0)
        return text;
    const char *line_end = strstr(text, "\n== ");
    return line_end ? line_end + 1 : nullptr;
}

static bool is_line(const char *line, const char *text)
{
    return strncmp(line, text, strlen(text)) == 0 && line[strlen(text)] == '\n';
}

static bool is_safe(struct game *game, const char *item, size_t door)
{
    struct ascii *tester = &game->tester;
    intcode_restore(&tester->machine, &game->droid.machine);
    int64_t spare_steps = KIT_MAX(*tester->machine.steps_left - TEST_STEPS, 0);
    *tester->machine.steps_left -= spare_steps;
    type_command(tester, "take ", item);
    ascii_listen(tester, TEST_CHARACTERS);
    bool safe = tester->machine.state == INTCODE_WAITING;
    type_command(tester, "", doors[door]);
    safe = safe && heading_in(ascii_listen(tester, HEADING_CHARACTERS));
    *tester->machine.steps_left += spare_steps;
    return safe;
}

struct room {
    const char *name;
    unsigned doors; /* a bit for each */
    KIT_ARRAY(const char *) items;
};

static struct room parse_room(const struct kit_run *run, const char *heading)
{
    struct room room = {.name = line_copy(run, heading)};
    bool lists_items = false;
    for (const char *line = heading; (line = strchr(line, '\n')) && *++line;) {
        if (strncmp(line, "- ", 2) != 0)
            lists_items = is_line(line, "Items here:");
        else if (lists_items)
            KIT_PUSH(run, &room.items, line_copy(run, line + 2));
        else
            for (size_t door = 0; door < DOORS; door++)
                room.doors |= (unsigned)is_line(line + 2, doors[door]) << door;
    }
    return room;
}

static bool take_items(struct game *game, const struct room *room)
{
    for (size_t i = 0; room->doors && i < room->items.count; i++) {
        const char *item = room->items.items[i];
        if (!is_safe(game, item, kit_find_lowest_bit(room->doors)))
            continue;
        if (game->items.count == MOST_ITEMS)
            return exceed(game, MOST_ITEMS, "safe items");
        game->held |= UINT64_C(1) << game->items.count;
        KIT_PUSH(game->run, &game->items, item);
        if (!command(game, "take ", item))
            return false;
    }
    return true;
}

static bool explore(struct game *game, size_t way_back);

/* Goes through a door of a room, explores what is behind it, and comes back. */
static bool try_door(struct game *game, const struct room *room, size_t door)
{
    KIT_PUSH(game->run, &game->path, (uint8_t)door);
    if (!command(game, "", doors[door]))
        return false;
    const char *heading = heading_in(game->droid.reply.items);
    const char *second = heading ? heading_in(heading + 1) : nullptr;
    if (second) {
        game->to_floor.count = 0;
        for (size_t i = 0; i < game->path.count; i++)
            KIT_PUSH(game->run, &game->to_floor, game->path.items[i]);
    } else if (!explore(game, door ^ 2) || !command(game, "", doors[door ^ 2])) {
        return false;
    }
    game->path.count--;
    heading = second ? second : heading_in(game->droid.reply.items);
    return (heading && is_line(heading, room->name)) ||
           give_up(game, "the way back through a door leads to another room");
}

/* Starts and ends in the room that the last reply describes. */
static bool explore(struct game *game, size_t way_back)
{
    const char *heading = heading_in(game->droid.reply.items);
    if (!heading)
        return give_up(game, "the program describes no room");
    for (size_t i = 0; i < game->rooms.count; i++)
        if (is_line(heading, game->rooms.items[i]))
            return true;
    if (game->rooms.count == MOST_ROOMS)
        return exceed(game, MOST_ROOMS, "rooms");
    struct room room = parse_room(game->run, heading);
    KIT_PUSH(game->run, &game->rooms, room.name);
    if (!take_items(game, &room))
        return false;
    for (size_t door = 0; door < DOORS; door++)
        if (door != way_back && room.doors >> door & 1 && !try_door(game, &room, door))
            return false;
    return true;
}

enum verdict { TOO_HEAVY, TOO_LIGHT };

/* Steps on the floor with just these items. */
static bool weigh(struct game *game, uint64_t items, enum verdict *verdict)
{
    for (uint64_t changes = items ^ game->held; changes; changes &= changes - 1) {
        unsigned item = kit_find_lowest_bit(changes);
        if (!command(game, items >> item & 1 ? "take " : "drop ", game->items.items[item]))
            return false;
    }
    game->held = items;
    if (!command(game, "", doors[game->to_floor.items[game->to_floor.count - 1]]))
        return false;
    /* The voice speaks of the other droids. */
    *verdict = strstr(game->droid.reply.items, "are lighter") ? TOO_HEAVY : TOO_LIGHT;
    return *verdict == TOO_HEAVY || strstr(game->droid.reply.items, "are heavier") ||
           give_up(game,
                   "the floor says neither that droids are lighter nor that they are heavier");
}

/* Settles those of the `open` items that lead to a verdict when added to `base` or left out. */
static bool settle(struct game *game, uint64_t base, enum verdict telling, uint64_t *open)
{
    for (uint64_t rest = *open; rest; rest &= rest - 1) {
        enum verdict verdict;
        uint64_t item = rest & -rest;
        if (!weigh(game, base ^ item, &verdict))
            return false;
        if (verdict == telling)
            *open ^= item;
    }
    return true;
}

/* Tries the required items together with each choice from the open ones that could pass. */
static bool search(struct game *game, uint64_t required, uint64_t open)
{
    uint64_t earlier;
    do {
        if (!settle(game, required, TOO_HEAVY, &open))
            return false;
        earlier = open;
        if (!settle(game, required | open, TOO_LIGHT, &open))
            return false;
        required |= earlier ^ open;
    } while (open != earlier);
    enum verdict verdict;
    uint64_t item = open & -open;
    if (!item)
        return weigh(game, required, &verdict);
    return search(game, required | item, open ^ item) && search(game, required, open ^ item);
}

static void solve(struct kit_run *run)
{
    struct game game = {.run = run, .droid = {.machine = intcode_parse(run)}};
    game.tester.machine = intcode_copy(&game.droid.machine);
    if (!listen(&game) || !explore(&game, NO_DOOR))
        return;
    if (game.to_floor.count == 0) {
        give_up(&game, "the droid finds no pressure-sensitive floor");
        return;
    }
    for (size_t i = 0; i + 1 < game.to_floor.count; i++)
        if (!command(&game, "", doors[game.to_floor.items[i]]))
            return;
    if (search(&game, 0, game.held))
        give_up(&game, "no choice of the safe items has the right weight");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "109,4%[0-9],2110%[12],", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 25, .parts = 1, .title = "Cryostasis")
