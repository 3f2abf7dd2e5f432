#include "support/test.h"

#include "demo/cli/quality.h"
#include "io/files/memory.h"

#include <string.h>

static Image flat(int width, int height, int level) {
    Image image = {width, height, 3, allocate((size_t)width * height, 3)};
    memset(image.pixels, level, (size_t)width * height * 3);
    return image;
}

static void shrinking_weighs_pixels_by_area(void **state) {
    (void)state;
    Image small = quality_shrink(&(Image){3, 1, 1, (uint8_t[]){30, 90, 240}}, 2, 1);
    assert_int_equal(small.pixels[0], 50);
    assert_int_equal(small.pixels[1], 190);
    free(small.pixels);
}

static void tone_sees_a_shift_and_not_fine_detail(void **state) {
    (void)state;
    Image picture = flat(320, 180, 100), reference = flat(1280, 720, 100);
    for (int i = 0; i < 320 * 180 * 3; i++)
        picture.pixels[i] = i / 3 % 2 ? 150 : 50;
    assert_near(quality_tone_score(&picture, &reference), PSNR_IDENTICAL, 0);

    memset(reference.pixels, 103, (size_t)1280 * 720 * 3);
    assert_near(quality_tone_score(&picture, &reference), 38.588, 0.001); // 20 log(255 / 3)
    free(picture.pixels);
    free(reference.pixels);
}

static void flicker_sees_a_pop_and_not_a_steady_change(void **state) {
    (void)state;
    Image a = flat(2, 2, 10), b = flat(2, 2, 40), c = flat(2, 2, 70);
    assert_near(quality_flicker(&a, &b, &c), 0, 0);
    memset(b.pixels, 50, 3); // a bend of 20 in one pixel of four
    assert_near(quality_flicker(&a, &b, &c), 10, 1e-6);
    free(a.pixels);
    free(b.pixels);
    free(c.pixels);
}

// Columns that are in turn `swing` levels over and under 100, whose fine contrast is `swing`.
static void stripe(Image *image, int left, int right, int swing) {
    for (int y = 0; y < image->height; y++)
        for (int x = left; x < right; x++)
            memset(image->pixels + 3 * ((size_t)y * image->width + x),
                   100 + (x % 2 ? swing : -swing), 3);
}

static void grain_counts_the_blocks_that_are_neither_smeared_nor_stippled(void **state) {
    (void)state;
    static const int SWINGS[] = {24, 19, 31, 18, 32, 0}; // the first three are near enough
    Image picture = flat(280, 80, 100), reference = flat(280, 80, 100);
    stripe(&reference, 0, 240, 24);
    for (int block = 0; block < 6; block++)
        stripe(&picture, 40 * block, 40 * block + 40, SWINGS[block]);
    stripe(&reference, 240, 280, 1); // too smooth to count
    stripe(&picture, 240, 280, 50);
    assert_near(quality_grain_score(&picture, &reference), 0.5, 0);
    free(picture.pixels);
    free(reference.pixels);
}

static void grain_is_blind_to_tone_and_to_what_is_coarse(void **state) {
    (void)state;
    Image picture = flat(40, 40, 100), reference = flat(40, 40, 100);
    stripe(&reference, 0, 40, 10);
    stripe(&picture, 0, 40, -10);
    for (int i = 0; i < 40 * 40 * 3; i++)
        picture.pixels[i] += i / 3 / 4 % 2 ? 120 : 20;
    assert_near(quality_grain_score(&picture, &reference), 1, 0);
    free(picture.pixels);
    free(reference.pixels);
}

static void grain_takes_any_size_and_needs_some_texture(void **state) {
    (void)state;
    Image picture = flat(46, 7, 100), reference = flat(46, 7, 100);
    assert_true(isnan(quality_grain_score(&picture, &reference)));
    stripe(&reference, 0, 46, 10);
    stripe(&picture, 40, 46, 10);
    assert_near(quality_grain_score(&picture, &reference), 0.5, 0);
    free(picture.pixels);
    free(reference.pixels);
}

static void popping_sees_one_jump_and_neither_a_fade_nor_sparkle(void **state) {
    (void)state;
    enum { FRAMES = 6, SIDE = 32 };
    Image frames[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        frames[i] = flat(SIDE, SIDE, 0);
        stripe(&frames[i], 0, SIDE, i % 2 ? 30 : -30);
        for (int value = 0; value < SIDE * SIDE * 3; value++)
            frames[i].pixels[value] += 7 * i;
    }
    assert_true(quality_flicker(&frames[0], &frames[1], &frames[2]) > 100);
    assert_near(quality_popping(frames, FRAMES), 0, 0);

    for (int value = 0; value < SIDE * SIDE * 3 / 2; value++)
        frames[FRAMES - 1].pixels[value] += 4; // in two cells of four
    assert_near(quality_popping(frames, FRAMES), 4 / sqrt(2), 1e-6);
    for (int i = 0; i < FRAMES; i++)
        free(frames[i].pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shrinking_weighs_pixels_by_area),
        cmocka_unit_test(tone_sees_a_shift_and_not_fine_detail),
        cmocka_unit_test(flicker_sees_a_pop_and_not_a_steady_change),
        cmocka_unit_test(grain_counts_the_blocks_that_are_neither_smeared_nor_stippled),
        cmocka_unit_test(grain_is_blind_to_tone_and_to_what_is_coarse),
        cmocka_unit_test(grain_takes_any_size_and_needs_some_texture),
        cmocka_unit_test(popping_sees_one_jump_and_neither_a_fade_nor_sparkle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
