#include "channel/frame.h"
#include "support/test.h"

static struct buffer encode_frame(struct frame frame)
{
    struct buffer bytes = {0};
    frame_encode(&bytes, &frame);
    return bytes;
}

static void test_frames_round_trip_in_order(void **)
{
    const struct frame frames[] = {{FRAME_PLUGIN, INT64_MIN, INT64_MAX, "a\0\xFF", 3},
                                   frame_create(FRAME_DONE, -1, 0, nullptr)};
    struct buffer bytes = {0};
    for (size_t i = 0; i < LENGTH(frames); i++)
        frame_encode(&bytes, &frames[i]);

    size_t offset = 0;
    for (size_t i = 0; i < LENGTH(frames); i++) {
        struct frame decoded;
        ptrdiff_t size = frame_decode(bytes.data + offset, bytes.length - offset, 3, &decoded);
        assert_true(size > 0);
        assert_int_equal(decoded.type, frames[i].type);
        assert_int_equal(decoded.a, frames[i].a);
        assert_int_equal(decoded.b, frames[i].b);
        assert_int_equal(decoded.length, frames[i].length);
        assert_memory_equal(decoded.text, frames[i].text, decoded.length);
        offset += (size_t)size;
    }
    assert_int_equal(offset, bytes.length);
    buffer_free(&bytes);
}

static void test_every_frame_prefix_decodes_as_incomplete(void **)
{
    struct buffer bytes = encode_frame(frame_create(FRAME_NOTE, 1, 2, "some text"));
    struct frame frame;
    for (size_t length = 0; length < bytes.length; length++)
        assert_int_equal(frame_decode(bytes.data, length, SIZE_MAX, &frame), 0);
    buffer_free(&bytes);
}

static void test_rejects_malformed_frame_at_first_invalid_byte(void **)
{
    struct frame frame;
    assert_int_equal(frame_decode("x", 1, SIZE_MAX, &frame), -1);
    assert_int_equal(frame_decode("\xADx", 2, SIZE_MAX, &frame), -1);
}

static void test_rejects_unknown_frame_type(void **)
{
    const int types[] = {0, FRAME_DONE + 1, -1};
    for (size_t i = 0; i < LENGTH(types); i++) {
        struct buffer bytes = encode_frame(frame_create((enum frame_type)types[i], 0, 0, nullptr));
        struct frame frame;
        assert_int_equal(frame_decode(bytes.data, bytes.length, SIZE_MAX, &frame), -1);
        buffer_free(&bytes);
    }
}

static void test_rejects_oversized_text_from_header_alone(void **)
{
    struct buffer bytes = encode_frame(frame_create(FRAME_NOTE, 0, 0, "12345"));
    struct frame frame;
    assert_int_equal(frame_decode(bytes.data, bytes.length - 5, 4, &frame), -1);
    assert_int_equal(frame_decode(bytes.data, bytes.length, 5, &frame), bytes.length);
    buffer_free(&bytes);
}

static void test_truncates_text_at_character_boundary(void **)
{
    const struct frame frame = frame_create(FRAME_NOTE, 0, 0, "a€\xFF");
    const char *const expected[] = {"", "a", "a", "a", "a€", "a€\\xff", "a€\\xff"};
    for (size_t max_length = 0; max_length < LENGTH(expected); max_length++) {
        struct buffer text = {0};
        frame_append_text(&text, &frame, max_length);
        assert_string_equal(text.data, expected[max_length]);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_frames_round_trip_in_order),
        cmocka_unit_test(test_every_frame_prefix_decodes_as_incomplete),
        cmocka_unit_test(test_rejects_malformed_frame_at_first_invalid_byte),
        cmocka_unit_test(test_rejects_unknown_frame_type),
        cmocka_unit_test(test_rejects_oversized_text_from_header_alone),
        cmocka_unit_test(test_truncates_text_at_character_boundary)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
