#include "judge/known_answers.h"

#include "base/file.h"
#include "base/path.h"
#include "base/secrets.h"
#include "base/utf8.h"
#include "judge/labels.h"
#include "judge/transcript.h"
#include "judge/verdict.h"
#include "read/normalize.h"

#include <errno.h>
#include <fcntl.h>

enum { MAX_FILE_BYTES = 64 << 10 };

static const struct naming_rule {
    const char *suffix;
    const char *subject_suffix; /* replaces `suffix` in the subject's path */
    unsigned part;              /* the only part that the file gives, or 0 */
} naming_rules[] = {{".ans", ""},
                    {".expected", ""},
                    {".ref", ""},
                    {".out", ".in"},
                    {"a_answer.txt", "_input.txt", 1},
                    {"b_answer.txt", "_input.txt", 2}};

/*
 * Returns `path` with `new_suffix` substituted for `old_suffix`, or nullptr unless its basename is
 * a non-empty prefix followed by `old_suffix`. The caller frees the result.
 */
static char *replace_suffix(const char *path, const char *old_suffix, const char *new_suffix)
{
    if (strlen(path_get_basename(path)) <= strlen(old_suffix))
        return nullptr;
    size_t prefix_length = strlen(path) - strlen(old_suffix);
    return strcmp(path + prefix_length, old_suffix) == 0
               ? string_format("%.*s%s", (int)prefix_length, path, new_suffix)
               : nullptr;
}

/*
 * Returns the rule that matches `path`, or nullptr. The single-part suffixes, which aocd uses, must
 * follow the digits of a day, so extra_answer.txt does not match.
 */
static const struct naming_rule *find_naming_rule(const char *path)
{
    const char *name = path_get_basename(path);
    size_t length = strlen(name);
    for (const struct naming_rule *rule = naming_rules; rule < naming_rules + LENGTH(naming_rules);
         rule++) {
        size_t stem_length = length - MIN(length, strlen(rule->suffix));
        if (stem_length > 0 && strcmp(name + stem_length, rule->suffix) == 0 &&
            (!rule->part || isdigit((unsigned char)name[stem_length - 1])))
            return rule;
    }
    return nullptr;
}

bool known_answers_is_file(const char *path)
{
    return find_naming_rule(path) != nullptr;
}

char *known_answers_get_subject(const char *path)
{
    const struct naming_rule *rule = find_naming_rule(path);
    return rule ? replace_suffix(path, rule->suffix, rule->subject_suffix) : nullptr;
}

char *known_answers_get_stem(const char *input_path)
{
    const char *dot = strrchr(path_get_basename(input_path), '.');
    return dot ? span_copy((struct span){input_path, (size_t)(dot - input_path)})
               : string_copy(input_path);
}

string_list known_answers_list_paths(const char *input_path)
{
    string_list paths = {0};
    AUTO_FREE char *stem = known_answers_get_stem(input_path);
    const char *const subjects[] = {input_path, stem};
    for (size_t i = 0; i < LENGTH(subjects); i++) {
        for (const struct naming_rule *rule = naming_rules;
             rule < naming_rules + LENGTH(naming_rules); rule++) {
            AUTO_FREE char *path = replace_suffix(subjects[i], rule->subject_suffix, rule->suffix);
            if (path && known_answers_is_file(path))
                string_list_add_unique(&paths, path);
        }
    }
    string_list_sort(&paths);
    return paths;
}

struct known_answers known_answers_from_error(const char *path, const char *reason)
{
    char *error_message = string_format("the known answers in %s cannot be used: %s",
                                        path_get_basename(path), reason);
    string_assign(&error_message, utf8_escape_string(error_message, ESCAPE_INVALID));
    return (struct known_answers){.error_message = error_message};
}

/* The state of parsing a file's lines as labeled and as unlabeled answers at the same time. */
struct parse_state {
    struct transcript transcript;
    struct label_parser labels;
    struct known_answers labeled;
    struct known_answers unlabeled;
    size_t line_count;
    bool has_label;
    bool has_inner_whitespace;
};

static void set_part_answer(struct known_answers *known, size_t part_index, struct span answer)
{
    AUTO_FREE char *text = span_copy(answer);
    string_assign(&known->parts[part_index], answer_normalize_expected(text));
}

static void on_transcript_line(struct transcript *transcript, struct span line)
{
    struct parse_state *state = CONTAINER_OF(transcript, struct parse_state, transcript);
    struct span answer;
    unsigned part = label_parser_parse_line(&state->labels, line, &answer);
    if (part)
        set_part_answer(&state->labeled, part - 1, answer);
    state->has_label |= part || state->labels.pending_part;

    line = span_trim(line);
    state->has_inner_whitespace |=
        memchr(line.start, ' ', line.length) || memchr(line.start, '\t', line.length);
    if (line.length > 0 && state->line_count++ < MAX_PARTS)
        set_part_answer(&state->unlabeled, state->line_count - 1, line);
}

/*
 * Moves the labeled answers out of `state`, or the unlabeled answers if the file has no label.
 * `only_part` is the single part that the file's name allows, or 0.
 */
static struct known_answers select_answers(struct parse_state *state, const char *path,
                                           unsigned only_part)
{
    if (!state->has_label &&
        (state->has_inner_whitespace || state->line_count > (only_part ? 1 : MAX_PARTS)))
        return known_answers_from_error(
            path, only_part ? "it should contain exactly one answer"
                            : "it should have a line with just the answer for each "
                              "part, or lines such as 'Part 2: 42'");
    struct known_answers *source = state->has_label ? &state->labeled : &state->unlabeled;
    struct known_answers known = *source;
    *source = (struct known_answers){0};
    return only_part == 2 && !state->has_label ? (struct known_answers){{nullptr, known.parts[0]}}
                                               : known;
}

static struct known_answers parse_text(const char *path, struct span text)
{
    struct parse_state state = {.transcript.on_line = on_transcript_line,
                                .labels = label_parser_open()};
    transcript_feed(&state.transcript, text);
    transcript_finish(&state.transcript);

    const struct naming_rule *rule = find_naming_rule(path);
    struct known_answers known = select_answers(&state, path, rule ? rule->part : 0);
    known_answers_free(&state.labeled);
    known_answers_free(&state.unlabeled);
    label_parser_close(&state.labels);
    return known;
}

struct known_answers known_answers_parse(const char *path, struct span bytes)
{
    [[gnu::cleanup(buffer_free)]] struct buffer text = {};
    AUTO_FREE char *error_message = text_normalize(bytes.start, bytes.length, &text);
    if (error_message)
        return known_answers_from_error(path, error_message);
    if (text.data && secrets_contain_token(text.data))
        return known_answers_from_error(path, "it contains a login token");
    return parse_text(path, (struct span){text.data, text.length});
}

struct known_answers known_answers_read_fd(const char *path, int fd)
{
    [[gnu::cleanup(buffer_free)]] struct buffer bytes = {};
    if (!file_read_all(fd, MAX_FILE_BYTES, &bytes))
        return known_answers_from_error(path, errno == EFBIG ? "it is larger than 64 KiB"
                                                             : strerror(errno));
    return known_answers_parse(path, (struct span){bytes.data, bytes.length});
}

static struct known_answers read_known_answers_file(const char *path)
{
    AUTO_CLOSE int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (fd < 0)
        return errno == EACCES ? known_answers_from_error(path, strerror(errno))
                               : (struct known_answers){0};
    return known_answers_read_fd(path, fd);
}

/* Takes ownership of `string`: assigns it to `*variable` if that is nullptr, or else frees it. */
static void assign_if_null(char **variable, char *string)
{
    if (*variable)
        free(string);
    else
        *variable = string;
}

struct known_answers known_answers_load_for_input(const char *input_path)
{
    struct known_answers merged = {0};
    [[gnu::cleanup(string_list_free)]] string_list paths = known_answers_list_paths(input_path);
    for (size_t i = 0; i < paths.count; i++) {
        struct known_answers from_file = read_known_answers_file(paths.items[i]);
        for (size_t part = 0; part < MAX_PARTS; part++)
            assign_if_null(&merged.parts[part], from_file.parts[part]);
        assign_if_null(&merged.error_message, from_file.error_message);
    }
    return merged;
}

void known_answers_free(struct known_answers *known)
{
    for (size_t part = 0; part < MAX_PARTS; part++)
        free(known->parts[part]);
    free(known->error_message);
    *known = (struct known_answers){0};
}
