#include "io/pictures/image_file.h"
#include "io/pictures/mask_file.h"
#include "support/map_files.h"

#include <stdlib.h>
#include <zlib.h>

static void every_channel_survives_a_round_trip(void **state) {
    (void)state;
    // For each number of channels in the file, where red, green, blue and alpha come from.
    static const int SOURCE[][4] = {{0, 0, 0, -1}, {0, 0, 0, 1}, {0, 1, 2, -1}, {0, 1, 2, 3}};
    uint8_t pixels[24];
    for (int i = 0; i < 24; i++)
        pixels[i] = (uint8_t)(i * 73);

    for (int channels = 1; channels <= 4; channels++) {
        // Three pixels wide, so that rows are not a multiple of four bytes.
        write_png_8("picture.png", 3, 2, channels, pixels);
        Image rgba, mask;
        Error error = {0};
        assert_succeeds(image_load("picture.png", FLOATS_TO_SRGB, &rgba, &error), error);
        assert_true(rgba.width == 3 && rgba.height == 2 && rgba.channels == 4);
        for (Channel channel = CHANNEL_RED; channel <= CHANNEL_ALPHA; channel++) {
            assert_succeeds(mask_load(&(MaskSource){"picture.png", channel, "", false}, &mask,
                                      &(Notes){0}, &error),
                            error);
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

// Both files are red and green over blue and white, stored from the bottom row up.
static void reads_tga_and_bmp_and_notices_a_missing_end(void **state) {
    (void)state;
    static const char TGA[] = "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\2\0\x18\0"
                              "\xff\0\0\xff\xff\xff\0\0\xff\0\xff\0";
    static const char BMP[] = "BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\2\0\0\0\1\0\x18\0"
                              "\0\0\0\0\x10\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                              "\xff\0\0\xff\xff\xff\0\0\0\0\xff\0\xff\0\0\0";
    const struct {
        const char *name, *data;
        size_t size, padding;
    } files[] = {{"a.TGA", TGA, sizeof TGA - 1, 0}, {"a.bmp", BMP, sizeof BMP - 1, 2}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const unsigned char *data = (const unsigned char *)files[i].data;
        Image rgba;
        Error error = {0};
        assert_succeeds(image_decode(data, files[i].size, files[i].name, &rgba, &error), error);
        assert_memory_equal(rgba.pixels, "\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\xff\xff\xff\xff",
                            16);
        free(rgba.pixels);
        for (size_t size = 0; size < files[i].size - files[i].padding; size++)
            assert_false(image_decode(data, size, files[i].name, &rgba, &(Error){0}));
    }
}

static void float_colours_are_linear_light(void **state) {
    (void)state;
    write_exr("colour.exr", 1, 1, "BGR", (float[]){0, 0.2140f, 7});
    Image rgba;
    Error error = {0};
    assert_succeeds(image_load("colour.exr", FLOATS_TO_SRGB, &rgba, &error), error);
    assert_memory_equal(rgba.pixels, "\xff\x7f\0\xff", 4);
    free(rgba.pixels);
    assert_succeeds(image_load("colour.exr", FLOATS_AS_THEY_ARE, &rgba, &error), error);
    assert_memory_equal(rgba.pixels, "\xff\x37\0\xff", 4);
    free(rgba.pixels);
}

static void each_bad_file_is_named(void **state) {
    (void)state;
    write_text("text.png", "hello");
    Image image;
    Error error = {0};
    assert_false(image_load("text.png", FLOATS_TO_SRGB, &image, &error));
    assert_false(mask_load(&(MaskSource){"absent.png", CHANNEL_RED, "", false}, &image, &(Notes){0},
                           &error));
    assert_contains(error.text, "text.png: not a PNG, JPEG");
    assert_contains(error.text, "\nabsent.png: cannot read");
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
        cmocka_unit_test(reads_tga_and_bmp_and_notices_a_missing_end),
        scratch_test(float_colours_are_linear_light),
        scratch_test(each_bad_file_is_named),
        cmocka_unit_test(data_far_beyond_the_stated_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
