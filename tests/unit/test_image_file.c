#include "base/image_file.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <zlib.h>

// Three pixels wide, so that rows are not a multiple of four bytes.
static void write_picture(int channels, uint8_t *pixels) {
    Bytes png = image_encode_png(&(Image){3, 2, channels, pixels});
    write_bytes("picture.png", png.data, png.size);
    free(png.data);
}

static void every_channel_survives_a_round_trip(void **state) {
    (void)state;
    // For each number of channels in the file, where red, green, blue and alpha come from.
    static const int SOURCE[][4] = {{0, 0, 0, -1}, {0, 0, 0, 1}, {0, 1, 2, -1}, {0, 1, 2, 3}};
    uint8_t pixels[24];
    for (int i = 0; i < 24; i++)
        pixels[i] = (uint8_t)(i * 73);

    for (int channels = 1; channels <= 4; channels++) {
        write_picture(channels, pixels);
        Image rgba, mask;
        Error error = {0};
        assert_succeeds(image_load("picture.png", &rgba, &error), error);
        assert_true(rgba.width == 3 && rgba.height == 2 && rgba.channels == 4);
        for (Channel channel = CHANNEL_RED; channel <= CHANNEL_ALPHA; channel++) {
            assert_succeeds(image_load_channel("picture.png", channel, &mask, &error), error);
            int source = SOURCE[channels - 1][channel];
            for (int i = 0; i < 6; i++) {
                assert_int_equal(mask.pixels[i], source < 0 ? 255 : pixels[i * channels + source]);
                assert_int_equal(rgba.pixels[i * 4 + channel], mask.pixels[i]);
            }
            free(mask.pixels);
        }
        free(rgba.pixels);
    }
}

static void each_bad_file_is_named(void **state) {
    (void)state;
    write_text("text.png", "hello");
    Image image;
    Error error = {0};
    assert_false(image_load("text.png", &image, &error));
    assert_false(image_load_channel("absent.png", CHANNEL_RED, &image, &error));
    assert_contains(error.text, "text.png: not a PNG or JPEG file\nabsent.png: cannot read");
}

static void data_far_beyond_the_stated_size_is_refused(void **state) {
    (void)state;
    enum { HEADER_AT = 12, HEADER_BYTES = 17, HEIGHT_AT = 20 };
    Image tall = image_create(256, 4096, 1);
    Bytes png = image_encode_png(&tall);
    png.data[HEIGHT_AT + 2] = 0; // now one row high
    png.data[HEIGHT_AT + 3] = 1;
    const uLong checksum = crc32(0, png.data + HEADER_AT, HEADER_BYTES);
    for (int i = 0; i < 4; i++)
        png.data[HEADER_AT + HEADER_BYTES + i] = (uint8_t)(checksum >> (24 - 8 * i));
    Error error = {0};
    assert_false(image_decode(png.data, png.size, "bomb.png", &(Image){0}, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.text, "far more data");
    free(png.data);
    free(tall.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_channel_survives_a_round_trip),
        scratch_test(each_bad_file_is_named),
        cmocka_unit_test(data_far_beyond_the_stated_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
