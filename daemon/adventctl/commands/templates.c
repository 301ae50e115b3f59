#include "adventctl/commands/templates.h"

static const char c_makefile[] = {
#embed "../../../examples/template/c/Makefile.in" suffix(, '\0')
};
static const char c_config[] = {
#embed "../../../examples/template/c/adventd.yaml.in" suffix(, '\0')
};
static const char c_source[] = {
#embed "../../../examples/template/c/mine.c.in" suffix(, '\0')
};
static const char python_config[] = {
#embed "../../../examples/template/python/adventd.yaml.in" suffix(, '\0')
};
static const char python_source[] = {
#embed "../../../examples/template/python/mine.py.in" suffix(, '\0')
};
static const char rust_makefile[] = {
#embed "../../../examples/template/rust/Makefile.in" suffix(, '\0')
};
static const char rust_config[] = {
#embed "../../../examples/template/rust/adventd.yaml.in" suffix(, '\0')
};
static const char rust_source[] = {
#embed "../../../examples/template/rust/mine.rs.in" suffix(, '\0')
};

const struct template_file template_files[] = {
    {"c", "Makefile", c_makefile},
    {"c", "adventd.yaml", c_config},
    {"c", "mine.c", c_source},
    {"python", "adventd.yaml", python_config},
    {"python", "mine.py", python_source},
    {"rust", "Makefile", rust_makefile},
    {"rust", "adventd.yaml", rust_config},
    {"rust", "mine.rs", rust_source},
    {},
};
