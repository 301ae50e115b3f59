#include "adventctl/output/display.h"

#include "base/strings.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <jansson.h>
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

struct display_text display_format_time(const char *iso_time)
{
    struct display_text display;
    snprintf(display.text, sizeof display.text, "%.19s", iso_time);
    char *separator = strchr(display.text, 'T');
    if (separator)
        *separator = ' ';
    return display;
}

struct display_text display_format_build(const char *digest)
{
    struct display_text display;
    snprintf(display.text, sizeof display.text, "%.8s", digest);
    return display;
}

struct display_text display_format_change(int64_t percent)
{
    struct display_text display = {""};
    if (percent >= 0)
        snprintf(display.text, sizeof display.text, "%+" PRId64 "%%", percent - 100);
    return display;
}

struct display_text display_format_ratio(int64_t ns, int64_t baseline_ns)
{
    struct display_text display = {"-"};
    if (ns > 0 && baseline_ns > 0) {
        double ratio = (double)ns / (double)baseline_ns;
        snprintf(display.text, sizeof display.text, "%.*f×",
                 ratio >= 9.95    ? 0
                 : ratio >= 0.995 ? 1
                                  : 2,
                 ratio);
    }
    return display;
}

char *display_truncate_line(const char *text, size_t max_length)
{
    size_t length = utf8_find_character_start(text, MIN(strcspn(text, "\n"), max_length));
    return string_format("%.*s%s", (int)length, text, text[length] ? "…" : "");
}

char *display_format_solver(const char *name, const char *params_json)
{
    struct buffer out = {0};
    buffer_append_string(&out, name);
    json_t *object = json_loads(params_json, 0, nullptr);
    const char *key;
    const json_t *value;
    json_object_foreach (object, key, value)
        buffer_append_format(&out, " %s=%lld", key, json_integer_value(value));
    json_decref(object);
    return buffer_detach(&out);
}

char *display_escape_lines(const char *text)
{
    struct buffer out = {0};
    for (;;) {
        size_t length = strcspn(text, "\n");
        utf8_escape(&out, text, length, ESCAPE_TERMINAL);
        if (!text[length] || !text[length + 1])
            return buffer_detach(&out);
        buffer_append_string(&out, "\n");
        text += length + 1;
    }
}

/* Output is UTF-8 regardless of the user's locale, and wcwidth() needs a locale that says so. */
static locale_t utf8_locale;

static void load_utf8_locale(void)
{
    utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
}

size_t display_measure_width(struct span line)
{
    static pthread_once_t locale_once = PTHREAD_ONCE_INIT;
    pthread_once(&locale_once, load_utf8_locale);
    locale_t previous_locale = uselocale(utf8_locale);
    size_t width = 0;
    for (bool in_color_code = false; line.length > 0;) {
        uint32_t character;
        span_pop_prefix(&line, MAX(utf8_decode(line.start, line.length, &character), 1));
        int character_width = wcwidth((wchar_t)character);
        in_color_code |= character == '\033';
        if (!in_color_code)
            width += character_width < 0 ? 1 : (size_t)character_width;
        in_color_code &= character != 'm';
    }
    uselocale(previous_locale);
    return width;
}
