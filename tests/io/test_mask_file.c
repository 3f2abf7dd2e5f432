// One quarter of a mask is painted, in each of the ways that people do it.
#include "io/files/memory.h"
#include "io/pictures/mask_file.h"
#include "support/map_files.h"

#include <string.h>

enum { WIDTH = 32, HEIGHT = 16, COUNT = WIDTH * HEIGHT };

static Notes notes;

static bool is_painted(int i) {
    return i % WIDTH < WIDTH / 2 && i / WIDTH < HEIGHT / 2;
}

static void paint(int channels, const uint8_t *inside, const uint8_t *outside) {
    static uint8_t values[COUNT * 4];
    for (int i = 0; i < COUNT; i++)
        memcpy(values + (size_t)i * channels, is_painted(i) ? inside : outside, (size_t)channels);
    write_png_8("mask.png", WIDTH, HEIGHT, channels, values);
}

// `noted` is "" where there should be no note.
static void assert_mask(const char *path, Channel channel, int inside, int outside,
                        const char *noted) {
    Image mask;
    Error error = {0};
    notes = (Notes){0};
    assert_succeeds(
        mask_load(&(MaskSource){path, channel, "the.key", false}, &mask, &notes, &error), error);
    assert_true(mask.width == WIDTH && mask.height == HEIGHT && mask.channels == 1);
    for (int i = 0; i < COUNT; i++)
        assert_near(mask.pixels[i], is_painted(i) ? inside : outside, strstr(path, ".jpg") ? 2 : 0);
    assert_contains(notes.text, noted);
    assert_int_equal(!notes.text[0], !noted[0]);
    free(mask.pixels);
}

static void the_painted_channel_is_found(void **state) {
    (void)state;
    static const struct {
        int channels;
        uint8_t inside[4], outside[4];
        int value;
        const char *noted;
    } CASES[] = {
        {1, {255}, {0}, 255, ""},
        {3, {255, 0, 0}, {0, 0, 0}, 255, ""},
        {4, {200, 200, 200, 255}, {0, 0, 0, 255}, 200, ""},
        {4, {255, 255, 255, 255}, {255, 255, 255, 0}, 255, "transparent parts"},
        {2, {200, 128}, {255, 0}, 100, "the.key = red"},
        {4, {20, 140, 30, 255}, {20, 140, 30, 0}, 255, "alpha channel was read; the.key"},
        {3, {0, 255, 0}, {0, 0, 0}, 255, "green channel was read; the.key"},
        {3, {0, 0, 90}, {0, 0, 0}, 90, "blue channel was read"},
        {4, {255, 0, 0, 0}, {0, 255, 0, 0}, 255, "red channel was read"},
        {4, {255, 0, 0, 0}, {0, 0, 0, 255}, 255, ""}, // a splat map's fourth layer hides nothing
        {4, {255, 255, 255, 0}, {0, 0, 0, 255}, 255, ""}, // a black path on a clear layer
        {1, {1}, {0}, 255, "1 was taken as white"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        paint(CASES[i].channels, CASES[i].inside, CASES[i].outside);
        assert_mask("mask.png", CHANNEL_AUTO, CASES[i].value, 0, CASES[i].noted);
    }
}

static void a_named_channel_is_read_as_it_is(void **state) {
    (void)state;
    paint(4, (uint8_t[]){255, 255, 255, 255}, (uint8_t[]){255, 255, 255, 0});
    assert_mask("mask.png", CHANNEL_RED, 255, 255, "");
    assert_mask("mask.png", CHANNEL_ALPHA, 255, 0, "");
    paint(3, (uint8_t[]){0, 255, 0}, (uint8_t[]){0, 0, 0});
    assert_mask("mask.png", CHANNEL_GREEN, 255, 0, "");
    assert_mask("mask.png", CHANNEL_RED, 0, 0, "try the.key = green");
    assert_mask("mask.png", CHANNEL_ALPHA, 255, 255, "no alpha channel");
}

static void alpha_that_is_a_map_of_its_own_hides_nothing(void **state) {
    (void)state;
    paint(2, (uint8_t[]){200, 140}, (uint8_t[]){0, 255});
    Image mask;
    Error error = {0};
    assert_succeeds(
        mask_load(&(MaskSource){"mask.png", CHANNEL_AUTO, "", true}, &mask, &notes, &error), error);
    assert_int_equal(mask.pixels[0], 200);
    free(mask.pixels);
}

static void a_mask_that_gives_next_to_nothing_says_so(void **state) {
    (void)state;
    paint(4, (uint8_t[]){0, 0, 0, 255}, (uint8_t[]){0, 0, 0, 0});
    assert_mask("mask.png", CHANNEL_AUTO, 0, 0, "try the.key = alpha");
    paint(1, (uint8_t[]){4}, (uint8_t[]){0});
    assert_mask("mask.png", CHANNEL_AUTO, 4, 0, "nearly black");
}

static void deep_files_are_scaled_by_what_they_hold(void **state) {
    (void)state;
    static const int WHITES[] = {1, 255, 65535};
    static uint16_t wide[COUNT];
    static double real[COUNT];
    for (size_t white = 0; white < COUNT_OF(WHITES); white++) {
        for (int i = 0; i < COUNT; i++) {
            wide[i] = is_painted(i) ? (uint16_t)WHITES[white] : 0;
            real[i] = is_painted(i) ? (double)WHITES[white] : i % 2 ? NAN : -9999;
        }
        write_png_16("mask.png", WIDTH, HEIGHT, wide);
        assert_mask("mask.png", CHANNEL_AUTO, 255, 0, white < 2 ? "was taken as white" : "");
        write_tiff("mask.tif", &(TiffDesc){WIDTH, HEIGHT, 32, SAMPLEFORMAT_IEEEFP, .tile = 16},
                   real);
        assert_mask("mask.tif", CHANNEL_AUTO, 255, 0, white > 0 ? "was taken as white" : "");
    }
}

// EXIF names the sides of the picture that the stored top row and left column are shown on.
static void pictures_are_turned_as_a_viewer_turns_them(void **state) {
    (void)state;
    static const char *const SIDES[] = {"", "tl", "tr", "br", "bl", "lt", "rt", "rb", "lb"};
    static uint8_t stored[COUNT];
    for (int orientation = 1; orientation <= 8; orientation++) {
        const char *sides = SIDES[orientation];
        const bool sideways = strchr("lr", sides[0]);
        const int columns = sideways ? HEIGHT : WIDTH, rows = COUNT / columns;
        for (int i = 0; i < COUNT; i++) {
            const int x = strchr(sides, 'r') ? WIDTH - 1 - i % WIDTH : i % WIDTH;
            const int y = strchr(sides, 'b') ? HEIGHT - 1 - i / WIDTH : i / WIDTH;
            stored[sideways ? x * columns + y : y * columns + x] = is_painted(i) ? 255 : 0;
        }
        write_jpeg("mask.jpg", columns, rows, stored, orientation);
        assert_mask("mask.jpg", CHANNEL_AUTO, 255, 0, "");
        write_png("mask.png", &(PngDesc){(uint32_t)columns, (uint32_t)rows, 8, PNG_GREY, stored,
                                         (size_t)columns, orientation});
        assert_mask("mask.png", CHANNEL_AUTO, 255, 0, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_painted_channel_is_found),
        scratch_test(a_named_channel_is_read_as_it_is),
        scratch_test(alpha_that_is_a_map_of_its_own_hides_nothing),
        scratch_test(a_mask_that_gives_next_to_nothing_says_so),
        scratch_test(deep_files_are_scaled_by_what_they_hold),
        scratch_test(pictures_are_turned_as_a_viewer_turns_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
