#include "config/yaml_tree.h"

#include "base/span.h"
#include "base/strings.h"
#include "config/placeholders.h"

#include <yaml.h>

enum { MAX_KEYS = 256 }; /* bounds the quadratic search for duplicate keys */

#define GLOB_QUOTING_HINT "a value that starts with * needs quotes, as in \"*.so\""

struct yaml_reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *text;
    size_t length;
    struct config_error *error;
};

bool config_error_set(struct config_error *error, size_t line, const char *format, ...)
{
    if (error->message)
        return false;
    va_list arguments;
    va_start(arguments, format);
    *error = (struct config_error){line, string_vformat(format, arguments)};
    va_end(arguments);
    return false;
}

static size_t get_line_number(const struct yaml_reader *reader, size_t offset)
{
    size_t line = 1;
    for (size_t i = 0; i < MIN(offset, reader->length); i++)
        line += reader->text[i] == '\n';
    return line;
}

static struct span get_line_text(const struct yaml_reader *reader, size_t line)
{
    struct span remaining = {reader->text, reader->length};
    for (; line > 1 && remaining.length > 0; line--)
        span_pop_line(&remaining);
    return span_pop_line(&remaining);
}

/* Returns whether `character` is the first character of line `line` after any spaces. */
static bool has_leading_character(const struct yaml_reader *reader, size_t line, char character)
{
    struct span text = get_line_text(reader, line);
    size_t offset = 0;
    while (offset < text.length && text.start[offset] == ' ')
        offset++;
    return offset < text.length && text.start[offset] == character;
}

/* Returns whether line `line` contains a placeholder and no quotation marks. */
static bool has_unquoted_placeholder(const struct yaml_reader *reader, size_t line)
{
    AUTO_FREE char *text = span_copy(get_line_text(reader, line));
    return placeholders_detect(text) && !strpbrk(text, "\"'");
}

/* Sets `reader->error` from libyaml's error, with a hint for common mistakes. Returns false. */
static bool report_syntax_error(const struct yaml_reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    size_t line = parser->error == YAML_READER_ERROR
                      ? get_line_number(reader, parser->problem_offset)
                      : parser->problem_mark.line + 1;
    if (has_leading_character(reader, line, '\t'))
        return config_error_set(reader->error, line,
                                "YAML does not allow tabs here; indent with spaces");
    if (has_leading_character(reader, line, '`'))
        return config_error_set(reader->error, line,
                                "this looks like Markdown; remove the ``` lines");

    /* YAML treats a no-break space as a letter, so the parser fails only on a later line. */
    const char *no_break_space = memmem(reader->text, reader->length, ":\u00A0", strlen(":\u00A0"));
    if (no_break_space)
        return config_error_set(
            reader->error, get_line_number(reader, (size_t)(no_break_space - reader->text)),
            "a no-break space follows the colon; replace it with a normal space");
    if (has_unquoted_placeholder(reader, line))
        return config_error_set(
            reader->error, line,
            "a value with a placeholder needs quotes, as in \"{year}/{dd}.py\"");
    if (parser->problem && strstr(parser->problem, "unknown escape"))
        return config_error_set(
            reader->error, line,
            "this is not valid YAML: put a string with backslashes in single quotes");
    if (parser->context && strstr(parser->context, "alias"))
        return config_error_set(reader->error, line, GLOB_QUOTING_HINT);
    return config_error_set(reader->error, line, "this is not valid YAML: %s%s%s",
                            parser->problem ? parser->problem : "out of memory",
                            parser->context ? " " : "", parser->context ? parser->context : "");
}

static bool read_next_event(struct yaml_reader *reader)
{
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || report_syntax_error(reader);
}

static size_t get_event_line(const struct yaml_reader *reader)
{
    return reader->event.start_mark.line + 1;
}

static bool read_node(struct yaml_reader *reader, struct yaml_tree_node *node, unsigned depth);

static bool read_scalar(struct yaml_reader *reader, struct yaml_tree_node *node)
{
    const char *text = (const char *)reader->event.data.scalar.value;
    if (strlen(text) != reader->event.data.scalar.length)
        return config_error_set(reader->error, get_event_line(reader),
                                "a value contains a NUL character");
    bool is_unquoted = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (!is_unquoted || (*text && strcmp(text, "~") != 0 && strcmp(text, "null") != 0)) {
        node->kind = NODE_TEXT;
        node->text = string_copy(text);
    }
    return true;
}

static bool read_key(struct yaml_reader *reader, const struct yaml_tree_node *map,
                     struct yaml_tree_node *entry)
{
    if (reader->event.type == YAML_SCALAR_EVENT && !read_scalar(reader, entry))
        return false;
    entry->key = entry->text;
    entry->text = nullptr;
    entry->kind = NODE_EMPTY;
    if (!entry->key)
        return config_error_set(reader->error, entry->line,
                                "a key must be a string, as in 'timeout: 30s'");
    if (map->children.count > MAX_KEYS)
        return config_error_set(reader->error, entry->line, "more than %d keys", MAX_KEYS);
    for (const struct yaml_tree_node *sibling = map->children.items; sibling < entry; sibling++)
        if (strcmp(sibling->key, entry->key) == 0)
            return config_error_set(reader->error, entry->line,
                                    "duplicate key '%s'; remove it here or on line %zu", entry->key,
                                    sibling->line);
    return read_next_event(reader);
}

static bool read_children(struct yaml_reader *reader, struct yaml_tree_node *node, unsigned depth)
{
    if (depth > YAML_TREE_MAX_DEPTH)
        return config_error_set(reader->error, get_event_line(reader),
                                "nested deeper than %d levels", YAML_TREE_MAX_DEPTH);
    while (read_next_event(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT ||
            reader->event.type == YAML_MAPPING_END_EVENT)
            return true;
        ARRAY_PUSH(&node->children, (struct yaml_tree_node){.line = get_event_line(reader)});
        struct yaml_tree_node *child = &node->children.items[node->children.count - 1];
        if (node->kind == NODE_MAP && !read_key(reader, node, child))
            return false;
        if (!read_node(reader, child, depth + 1))
            return false;
    }
    return false;
}

static bool read_node(struct yaml_reader *reader, struct yaml_tree_node *node, unsigned depth)
{
    if (reader->event.type == YAML_SCALAR_EVENT)
        return read_scalar(reader, node);
    if (reader->event.type == YAML_ALIAS_EVENT)
        return config_error_set(reader->error, get_event_line(reader),
                                "aliases are not supported; " GLOB_QUOTING_HINT);
    node->kind = reader->event.type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    return read_children(reader, node, depth);
}

static bool read_stream(struct yaml_reader *reader, struct yaml_tree_node *root)
{
    for (bool has_document = false; read_next_event(reader);) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (has_document)
            return config_error_set(reader->error, get_event_line(reader),
                                    "only one YAML document is allowed; remove the '---'");
        has_document = true;
        if (!read_next_event(reader))
            return false;
        root->line = get_event_line(reader);
        if (!read_node(reader, root, 1))
            return false;
    }
    return false;
}

bool yaml_tree_parse(const char *text, size_t length, struct yaml_tree_node *root,
                     struct config_error *error)
{
    *root = (struct yaml_tree_node){.line = 1};
    struct yaml_reader reader = {.text = text, .length = length, .error = error};
    check_allocation(yaml_parser_initialize(&reader.parser) ? &reader : nullptr);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, length);
    bool parsed = read_stream(&reader, root);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return parsed;
}

void yaml_tree_free(struct yaml_tree_node *node)
{
    for (size_t i = 0; i < node->children.count; i++)
        yaml_tree_free(&node->children.items[i]);
    free(node->children.items);
    free(node->key);
    free(node->text);
}
