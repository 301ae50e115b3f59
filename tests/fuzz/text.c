/* Fuzzes normalization, which must yield either a text as specified in adventd.h or an error. */
#include "fuzz/fuzz.h"
#include "read/normalize.h"
#include "read/read_result.h"

static void check_input(const struct input *input)
{
    REQUIRE(input->length > 0 && input->text[input->length - 1] == '\n');
    REQUIRE(utf8_is_valid(input->text, input->length));
    REQUIRE(!memchr(input->text, '\r', input->length));
    REQUIRE(strcmp(input->digest.hex, digest_compute(input->text, input->length).hex) == 0);
}

static void require_unchanged_by_normalization(const char *text, size_t length)
{
    struct buffer normalized = {0};
    REQUIRE(text_normalize(text, length, &normalized) == nullptr);
    REQUIRE(normalized.length == length &&
            (length == 0 || memcmp(normalized.data, text, length) == 0));
    buffer_free(&normalized);
}

int LLVMFuzzerTestOneInput(const char *bytes, size_t length)
{
    struct buffer file = {0};
    buffer_append(&file, bytes, length);
    struct read_result result = read_result_from_bytes(file.data, file.length);
    if (result.input) {
        check_input(result.input);
        require_unchanged_by_normalization(result.input->text, result.input->length);
    } else {
        REQUIRE(result.status == STATUS_WAITING || result.status == STATUS_REJECTED);
        REQUIRE(result.message && is_utf8_or_null(result.message));
    }
    if (text_is_normalized(bytes, length))
        require_unchanged_by_normalization(bytes, length);
    read_result_free(&result);
    buffer_free(&file);
    return 0;
}
