// Detail changes smoothly as the camera moves, by the suite's measure.
#include "support/fixture.h"

#include "demo/cli/suite_motion.h"

// A slice of a picture of 720 lines and 50 degrees, with pixels of the same angle.
enum { WIDTH = 320, HEIGHT = 360 };

static int open_field(void **state) {
    *state = fixture_open(NULL, "terrain.size=200", "terrain.height=0", "grass.density=200",
                          "grass.width=0.015", "grass.distance=40", "render.msaa=4",
                          "wind.strength=0", "cull.occlusion=false", "camera.fov=26", NULL);
    return 0;
}

static int close_field(void **state) {
    fixture_close(*state);
    return 0;
}

static Shot shot_from(Fixture *fixture, const char *position) {
    fixture_set(fixture, position, "camera.target=1 0 -15", NULL);
    return scene_shot(fixture->world, 0, WIDTH, HEIGHT);
}

static void walking_forward_makes_nothing_pop(void **state) {
    static const char *const POSITIONS[] = {"camera.position=0 1.7 0", "camera.position=0 8 0"};
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(POSITIONS); i++) {
        const Shot shot = shot_from(fixture, POSITIONS[i]);
        double popping = 0;
        Error error = {0};
        assert_succeeds(
            measure_popping(&(Stage){fixture->world, fixture->renderer}, shot, &popping, &error),
            error);
        // With none at all, the walk would not have changed the detail.
        if (!(popping > 0 && popping < POPPING_TARGET)) fail_msg("%s: %.2f", POSITIONS[i], popping);
    }
}

static void the_measure_sees_a_step_in_density(void **state) {
    Fixture *fixture = *state;
    Shot shot = shot_from(fixture, "camera.position=0 8 0");
    Image frames[3];
    frames[0] = frames[1] = fixture_draw_shot(fixture, &shot);
    shot.density_cut = 0.3f;
    frames[2] = fixture_draw_shot(fixture, &shot);
    assert_true(quality_popping(frames, 3) > POPPING_TARGET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_forward_makes_nothing_pop),
        cmocka_unit_test(the_measure_sees_a_step_in_density),
    };
    return cmocka_run_group_tests(tests, open_field, close_field);
}
