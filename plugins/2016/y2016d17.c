/*
 * 2016 day 17, Two Steps Forward.
 *
 * All paths are followed side by side, a step at a time, so that their hashes fill the lanes. A
 * path is kept as the unfinished hash of its letters, and so a long one costs no more than a short
 * one. The letters themselves are noted only until the vault is first reached.
 */
#include "kit/kit.h"
#include "kit/md5.h"

enum { SIDE = 4, VAULT = SIDE - 1, FIRST_OPEN = 0xb, MAX_STEPS = 1 << 22 };

/* In the order of the hash's digits. */
static const struct door {
    char letter;
    int dx, dy;
} doors[] = {{'U', 0, -1}, {'D', 0, 1}, {'L', -1, 0}, {'R', 1, 0}};

/* A step, and the one before it. */
struct step {
    const struct step *before;
    char letter;
};

struct path {
    struct kit_md5_prefix hash;
    int x, y;
    const struct step *last;
};

typedef KIT_ARRAY(struct path) path_list;

struct search {
    const struct kit_run *run;
    path_list next;
    size_t length;               /* of the paths in `next` */
    size_t steps;                /* taken in all */
    const struct step *shortest; /* the last step of a shortest path */
    size_t least;
    bool is_tied;
    size_t most;
};

static void arrive(struct search *search, const struct step *last)
{
    if (search->least == 0) {
        search->shortest = last;
        search->least = search->length;
    } else if (search->least == search->length) {
        search->is_tied = true;
    }
    search->most = search->length;
}

static void pass(struct search *search, const struct path *from, struct door door)
{
    int x = from->x + door.dx;
    int y = from->y + door.dy;
    if (x < 0 || x >= SIDE || y < 0 || y >= SIDE)
        return;
    search->steps++;
    struct step *step = nullptr;
    if (search->least == 0) {
        step = KIT_NEW(search->run, struct step, 1);
        *step = (struct step){from->last, door.letter};
    }
    if (x == VAULT && y == VAULT) {
        arrive(search, step);
        return;
    }
    KIT_PUSH(search->run, &search->next, (struct path){from->hash, x, y, step});
    kit_md5_append_byte(&search->next.items[search->next.count - 1].hash, door.letter);
}

static void extend(struct search *search, struct kit_md5_batch *batch, const struct path *paths,
                   size_t count)
{
    for (size_t lane = 0; lane < count; lane++)
        kit_md5_load_lane(batch, lane, &paths[lane].hash, KIT_SPAN(""));
    kit_md5_row digest[4];
    kit_md5_finish_batch(batch, digest);
    for (size_t lane = 0; lane < count; lane++) {
        uint32_t digits = kit_md5_get_hex_digits(digest, lane);
        for (size_t i = 0; i < KIT_LENGTH(doors); i++, digits <<= 4)
            if (digits >> 28 >= FIRST_OPEN)
                pass(search, &paths[lane], doors[i]);
    }
}

/* Paths are left in `next` only if the limit ended the search. */
static struct search explore(const struct kit_run *run, struct kit_span passcode)
{
    struct search search = {.run = run};
    struct kit_md5_batch batch = {0};
    path_list paths = {0};
    KIT_PUSH(run, &search.next, (struct path){.hash = kit_md5_hash_prefix(passcode)});
    while (search.next.count > 0 && search.steps <= MAX_STEPS) {
        path_list spare = paths;
        paths = search.next;
        search.next = spare;
        search.next.count = 0;
        search.length++;
        for (size_t i = 0; i < paths.count; i += KIT_MD5_LANES)
            extend(&search, &batch, paths.items + i, KIT_MIN(paths.count - i, KIT_MD5_LANES));
    }
    return search;
}

static void answer_path(const struct kit_run *run, const struct step *last, size_t length)
{
    char *letters = KIT_NEW(run, char, length);
    for (char *at = letters + length; last; last = last->before)
        *--at = last->letter;
    kit_answer_text(run, 1, letters, length);
}

static void solve(struct kit_run *run)
{
    struct search search = explore(run, kit_parse_single_label(run));
    for (int part = 1; part <= 2; part++) {
        if (search.next.count > 0 && (part == 2 || search.least == 0))
            kit_report_no_answer(run, part,
                                 "the paths go on beyond this solver's limit of %d steps in all",
                                 MAX_STEPS);
        else if (search.least == 0)
            kit_report_no_answer(run, part, "no path reaches the vault");
        else if (part == 2)
            kit_answer_int(run, 2, (int64_t)search.most);
        else if (search.is_tied)
            kit_report_no_answer(run, 1, "several paths of %zu steps are the shortest",
                                 search.least);
        else
            answer_path(run, search.shortest, search.least);
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[a-z]", .height = {1, 1}, .max_width = {3, 10}},
};

KIT_PUZZLE(.year = 2016, .day = 17, .parts = 2, .title = "Two Steps Forward")
