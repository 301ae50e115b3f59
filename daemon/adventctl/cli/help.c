#include "adventctl/cli/help.h"

#include "base/strings.h"

static void print_heading(struct output *out, const char *text)
{
    output_end_line(out);
    output_print_lines(out, STYLE_BOLD, "", text);
}

static void print_examples(struct output *out, const char *lines)
{
    print_heading(out, "Examples:");
    output_print(out, STYLE_PLAIN, "  ");
    output_print_lines(out, STYLE_PLAIN, "  ", lines);
}

void help_print_program(struct output *out, const struct command *const *commands, size_t count)
{
    output_print_lines(
        out, STYLE_PLAIN, "",
        "Usage: adventctl COMMAND [FLAG]... [ARGUMENT]...\n"
        "       adventctl --help | --version\n\n"
        "Solves Advent of Code inputs, and shows the results that adventd has stored.");
    print_heading(out, "Commands:");
    for (size_t i = 0; i < count; i++) {
        output_print(out, STYLE_PLAIN, "  %-9s %s", commands[i]->name, commands[i]->summary);
        output_end_line(out);
    }
    print_examples(out, "adventctl solve input.txt\n"
                        "adventctl check input.txt 2 1234\n"
                        "adventctl test input.txt -- python3 day7.py\n"
                        "adventctl shrink input.txt -- python3 day7.py\n"
                        "adventctl answers --puzzle 2020\n"
                        "adventctl solve --help");
    output_print_lines(out, STYLE_PLAIN, "",
                       "\nThe exit status is 0 on success, 1 when a file was not fully solved\n"
                       "or an answer was wrong, and 2 for an invalid command line or config.");
}

void help_print_command(struct output *out, const struct command *command)
{
    output_print(out, STYLE_PLAIN, "Usage: adventctl %s [FLAG]...%s%s", command->name,
                 *command->synopsis ? " " : "", command->synopsis);
    output_end_line(out);
    output_end_line(out);
    output_print_lines(out, STYLE_PLAIN, "", command->details);
    print_heading(out, "Flags:");
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!((command->accepted_options | OPTION_BIT(HELP)) >> id & 1))
            continue;
        const struct option_spec *spec = &option_specs[id];
        AUTO_FREE char *usage =
            string_format("--%s %s", spec->name, spec->value_name ? spec->value_name : "");
        output_print(out, STYLE_PLAIN, "  %-21s %s", usage, spec->help);
        output_end_line(out);
    }
    print_examples(out, command->examples);
}
