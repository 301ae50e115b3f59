/*
 * 2020 day 19, Monster Messages.
 *
 * Any grammar can go to Earley's parser. But where rule 0 is "8 11" and the words of rules 42 and
 * 31 all have one short length, a message is a row of blocks that are looked up in a table. It
 * matches if it splits into heads (rule 42) and then fewer tails (rule 31), at least one. Part 1
 * counts those of the matches that have three blocks.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "y2020d19_blocks.h"
#include "y2020d19_earley.h"

static struct kit_span parse_message(struct kit_scanner *scan)
{
    return kit_parse_line(scan, "!-~", "a letter");
}

/* What is known of a message's blocks so far. */
struct tally {
    size_t blocks;
    size_t fewest_heads; /* up to the last block that is no tail */
    size_t most_heads;   /* up to the first block that is no head */
    unsigned all_kinds;  /* those that every block has */
};

static void add_block(struct tally *tally, unsigned kinds)
{
    tally->blocks++;
    tally->all_kinds &= kinds;
    tally->most_heads += tally->all_kinds & HEAD;
    tally->fewest_heads = kinds & TAIL ? tally->fewest_heads : tally->blocks;
}

/* Reads a message, and returns its number of blocks if it matches with the loops, or else 0. */
static size_t match_blocks(struct kit_scanner *scan, struct blocks blocks)
{
    struct tally tally = {.all_kinds = HEAD};
    const char *at = scan->cursor;
    for (uint64_t others = 0; others == 0;) {
        uint64_t bits = kit_match_byte64(at, blocks.letters[1]);
        others = ~(bits | kit_match_byte64(at, blocks.letters[0]));
        const char *end = at + (others ? kit_find_lowest_bit(others) : 64);
        for (; at + blocks.length <= end; at += blocks.length, bits >>= blocks.length)
            add_block(&tally, blocks.kinds[bits & kit_make_low_mask(blocks.length)]);
    }
    if (*at != '\n' || tally.blocks == 0) {
        parse_message(scan);
        return 0;
    }
    scan->cursor = at + 1;
    size_t heads = KIT_MIN(tally.most_heads, tally.blocks - 1);
    return heads >= KIT_MAX(tally.fewest_heads, tally.blocks / 2 + 1) ? tally.blocks : 0;
}

static void solve_by_blocks(struct kit_scanner scan, struct blocks blocks)
{
    int64_t plain = 0;
    int64_t looping = 0;
    while (kit_has_input(&scan)) {
        size_t count = match_blocks(&scan, blocks);
        plain += count == 3;
        looping += count != 0;
    }
    kit_answer_int(scan.run, 1, plain);
    kit_answer_int(scan.run, 2, looping);
}

static int64_t count_matches(struct kit_scanner scan, struct earley *earley)
{
    int64_t count = 0;
    while (kit_has_input(&scan))
        count += earley_matches(earley, parse_message(&scan));
    return count;
}

static void solve_by_parsing(struct kit_scanner scan, struct grammar *grammar)
{
    struct earley *earley = earley_new(scan.run, grammar);
    kit_answer_int(scan.run, 1, count_matches(scan, earley));
    if (!has_rules_to_loop(grammar)) {
        kit_report_no_answer(scan.run, 2, "it needs rules 8, 11, 31 and 42");
        return;
    }
    add_loops(grammar);
    kit_answer_int(scan.run, 2, count_matches(scan, earley));
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct grammar grammar = parse_grammar(&scan);
    if (!kit_has_input(&scan))
        kit_add_note(run, "no messages follow the rules");
    struct blocks blocks;
    if (find_blocks(run, &grammar, &blocks))
        solve_by_blocks(scan, blocks);
    else
        solve_by_parsing(scan, &grammar);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d: %[0-9 |]\n%d: \"%c\"\n%w",
     .prefix = "%d: ", .char_counts = {{"\"|", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%d: %[0-9 ]\n%w", .prefix = "%d: ", .blank_lines = {1, 1}},
};

KIT_PUZZLE(.year = 2020, .day = 19, .parts = 2, .title = "Monster Messages")
