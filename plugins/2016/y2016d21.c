/*
 * 2016 day 21, Scrambled Letters and Hash.
 *
 * Part 2 undoes the operations from the last to the first. A rotation that is based on a letter
 * takes each of eight positions to a different one, so where the letter ends tells where it was.
 */
#include "kit/kit.h"

enum { ALPHABET = 26, DEFAULT_LETTERS = 8, EXAMPLE_LETTERS = 5 };

static const struct adventd_param params[] = {
    KIT_PARAM("letters", DEFAULT_LETTERS, 1, ALPHABET, "how many letters part 1 scrambles"),
};

enum kind { SWAP_POSITIONS, SWAP_LETTERS, ROTATE, ROTATE_BY_LETTER, REVERSE, MOVE };

struct operation {
    enum kind kind;
    size_t x; /* a position, or a letter's place in the alphabet */
    size_t y;
    int64_t steps; /* to the right */
};

struct scrambler {
    KIT_ARRAY(struct operation) operations;
    size_t needed; /* the shortest password that has every position and letter that is named */
};

struct password {
    char letters[ALPHABET];
    size_t length;
};

static size_t parse_letter(struct kit_scanner *scan)
{
    if (!kit_is_lower(*scan->cursor))
        kit_reject_unexpected(scan->run, scan->cursor, "a small letter");
    return (size_t)(*scan->cursor++ - 'a');
}

static struct operation parse_positions(struct kit_scanner *scan, enum kind kind,
                                        const char *between)
{
    const char *start = scan->cursor;
    size_t x = kit_parse_uint(scan, ALPHABET - 1);
    kit_expect_literal(scan, between);
    size_t y = kit_parse_uint(scan, ALPHABET - 1);
    if (kind == REVERSE && y < x)
        kit_reject_input(scan->run, start, "this span ends before it starts");
    return (struct operation){kind, x, y, 0};
}

static struct operation parse_rotation(struct kit_scanner *scan, int64_t sign)
{
    int64_t steps = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, " step");
    kit_accept_literal(scan, "s");
    return (struct operation){ROTATE, .steps = sign * steps};
}

static struct operation parse_operation(struct kit_scanner *scan)
{
    if (kit_accept_literal(scan, "swap position "))
        return parse_positions(scan, SWAP_POSITIONS, " with position ");
    if (kit_accept_literal(scan, "reverse positions "))
        return parse_positions(scan, REVERSE, " through ");
    if (kit_accept_literal(scan, "move position "))
        return parse_positions(scan, MOVE, " to position ");
    if (kit_accept_literal(scan, "rotate left "))
        return parse_rotation(scan, -1);
    if (kit_accept_literal(scan, "rotate right "))
        return parse_rotation(scan, 1);
    if (kit_accept_literal(scan, "rotate based on position of letter "))
        return (struct operation){ROTATE_BY_LETTER, .x = parse_letter(scan)};
    if (!kit_accept_literal(scan, "swap letter "))
        kit_reject_input(scan->run, scan->cursor,
                         "expected a swap, a rotation, a reversal or a move");
    size_t x = parse_letter(scan);
    kit_expect_literal(scan, " with letter ");
    return (struct operation){SWAP_LETTERS, x, parse_letter(scan), 0};
}

static struct scrambler parse(struct kit_run *run)
{
    struct scrambler scrambler = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        struct operation operation = parse_operation(&scan);
        scrambler.needed = KIT_MAX(scrambler.needed, KIT_MAX(operation.x, operation.y) + 1);
        KIT_PUSH(run, &scrambler.operations, operation);
    }
    return scrambler;
}

static size_t position_of(const struct password *password, size_t letter)
{
    size_t at = 0;
    while (password->letters[at] != (char)('a' + letter))
        at++;
    return at;
}

static void swap(struct password *password, size_t x, size_t y)
{
    char letter = password->letters[x];
    password->letters[x] = password->letters[y];
    password->letters[y] = letter;
}

static void rotate(struct password *password, int64_t steps)
{
    struct password old = *password;
    int64_t length = (int64_t)old.length;
    size_t right = (size_t)(steps % length + length) % old.length;
    memcpy(password->letters + right, old.letters, old.length - right);
    memcpy(password->letters, old.letters + old.length - right, right);
}

static size_t steps_from(size_t position)
{
    return 1 + position + (position >= 4);
}

static void apply(struct password *password, struct operation operation)
{
    size_t x = operation.x;
    size_t y = operation.y;
    switch (operation.kind) {
    case SWAP_POSITIONS:
        swap(password, x, y);
        break;
    case SWAP_LETTERS:
        swap(password, position_of(password, x), position_of(password, y));
        break;
    case ROTATE:
        rotate(password, operation.steps);
        break;
    case ROTATE_BY_LETTER:
        rotate(password, (int64_t)steps_from(position_of(password, x)));
        break;
    case REVERSE:
        for (; x < y; x++, y--)
            swap(password, x, y);
        break;
    case MOVE:
        for (; x < y; x++)
            swap(password, x, x + 1);
        for (; x > y; x--)
            swap(password, x, x - 1);
        break;
    }
}

/* The operation that undoes one which has given this password of eight letters. */
static struct operation inverse(const struct password *password, struct operation operation)
{
    if (operation.kind == MOVE)
        return (struct operation){MOVE, operation.y, operation.x, 0};
    if (operation.kind == ROTATE_BY_LETTER) {
        size_t after = position_of(password, operation.x);
        size_t before = 0;
        while ((before + steps_from(before)) % password->length != after)
            before++;
        return (struct operation){ROTATE, .steps = -(int64_t)steps_from(before)};
    }
    operation.steps = -operation.steps;
    return operation;
}

/* Scrambles in part 1, and unscrambles in part 2. */
static void answer(const struct kit_run *run, int part, const struct scrambler *scrambler,
                   struct password password)
{
    if (scrambler->needed > password.length) {
        kit_report_no_answer(run, part, "the operations need %zu letters, and the password has %zu",
                             scrambler->needed, password.length);
        return;
    }
    const struct operation *operations = scrambler->operations.items;
    size_t count = scrambler->operations.count;
    for (size_t i = 0; i < count; i++)
        apply(&password, part == 1 ? operations[i] : inverse(&password, operations[count - 1 - i]));
    kit_answer_text(run, part, password.letters, password.length);
}

static void solve(struct kit_run *run)
{
    struct scrambler scrambler = parse(run);
    struct password plain = {.length = (size_t)kit_get_param(run, "letters")};
    for (size_t i = 0; i < plain.length; i++)
        plain.letters[i] = (char)('a' + i);
    if (plain.length == DEFAULT_LETTERS && scrambler.needed <= EXAMPLE_LETTERS)
        kit_add_note(run, "the operations name few of the %d letters; %s", DEFAULT_LETTERS,
                     KIT_EXAMPLE_ADVICE("2016/21", "--param letters=5"));
    answer(run, 1, &scrambler, plain);
    answer(run, 2, &scrambler, (struct password){"fbgdceah", DEFAULT_LETTERS});
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines =
                            "swap position %*\nswap letter %*\nrotate left %*\nrotate right %*\n"
                            "rotate based on %*\nreverse positions %*\nmove position %*"},
};

KIT_PUZZLE(.year = 2016, .day = 21, .parts = 2, .title = "Scrambled Letters and Hash",
           KIT_PARAMS(params))
