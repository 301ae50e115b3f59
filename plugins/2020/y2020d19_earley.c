/*
 * Earley's parser, which follows all readings of a message at once, letter by letter.
 *
 * A call is a rule that is tried from some position. There is only one for each rule and position,
 * however many want it, and that tames left recursion and ambiguity. An item is a place in a call's
 * rule up to which the message has matched. Items that need a rule wait on its call, and move on
 * each time that the call finishes. No rule matches the empty word, so by then all are waiting.
 *
 * Right recursion would finish a long chain of calls at every letter. As in Leo's refinement, a
 * call whose only effect is to finish another one stands for that one.
 */
#include "y2020d19_earley.h"

/* Over all messages: a few seconds, and more for a long text. */
constexpr int BASE_STEPS = 1'000'000'000;
constexpr int STEPS_PER_BYTE = 100;

constexpr int MAX_ENTRIES = 20'000'000; /* calls, waiters and marks for one message */

constexpr uint32_t NONE = UINT32_MAX;

/* Stamps tell one position from all others, in earlier messages too. They count from 1. */
typedef uint32_t stamp;

struct item {
    uint32_t call;
    uint32_t place; /* in the body of the call's rule */
};

struct waiter {
    struct item resumed;
    uint32_t next;
};

struct call {
    uint32_t rule;
    uint32_t waiters;    /* the first of a list */
    uint32_t stands_for; /* a call; itself at first */
    uint32_t marks;      /* where its own start: one for each place, stamped when resumed there */
    stamp finished;
};

struct latest_call {
    stamp made;
    uint32_t call;
};

typedef KIT_ARRAY(struct item) item_list;

struct earley {
    struct kit_run *run;
    const struct grammar *grammar;
    struct latest_call *latest; /* by rule */
    stamp now;
    size_t steps;

    KIT_ARRAY(struct call) calls; /* the first is that of rule 0 for the whole message */
    KIT_ARRAY(struct waiter) waiters;
    KIT_ARRAY(stamp) marks;
    item_list here; /* still to be advanced at this position */
    item_list next; /* past its letter */
};

struct earley *earley_new(struct kit_run *run, const struct grammar *grammar)
{
    struct earley *earley = KIT_NEW(run, struct earley, 1);
    *earley =
        (struct earley){run, grammar, KIT_NEW_ZEROED(run, struct latest_call, grammar->count)};
    return earley;
}

static uint32_t symbol_at(const struct earley *earley, struct item item)
{
    return earley->grammar->rules[earley->calls.items[item.call].rule].body[item.place];
}

/* The call of a rule at this position. A new one starts all its alternatives. */
static uint32_t call_rule(struct earley *earley, uint32_t index)
{
    if (earley->latest[index].made == earley->now)
        return earley->latest[index].call;

    uint32_t call = (uint32_t)earley->calls.count;
    earley->latest[index] = (struct latest_call){earley->now, call};
    KIT_PUSH(earley->run, &earley->calls,
             (struct call){index, NONE, call, (uint32_t)earley->marks.count, 0});

    const struct rule *rule = &earley->grammar->rules[index];
    for (uint32_t place = 0; place < rule->length; place++) {
        KIT_PUSH(earley->run, &earley->marks, 0);
        if (place == 0 || rule->body[place - 1] == END)
            KIT_PUSH(earley->run, &earley->here, (struct item){call, place});
    }
    earley->steps += rule->length;
    return call;
}

static void wait_for(struct earley *earley, uint32_t rule, struct item resumed)
{
    uint32_t call = call_rule(earley, rule);
    uint32_t *first = &earley->calls.items[call].waiters;
    KIT_PUSH(earley->run, &earley->waiters, (struct waiter){resumed, *first});
    *first = (uint32_t)earley->waiters.count - 1;
}

static void finish(struct earley *earley, uint32_t index)
{
    struct call *call = &earley->calls.items[earley->calls.items[index].stands_for];
    if (call->finished == earley->now)
        return;
    call->finished = earley->now;
    for (uint32_t i = call->waiters; i != NONE; i = earley->waiters.items[i].next) {
        struct item item = earley->waiters.items[i].resumed;
        stamp *mark = &earley->marks.items[earley->calls.items[item.call].marks + item.place];
        if (*mark != earley->now)
            KIT_PUSH(earley->run, &earley->here, item);
        *mark = earley->now;
        earley->steps++;
    }
}

static void advance(struct earley *earley, struct item item, char letter)
{
    uint32_t symbol = symbol_at(earley, item);
    struct item after = {item.call, item.place + 1};
    if (symbol == END)
        finish(earley, item.call);
    else if (earley->grammar->rules[symbol].letter == 0)
        wait_for(earley, symbol, after);
    else if (earley->grammar->rules[symbol].letter == letter)
        KIT_PUSH(earley->run, &earley->next, after);
    earley->steps++;
}

/* Once a position is done, its calls have all their waiters. A lone waiter's call is older. */
static void shorten_chains(struct earley *earley, size_t first_call)
{
    for (size_t i = KIT_MAX(first_call, 1); i < earley->calls.count; i++) {
        struct call *call = &earley->calls.items[i];
        const struct waiter *waiter = &earley->waiters.items[call->waiters];
        if (waiter->next == NONE && symbol_at(earley, waiter->resumed) == END)
            call->stands_for = earley->calls.items[waiter->resumed.call].stands_for;
    }
}

static void check_limits(const struct earley *earley, const char *at)
{
    size_t max_steps = BASE_STEPS + STEPS_PER_BYTE * kit_get_text_length(earley->run);
    if (earley->steps > max_steps)
        kit_reject_input(
            earley->run, at,
            "the messages up to here take more than the limit of %zu steps with these rules",
            max_steps);
    if (earley->calls.count + earley->waiters.count + earley->marks.count > MAX_ENTRIES)
        kit_reject_input(
            earley->run, at,
            "this message needs more than the limit of %d partial matches with these rules",
            MAX_ENTRIES);
}

static void advance_all(struct earley *earley, const char *at)
{
    size_t first_call = earley->calls.count;
    while (earley->here.count > 0)
        advance(earley, earley->here.items[--earley->here.count], *at);
    shorten_chains(earley, first_call);
    check_limits(earley, at);
}

bool earley_matches(struct earley *earley, struct kit_span message)
{
    char only_letter = earley->grammar->rules[RULE_0].letter;
    if (only_letter)
        return message.length == 1 && *message.start == only_letter;

    earley->calls.count = earley->waiters.count = earley->marks.count = 0;
    earley->now++;
    call_rule(earley, RULE_0);
    /* The '\n' after the message is the last position, and matches no letter. */
    for (const char *at = message.start;; at++, earley->now++) {
        advance_all(earley, at);
        if (earley->next.count == 0)
            return at == message.start + message.length &&
                   earley->calls.items[0].finished == earley->now;
        item_list emptied = earley->here;
        earley->here = earley->next;
        earley->next = emptied;
    }
}
