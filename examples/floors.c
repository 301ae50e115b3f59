/* 2015 day 1 as a plugin in C: cc -shared -fPIC $(pkg-config --cflags adventd) floors.c -o c.so */
#include <adventd.h>

static void solve(const struct adventd_host *host, const char *text, size_t length)
{
    int64_t floor = 0;
    int64_t basement_position = 0;
    for (size_t i = 0; i < length; i++) {
        floor += (text[i] == '(') - (text[i] == ')');
        if (floor < 0 && !basement_position)
            host->answer_int(host, 2, basement_position = (int64_t)i + 1);
    }
    host->answer_int(host, 1, floor);
}

const struct adventd_descriptor *adventd_plugin(void)
{
    static const struct adventd_descriptor descriptor = {
        sizeof descriptor, ADVENTD_ABI_VERSION, .year = 2015, .day = 1, .parts = 2, .solve = solve};
    return &descriptor;
}
