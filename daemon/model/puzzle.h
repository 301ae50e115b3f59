/* A puzzle's year and day. A field is 0 if it is unknown. */
#ifndef MODEL_PUZZLE_H
#define MODEL_PUZZLE_H

enum { FIRST_YEAR = 2015, LAST_YEAR = 2099, LAST_DAY = 25, MAX_PARTS = 2 };

struct puzzle {
    unsigned year;
    unsigned day;
};

static inline bool puzzle_is_valid(struct puzzle puzzle)
{
    return puzzle.year >= FIRST_YEAR && puzzle.year <= LAST_YEAR && puzzle.day >= 1 &&
           puzzle.day <= LAST_DAY;
}

static inline bool puzzle_is_equal(struct puzzle a, struct puzzle b)
{
    return a.year == b.year && a.day == b.day;
}

/* Orders by year and then by day. Returns a negative, zero or positive value, like strcmp(). */
static inline int puzzle_compare(struct puzzle a, struct puzzle b)
{
    return a.year != b.year ? (int)a.year - (int)b.year : (int)a.day - (int)b.day;
}

/* Returns whether `puzzle` matches every nonzero field of `filter`. */
static inline bool puzzle_matches_filter(struct puzzle puzzle, struct puzzle filter)
{
    return (!filter.year || filter.year == puzzle.year) &&
           (!filter.day || filter.day == puzzle.day);
}

static inline unsigned puzzle_get_last_day(unsigned year)
{
    return year >= 2025 ? 12 : LAST_DAY;
}

/*
 * Returns whether the event of `puzzle.year` includes `puzzle.day`. A later day still satisfies
 * puzzle_is_valid(), so that a user's solver can register for it.
 */
static inline bool puzzle_is_in_calendar(struct puzzle puzzle)
{
    return puzzle.day <= puzzle_get_last_day(puzzle.year);
}

static inline unsigned puzzle_get_part_count(struct puzzle puzzle)
{
    return puzzle.day == puzzle_get_last_day(puzzle.year) ? 1 : 2;
}

/* Parses `text` as YEAR/DAY, or as YEAR with a day of 0. Returns false if `text` is invalid. */
[[nodiscard]] bool puzzle_parse(const char *text, struct puzzle *puzzle);

#endif
