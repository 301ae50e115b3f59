/* Two passes over the source: the first places the labels, and the second uses them. */
#include "assembler.h"

#include "base/strings.h"
#include "model/parameters.h"
#include "support/test.h"

#include <inttypes.h>
#include <string.h>

static const struct operation {
    const char *name;
    int code;
    size_t operands;
} operations[] = {{"add", 1, 3}, {"mul", 2, 3}, {"in", 3, 1}, {"out", 4, 1},    {"jnz", 5, 2},
                  {"jz", 6, 2},  {"lt", 7, 3},  {"eq", 8, 3}, {"rebase", 9, 1}, {"halt", 99, 0}};

struct assembly {
    ARRAY(int64_t) cells;
    parameter_values labels;
    bool labels_placed;
};

/* A number, a label, or a label and an offset. */
static int64_t value_of(const struct assembly *assembly, const char *word)
{
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz_");
    if (length == 0)
        return strtoll(word, nullptr, 10);
    length = strcspn(word, "+-]}");
    char *name = check_allocation(strndup(word, length));
    const struct parameter_value *label = parameter_values_find(&assembly->labels, name);
    free(name);
    if (!label && assembly->labels_placed)
        FAIL("no label for %s", word);
    return label ? label->value + strtoll(word + length, nullptr, 10) : 0;
}

static char *next_word(char **rest)
{
    return strtok_r(*rest, " ", rest);
}

static void add_instruction(struct assembly *assembly, const char *name, char *rest)
{
    const struct operation *operation = operations;
    while (strcmp(operation->name, name) != 0)
        if (++operation == operations + LENGTH(operations))
            FAIL("no operation %s", name);
    size_t start = assembly->cells.count;
    ARRAY_PUSH(&assembly->cells, operation->code);
    int64_t place = 100;
    for (char *word; (word = next_word(&rest)); place *= 10) {
        int mode = *word == '[' ? 0 : *word == '{' ? 2 : 1;
        assembly->cells.items[start] += mode * place;
        ARRAY_PUSH(&assembly->cells, value_of(assembly, word + (mode != 1)));
    }
    if (assembly->cells.count != start + 1 + operation->operands)
        FAIL("%s takes %zu operands", name, operation->operands);
}

static void add_line(struct assembly *assembly, char *rest)
{
    char *word = next_word(&rest);
    if (word && strchr(word, ':')) {
        *strchr(word, ':') = '\0';
        parameter_values_set(&assembly->labels, word, (int64_t)assembly->cells.count, 0);
        word = next_word(&rest);
    }
    if (!word)
        return;
    if (strcmp(word, "text") == 0)
        for (; *rest; rest += *rest == '\\' ? 2 : 1)
            ARRAY_PUSH(&assembly->cells, *rest == '\\' ? '\n' : *rest);
    else if (strcmp(word, "data") == 0)
        while ((word = next_word(&rest)))
            ARRAY_PUSH(&assembly->cells, value_of(assembly, word));
    else
        add_instruction(assembly, word, rest);
}

static void pass(struct assembly *assembly, const char *source)
{
    char *copy = string_copy(source);
    assembly->cells.count = 0;
    for (char *rest = copy, *line; (line = strsep(&rest, "\n;"));)
        add_line(assembly, line);
    assembly->labels_placed = true;
    free(copy);
}

void assemble(struct buffer *program, const char *source)
{
    struct assembly assembly = {0};
    pass(&assembly, source);
    pass(&assembly, source);
    for (size_t i = 0; i < assembly.cells.count; i++)
        buffer_append_format(program, "%" PRId64 "%c", assembly.cells.items[i],
                             i + 1 < assembly.cells.count ? ',' : '\n');
    free(assembly.cells.items);
    parameter_values_free(&assembly.labels);
}
