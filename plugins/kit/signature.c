#include "kit/signature.h"

#include "kit/pattern.h"
#include "kit/run.h"

#include <string.h>

/* Adds the non-blank `line` to `stats`, with the `blank_line_count` blank lines before it. */
static void add_line(struct kit_text_stats *stats, const char *line, size_t width,
                     size_t blank_line_count)
{
    if (stats->height > 0) {
        stats->blank_lines += blank_line_count;
        stats->height += blank_line_count;
    }
    stats->height++;
    stats->last_line = line;
    if (stats->sample_count < KIT_SAMPLED_LINES)
        stats->samples[stats->sample_count++] = line;
    stats->min_width = KIT_MIN(stats->min_width, width);
    stats->max_width = KIT_MAX(stats->max_width, width);
    for (size_t i = 0; i < width; i++)
        stats->byte_counts[(unsigned char)line[i]]++;
}

void kit_compute_text_stats(struct kit_text_stats *stats, const char *text)
{
    *stats = (struct kit_text_stats){.min_width = SIZE_MAX};
    size_t blank_line_count = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        size_t width = (size_t)(end - text);
        while (width > 0 && (text[width - 1] == ' ' || text[width - 1] == '\t'))
            width--;
        if (width > 0)
            add_line(stats, text, width, blank_line_count);
        blank_line_count = width > 0 ? 0 : blank_line_count + 1;
    }
    for (size_t byte = '!'; byte < KIT_LENGTH(stats->byte_counts); byte++)
        stats->alphabet_size += stats->byte_counts[byte] > 0;
}

static bool is_in_range(size_t value, struct kit_range range)
{
    return value >= range.min && (range.max == 0 || value <= range.max);
}

static bool matches_size(const struct kit_text_stats *stats, const struct kit_signature *signature)
{
    return is_in_range(stats->height, signature->height) &&
           is_in_range(stats->blank_lines, signature->blank_lines) &&
           is_in_range(stats->min_width, signature->min_width) &&
           is_in_range(stats->max_width, signature->max_width) &&
           (signature->layout < KIT_NO_BLANK_LINES || stats->blank_lines == 0) &&
           (signature->layout < KIT_RECTANGLE || stats->min_width == stats->max_width);
}

static size_t count_set_characters(const struct kit_text_stats *stats, const char *set)
{
    size_t count = 0;
    for (; *set; set++) {
        size_t byte = (unsigned char)*set;
        if (set[1] == '-' && set[2])
            set += 2;
        for (; byte <= (unsigned char)*set; byte++)
            count += stats->byte_counts[byte];
    }
    return count;
}

static bool matches_characters(const struct kit_text_stats *stats,
                               const struct kit_signature *signature)
{
    for (size_t i = 0; i < KIT_LENGTH(signature->char_counts) && signature->char_counts[i].set; i++)
        if (!is_in_range(count_set_characters(stats, signature->char_counts[i].set),
                         signature->char_counts[i].count))
            return false;
    return is_in_range(stats->alphabet_size, signature->alphabet_size) &&
           (!signature->forbidden_chars ||
            count_set_characters(stats, signature->forbidden_chars) == 0);
}

static bool matches_sampled_lines(const struct kit_text_stats *stats, const char *patterns)
{
    size_t mismatch_count = 0;
    for (size_t i = 0; i < stats->sample_count; i++)
        if (!kit_match_line(stats->samples[i], patterns) &&
            ++mismatch_count * 4 > stats->sample_count)
            return false;
    return true;
}

static bool matches_patterns(const struct kit_text_stats *stats,
                             const struct kit_signature *signature)
{
    const char *text = stats->samples[0];
    return (!signature->prefix || kit_match_prefix(text, signature->prefix)) &&
           (!signature->lines || matches_sampled_lines(stats, signature->lines)) &&
           (!signature->last_line || kit_match_line(stats->last_line, signature->last_line)) &&
           (!signature->contains || kit_contains_match(text, signature->contains));
}

enum adventd_grade kit_grade_text(const struct kit_text_stats *stats,
                                  const struct kit_signature *signatures, size_t count)
{
    enum adventd_grade grade = ADVENTD_UNLIKE;
    for (const struct kit_signature *signature = signatures;
         stats->height && signature < signatures + count; signature++)
        if (signature->grade > grade && matches_size(stats, signature) &&
            matches_characters(stats, signature) && matches_patterns(stats, signature))
            grade = signature->grade;
    return grade;
}
