// Real frames, at default detail and anti-aliasing, meet the suite's targets for tone and grain.
#include "support/fixture.h"
#include "support/scratch.h"

#include "demo/cli/suite_reference.h"

// To save time most frames are the middle of a picture of 1280x720. They have all its lines, so
// detail is the same.
enum { MIDDLE = 320, WHOLE = 1280, HEIGHT = 720 };
enum { TONE_CELL = 8 }; // pixels a side, as in the whole picture

static double tone_score(const Image *picture, const Image *reference) {
    const Image a = quality_shrink(picture, picture->width / TONE_CELL, HEIGHT / TONE_CELL);
    const Image b = quality_shrink(reference, picture->width / TONE_CELL, HEIGHT / TONE_CELL);
    const double score = quality_psnr(&a, &b);
    free(a.pixels);
    free(b.pixels);
    return score;
}

// The reference has blades for `distance` metres. Closes the fixture.
static void assert_scores(Fixture *fixture, int width, float distance) {
    const Shot shot = scene_shot(fixture->world, 0, width, HEIGHT);
    const Image picture = fixture_draw_shot(fixture, &shot);
    const uint32_t drawn = fixture_stats(fixture).blades_drawn;
    Reference reference = {0};
    Error error = {0};
    assert_succeeds(reference_draw(&(Stage){fixture->world, fixture->renderer}, shot, distance,
                                   &reference, &error),
                    error);
    const bool thinned = drawn < fixture_stats(fixture).blades_drawn;
    const double tone = tone_score(&picture, &reference.picture);
    const double grain = quality_grain_score(&picture, &reference.picture);
    free(reference.picture.pixels);
    fixture_close(fixture);
    print_message("tone %.1f dB, grain %.2f\n", tone, grain);
    assert_true(reference.whole && thinned);
    assert_true(tone >= TONE_TARGET_DB);
    assert_true(grain >= GRAIN_TARGET);
}

static void from_eye_level(void **state) {
    (void)state;
    assert_scores(fixture_open("meadow", NULL), MIDDLE, 400);
}

static void from_a_raised_camera(void **state) {
    (void)state;
    assert_scores(fixture_open("meadow", "camera.position=0 31 0", "camera.target=-30 20 0", NULL),
                  MIDDLE, 400);
}

static void through_a_long_lens(void **state) {
    (void)state;
    assert_scores(fixture_open("meadow", "camera.position=0 24.5 0", "camera.target=-150 10 40",
                               "camera.fov=9", NULL),
                  WHOLE, 300);
}

static void of_flowers_from_above(void **state) {
    (void)state;
    write_text("poppies.ini", "[terrain]\nsize = 512\nheight = 0\n"
                              "[grass]\ndensity = 200\n"
                              "[plant1]\nshare = 0.06\npatchiness = 0\n"
                              "head = flower\nhead_size = 0.06\nhead_color = #d01818\n"
                              "[camera]\nposition = 0 14 0\ntarget = 0 0 -28\nfov = 40\n");
    assert_scores(fixture_open("poppies.ini", NULL), MIDDLE, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_eye_level),
        cmocka_unit_test(from_a_raised_camera),
        cmocka_unit_test(through_a_long_lens),
        scratch_test(of_flowers_from_above),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
