#include "config/input_patterns.h"

#include "base/buffer.h"
#include "base/path.h"
#include "base/strings.h"
#include "config/values.h"

enum { MAX_PATTERNS = 64, MAX_GROUPS = 16 };

/*
 * Appends a capture group for `placeholder` that matches only an entire number. For example,
 * "{day}*" does not capture the 1 of "12", and "*{day}" does not capture the 2.
 */
static void append_placeholder_group(struct buffer *regex, const struct placeholder *placeholder,
                                     bool after_digits, const char *remaining_text)
{
    bool before_digits =
        isdigit((unsigned char)*remaining_text) || placeholder_match_prefix(remaining_text);
    buffer_append_format(regex, "%s(%s)%s", after_digits ? "" : "(?<!\\d)", placeholder->regex,
                         before_digits ? "" : "(?!\\d)");
}

/*
 * Translates the wildcard or literal character at `*cursor` into `regex`, and advances `*cursor`.
 * Returns nullptr on success, or a static error message.
 */
static const char *translate_glob_token(struct buffer *regex, const char **cursor,
                                        bool starts_component)
{
    const char *token = (*cursor)++;
    if (token[0] == '*' && token[1] == '*') {
        if (!starts_component || (token[2] && token[2] != '/'))
            return "** must be an entire path component, so put it between slashes";
        buffer_append_string(regex, token[2] ? "(?:[^/]+/)*" : ".+");
        *cursor = token + (token[2] ? 3 : 2);
    } else if (*token == '*' || *token == '?') {
        buffer_append_string(regex, *token == '*' ? "[^/]*" : "[^/]");
    } else if (*token == '[') {
        size_t length = strcspn(token, "]/");
        if (token[length] != ']')
            return "its [ is never closed";
        bool negated = token[1] == '!';
        buffer_append_format(regex, "(?!/)[%s%.*s]", negated ? "^" : "", (int)length - 1 - negated,
                             token + 1 + negated);
        *cursor = token + length + 1;
    } else {
        buffer_append_format(regex, "\\x%02x", (unsigned char)*token);
    }
    return nullptr;
}

static const char *validate_pattern_path(const char *text)
{
    if (!*text || text[strlen(text) - 1] == '/')
        return "it must end with a file name or with *";
    bool has_parent_component = strncmp(text, "../", 3) == 0 || strstr(text, "/../");
    return *text == '/' || *text == '~' || has_parent_component
               ? "it must be a relative path within the inbox"
               : nullptr;
}

/* Compiles `pattern->text`. Returns nullptr, or an error message that the caller frees. */
static char *compile_pattern(struct input_pattern *pattern)
{
    [[gnu::cleanup(buffer_free)]] struct buffer regex = {0};
    buffer_append_string(&regex, "(?s)\\A");
    const char *syntax_error = validate_pattern_path(pattern->text);
    bool after_digits = false;
    for (const char *cursor = pattern->text; *cursor && !syntax_error;) {
        const struct placeholder *placeholder = placeholder_match_prefix(cursor);
        if (placeholder) {
            cursor += strlen(placeholder->text);
            append_placeholder_group(&regex, placeholder, after_digits, cursor);
            ARRAY_PUSH(&pattern->groups, placeholder);
        } else {
            syntax_error =
                translate_glob_token(&regex, &cursor, cursor == pattern->text || cursor[-1] == '/');
        }
        after_digits = placeholder || isdigit((unsigned char)cursor[-1]);
    }
    buffer_append_string(&regex, "\\z");
    char *error_message = string_copy(
        pattern->groups.count > MAX_GROUPS ? "it has too many placeholders" : syntax_error);
    if (!error_message && !(pattern->regex = regex_compile(regex.data, &error_message)))
        string_assign(&error_message,
                      string_copy("the text between [ and ] is not a valid character class"));
    return error_message;
}

bool input_patterns_parse(input_patterns *patterns, const struct yaml_tree_node *list,
                          struct config_error *error)
{
    [[gnu::cleanup(string_list_free)]] string_list texts = {0};
    if (value_parse_strings(list, &texts, error) &&
        (texts.count == 0 || texts.count > MAX_PATTERNS))
        config_error_set(error, list->line,
                         "inputs needs 1 to %d patterns, as in [\"{year}/{dd}.txt\"]",
                         MAX_PATTERNS);
    for (size_t i = 0; i < texts.count && !error->message; i++) {
        const char *text = texts.items[i] + (strncmp(texts.items[i], "./", 2) == 0 ? 2 : 0);
        ARRAY_PUSH(patterns, (struct input_pattern){string_copy(text)});
        AUTO_FREE char *error_message = placeholders_validate(text, TEXT_PATH);
        if (error_message ||
            (error_message = compile_pattern(&patterns->items[patterns->count - 1])))
            config_error_set(error, value_get_item_line(list, i), "the pattern '%.80s': %s",
                             texts.items[i], error_message);
    }
    return !error->message;
}

void input_patterns_free(input_patterns *patterns)
{
    for (size_t i = 0; i < patterns->count; i++) {
        free(patterns->items[i].text);
        regex_free(patterns->items[i].regex);
        free(patterns->items[i].groups.items);
    }
    free(patterns->items);
}

/*
 * Returns whether `path` matches `pattern`, and stores the captured year and day in `*puzzle`.
 * Repeated placeholders for the year or the day must capture the same value.
 */
static bool match_pattern(const struct input_pattern *pattern, const char *path,
                          struct puzzle *puzzle)
{
    struct span groups[MAX_GROUPS + 1];
    *puzzle = (struct puzzle){0};
    if (!regex_find(pattern->regex, span_from_string(path), 0, groups, pattern->groups.count + 1))
        return false;
    for (size_t i = 0; i < pattern->groups.count; i++) {
        unsigned number = 0;
        for (size_t k = 0; k < groups[i + 1].length; k++)
            number = number * 10 + (unsigned)(groups[i + 1].start[k] - '0');
        struct puzzle captured =
            pattern->groups.items[i]->is_year
                ? (struct puzzle){CENTURY_BASE_YEAR + number % 100, puzzle->day}
                : (struct puzzle){puzzle->year, number};
        if (!puzzle_matches_filter(captured, *puzzle))
            return false;
        *puzzle = captured;
    }
    return true;
}

const struct input_pattern *input_patterns_match(const input_patterns *patterns, const char *path,
                                                 struct puzzle *puzzle)
{
    for (size_t i = 0; i < patterns->count; i++)
        if (match_pattern(&patterns->items[i], path, puzzle))
            return &patterns->items[i];
    *puzzle = (struct puzzle){0};
    return nullptr;
}

bool input_patterns_may_match_below(const input_patterns *patterns, const char *directory)
{
    AUTO_FREE char *prefix = string_format("%s/", directory);
    for (size_t i = 0; i < patterns->count; i++)
        if (regex_matches_partially(patterns->items[i].regex, span_from_string(prefix)))
            return true;
    return false;
}

bool input_patterns_have_literal_directory(const input_patterns *patterns, const char *name)
{
    AUTO_FREE char *component = string_format("/%s/", name);
    for (size_t i = 0; i < patterns->count; i++) {
        AUTO_FREE char *rooted_pattern = string_format("/%s", patterns->items[i].text);
        if (strstr(rooted_pattern, component))
            return true;
    }
    return false;
}

bool input_pattern_has_literal_basename(const struct input_pattern *pattern)
{
    return !path_has_wildcards(path_get_basename(pattern->text));
}
