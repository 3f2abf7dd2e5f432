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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shrinking_weighs_pixels_by_area),
        cmocka_unit_test(tone_sees_a_shift_and_not_fine_detail),
        cmocka_unit_test(flicker_sees_a_pop_and_not_a_steady_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
