/* The pass for nested lists and expressions, where removing a chunk rarely leaves valid text. */
#include "shrink/passes.h"

/*
 * Returns the change in nesting depth at `c`. Angle brackets are ignored: they are usually arrows.
 */
static int get_depth_change(char c)
{
    return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

static bool is_balanced(struct span line)
{
    int64_t depth = 0;
    for (size_t i = 0; i < line.length && depth >= 0; i++)
        depth += get_depth_change(line.start[i]);
    return depth == 0;
}

/* Returns the bracketed group, word or single character at `start`, which is in a balanced line. */
static struct span parse_term(const char *start)
{
    const char *end = start + 1;
    for (int64_t depth = get_depth_change(*start); depth > 0; end++)
        depth += get_depth_change(*end);
    while (isalnum((unsigned char)*start) && isalnum((unsigned char)*end))
        end++;
    return span_from_range(start, end);
}

/* Sets `*term` to the top-level word or group at `index` in `contents`. Returns false if absent. */
static bool find_term(struct span contents, size_t index, struct span *term)
{
    for (const char *position = contents.start; position < span_get_end(contents);
         position = span_get_end(*term)) {
        *term = parse_term(position);
        if ((get_depth_change(*position) > 0 || isalnum((unsigned char)*position)) && index-- == 0)
            return true;
    }
    return false;
}

/* The edits of a group, in order. KEEP_FIRST_TERM + n replaces the group with its term n. */
enum { EMPTY_GROUP, UNWRAP_GROUP, KEEP_FIRST_TERM };

static bool simplify_group(struct span text, struct span group, size_t edit_index,
                           struct buffer *out)
{
    struct span contents = {group.start + 1, group.length - 2};
    struct span term;
    if (edit_index == EMPTY_GROUP && contents.length > 0)
        pass_replace_span(text, contents, span_from_string(""), out);
    else if (edit_index == UNWRAP_GROUP)
        pass_replace_span(text, group, contents, out);
    else if (edit_index >= KEEP_FIRST_TERM &&
             find_term(contents, edit_index - KEEP_FIRST_TERM, &term))
        pass_replace_span(text, group, term, out);
    else
        return false;
    return true;
}

/* `cursor->offset` is the offset of a group, and `cursor->index` is the next edit of that group. */
bool pass_simplify_brackets(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    for (struct span rest = text; rest.length > 0;) {
        struct span line = span_pop_line(&rest);
        size_t next_line_offset = (size_t)(rest.start - text.start);
        if (cursor->offset < next_line_offset && !is_balanced(line))
            *cursor = (struct pass_cursor){next_line_offset};
        for (; cursor->offset < next_line_offset;
             *cursor = (struct pass_cursor){cursor->offset + 1}) {
            const char *position = text.start + cursor->offset;
            if (get_depth_change(*position) > 0 &&
                simplify_group(text, parse_term(position), cursor->index++, out))
                return true;
        }
    }
    return false;
}
