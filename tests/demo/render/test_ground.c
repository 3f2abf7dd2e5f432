// The terrain, the maps that shape the grass, and the pitch.
#include "support/fixture.h"
#include "support/scratch.h"

enum { WIDTH = 320, HEIGHT = 180 };

static void levels_of_detail_leave_no_cracks(void **unused) {
    (void)unused;
    // In this view the ground is black, and only sky could show through it.
    Fixture *fixture =
        fixture_open(NULL, "terrain.size=4000", "terrain.height=150", "terrain.hill_size=300",
                     "grass.density=0", "debug.view=height", NULL);
    for (int turn = 0; turn < 6; turn++) {
        Shot shot = scene_shot(fixture->world, 0, 2 * WIDTH, 2 * HEIGHT);
        shot.camera = (Camera){{{100, 260, -50}}, (float)turn, -0.62f, .fov = 0.8f};
        const Image picture = fixture_draw_shot(fixture, &shot);
        assert_near(picture_mean(&picture, 0, 0, picture.width, picture.height).z, 0, 0);
    }
    fixture_close(fixture);
}

// 32 m of flat ground from straight above, with -Z at the top.
static Fixture *open_plan_view(void) {
    return fixture_open(NULL, "terrain.size=32", "terrain.height=0", "grass.distance=100",
                        "lod.enabled=false", "clump.height=0", "sky.clouds=0",
                        "camera.position=0 34.3 0", "camera.target=0 0 0", NULL);
}

// Red in the top left quarter, and half-bright green in the right half.
static void write_splat_map(void) {
    Image map = image_create(64, 48, 3);
    for (int y = 0; y < map.height; y++)
        for (int x = 0; x < map.width; x++)
            image_put(&map, x, y, (float[]){x < 32 && y < 24, x >= 32 ? 0.5f : 0, 0});
    picture_save(&map, "splat.png");
    free(map.pixels);
}

static const DrawnBlade *draw_blades(Fixture *fixture, size_t *count) {
    fixture_draw(fixture, HEIGHT, HEIGHT, 0);
    return fixture_blades(fixture, count);
}

static void a_density_map_places_the_grass_and_bares_the_soil(void **unused) {
    (void)unused;
    write_splat_map();
    Fixture *fixture = open_plan_view();
    size_t everywhere = 0, count = 0;
    draw_blades(fixture, &everywhere);

    fixture_set(fixture, "grass.density_map=splat.png", NULL);
    const DrawnBlade *blades = draw_blades(fixture, &count);
    assert_near((float)count / (float)everywhere, 0.25, 0.015);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        assert_true(blade->x < 0.25f && blade->z < 0.34f);
        if (blade->x > 0.2f) assert_true(blade->height < 0.3f); // shorter at the patch's edge
    }
    const Image picture = fixture_draw(fixture, HEIGHT, HEIGHT, 0);
    const vec3s grass = picture_mean(&picture, 10, 10, 70, 70),
                soil = picture_mean(&picture, 100, 100, 70, 70);
    assert_true(grass.y > grass.x && soil.x > soil.y);

    // Half-bright is half the density: a data map is not gamma-decoded.
    fixture_set(fixture, "grass.density_channel=green", NULL);
    draw_blades(fixture, &count);
    assert_near((float)count / (float)everywhere, 0.25, 0.015);
    fixture_close(fixture);
}

static void height_and_colour_maps_apply(void **unused) {
    (void)unused;
    write_splat_map();
    Fixture *fixture = open_plan_view();
    fixture_set(fixture, "grass.height_map=splat.png", "grass.height_channel=green",
                "grass.height_variation=0", NULL);
    size_t count = 0;
    const DrawnBlade *blades = draw_blades(fixture, &count);
    assert_true(count > 5000);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        assert_true(blade->x > -0.25f);
        if (blade->x > 0.25f) assert_near(blade->height, 0.25, 0.003);
    }
    fixture_set(fixture, "grass.height_map=", "grass.color_map=splat.png", NULL);
    const Image picture = fixture_draw(fixture, HEIGHT, HEIGHT, 0);
    const vec3s red = picture_mean(&picture, 10, 10, 70, 70),
                green = picture_mean(&picture, 100, 100, 70, 70);
    assert_true(red.x > 1.8f * red.y && green.y > 1.8f * green.x); // dead leaves keep their straw
    fixture_close(fixture);
}

static void nothing_grows_past_the_limits(void **unused) {
    (void)unused;
    Fixture *fixture = open_plan_view();
    fixture_set(fixture, "terrain.height=6", "grass.min_altitude=2", "grass.max_altitude=4.5",
                "grass.max_slope=25", NULL);
    size_t count = 0;
    const DrawnBlade *blades = draw_blades(fixture, &count);
    assert_true(count > 300);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        assert_true(blade->y >= 2 && blade->y <= 4.5f);
        assert_true(heightfield_normal(&fixture->world->land.ground, blade->x, blade->z, 0).y >
                    cosf(glm_rad(26)));
    }
    fixture_close(fixture);
}

static Fixture *open_bare_pitch(void) {
    return fixture_open(NULL, "pitch.enabled=true", "terrain.size=200", "terrain.height=0",
                        "grass.density=800", "grass.height=0.05", "grass.width=0.01",
                        "sky.clouds=0", "clump.dryness=0", "wind.strength=0", NULL);
}

// The colour at a point of the ground, seen from `eye`.
static vec3s colour_at(Fixture *fixture, vec3s eye, float x, float z, float metres_across) {
    Shot shot = scene_shot(fixture->world, 0, 64, 64);
    const vec3s target = {{x, 0, z}};
    shot.camera =
        camera_looking_at(eye, target, 8 * metres_across / glms_vec3_distance(eye, target));
    const Image picture = fixture_draw_shot(fixture, &shot);
    return picture_mean(&picture, 28, 28, 8, 8);
}

static float blue_from_above(Fixture *fixture, float x, float z, float height) {
    return colour_at(fixture, (vec3s){{x, height, z}}, x, z, 0.07f).z;
}

static void the_pitch_is_marked_to_the_laws_near_and_far(void **unused) {
    (void)unused;
    static const vec2s PAINTED[] = {{{0, 20}},       {{52.44f, 25}}, {{-20, -33.94f}},
                                    {{-36.06f, 12}}, {{44, 20.1f}},  {{47.06f, 5}},
                                    {{9.09f, 0}},    {{-41.5f, 0}},  {{32.41f, 0}}};
    Fixture *fixture = open_bare_pitch();
    for (size_t i = 0; i < COUNT_OF(PAINTED); i++)
        for (int far = 0; far < 2; far++) {
            const vec2s at = PAINTED[i];
            const float height = far ? 60 : 1.5f; // beyond the blades, and among them
            assert_true(blue_from_above(fixture, at.x, at.y, height) >
                        blue_from_above(fixture, at.x + 0.25f, at.y + 0.25f, height) + 60);
        }
    fixture_close(fixture);
}

static void stripes_swap_when_the_camera_turns_round(void **unused) {
    (void)unused;
    Fixture *fixture = open_bare_pitch();
    float contrast[2];
    for (int side = 0; side < 2; side++) {
        const float z = side ? 35 : 5;
        contrast[side] = colour_at(fixture, (vec3s){{13, 4, z}}, 13, 20, 1).y -
                         colour_at(fixture, (vec3s){{18, 4, z}}, 18, 20, 1).y;
    }
    assert_true(contrast[0] * contrast[1] < -100);
    fixture_close(fixture);
}

static void turf_alone_has_blades_and_the_goalmouth_is_worn(void **unused) {
    (void)unused;
    Fixture *fixture = open_bare_pitch();
    fixture_set(fixture, "camera.position=52 2 0", "lod.enabled=false", "cull.frustum=false", NULL);
    size_t count = 0, goalmouth = 0, wing = 0;
    const DrawnBlade *blades = draw_blades(fixture, &count);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        assert_true(blade->x <= 55.5f);
        if (fabsf(blade->x - 51.2f) > 1) continue;
        goalmouth += fabsf(blade->z) < 1;
        wing += fabsf(blade->z - 9) < 1;
    }
    assert_true(goalmouth * 2 < wing);

    // Beyond the turf there are not even tiles to test.
    fixture_set(fixture, "camera.position=90 2 60", "camera.target=95 0 60", NULL);
    fixture_draw(fixture, 32, 18, 0);
    assert_int_equal(fixture_stats(fixture).tiles_visible, 0);
    fixture_close(fixture);
}

static void a_map_spans_the_terrain_on_a_pitch_too(void **unused) {
    (void)unused;
    Image map = image_create(200, 200, 1);
    for (int i = 0; i < 200 * 200; i++)
        map.pixels[i] = i % 200 >= 150 ? 255 : 0;
    picture_save(&map, "east.png");
    free(map.pixels);
    Fixture *fixture = open_bare_pitch();
    fixture_set(fixture, "grass.density_map=east.png", "camera.position=50 1 9",
                "cull.frustum=false", NULL);
    size_t count = 0;
    const DrawnBlade *blades = draw_blades(fixture, &count);
    assert_true(count > 100);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++)
        assert_true(blade->x > 49.3f);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_of_detail_leave_no_cracks),
        scratch_test(a_density_map_places_the_grass_and_bares_the_soil),
        scratch_test(height_and_colour_maps_apply),
        scratch_test(a_map_spans_the_terrain_on_a_pitch_too),
        cmocka_unit_test(nothing_grows_past_the_limits),
        cmocka_unit_test(the_pitch_is_marked_to_the_laws_near_and_far),
        cmocka_unit_test(stripes_swap_when_the_camera_turns_round),
        cmocka_unit_test(turf_alone_has_blades_and_the_goalmouth_is_worn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
