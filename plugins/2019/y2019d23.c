/*
 * 2019 day 23, Category Six.
 *
 * The computers take turns by address. In its turn a computer reads its queue, or one -1 if that is
 * empty, and runs until it asks for more. The network is idle after three rounds in a row in which
 * every queue was empty and nothing was sent.
 */
#include "intcode.h"
#include "kit/kit.h"

#include <inttypes.h>

enum { COMPUTERS = 50, NAT = 255, NO_PACKET = -1, QUIET_ROUNDS = 3, MOST_PACKETS = 1'000'000 };
enum { ADDRESS, X, Y, PACKET_LENGTH };

struct computer {
    struct intcode machine;
    int64_t packet[PACKET_LENGTH]; /* that it is sending */
    size_t length;
    bool has_mail;
};

struct network {
    const struct kit_run *run;
    struct computer computers[COMPUTERS];
    int open_part; /* the first that has no answer yet, so 1 until the NAT has a packet */
    int64_t nat[PACKET_LENGTH];
    size_t packets;
    int quiet_rounds; /* in a row, with the present one */
};

static void deliver(struct computer *computer, const int64_t *packet)
{
    intcode_feed(&computer->machine, packet[X]);
    intcode_feed(&computer->machine, packet[Y]);
    computer->has_mail = true;
}

/* This function and the next two return false once they have said why the open part stays so. */
static bool route(struct network *network, const int64_t *packet)
{
    if (++network->packets > MOST_PACKETS) {
        kit_report_no_answer(network->run, network->open_part,
                             "the computers send more than this solver's limit of %d packets",
                             MOST_PACKETS);
        return false;
    }
    if (packet[ADDRESS] == NAT) {
        if (network->open_part == 1)
            kit_answer_int(network->run, 1, packet[Y]);
        network->open_part = 2;
        memcpy(network->nat, packet, sizeof network->nat);
    } else if (packet[ADDRESS] >= 0 && packet[ADDRESS] < COMPUTERS) {
        deliver(&network->computers[packet[ADDRESS]], packet);
    } else {
        kit_report_no_answer(network->run, network->open_part,
                             "a packet goes to %" PRId64 ", which is no computer's address",
                             packet[ADDRESS]);
        return false;
    }
    return true;
}

static bool take_turn(struct network *network, struct computer *computer)
{
    struct intcode *machine = &computer->machine;
    if (machine->state == INTCODE_HALTED)
        return true;
    if (computer->has_mail)
        network->quiet_rounds = 0;
    else
        intcode_feed(machine, NO_PACKET);
    while (intcode_next(machine, &computer->packet[computer->length])) {
        network->quiet_rounds = 0;
        computer->length = (computer->length + 1) % PACKET_LENGTH;
        if (computer->length == 0 && !route(network, computer->packet))
            return false;
    }
    computer->has_mail = false;
    if (machine->state == INTCODE_WAITING || machine->state == INTCODE_HALTED)
        return true;
    intcode_no_answer(machine, network->open_part);
    return false;
}

static bool run_until_idle(struct network *network)
{
    for (network->quiet_rounds = 0; network->quiet_rounds < QUIET_ROUNDS;) {
        network->quiet_rounds++;
        for (size_t i = 0; i < COMPUTERS; i++)
            if (!take_turn(network, &network->computers[i]))
                return false;
    }
    if (network->open_part == 1)
        kit_report_no_answer(network->run, 1, "the network falls idle before a packet goes to %d",
                             NAT);
    return network->open_part == 2;
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    struct network network = {.run = run, .open_part = 1};
    for (int64_t address = 0; address < COMPUTERS; address++) {
        struct computer *computer = &network.computers[address];
        *computer = (struct computer){.machine = intcode_copy(&program), .has_mail = true};
        intcode_feed(&computer->machine, address);
    }
    int64_t last_y = 0;
    for (bool first = true; run_until_idle(&network); first = false) {
        if (!first && network.nat[Y] == last_y) {
            kit_answer_int(run, 2, last_y);
            return;
        }
        last_y = network.nat[Y];
        deliver(&network.computers[0], network.nat);
    }
    if (network.open_part == 1)
        kit_report_no_answer(run, 2, "the NAT gets no packet");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "3,62,1001,62,11,10,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 23, .parts = 2, .title = "Category Six")
