/*
 * 2021 day 16, Packet Decoder.
 *
 * The operators that wait for more packets are on a stack of our own, so they may nest to any
 * depth. Each takes in a value as soon as that is known.
 *
 * No value is negative, so one that overflows is known to be above all that fit. That is enough to
 * take a minimum, to multiply by 0, or to compare it with one that fits.
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"

enum type { SUM, PRODUCT, MINIMUM, MAXIMUM, LITERAL, GREATER, LESS, EQUAL };

struct reader {
    struct kit_run *run;
    struct kit_span hex;
    size_t at; /* in bits */
    int64_t versions;
    const char *doubt; /* why the value is not known, or nullptr */
};

struct packet {
    kit_int128 value; /* so far */
    size_t start;
    size_t taken; /* sub-packets so far */
    size_t goal;  /* their number, or the bit at which they end */
    bool counted; /* which of the two */
    enum type type;
};

static const char *place_of(const struct reader *reader, size_t bit)
{
    return reader->hex.start + bit / 4;
}

static size_t read_bits(struct reader *reader, unsigned count)
{
    size_t end = reader->at + count;
    if (end > 4 * reader->hex.length)
        kit_reject_input(reader->run, reader->hex.start + reader->hex.length,
                         "the transmission ends inside a packet");
    size_t bits = 0;
    for (const char *digit = place_of(reader, reader->at); digit <= place_of(reader, end - 1);
         digit++)
        bits = bits * 16 + (size_t)(kit_is_digit(*digit) ? *digit - '0' : *digit - 'A' + 10);
    reader->at = end;
    return bits >> (4 - end % 4) % 4 & kit_make_low_mask(count);
}

static kit_int128 read_literal(struct reader *reader)
{
    kit_int128 value = 0;
    size_t group;
    do {
        group = read_bits(reader, 5);
        value = kit_int128_add(kit_int128_multiply(value, 16), group % 16);
    } while (group >= 16);
    return value;
}

/* Reads a whole literal, or an operator up to its sub-packets. */
static struct packet open_packet(struct reader *reader)
{
    struct packet packet = {.start = reader->at};
    reader->versions += (int64_t)read_bits(reader, 3);
    packet.type = (enum type)read_bits(reader, 3);
    if (packet.type == LITERAL) {
        packet.value = read_literal(reader);
        return packet;
    }
    packet.counted = read_bits(reader, 1);
    size_t size = read_bits(reader, packet.counted ? 11 : 15);
    if (size == 0)
        kit_reject_input(reader->run, place_of(reader, packet.start),
                         "this operator has no sub-packets");
    packet.goal = packet.counted ? size : reader->at + size;
    return packet;
}

/* Without its sign, KIT_INT128_OVERFLOW is above all other values. */
static bool is_less(kit_int128 a, kit_int128 b)
{
    return (unsigned __int128)a < (unsigned __int128)b;
}

static kit_int128 combine(struct reader *reader, enum type type, kit_int128 a, kit_int128 b)
{
    if (type >= GREATER && a == KIT_INT128_OVERFLOW && b == KIT_INT128_OVERFLOW)
        reader->doubt = "it compares two numbers beyond this solver's limit of 128 bits";
    switch (type) {
    case SUM:
        return kit_int128_add(a, b);
    case PRODUCT:
        return kit_int128_multiply(a, b);
    case MINIMUM:
        return is_less(a, b) ? a : b;
    case MAXIMUM:
        return is_less(a, b) ? b : a;
    case GREATER:
        return is_less(b, a);
    case LESS:
        return is_less(a, b);
    default:
        return a == b;
    }
}

/* Gives an operator the value of its next sub-packet, and returns whether that was the last. */
static bool take(struct reader *reader, struct packet *packet, kit_int128 value)
{
    packet->value = packet->taken++ ? combine(reader, packet->type, packet->value, value) : value;
    size_t progress = packet->counted ? packet->taken : reader->at;
    if (progress > packet->goal)
        kit_reject_input(reader->run, place_of(reader, packet->start),
                         "this operator's sub-packets are longer than it says");
    if (progress == packet->goal && packet->type >= GREATER && packet->taken != 2)
        reader->doubt = "a comparison does not have exactly two sub-packets";
    return progress == packet->goal;
}

static kit_int128 evaluate(struct reader *reader)
{
    KIT_ARRAY(struct packet) waiting = {0};
    for (;;) {
        struct packet packet = open_packet(reader);
        if (packet.type != LITERAL) {
            KIT_PUSH(reader->run, &waiting, packet);
            continue;
        }
        kit_int128 value = packet.value;
        while (waiting.count > 0 && take(reader, &waiting.items[waiting.count - 1], value))
            value = waiting.items[--waiting.count].value;
        if (waiting.count == 0)
            return value;
    }
}

static void solve(struct kit_run *run)
{
    struct reader reader = {run,
                            .hex = kit_parse_single_line(run, "0-9A-F", "a digit or 'A' to 'F'")};
    kit_int128 value = evaluate(&reader);
    while (reader.at < 4 * reader.hex.length)
        if (read_bits(&reader, 1))
            kit_reject_input(run, place_of(&reader, reader.at - 1),
                             "only zeros may follow the outermost packet");
    kit_answer_int(run, 1, reader.versions);
    if (reader.doubt)
        kit_report_no_answer(run, 2, "%s", reader.doubt);
    else
        kit_answer_int128(run, 2, value);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9A-F]", .height = {1, 1},
     .char_counts = {{"A-F", {100}}, {"0-9", {300}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9A-F]", .height = {1, 1},
     .char_counts = {{"A-F", {1}}, {"0-9", {1}}}},
};

KIT_PUZZLE(.year = 2021, .day = 16, .parts = 2, .title = "Packet Decoder")
