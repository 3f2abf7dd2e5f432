#include "support/random_field.h"

#include "demo/world/camera_path.h"

static const float FLOOR[4] = {5, 5, 5, 5};

static Field raised_floor(void) {
    return (Field){.ground = {2, 2, {{100, 100}}, (float *)FLOOR, 5, 5}};
}

static void add_key(Settings *settings, int index, float time, float x, float z) {
    settings->key[index] = (KeySettings){.time = time, .position = {true, {{x, 2, z}}}};
}

static void a_loop_passes_its_keyframes_with_no_jolt(void **unused) {
    (void)unused;
    const Field ground = raised_floor();
    Settings settings;
    settings_default(&settings);
    settings.camera.loop = true;
    settings.camera.path_altitude = ALTITUDE_GROUND;
    add_key(&settings, 5, 0, 10, 0); // out of order on purpose
    add_key(&settings, 1, 7, -10, 4);
    add_key(&settings, 2, 3, 0, 12);
    add_key(&settings, 0, 10, 10, 0);
    const double month = 30 * 86400;
    const vec3s passed = scene_camera(&settings, &ground, month + 3).position;
    assert_true(glms_vec3_distance(passed, (vec3s){{0, 7, 12}}) < 1e-3f);

    for (int step = 0; step < 1200; step++) {
        vec3s at[3];
        for (int i = 0; i < 3; i++)
            at[i] = scene_camera(&settings, &ground, (step + i) * 0.01).position;
        assert_true(glms_vec3_distance(glms_vec3_center(at[0], at[2]), at[1]) < 1e-3f);
    }
}

static void a_given_position_overrides_the_path(void **unused) {
    (void)unused;
    const Field ground = raised_floor();
    Settings settings;
    settings_default(&settings);
    add_key(&settings, 0, 0, 10, 0);
    settings.camera.position = (Place){true, {{1, 20, 3}}};
    settings.camera.target = (Place){true, {{1, 0, 3}}};
    const Camera camera = scene_camera(&settings, &ground, 4);
    assert_true(glms_vec3_eqv(camera.position, settings.camera.position.at));
    assert_near(camera_axes(&camera).forward.y, -1, 1e-6);
    assert_near(glms_vec3_norm(camera_axes(&camera).up), 1, 1e-6);
}

static void the_default_view_is_from_above_the_grass(void **unused) {
    (void)unused;
    Settings settings;
    for (uint32_t state = 1, i = 0; i < 8; i++) {
        Field field = random_field(&settings, &state);
        const vec3s eye = scene_camera(&settings, &field, 0).position;
        assert_true(fabsf(eye.x) < field.ground.size.x / 2 &&
                    fabsf(eye.z) < field.ground.size.y / 2);
        assert_true(eye.y >
                    heightfield_height(&field.ground, eye.x, eye.z) + grass_reach(&settings).up);
        const vec2s ahead = {
            {eye.x / field.cover.size.x + 0.5f, (eye.z - 1) / field.cover.size.y + 0.5f}};
        assert_true(image_range(&field.cover.density, 0, ahead, ahead).high > 0);
        field_destroy(&field);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_loop_passes_its_keyframes_with_no_jolt),
                                       cmocka_unit_test(a_given_position_overrides_the_path),
                                       cmocka_unit_test(the_default_view_is_from_above_the_grass)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
