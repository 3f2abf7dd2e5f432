// Solids, their shadows and the lightmap, mostly from straight above with +X to the right.
#include "io/pictures/image_file.h"
#include "support/fixture.h"
#include "support/scratch.h"

#include <glad/gl.h>

enum { SIDE = 160 };
static const float PIXELS_A_METRE = SIDE / 40.0f;

// Level, even ground, with the sun at +X and shadows as long as their casters are tall.
#define LAWN \
    "terrain.height=0", "camera.position=0 40 0", "camera.target=0 0 0", "camera.fov=53.13", \
        "sun.azimuth=90", "sun.elevation=45", "sky.cloud_shadow=0", "wind.strength=0", \
        "shadow.distance=70", "shadow.resolution=512", "lightmap.resolution=128"
// It shades X from -2 to 6, and Z from -4 to 4.
#define WALL "prop1.kind=box", "prop1.position=7 0", "prop1.size=2 8 8"

static Image draw(Fixture *fixture) {
    return fixture_draw(fixture, SIDE, SIDE, 0);
}

static vec3s colour_at(const Image *picture, float x, float z) {
    return picture_mean(picture, SIDE / 2 + (int)(x * PIXELS_A_METRE) - 1,
                        SIDE / 2 + (int)(z * PIXELS_A_METRE) - 1, 2, 2);
}

static float share_of_light(const Image *shaded, const Image *open, float x, float z) {
    return colour_at(shaded, x, z).y / colour_at(open, x, z).y;
}

static GLuint triangles_in_a_frame(Fixture *fixture) {
    GLuint query = 0, triangles = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    draw(fixture);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &triangles);
    glDeleteQueries(1, &query);
    return triangles;
}

static void write_grey(const char *path, Image image) {
    const Bytes png = image_encode_png(&image);
    write_bytes(path, png.data, png.size);
    free(png.data);
}

static void props_shade_the_ground_once_however_it_is_done(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, LAWN, NULL);
    const Image open = draw(fixture);
    fixture_set(fixture, WALL, "prop1.color=#ff0000", NULL);
    const Image baked = draw(fixture);
    fixture_set(fixture, "render.shadows=true", NULL);
    const Image both = draw(fixture);
    fixture_set(fixture, "lightmap.blend=0", NULL);
    const Image dynamic = draw(fixture);

    const Image *pictures[] = {&baked, &both, &dynamic};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        assert_true(colour_at(pictures[i], 8.7f, 0).x > 200 &&
                    colour_at(pictures[i], 8.7f, 0).y < 60);
        assert_true(share_of_light(pictures[i], &open, -1, 3) < 0.7f);
        assert_near(share_of_light(pictures[i], &open, -3, 0), 1, 0.03f);
        assert_near(share_of_light(pictures[i], &open, 1, 5), 1, 0.03f);
    }
    assert_near(share_of_light(&both, &baked, 1, 0), 1, 0.02f);

    // Past shadow.distance only the baked shadow is left.
    fixture_set(fixture, "shadow.distance=30", NULL);
    const Image too_far = draw(fixture);
    assert_near(share_of_light(&too_far, &open, 1, 0), 1, 0.01f);
    fixture_set(fixture, "lightmap.blend=0.5", NULL);
    const Image half = draw(fixture);
    assert_true(share_of_light(&half, &open, 1, 0) < 0.9f &&
                share_of_light(&half, &baked, 1, 0) > 1.2f);
    fixture_close(fixture);
}

static void a_cut_shadow_map_is_smaller_and_shades_the_same_ground(void **state) {
    (void)state;
    Fixture *fixture =
        fixture_open(NULL, LAWN, WALL, "lightmap.blend=0", "render.shadows=true", NULL);
    const Image whole = draw(fixture);
    const size_t bytes = fixture_stats(fixture).gpu_bytes;
    Shot shot = scene_shot(fixture->world, 0, SIDE, SIDE);
    shot.shadow_cut = 0.6f;
    const Image cut = fixture_draw_shot(fixture, &shot);
    assert_in_range(bytes - fixture_stats(fixture).gpu_bytes, 512 * 512, 2 * 512 * 512);
    assert_in_range(pictures_differing(&whole, &cut, 20), 0, SIDE);
    fixture_close(fixture);
}

static void a_large_terrain_keeps_its_baked_shadows(void **state) {
    (void)state;
    static const char *const SIZES[] = {"terrain.size=1500", "terrain.size=4096",
                                        "terrain.size=16384"};
    Fixture *fixture =
        fixture_open(NULL, LAWN, WALL, "lightmap.resolution=512", "terrain.size=256", NULL);
    const Image small = draw(fixture);
    assert_true(colour_at(&small, 1, 0).y < 0.7f * colour_at(&small, -8, 0).y);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        // The second prop spreads the sun's map of all the props thin.
        fixture_set(fixture, SIZES[i], "prop2.kind=box", "prop2.position=7000 -7000", NULL);
        const Image large = draw(fixture);
        assert_near(share_of_light(&large, &small, -1, 3), 1, 0.05);
        assert_near(share_of_light(&large, &small, -3, 0), 1, 0.05);
        assert_near(share_of_light(&large, &small, 1, 5), 1, 0.05);
    }
    fixture_close(fixture);
}

// The lightmap's windows move at X = 16. The view is of shadows where the first fades into the
// second.
static void the_lightmap_s_windows_move_unseen(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, LAWN, "terrain.size=4096", "terrain.height=30",
                                    "terrain.hill_size=170", "prop1.kind=box", "prop1.size=3 8 3",
                                    "prop1.count=150", "prop1.spread=150 150",
                                    "camera.position=15.9995 120 0", "camera.target=90 15 0", NULL);
    const Image before = draw(fixture);
    fixture_set(fixture, "camera.position=16.0005 120 0", NULL);
    const Image after = draw(fixture);
    assert_in_range(pictures_differing(&before, &after, 8), 0, SIDE / 4);
    fixture_set(fixture, "camera.position=900 120 900", NULL);
    draw(fixture);
    fixture_set(fixture, "camera.position=16.0005 120 0", NULL);
    const Image back = draw(fixture);
    assert_int_equal(pictures_differing(&after, &back, 0), 0);
    fixture_close(fixture);
}

static void far_trees_are_as_green_with_msaa(void **state) {
    (void)state;
    Fixture *fixture =
        fixture_open(NULL, "terrain.size=600", "terrain.height=0", "prop1.kind=tree",
                     "prop1.position=0 -250", "camera.position=0 8 0", "camera.target=0 8 -250",
                     "camera.fov=25", "sun.azimuth=150", "sky.haze=0", NULL);
    const Image plain = draw(fixture);
    fixture_set(fixture, "render.msaa=4", NULL);
    const Image smooth = draw(fixture);
    const vec3s wanted = picture_mean(&plain, SIDE / 2 - 5, SIDE / 2 - 2, 10, 5);
    const vec3s found = picture_mean(&smooth, SIDE / 2 - 5, SIDE / 2 - 2, 10, 5);
    assert_true(wanted.y > 1.3f * wanted.z);
    for (int channel = 0; channel < 3; channel++)
        assert_near(found.raw[channel], wanted.raw[channel], 14);
    fixture_close(fixture);
}

static void casters_off_screen_shade_the_blades(void **state) {
    (void)state;
    // The second is far outside the shadow map's own box, too.
    static const char *const CASTERS[][2] = {{"prop1.position=12 0", "prop1.size=1 30 20"},
                                             {"prop1.position=150 0", "prop1.size=1 200 20"}};
    Fixture *fixture =
        fixture_open(NULL, LAWN, "render.shadows=true", "lightmap.blend=0", "shadow.distance=20",
                     "grass.density=300", "camera.position=0 1 0", "camera.target=-2 0 0",
                     "camera.fov=30", NULL);
    const Image open = draw(fixture);
    for (size_t i = 0; i < COUNT_OF(CASTERS); i++) {
        fixture_set(fixture, "prop1.kind=box", CASTERS[i][0], CASTERS[i][1], NULL);
        const Image shaded = draw(fixture);
        assert_true(picture_mean(&shaded, 0, 0, SIDE, SIDE).y <
                    0.7f * picture_mean(&open, 0, 0, SIDE, SIDE).y);
    }
    fixture_close(fixture);
}

static void an_actor_off_screen_casts_a_shadow_that_moves(void **state) {
    (void)state;
    Fixture *fixture =
        fixture_open(NULL, LAWN, "sun.elevation=15", "camera.position=0 4 0", "shadow.distance=8",
                     "grass.height=0.03", "trample.strength=0", "actor1.kind=figure",
                     "actor1.position=4.5 0", "actor1.route=1 1", NULL);
    const Image open = draw(fixture), still_open = fixture_draw(fixture, SIDE, SIDE, 0.7);
    assert_int_equal(pictures_differing(&open, &still_open, 2), 0);
    fixture_set(fixture, "render.shadows=true", NULL);
    const Image first = draw(fixture), later = fixture_draw(fixture, SIDE, SIDE, 0.7),
                again = draw(fixture);
    assert_in_range(pictures_differing(&open, &first, 20), 300, 5000);
    assert_true(pictures_differing(&first, &later, 20) > 200);
    assert_int_equal(pictures_differing(&first, &again, 0), 0);
    fixture_close(fixture);
}

static void edges_are_filtered_and_stay_still_as_the_camera_moves(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, LAWN, WALL, "prop1.yaw=20", "lightmap.blend=0",
                                    "shadow.resolution=128", "render.shadows=true", NULL);
    const Image before = draw(fixture);
    fixture_set(fixture, "camera.position=0 40 0.25", "camera.target=0 0 0.25", NULL);
    const Image moved = draw(fixture);
    fixture_set(fixture, "render.shadows=false", NULL);
    const Image open = draw(fixture);
    // The camera has moved by one pixel, which is a third of a texel.
    int half_lit = 0;
    for (int y = 50; y < 110; y++)
        for (int x = 60; x < 92; x++) {
            const float green = picture_mean(&moved, x, y, 1, 1).y;
            assert_near(picture_mean(&before, x, y + 1, 1, 1).y, green, 4);
            half_lit += fabsf(green / picture_mean(&open, x, y, 1, 1).y - 0.8f) < 0.1f;
        }
    assert_true(half_lit > 40);
    fixture_close(fixture);
}

// At 30 m a pixel covers 0.6 m of ground, and the pole's shadow, a quarter as wide, crosses several
// rows.
static void a_thin_shadow_at_a_slant_is_unbroken(void **state) {
    (void)state;
    Fixture *fixture =
        fixture_open(NULL, LAWN, "terrain.size=100", "camera.position=0 1.7 0",
                     "camera.target=0 0 -30", "camera.fov=10.7", "grass.height=0.03",
                     "sun.azimuth=70", "shadow.resolution=2048", "lightmap.blend=0",
                     "prop1.kind=box", "prop1.position=4 -31.5", "prop1.size=0.12 9 0.12", NULL);
    const Image open = draw(fixture);
    fixture_set(fixture, "render.shadows=true", NULL);
    const Image shaded = draw(fixture);
    float least = INFINITY, most = 0;
    for (int x = 0; x < SIDE; x++) {
        const float darkening = picture_mean(&open, x, SIDE / 2 - 10, 1, 20).y -
                                picture_mean(&shaded, x, SIDE / 2 - 10, 1, 20).y;
        least = fminf(least, darkening);
        most = fmaxf(most, darkening);
    }
    assert_true(most > 0 && least > 0.4f * most);
    fixture_close(fixture);
}

static void solids_shade_each_other_but_not_themselves(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, LAWN, "prop2.kind=box", "prop2.size=20 0.2 20", NULL);
    for (int dynamic = 0; dynamic < 2; dynamic++) {
        fixture_set(fixture, "prop1.kind=none",
                    dynamic ? "render.shadows=true" : "render.shadows=false", NULL);
        const Image open = draw(fixture);
        fixture_set(fixture, WALL, NULL);
        const Image shaded = draw(fixture);
        assert_true(share_of_light(&shaded, &open, 1, 0) < 0.75f);
        assert_near(share_of_light(&shaded, &open, -6, 0), 1, 0.02f);
    }
    fixture_close(fixture);
}

static void culling_props_saves_triangles_and_changes_nothing(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, LAWN, "terrain.size=300", "render.shadows=true",
                                    "render.msaa=4", "wind.strength=2", "prop1.kind=tree",
                                    "prop1.position=22 0", "prop1.detail=0.2", NULL);
    draw(fixture);
    const GLuint near = triangles_in_a_frame(fixture);
    fixture_set(fixture, "prop2.kind=tree", "prop2.position=0 130", "prop2.detail=0.2", NULL);
    const Image culled = draw(fixture);
    assert_int_equal(triangles_in_a_frame(fixture), near);
    fixture_set(fixture, "cull.frustum=false", NULL);
    const Image whole = draw(fixture);
    assert_int_equal(pictures_differing(&culled, &whole, 0), 0);
    fixture_close(fixture);
}

static void props_hide_the_sky_around_them(void **state) {
    (void)state;
    Fixture *fixture =
        fixture_open(NULL, LAWN, WALL, "sun.elevation=90", "debug.view=lightmap", NULL);
    const Image map = draw(fixture);
    assert_true(colour_at(&map, 5.3f, 0).x < 245 && colour_at(&map, 5.3f, 0).x > 150);
    assert_true(colour_at(&map, -15, 0).x > 253);
    fixture_close(fixture);
}

static void a_ridge_casts_a_shadow_and_a_slope_has_no_acne(void **state) {
    (void)state;
    // A metre a sample: a ridge 2 m high at X = 10, on ground that falls gently towards the sun.
    Image heights = image_create(49, 2, 1);
    for (int i = 0; i < 2 * 49; i++)
        heights.pixels[i] = (uint8_t)(48 - i % 49 + (abs(i % 49 - 34) <= 1 ? 200 : 0));
    write_grey("ridge.png", heights);
    free(heights.pixels);
    Fixture *fixture =
        fixture_open(NULL, LAWN, "terrain.heightmap=ridge.png", "terrain.height=2.55",
                     "sun.elevation=8", "debug.view=lightmap", NULL);
    const Image map = draw(fixture);
    for (int x = -19; x < 19; x++) {
        const vec3s light = colour_at(&map, (float)x, 0);
        const float sun = light.x / light.z; // the view is grey in the sun and blue out of it
        if (x < -11 || x > 12) assert_true(sun > 0.98f);
        if (x > 0 && x < 8) assert_true(sun < 0.45f);
    }
    assert_true(colour_at(&map, 13, 0).z < colour_at(&map, -19, 0).z - 5);
    fixture_close(fixture);
}

static void a_ready_made_lightmap_replaces_the_bake(void **state) {
    (void)state;
    write_grey("light.png", (Image){3, 2, 1, (uint8_t[]){0, 255, 255, 255, 255, 255}});
    Fixture *fixture = fixture_open(NULL, LAWN, NULL);
    const Image open = draw(fixture);
    fixture_set(fixture, WALL, "lightmap.file=light.png", NULL);
    const Image lit = draw(fixture);
    assert_true(share_of_light(&lit, &open, -17, -14) < 0.5f);
    assert_near(share_of_light(&lit, &open, -17, 14), 1, 0.01f);
    assert_near(share_of_light(&lit, &open, 1, 0), 1, 0.01f);
    fixture_close(fixture);
}

static void the_bake_runs_only_when_its_inputs_change(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, LAWN, NULL);
    const GLuint bare = triangles_in_a_frame(fixture);
    assert_int_equal(triangles_in_a_frame(fixture), bare);
    fixture_set(fixture, WALL, NULL);
    const Image before = draw(fixture);
    fixture_set(fixture, "sky.ridges=1", NULL);
    assert_int_equal(triangles_in_a_frame(fixture), bare + 12);

    Error error = {0};
    assert_succeeds(renderer_reload_shaders(fixture->renderer, fixture->world, &error), error);
    const Image reloaded = draw(fixture);
    assert_int_equal(pictures_differing(&before, &reloaded, 0), 0);
    fixture_set(fixture, "sun.azimuth=-90", NULL);
    const Image turned = draw(fixture);
    assert_true(share_of_light(&turned, &before, 1, 0) > 1.3f);
    assert_true(share_of_light(&turned, &before, 13, 0) < 0.7f);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(props_shade_the_ground_once_however_it_is_done),
        cmocka_unit_test(a_cut_shadow_map_is_smaller_and_shades_the_same_ground),
        cmocka_unit_test(a_large_terrain_keeps_its_baked_shadows),
        cmocka_unit_test(the_lightmap_s_windows_move_unseen),
        cmocka_unit_test(far_trees_are_as_green_with_msaa),
        cmocka_unit_test(casters_off_screen_shade_the_blades),
        cmocka_unit_test(an_actor_off_screen_casts_a_shadow_that_moves),
        cmocka_unit_test(edges_are_filtered_and_stay_still_as_the_camera_moves),
        cmocka_unit_test(a_thin_shadow_at_a_slant_is_unbroken),
        cmocka_unit_test(solids_shade_each_other_but_not_themselves),
        cmocka_unit_test(culling_props_saves_triangles_and_changes_nothing),
        cmocka_unit_test(props_hide_the_sky_around_them),
        scratch_test(a_ridge_casts_a_shadow_and_a_slope_has_no_acne),
        scratch_test(a_ready_made_lightmap_replaces_the_bake),
        cmocka_unit_test(the_bake_runs_only_when_its_inputs_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
