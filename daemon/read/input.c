#include "read/input.h"

#include "base/memory.h"

#include <adventd.h>
#include <string.h>

struct input *input_new(const char *text, size_t length, const struct digest *digest)
{
    struct input *input = check_allocation(malloc(sizeof *input + length + ADVENTD_TEXT_PADDING));
    input->reference_count = 1;
    input->digest = digest ? *digest : digest_compute(text, length);
    input->length = length;
    memcpy(input->text, text, length);
    memset(input->text + length, 0, ADVENTD_TEXT_PADDING);
    return input;
}

struct input *input_retain(struct input *input)
{
    if (input)
        input->reference_count++;
    return input;
}

void input_release(struct input *input)
{
    if (input && --input->reference_count == 0)
        free(input);
}
