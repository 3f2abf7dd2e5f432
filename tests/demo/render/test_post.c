#include "support/fixture.h"

#include "demo/outputs/readback.h"
#include "demo/render/post.h"
#include "demo/shared/bindings.h"

static const PostSettings NEUTRAL = {.contrast = 1, .saturation = 1};

// A square picture of one colour, with a white square in its middle if `spot`. Release the result.
static Image processed(int side, vec3s colour, bool spot, const PostSettings *settings) {
    Image input = image_create(side, side, 4);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const bool white = spot && x * 9 / side == 4 && y * 9 / side == 4;
            const vec4s texel = white ? glms_vec4_one() : glms_vec4(colour, 1);
            image_put(&input, x, y, texel.raw);
        }
    context_open();
    Gpu gpu = gpu_create(NULL);
    PostPass pass = post_create(&gpu);
    Texture picture = texture_from_image(&gpu, "input", &input, FILTER_LINEAR, false);
    Error error = {0};
    assert_succeeds(programs_build(&gpu, WITH_POST, false, &error) &&
                        post_draw(&gpu, &pass, &picture, settings, &error),
                    error);
    const Image result = readback_picture(side, side);
    texture_destroy(&gpu, &picture);
    post_destroy(&gpu, &pass);
    gpu_destroy(&gpu);
    free(input.pixels);
    assert_gl_silent();
    return result;
}

static vec3s graded(vec3s colour, const PostSettings *settings) {
    const Image pixel = processed(1, colour, false, settings);
    const vec3s result = picture_mean(&pixel, 0, 0, 1, 1);
    free(pixel.pixels);
    return result;
}

static void each_grade_goes_its_own_way(void **state) {
    (void)state;
    const vec3s dark = glms_vec3_broadcast(0.2f), light = glms_vec3_broadcast(0.8f);
    const vec3s green = {{0.2f, 0.6f, 0.4f}};
    assert_true(glms_vec3_eqv(graded(green, &NEUTRAL), (vec3s){{51, 153, 102}}));

    const PostSettings steep = {.contrast = 1.5f, .saturation = 1};
    assert_true(graded(dark, &steep).y < 40 && graded(light, &steep).y > 215);
    const vec3s grey = graded(green, &(PostSettings){.contrast = 1});
    assert_true(grey.x == grey.y && grey.y == grey.z);
    const vec3s warm = graded(dark, &(PostSettings){.contrast = 1, .saturation = 1, .warmth = 1});
    assert_true(warm.x > warm.z + 20);
    const PostSettings split = {.contrast = 1, .saturation = 1, .split_tone = 1};
    assert_true(graded(dark, &split).z > graded(dark, &split).x + 10);
    assert_true(graded(light, &split).x > graded(light, &split).z + 10);
}

static void bloom_spreads_highlights_alike_at_any_size(void **state) {
    (void)state;
    const PostSettings settings = {.bloom = 1, .contrast = 1, .saturation = 1};
    const vec3s dim = glms_vec3_broadcast(0.2f);
    const Image small = processed(90, dim, true, &settings);
    const Image large = processed(720, dim, true, &settings);
    const float beside = picture_mean(&small, 52, 40, 4, 10).y;
    assert_true(beside > 70);
    assert_near(picture_mean(&large, 8 * 52, 8 * 40, 8 * 4, 8 * 10).y, beside, 4);
    assert_near(picture_mean(&small, 0, 0, 10, 10).y, 51, 0.1);
    free(small.pixels);
    free(large.pixels);
}

// Rounded without dither, a faint vignette would be a few flat rings with a step between each two.
static void the_vignette_darkens_corners_without_bands(void **state) {
    (void)state;
    const PostSettings settings = {.contrast = 1, .saturation = 1, .vignette = 0.1f};
    const Image picture = processed(512, glms_vec3_broadcast(0.4f), false, &settings);
    assert_near(picture_mean(&picture, 252, 252, 8, 8).y, 102, 0.1);
    assert_true(picture_mean(&picture, 0, 0, 8, 8).y < 97);
    for (int x = 0; x + 16 <= 512; x += 8)
        assert_near(picture_mean(&picture, x, 252, 8, 8).y,
                    picture_mean(&picture, x + 8, 252, 8, 8).y, 0.35);
    free(picture.pixels);
}

static void the_frame_takes_it_only_under_its_setting(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, "post.saturation=0", NULL);
    const Image plain = fixture_draw(fixture, 64, 36, 0);
    const size_t plain_bytes = fixture_stats(fixture).gpu_bytes;
    fixture_set(fixture, "render.post=true", NULL);
    const Image grey = fixture_draw(fixture, 64, 36, 0);
    assert_true(pictures_differing(&plain, &grey, 8) > 64 * 36 / 2);
    fixture_set(fixture, "render.post=false", NULL);
    const Image again = fixture_draw(fixture, 64, 36, 0);
    assert_int_equal(pictures_differing(&plain, &again, 0), 0);
    assert_int_equal(fixture_stats(fixture).gpu_bytes, plain_bytes);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_grade_goes_its_own_way),
        cmocka_unit_test(bloom_spreads_highlights_alike_at_any_size),
        cmocka_unit_test(the_vignette_darkens_corners_without_bands),
        cmocka_unit_test(the_frame_takes_it_only_under_its_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
