/*
 * 2017 day 4, High-Entropy Passphrases.
 *
 * Anagrams are equal once their letters are sorted, so both parts look for a word that a line has
 * twice. A passphrase that fails part 1 also fails part 2.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "kit/names.h"

typedef KIT_ARRAY(struct kit_span) word_list;

static void parse_line(struct kit_scanner *scan, word_list *words)
{
    words->count = 0;
    do {
        struct kit_span word = {scan->cursor, kit_measure_span(scan->cursor, "a-z")};
        if (word.length == 0)
            kit_reject_unexpected(scan->run, scan->cursor, "a lowercase letter");
        KIT_PUSH(scan->run, words, word);
        scan->cursor += word.length;
    } while (kit_skip_whitespace(scan));
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a lowercase letter or a space");
}

/* `names` is there for its memory. */
static bool all_differ(const word_list *words, struct kit_name_table *names)
{
    kit_clear_names(names);
    for (size_t i = 0; i < words->count; i++)
        if (kit_intern_name(names, words->items[i]) != i)
            return false;
    return true;
}

static struct kit_span sort_letters(struct kit_span word, char *sorted)
{
    uint32_t counts[26] = {0};
    uint32_t present = 0;
    for (size_t i = 0; i < word.length; i++) {
        counts[word.start[i] - 'a']++;
        present |= 1U << (word.start[i] - 'a');
    }
    for (size_t i = 0; i < word.length; i++) {
        unsigned letter = kit_find_lowest_bit(present);
        sorted[i] = (char)('a' + letter);
        present -= (uint32_t)(--counts[letter] == 0) << letter;
    }
    return (struct kit_span){sorted, word.length};
}

static void solve(struct kit_run *run)
{
    char *sorted = KIT_NEW_ZEROED(run, char, kit_get_text_length(run) + ADVENTD_TEXT_PADDING);
    struct kit_name_table names = kit_create_name_table(run, 32);
    size_t usual_capacity = names.ids.capacity;
    word_list words = {0};
    int64_t valid[2] = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        /* Clearing the table that a very long line left would slow down every later line. */
        if (names.ids.capacity > usual_capacity)
            names = kit_create_name_table(run, 32);
        parse_line(&scan, &words);
        if (!all_differ(&words, &names))
            continue;
        valid[0]++;
        for (struct kit_span *word = words.items; word < words.items + words.count; word++)
            *word = sort_letters(*word, sorted + (word->start - run->text));
        valid[1] += all_differ(&words, &names);
    }
    kit_answer_int(run, 1, valid[0]);
    kit_answer_int(run, 2, valid[1]);
}

/* A few lines of words are more likely somebody's note. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z] %[a-z] %[a-z ]", .forbidden_chars = "0-9A-Z.,:",
     .height = {400, 700}, .max_width = {40, 120}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[a-z] %[a-z ]", .forbidden_chars = "0-9A-Z.,:", .height = {100},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2017, .day = 4, .parts = 2, .title = "High-Entropy Passphrases")
