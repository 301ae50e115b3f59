/*
 * 2015 day 11, Corporate Policy.
 *
 * Counting upward meets the passwords in alphabetical order, and so does a search that chooses
 * their letters from the left. Each pair that is missing takes a letter equal to the one before it,
 * and a straight takes two that are one higher, so the search drops a beginning that leaves too few
 * letters for those.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { LENGTH = 8, PAIRS = 2, RISES = 2 };

/* What the letters so far have achieved. */
struct progress {
    int last;
    uint32_t doubled; /* a bit for each letter that has made a pair */
    int pairs;
    int rises; /* in a row at the end, or RISES for good once there is a straight */
};

static struct progress with_letter(struct progress progress, int letter)
{
    uint32_t bit = 1U << (letter & 31);
    if (letter == progress.last && !(progress.doubled & bit) && progress.pairs < PAIRS) {
        progress.doubled |= bit;
        progress.pairs++;
    }
    if (progress.rises < RISES)
        progress.rises = letter == progress.last + 1 ? progress.rises + 1 : 0;
    progress.last = letter;
    return progress;
}

/*
 * Raises the letters from `place` on to those of the next valid password, or else leaves them as
 * they are. `raised` says that an earlier letter is higher already, so that these may be any.
 */
static bool advance(char *password, int place, struct progress progress, bool raised)
{
    if (PAIRS - progress.pairs + RISES - progress.rises > LENGTH - place)
        return false;
    if (place == LENGTH)
        return raised;
    int old = (unsigned char)password[place];
    for (int letter = raised ? 'a' : old; letter <= 'z'; letter++) {
        if (letter == 'i' || letter == 'l' || letter == 'o')
            continue;
        if (advance(password, place + 1, with_letter(progress, letter), raised || letter > old)) {
            password[place] = (char)letter;
            return true;
        }
    }
    return false;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct kit_span line = kit_parse_line(&scan, "a-z", "a lowercase letter");
    if (line.length != LENGTH)
        kit_reject_input(run, line.start, "a password has %d letters, and this has %zu", LENGTH,
                         line.length);
    kit_expect_end(&scan);

    char password[LENGTH];
    memcpy(password, line.start, LENGTH);
    for (int part = 1; part <= 2; part++) {
        if (advance(password, 0, (struct progress){0}, false))
            kit_answer_text(run, part, password, LENGTH);
        else
            kit_report_no_answer(run, part, "no valid password is left before zzzzzzzz");
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {8, 8}},
};

KIT_PUZZLE(.year = 2015, .day = 11, .parts = 2, .title = "Corporate Policy")
