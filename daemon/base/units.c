#include "base/units.h"

#include <errno.h>
#include <inttypes.h>
#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct unit {
    const char *name;
    int64_t multiplier;
};

/* Each table is in descending order, and ends with a null name. */
static const struct unit duration_units[] = {
    {"h", 3'600'000}, {"m", 60000}, {"s", 1000}, {"ms", 1}, {0}};
static const struct unit size_units[] = {{"GiB", 1 << 30}, {"MiB", 1 << 20}, {"KiB", 1 << 10}, {0}};

/* Parses the integer at the start of `text`. Returns the remaining text, or nullptr on error. */
static const char *parse_integer_prefix(const char *text, int64_t *value)
{
    const char *digit = text + (*text == '-');
    if (*digit < '0' || *digit > '9')
        return nullptr;
    char *rest;
    errno = 0;
    *value = strtoll(text, &rest, 10);
    return errno ? nullptr : rest;
}

bool units_parse_int(const char *text, int64_t *value)
{
    const char *rest = parse_integer_prefix(text, value);
    return rest && *rest == '\0';
}

static bool parse_with_unit(const struct unit *unit, const char *text, int64_t *value)
{
    int64_t count;
    const char *rest = parse_integer_prefix(text, &count);
    if (!rest || count <= 0)
        return false;
    rest += *rest == ' ';
    for (; unit->name; unit++)
        if (strcmp(rest, unit->name) == 0)
            return !ckd_mul(value, count, unit->multiplier);
    return false;
}

bool units_parse_ms(const char *text, int64_t *ms)
{
    return parse_with_unit(duration_units, text, ms);
}

bool units_parse_bytes(const char *text, int64_t *bytes)
{
    return parse_with_unit(size_units, text, bytes);
}

static struct units_text format_with_unit(const struct unit *unit, int64_t value)
{
    while (unit[1].name && value % unit->multiplier != 0)
        unit++;
    struct units_text out;
    snprintf(out.text, sizeof out.text, "%" PRId64 "%s", value / unit->multiplier, unit->name);
    return out;
}

struct units_text units_format_ms(int64_t ms)
{
    return format_with_unit(duration_units, ms);
}

struct units_text units_format_bytes(int64_t bytes)
{
    return format_with_unit(size_units, bytes);
}

struct units_text units_format_elapsed(int64_t ns)
{
    static const char *const unit_names[] = {"ns", "µs", "ms", "s"};
    double value = (double)ns;
    size_t unit_index = 0;
    for (; value >= 999.5 && unit_index < 3; unit_index++)
        value /= 1000;
    int decimals = unit_index == 0 || value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
    struct units_text out;
    snprintf(out.text, sizeof out.text, "%.*f %s", decimals, value, unit_names[unit_index]);
    return out;
}
