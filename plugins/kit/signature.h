/*
 * Input signatures, which describe a puzzle's inputs as data. Each solver declares them in this
 * form:
 *
 *     static const struct kit_signature signatures[] = {
 *         {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {200, 200}, .max_width = {4, 4}},
 *         {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {2}, .layout = KIT_NO_BLANK_LINES},
 *     };
 *
 * A text gets the highest grade among the signatures that it matches. ADVENTD_CERTAINLY requires
 * wording or an alphabet that is unique to the puzzle, or else the format and size of the official
 * inputs. A signature describes only its own puzzle, without reference to other puzzles.
 *
 * index.awk copies these arrays into one index, so they must not use identifiers that the solver
 * defines.
 */
#ifndef KIT_SIGNATURE_H
#define KIT_SIGNATURE_H

#include <adventd.h>

/* An inclusive range. A `max` of 0 means no upper bound, so {2} is two or more. */
struct kit_range {
    uint32_t min;
    uint32_t max;
};

enum kit_layout {
    KIT_ANY_LAYOUT,
    KIT_NO_BLANK_LINES,
    KIT_RECTANGLE, /* no blank lines, and all lines have equal width */
};

/* A constraint on the total number of occurrences of the characters of `set`; see alphabet.h. */
struct kit_char_count {
    const char *set;
    struct kit_range count;
};

/*
 * A text matches if it satisfies every nonzero field. Leading and trailing blank lines are ignored,
 * as is trailing whitespace on each line. pattern.h describes the pattern syntax.
 */
struct kit_signature {
    enum adventd_grade grade;
    enum kit_layout layout;

    /*
     * At least three quarters of the first 16 non-blank lines must match one of these patterns. The
     * tolerance lets a malformed input reach the solver, which can report the error.
     */
    const char *lines;
    const char *prefix;          /* a pattern that must match at the start of the text */
    const char *last_line;       /* patterns, one of which must match the last line */
    const char *contains;        /* a pattern to search for; fastest with a literal prefix */
    const char *forbidden_chars; /* a set of characters that must not occur */
    struct kit_char_count char_counts[2];

    struct kit_range height; /* the line count, including blank lines */
    struct kit_range blank_lines;
    struct kit_range min_width; /* of the non-blank lines, in bytes */
    struct kit_range max_width;
    struct kit_range alphabet_size; /* the number of distinct non-whitespace characters */
};

enum { KIT_SAMPLED_LINES = 16 };

/* The statistics of a text that signatures test, computed once for all signatures. */
struct kit_text_stats {
    const char *samples[KIT_SAMPLED_LINES]; /* the first non-blank lines */
    size_t sample_count;
    const char *last_line;
    size_t height;
    size_t blank_lines;
    size_t min_width;
    size_t max_width;
    size_t alphabet_size;
    size_t byte_counts[256];
};

/*
 * Fills `stats` from `text`, which must be terminated and padded as adventd.h specifies. `stats`
 * points into `text`, so `text` must outlive it.
 */
void kit_compute_text_stats(struct kit_text_stats *stats, const char *text);

/* Returns the highest grade among the `count` `signatures` that match, or ADVENTD_UNLIKE. */
enum adventd_grade kit_grade_text(const struct kit_text_stats *stats,
                                  const struct kit_signature *signatures, size_t count);

#endif
