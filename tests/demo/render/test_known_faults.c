// Ways in which grass systems are known to fail their users. Those that need props or actors, which
// stop working off screen or rise in steps, are in test_shade.c and test_trample.c.
#include "support/fixture.h"
#include "support/scratch.h"

#include "demo/cli/suite_motion.h"

enum { WIDTH = 320, HEIGHT = 180, SIDE = 33 };

static void grass_reaches_the_bottom_of_the_screen(void **unused) {
    (void)unused;
    // Looking up from within tall grass, so that no root and no ground is in view.
    Fixture *fixture = fixture_open(NULL, "grass.height=2", "wind.strength=3",
                                    "camera.position=3 2 3", "camera.target=3 9 -9", NULL);
    const Image culled = fixture_draw(fixture, WIDTH, HEIGHT, 1);
    fixture_set(fixture, "cull.frustum=false", NULL);
    const Image whole = fixture_draw(fixture, WIDTH, HEIGHT, 1);
    assert_int_equal(pictures_differing(&culled, &whole, 0), 0);
    fixture_set(fixture, "grass.density_scale=0", NULL);
    const Image empty = fixture_draw(fixture, WIDTH, HEIGHT, 1);
    assert_true(pictures_differing(&culled, &empty, 20) > WIDTH * 10);
    fixture_close(fixture);
}

// A plane that rises by `step` of 65535 for each sample along X, and three times that along Z.
static void write_slope(const char *path, int step) {
    uint8_t bytes[SIDE * SIDE * 2];
    for (size_t i = 0; i < sizeof bytes / 2; i++) {
        const size_t value = (size_t)step * (i % SIDE + 3 * (i / SIDE));
        bytes[2 * i] = (uint8_t)value;
        bytes[2 * i + 1] = (uint8_t)(value >> 8);
    }
    write_bytes(path, bytes, sizeof bytes);
}

static void assert_on_slope(Fixture *fixture, int step) {
    const TerrainSettings *terrain = &fixture->world->settings.terrain;
    fixture_draw(fixture, WIDTH, HEIGHT, 0);
    size_t count = 0;
    const DrawnBlade *blades = fixture_blades(fixture, &count);
    assert_true(count > 500);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        const float samples =
            (SIDE - 1) * (blade->x / terrain->size + 0.5f + 3 * (blade->z / terrain->size + 0.5f));
        assert_near(blade->y, terrain->height * (float)step * samples / 65535, 1e-3);
    }
}

static void roots_follow_a_scaled_terrain(void **unused) {
    (void)unused;
    write_slope("slope.r16", 500);
    Fixture *fixture = fixture_open(NULL, "terrain.heightmap=slope.r16", "terrain.height=4",
                                    "camera.position=0 5 6", NULL);
    assert_on_slope(fixture, 500);
    fixture_set(fixture, "terrain.size=13", "terrain.height=7", NULL);
    assert_on_slope(fixture, 500);
    fixture_close(fixture);
}

// The whole slope spans half a step of an 8-bit map.
static void sixteen_bits_are_neither_terraced_nor_mirrored(void **unused) {
    (void)unused;
    write_slope("slope.r16", 1);
    Fixture *fixture = fixture_open(NULL, "terrain.heightmap=slope.r16", "terrain.height=1500",
                                    "camera.position=0 4 6", NULL);
    assert_on_slope(fixture, 1);
    fixture_close(fixture);
}

static void grass_fills_the_map_and_stops_at_its_edge(void **unused) {
    (void)unused;
    Fixture *fixture =
        fixture_open(NULL, "terrain.size=11", "terrain.depth=7", "lod.enabled=false",
                     "cull.frustum=false", "grass.distance=50", "clump.density=0", NULL);
    fixture_draw(fixture, WIDTH, HEIGHT, 0);
    size_t count = 0;
    int quarters[4] = {0};
    const DrawnBlade *blades = fixture_blades(fixture, &count);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        assert_true(fabsf(blade->x) <= 5.5f && fabsf(blade->z) <= 3.5f);
        quarters[(blade->x < 0) + 2 * (blade->z < 0)]++;
    }
    for (int i = 0; i < 4; i++)
        assert_in_range(quarters[i], 540, 615); // 30 a square metre is 578
    fixture_close(fixture);
}

// The jerk of the picture over three frames, as a share of its change.
static double roughness_at(Fixture *fixture, double time) {
    Image frames[3];
    for (int i = 0; i < 3; i++)
        frames[i] = fixture_draw(fixture, WIDTH, HEIGHT, time + i / 120.0);
    Image coarse[3];
    for (int i = 0; i < 3; i++)
        coarse[i] = quality_shrink(&frames[i], WIDTH / 4, HEIGHT / 4);
    const double change = quality_flicker(&coarse[0], &coarse[0], &coarse[2]);
    const double jerk = quality_flicker(&coarse[0], &coarse[1], &coarse[2]);
    for (int i = 0; i < 3; i++)
        free(coarse[i].pixels);
    assert_true(change > 0.5);
    return jerk / change;
}

// One moment's can be anything, as the sway turns round.
static double roughness(Fixture *fixture, double time) {
    enum { MOMENTS = 5 };
    double sum = 0;
    for (int i = 0; i < MOMENTS; i++)
        sum += roughness_at(fixture, time + 1.37 * i);
    return sum / MOMENTS;
}

static void sway_is_smooth_far_away_and_after_a_month(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, "terrain.size=16000", "terrain.height=0", "render.msaa=4",
                                    "grass.width=0.08", "wind.sway=0.15", "camera.position=0 1 1",
                                    "camera.target=0 0.3 0", NULL);
    const double at_origin = roughness(fixture, 1);
    assert_true(at_origin < 0.75); // a frame that stuck or jumped would give 1 or more
    assert_true(roughness(fixture, 30 * 86400) < at_origin + 0.15);
    fixture_set(fixture, "camera.position=7990 1 -7989", "camera.target=7990 0.3 -7990", NULL);
    assert_true(roughness(fixture, 30 * 86400) < at_origin + 0.15);
    fixture_close(fixture);
}

static double flicker(Fixture *fixture) {
    const Shot shot = scene_shot(fixture->world, 0, 2 * WIDTH, 2 * HEIGHT);
    double flicker = 0;
    Error error = {0};
    assert_succeeds(
        measure_flicker(&(Stage){fixture->world, fixture->renderer}, shot, &flicker, &error),
        error);
    return flicker;
}

static void far_blades_do_not_flicker(void **unused) {
    (void)unused;
    Fixture *fixture =
        fixture_open(NULL, "grass.density=250", "grass.width=0.012", "grass.distance=25",
                     "wind.strength=0", "lod.enabled=false", NULL);
    const double plain = flicker(fixture);
    fixture_set(fixture, "lod.enabled=true", "render.msaa=4", NULL);
    assert_true(flicker(fixture) < FLICKER_TARGET * plain);
    fixture_close(fixture);
}

static void blades_do_not_turn_dark_from_behind(void **unused) {
    (void)unused;
    // With no occlusion or sky light, only the way a blade faces can darken it.
    Fixture *fixture = fixture_open(NULL, "terrain.height=0", "light.occlusion=0",
                                    "light.ambient=0", "light.translucency=0", "sky.clouds=0",
                                    "sun.elevation=8", "camera.position=0 1.5 1", NULL);
    for (int turn = 0; turn < 4; turn++) {
        Shot shot = scene_shot(fixture->world, 0, WIDTH, HEIGHT);
        shot.camera.yaw = (float)turn * GLM_PI_2f;
        const Image picture = fixture_draw_shot(fixture, &shot);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_true(picture.pixels[3 * i + 1] > 20);
    }
    fixture_close(fixture);
}

static size_t blades_within(Fixture *fixture, float metres) {
    const Shot shot = scene_shot(fixture->world, 0, WIDTH, HEIGHT);
    fixture_draw_shot(fixture, &shot);
    size_t count = 0, near = 0;
    const DrawnBlade *blades = fixture_blades(fixture, &count);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++)
        near += glms_vec3_distance((vec3s){{blade->x, blade->y, blade->z}}, shot.camera.position) <
                metres;
    return near;
}

static void a_longer_draw_distance_keeps_the_density_nearby(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, "terrain.size=400", "terrain.height=0", NULL);
    const size_t near = blades_within(fixture, 9);
    assert_true(near > 500);
    fixture_set(fixture, "grass.distance=2000", NULL);
    assert_int_equal(blades_within(fixture, 9), near);
    fixture_close(fixture);
}

static void a_full_buffer_thins_the_far_field_the_same_way_each_frame(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, "lod.enabled=false", "grass.distance=30", NULL);
    const size_t near = blades_within(fixture, 5);
    fixture_set(fixture, "grass.max_blades=14000", NULL);
    assert_int_equal(blades_within(fixture, 5), near);
    assert_true(blades_within(fixture, 30) > blades_within(fixture, 25));
    assert_true(fixture_stats(fixture).blades_dropped > 0 &&
                fixture_stats(fixture).blades_drawn <= 14000);

    size_t count = 0, later_count = 0;
    const DrawnBlade *blades = fixture_blades(fixture, &count);
    fixture_draw(fixture, WIDTH, HEIGHT, 3);
    const DrawnBlade *later = fixture_blades(fixture, &later_count);
    assert_int_equal(count, later_count);
    assert_memory_equal(blades, later, count * sizeof *blades);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grass_reaches_the_bottom_of_the_screen),
        scratch_test(roots_follow_a_scaled_terrain),
        scratch_test(sixteen_bits_are_neither_terraced_nor_mirrored),
        cmocka_unit_test(grass_fills_the_map_and_stops_at_its_edge),
        cmocka_unit_test(sway_is_smooth_far_away_and_after_a_month),
        cmocka_unit_test(far_blades_do_not_flicker),
        cmocka_unit_test(blades_do_not_turn_dark_from_behind),
        cmocka_unit_test(a_longer_draw_distance_keeps_the_density_nearby),
        cmocka_unit_test(a_full_buffer_thins_the_far_field_the_same_way_each_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
