#include "read/read_result.h"

#include "base/file.h"
#include "base/strings.h"
#include "base/units.h"
#include "read/normalize.h"
#include "read/sniff.h"

#include <errno.h>
#include <string.h>

struct read_result read_result_from_error(enum status status, char *message)
{
    return (struct read_result){.status = status, .message = message};
}

static struct read_result create_result_from_text(const char *text, size_t length,
                                                  const struct digest *digest)
{
    if (text[strspn(text, " \t\n")] == '\0')
        return read_result_from_error(STATUS_WAITING, string_copy("the file is empty"));
    const char *rejection_reason = sniff_text_format(text, length);
    if (rejection_reason)
        return read_result_from_error(STATUS_REJECTED, string_copy(rejection_reason));
    return (struct read_result){.input = input_new(text, length, digest)};
}

struct read_result read_result_from_bytes(const char *bytes, size_t length)
{
    struct digest sha256 = digest_compute(bytes, length);
    [[gnu::cleanup(buffer_free)]] struct buffer normalized = {};
    AUTO_FREE char *error_message =
        text_is_normalized(bytes, length) ? nullptr : text_normalize(bytes, length, &normalized);
    const char *format_error = error_message ? sniff_binary_format(bytes, length) : nullptr;
    struct read_result result;
    if (error_message)
        result = read_result_from_error(STATUS_REJECTED,
                                        string_copy(format_error ? format_error : error_message));
    else if (normalized.data)
        result = create_result_from_text(normalized.data, normalized.length, nullptr);
    else
        result = create_result_from_text(bytes, length, &sha256);
    result.sha256 = sha256;
    return result;
}

struct read_result read_result_from_fd(int fd, int64_t max_input)
{
    struct stat status;
    int64_t file_size = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    [[gnu::cleanup(buffer_free)]] struct buffer bytes = {};
    int error = EFBIG;
    if (file_size <= max_input) {
        buffer_reserve(&bytes, (size_t)file_size + 1);
        error = file_read_all(fd, (size_t)max_input, &bytes) ? 0 : errno;
    }

    if (error == EFBIG)
        return read_result_from_error(
            STATUS_REJECTED, string_format("the file is larger than max_input (%s); increase "
                                           "max_input in the config if the file is an input",
                                           units_format_bytes(max_input).text));
    if (error)
        return read_result_from_error(STATUS_REJECTED,
                                      string_format("cannot read the file: %s", strerror(error)));
    return read_result_from_bytes(bytes.data, bytes.length);
}

void read_result_free(struct read_result *result)
{
    input_release(result->input);
    free(result->message);
    *result = (struct read_result){0};
}
