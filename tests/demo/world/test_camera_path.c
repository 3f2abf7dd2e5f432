#include "support/test.h"

#include "base/random.h"
#include "demo/world/camera_path.h"
#include "io/scene/hills.h"

static const float FLOOR[4] = {5, 5, 5, 5};

static Land raised_floor(void) {
    return (Land){.ground = {2, 2, {{100, 100}}, (float *)FLOOR, 5, 5}};
}

static void add_key(Settings *settings, int index, float time, float x, float z) {
    settings->key[index] = (KeySettings){.time = time, .position = {true, {{x, 2, z}}}};
}

static void a_loop_passes_its_keyframes_with_no_jolt(void **unused) {
    (void)unused;
    const Land ground = raised_floor();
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
    const Land ground = raised_floor();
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

// Hills of a random size and relief, with a density map that leaves about half of them bare.
static Land random_land(uint32_t *state) {
    const float width = random_between(state, 30, 150), depth = random_between(state, 30, 150);
    const float relief = random_between(state, 2, 25), hill_size = random_between(state, 15, 60);
    const vec2s size = {{width, depth}};
    const Land land = {hills_generate(size, relief, hill_size, *state, (Jobs){0}),
                       {.size = size, .density = image_create(11, 7, 1)}};
    for (int i = 0; i < 11 * 7; i++)
        land.cover.density.pixels[i] = random_unit(state) < 0.3f ? 255 : 0;
    return land;
}

static void the_default_view_is_from_above_the_grass(void **unused) {
    (void)unused;
    Settings settings;
    settings_default(&settings);
    const float tallest =
        settings.grass.height * (1 + settings.grass.height_variation) * (1 + settings.clump.height);
    for (uint32_t state = 1, i = 0; i < 8; i++) {
        Land land = random_land(&state);
        const vec3s eye = scene_camera(&settings, &land, 0).position;
        assert_true(fabsf(eye.x) < land.ground.size.x / 2 && fabsf(eye.z) < land.ground.size.y / 2);
        assert_true(eye.y > heightfield_height(&land.ground, eye.x, eye.z) + 1.25f * tallest);
        const vec2s ahead = {
            {eye.x / land.cover.size.x + 0.5f, (eye.z - 1) / land.cover.size.y + 0.5f}};
        assert_true(image_range(&land.cover.density, 0, ahead, ahead).high > 0);
        heightfield_destroy(&land.ground);
        cover_destroy(&land.cover);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_loop_passes_its_keyframes_with_no_jolt),
                                       cmocka_unit_test(a_given_position_overrides_the_path),
                                       cmocka_unit_test(the_default_view_is_from_above_the_grass)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
