/* The files that `adventctl new` writes, embedded from examples/template. */
#ifndef ADVENTCTL_COMMANDS_TEMPLATES_H
#define ADVENTCTL_COMMANDS_TEMPLATES_H

struct template_file {
    const char *language; /* the value of --lang */
    const char *name;
    const char *text; /* with placeholders such as @YEAR@ */
};

/* The last element is zero-initialized. */
extern const struct template_file template_files[];

#endif
