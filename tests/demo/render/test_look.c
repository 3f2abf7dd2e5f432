// What can be measured of the look.
#include "support/fixture.h"

#include "io/pictures/image_file.h"

#include <stdio.h>

enum { WIDTH = 320, HEIGHT = 180 };

static float colour_distance(vec3s a, vec3s b) {
    return glms_vec3_max(glms_vec3_abs(glms_vec3_sub(a, b)));
}

// Every row of the picture keeps its colour when the draw distance moves across it.
static void the_ground_has_no_step_at_the_draw_distance(void **unused) {
    (void)unused;
    static const float ALTITUDES[] = {1.7f, 8, 30};
    Fixture *fixture =
        fixture_open(NULL, "terrain.size=300", "terrain.height=0", "grass.density=250",
                     "grass.width=0.012", "grass.distance=40", NULL);
    // Standing blades hide the patches behind them, which is a difference but not a step.
    fixture_set(fixture, "clump.dryness=0", "sky.clouds=0", "wind.color_shift=0", NULL);
    for (size_t i = 0; i < COUNT_OF(ALTITUDES); i++) {
        Shot shot = scene_shot(fixture->world, 0, 2 * WIDTH, 2 * HEIGHT);
        shot.camera = camera_looking_at((vec3s){{0, ALTITUDES[i], 0}}, (vec3s){{0, 0, -28}}, 0.4f);
        fixture_set(fixture, "grass.distance=35", NULL);
        const Image ending = fixture_draw_shot(fixture, &shot);
        fixture_set(fixture, "grass.distance=140", NULL);
        const Image going_on = fixture_draw_shot(fixture, &shot);
        assert_true(pictures_differing(&ending, &going_on, 2) > 2000);
        for (int top = 152; top < 2 * HEIGHT; top += 16)
            assert_true(colour_distance(picture_mean(&ending, 0, top, 2 * WIDTH, 16),
                                        picture_mean(&going_on, 0, top, 2 * WIDTH, 16)) < 4);
    }
    fixture_close(fixture);
}

static void a_change_of_wind_makes_no_jump(void **unused) {
    (void)unused;
    const double now = 5000;
    Fixture *fixture = fixture_open(NULL, NULL);
    const Image before = fixture_draw(fixture, WIDTH, HEIGHT, now);
    const Image next = fixture_draw(fixture, WIDTH, HEIGHT, now + 1.0 / 60);
    const Image later = fixture_draw(fixture, WIDTH, HEIGHT, now + 5);

    Settings settings = fixture->world->settings;
    settings.wind.speed *= 2;
    settings.wind.direction += 120;
    settings.wind.strength *= 1.5f;
    settings.wind.sway_rate *= 1.5f;
    Error error = {0};
    assert_succeeds(
        stage_change(&(Stage){fixture->world, fixture->renderer}, &settings, now, &error), error);
    const Image changed = fixture_draw(fixture, WIDTH, HEIGHT, now);
    const Image changed_next = fixture_draw(fixture, WIDTH, HEIGHT, now + 1.0 / 60);
    const Image changed_later = fixture_draw(fixture, WIDTH, HEIGHT, now + 5);
    assert_true(pictures_differing(&before, &changed, 2) < 10);
    assert_true(quality_psnr(&before, &changed_next) > quality_psnr(&before, &next) - 4);
    assert_true(pictures_differing(&later, &changed_later, 8) > WIDTH * HEIGHT / 4);
    fixture_close(fixture);
}

static void no_wind_means_no_motion(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, "wind.strength=0", "camera.target=0 2 0", NULL);
    const Image first = fixture_draw(fixture, WIDTH, HEIGHT, 0),
                later = fixture_draw(fixture, WIDTH, HEIGHT, 77.7);
    assert_int_equal(pictures_differing(&first, &later, 0), 0);
    fixture_close(fixture);
}

static void every_control_shows(void **unused) {
    (void)unused;
    static const char *const CHANGES[] = {"wind.color_shift=2",   "wind.sway=0.2",
                                          "wind.big_sway=0",      "wind.gust=0",
                                          "clump.height=0.1",     "clump.height=1.5",
                                          "clump.power=4",        "clump.lower_limit=-0.1",
                                          "clump.density=1",      "clump.color=0",
                                          "clump.facing=1",       "clump.pull=0.8",
                                          "clump.dryness=1",      "grass.curve=0",
                                          "light.wrap=1",         "light.opposite_tint=#ff0000",
                                          "light.translucency=3", "light.sheen=4",
                                          "light.roundness=80",   "light.occlusion=0",
                                          "sky.clouds=1",         "light.shadow_tint=#0000ff",
                                          "sky.cloud_shadow=0",   "sky.haze=30",
                                          "plant2.share=0.4",     "plant2.head=flower",
                                          "plant2.head=seed",     "lod.fine=false",
                                          "debug.view=clump",     "debug.view=wind",
                                          "debug.view=height",    "debug.view=normals",
                                          "debug.view=detail",    "debug.view=tiles"};
    Fixture *fixture = fixture_open(NULL, "camera.position=0 1.6 2", "grass.height=0.8",
                                    "lod.fine_length=50", NULL);
    Image before = fixture_draw(fixture, WIDTH, HEIGHT, 1);
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        fixture_set(fixture, CHANGES[i], NULL);
        const Image after = fixture_draw(fixture, WIDTH, HEIGHT, 1);
        if (pictures_differing(&before, &after, 2) < 100)
            fail_msg("%s changes nothing", CHANGES[i]);
        before = after;
    }
    fixture_close(fixture);
}

// Compared once averaged down to 80x45, where drivers' rules for edges and filtering no longer
// show.
static void built_in_scenes_match_their_references(void **unused) {
    (void)unused;
    static const char *const SCENES[] = {"meadow", "sunset", "pitch", "tufts"};
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        Fixture *fixture = fixture_open(SCENES[i], NULL);
        const Image picture = fixture_draw(fixture, 640, 360, 0);
        const Image small = quality_shrink(&picture, 80, 45);
        char path[1024];
        snprintf(path, sizeof path, SWARD_SOURCE "/tests/references/%s.png", SCENES[i]);
        if (getenv("SWARD_WRITE_REFERENCES")) picture_save(&small, path);

        Error error = {0};
        Image reference = {0};
        assert_succeeds(image_load(path, FLOATS_TO_SRGB, &reference, &error), error);
        for (size_t byte = 0; byte < (size_t)80 * 45 * 3; byte++)
            reference.pixels[byte] = reference.pixels[byte / 3 * 4 + byte % 3];
        reference.channels = 3;
        if (quality_psnr(&small, &reference) < 34)
            fail_msg(
                "%s has changed. If that is meant, run this test with SWARD_WRITE_REFERENCES=1",
                SCENES[i]);
        free(small.pixels);
        free(reference.pixels);
        fixture_close(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_has_no_step_at_the_draw_distance),
        cmocka_unit_test(a_change_of_wind_makes_no_jump),
        cmocka_unit_test(no_wind_means_no_motion),
        cmocka_unit_test(every_control_shows),
        cmocka_unit_test(built_in_scenes_match_their_references),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
