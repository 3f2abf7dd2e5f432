// Flying and walking.
#include "demo/window/pilot.h"
#include "support/test.h"

static int create_world(void **state) {
    Settings settings;
    settings_default(&settings);
    settings.terrain.size = 64;
    settings.terrain.height = 0;
    settings.camera.position = (Place){true, {{0, 5, 0}}};
    settings.camera.target = (Place){true, {{10, 5, 0}}};
    *state = world_create(&settings, (Progress){0}, &(Error){0});
    return *state == NULL;
}

static int destroy_world(void **state) {
    world_destroy(*state);
    return 0;
}

static void assert_at(const Pilot *pilot, float x, float y, float z) {
    assert_near(glms_vec3_distance(pilot->camera.position, (vec3s){{x, y, z}}), 0, 0.05);
}

static void flight_follows_the_view_and_stops_at_the_ground(void **state) {
    Pilot pilot = {0};
    pilot_start(&pilot, *state, 0);
    pilot_update(&pilot, *state, &(Steering){0}, 1, 0);
    assert_int_equal(pilot.mode, PILOT_TOUR);
    pilot_update(&pilot, *state, &(Steering){.move.z = 1}, 1, 0);
    assert_at(&pilot, 6, 5, 0);
    pilot_update(&pilot, *state, &(Steering){.move.x = 1, .scroll = 1}, 1, 0);
    assert_at(&pilot, 6, 5, 7.5F);
    pilot_update(&pilot, *state, &(Steering){.move.y = -1}, 10, 0);
    assert_at(&pilot, 6, 0, 7.5F);
    pilot_update(&pilot, *state, &(Steering){.turn.y = 100}, 1, 0);
    assert_true(pilot.camera.pitch == GLM_PI_2f);
}

static void a_frozen_cull_stays_behind(void **state) {
    World *world = *state;
    Pilot pilot = {0};
    pilot_start(&pilot, world, 0);
    pilot_update(&pilot, world, &(Steering){.move.z = 1}, 1, 0);
    world->settings.debug.freeze_cull = true;
    pilot_update(&pilot, world, &(Steering){.move.z = 1}, 1, 0);
    world->settings.debug.freeze_cull = false;
    assert_near(pilot.frozen_at.position.x, 6, 0.01);
    assert_at(&pilot, 12, 5, 0);
}

static void walking_is_level_and_leaves_prints(void **state) {
    Pilot pilot = {0};
    pilot_start(&pilot, *state, 0);
    pilot_toggle_walking(&pilot);
    pilot_update(&pilot, *state, &(Steering){.turn.y = -0.5F}, 1, 0);
    assert_true(pilot_kick(&pilot, *state, 0));
    pilot_update(&pilot, *state, &(Steering){.move.z = 1}, 2, 2);
    assert_at(&pilot, 3.2F, 1.65F, 0);
    assert_true(pilot.player->steps > 2);
    pilot_destroy(&pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flight_follows_the_view_and_stops_at_the_ground),
        cmocka_unit_test(a_frozen_cull_stays_behind),
        cmocka_unit_test(walking_is_level_and_leaves_prints),
    };
    return cmocka_run_group_tests(tests, create_world, destroy_world);
}
