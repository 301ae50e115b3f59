/*
 * The passes that remove a chunk of consecutive elements from a region: lines from a block, items
 * from a line, and so on. They iterate from the end of a region to its start, so that a removal
 * does not shift the chunks that remain to be tried.
 */
#include "shrink/passes.h"

enum { MAX_WINDOW_LENGTH = 4 };

/* Moves the next element from the front of `rest` to `*element`. Returns false if there is none. */
typedef bool tokenizer(struct span *rest, struct span *element);

static bool pop_entire_text(struct span *rest, struct span *element)
{
    *element = span_pop_prefix(rest, rest->length);
    return element->length > 0;
}

static bool pop_block(struct span *rest, struct span *element)
{
    while (rest->length > 0 && *rest->start == '\n')
        span_pop_prefix(rest, 1);
    *element = (struct span){rest->start, 0};
    for (struct span line; rest->length > 0 && (line = span_pop_line(rest)).length > 0;)
        *element = span_from_range(element->start, span_get_end(line));
    return element->length > 0;
}

static bool pop_line(struct span *rest, struct span *element)
{
    bool has_line = rest->length > 0;
    *element = span_pop_line(rest);
    return has_line;
}

static bool is_separator(char c)
{
    return c == ',' || c == ' ' || c == '\t';
}

static bool pop_item(struct span *rest, struct span *element)
{
    while (rest->length > 0 && is_separator(*rest->start))
        span_pop_prefix(rest, 1);
    size_t length = 0;
    while (length < rest->length && !is_separator(rest->start[length]))
        length++;
    *element = span_pop_prefix(rest, length);
    return length > 0;
}

static bool pop_character(struct span *rest, struct span *element)
{
    *element = span_pop_prefix(rest, MIN(rest->length, 1));
    return element->length > 0;
}

static size_t count_elements(struct span region, tokenizer *pop_element)
{
    size_t count = 0;
    for (struct span element; pop_element(&region, &element);)
        count++;
    return count;
}

/* The elements in the index range [first, end). A chunk never covers its entire region. */
struct chunk {
    size_t first;
    size_t end;
};

enum chunk_strategy { STRATEGY_HALVING, STRATEGY_SLIDING_WINDOW };

/*
 * Sets `*chunk` to the next chunk of a region of `element_count` elements, or returns false.
 * `cursor->step` is the chunk length, and `cursor->index` is the end of the next chunk.
 */
static bool find_next_chunk(struct pass_cursor *cursor, size_t element_count,
                            enum chunk_strategy strategy, struct chunk *chunk)
{
    while (element_count > 1) {
        cursor->index = MIN(cursor->index, element_count);
        if (cursor->index == 0 ||
            (strategy == STRATEGY_SLIDING_WINDOW && cursor->index < cursor->step)) {
            if (cursor->step == 1)
                return false;
            size_t previous_length = cursor->step ? cursor->step : element_count;
            cursor->step = strategy == STRATEGY_SLIDING_WINDOW
                               ? MIN(previous_length - 1, MAX_WINDOW_LENGTH)
                               : (previous_length + 1) / 2;
            cursor->index = element_count;
        }
        *chunk = (struct chunk){cursor->index - MIN(cursor->step, cursor->index), cursor->index};
        cursor->index = strategy == STRATEGY_SLIDING_WINDOW ? cursor->index - 1 : chunk->first;
        if (chunk->end - chunk->first < element_count)
            return true;
    }
    return false;
}

/*
 * Returns the text of `chunk` with its trailing separator, or with its leading separator if `chunk`
 * is at the end of `region`.
 */
static struct span get_chunk_span(struct span region, tokenizer *pop_element, struct chunk chunk)
{
    const char *previous_end = region.start;
    const char *chunk_start = region.start;
    const char *last_end = region.start;
    struct span element;
    for (size_t i = 0; pop_element(&region, &element); i++) {
        if (i == chunk.end)
            return span_from_range(chunk_start, element.start);
        if (i == chunk.first) {
            previous_end = last_end;
            chunk_start = element.start;
        }
        last_end = span_get_end(element);
    }
    return span_from_range(previous_end, last_end);
}

/* Sets `*region` to the next region of `text` from `cursor->offset`. Returns false at the end. */
static bool find_region(const struct pass_cursor *cursor, struct span text, tokenizer *pop_region,
                        struct span *region)
{
    span_pop_prefix(&text, MIN(cursor->offset, text.length));
    return pop_region(&text, region);
}

static struct pass_cursor get_cursor_after_region(struct span region, struct span text)
{
    return (struct pass_cursor){.offset = (size_t)(span_get_end(region) - text.start) + 1};
}

static bool remove_next_chunk(struct pass_cursor *cursor, struct span text, tokenizer *pop_region,
                              tokenizer *pop_element, enum chunk_strategy strategy,
                              struct buffer *out)
{
    for (struct span region; find_region(cursor, text, pop_region, &region);
         *cursor = get_cursor_after_region(region, text)) {
        struct chunk chunk;
        if (find_next_chunk(cursor, count_elements(region, pop_element), strategy, &chunk)) {
            pass_replace_span(text, get_chunk_span(region, pop_element, chunk),
                              span_from_string(""), out);
            return true;
        }
    }
    return false;
}

/* Selects the rows that are removed together with a chunk of columns. */
enum row_removal { ROWS_NONE, ROWS_DIAGONAL, ROWS_ANTIDIAGONAL };

/*
 * Returns the width of `block` if it is a grid, and otherwise 0. A grid has several lines of equal
 * length, and must be square unless `row_removal` is ROWS_NONE.
 */
static size_t get_grid_width(struct span block, enum row_removal row_removal)
{
    size_t width = span_pop_line(&block).length;
    size_t height = 1;
    for (; block.length > 0; height++)
        if (span_pop_line(&block).length != width)
            return 0;
    return (row_removal == ROWS_NONE ? height > 1 : height == width) ? width : 0;
}

static void append_reduced_grid(struct span grid, struct chunk columns,
                                enum row_removal row_removal, struct buffer *out)
{
    for (size_t row = 0; grid.length > 0; row++) {
        struct span line = span_pop_line(&grid);
        size_t diagonal_column = row_removal == ROWS_ANTIDIAGONAL ? line.length - 1 - row : row;
        if (row_removal != ROWS_NONE && diagonal_column >= columns.first &&
            diagonal_column < columns.end)
            continue;
        buffer_append_separator(out, "\n");
        pass_replace_span(line,
                          span_from_range(line.start + columns.first, line.start + columns.end),
                          span_from_string(""), out);
    }
}

static bool remove_next_columns(struct pass_cursor *cursor, struct span text,
                                enum row_removal row_removal, enum chunk_strategy strategy,
                                struct buffer *out)
{
    for (struct span block; find_region(cursor, text, pop_block, &block);
         *cursor = get_cursor_after_region(block, text)) {
        struct chunk columns;
        if (find_next_chunk(cursor, get_grid_width(block, row_removal), strategy, &columns)) {
            [[gnu::cleanup(buffer_free)]] struct buffer grid = {};
            append_reduced_grid(block, columns, row_removal, &grid);
            pass_replace_span(text, block, (struct span){grid.data, grid.length}, out);
            return true;
        }
    }
    return false;
}

bool pass_remove_blocks(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_chunk(cursor, text, pop_entire_text, pop_block, STRATEGY_HALVING, out);
}

bool pass_remove_lines(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_chunk(cursor, text, pop_block, pop_line, STRATEGY_HALVING, out);
}

bool pass_remove_adjacent_lines(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_chunk(cursor, text, pop_entire_text, pop_line, STRATEGY_SLIDING_WINDOW, out);
}

bool pass_remove_items(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_chunk(cursor, text, pop_line, pop_item, STRATEGY_HALVING, out);
}

bool pass_remove_adjacent_items(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_chunk(cursor, text, pop_line, pop_item, STRATEGY_SLIDING_WINDOW, out);
}

bool pass_remove_characters(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_chunk(cursor, text, pop_line, pop_character, STRATEGY_HALVING, out);
}

bool pass_remove_adjacent_characters(struct pass_cursor *cursor, struct span text,
                                     struct buffer *out)
{
    return remove_next_chunk(cursor, text, pop_line, pop_character, STRATEGY_SLIDING_WINDOW, out);
}

bool pass_remove_columns(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_columns(cursor, text, ROWS_NONE, STRATEGY_HALVING, out);
}

bool pass_remove_adjacent_columns(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_columns(cursor, text, ROWS_NONE, STRATEGY_SLIDING_WINDOW, out);
}

bool pass_remove_diagonal(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_columns(cursor, text, ROWS_DIAGONAL, STRATEGY_HALVING, out);
}

bool pass_remove_antidiagonal(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return remove_next_columns(cursor, text, ROWS_ANTIDIAGONAL, STRATEGY_HALVING, out);
}
