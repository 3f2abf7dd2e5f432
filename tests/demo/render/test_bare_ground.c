// Soil and rock: built in, from tiling pictures, and coloured by a map.
#include "support/fixture.h"
#include "support/scratch.h"

#include "demo/world/world_notes.h"
#include "io/scene/scene_file.h"

enum { SIDE = 128 };

// 32 m of flat ground with no grass, from straight above, with -Z at the top.
static Fixture *open_bare(void) {
    return fixture_open(NULL, "terrain.size=32", "terrain.height=0", "grass.density=0",
                        "sky.clouds=0", "camera.position=0 34.3 0", "camera.target=0 0 0", NULL);
}

static Image draw_from(Fixture *fixture, vec3s eye, vec3s target) {
    Shot shot = scene_shot(fixture->world, 0, SIDE, SIDE);
    shot.camera = camera_looking_at(eye, target, 0.5f);
    return fixture_draw_shot(fixture, &shot);
}

// The mean change in green from a pixel to the one that is `right` and `down` from it.
static float contrast(const Image *picture, int right, int down) {
    int sum = 0;
    for (int y = 0; y < SIDE - down; y++)
        for (int x = 0; x < SIDE - right; x++)
            sum +=
                abs(image_texel(picture, x, y)[1] - image_texel(picture, x + right, y + down)[1]);
    return (float)sum / (float)((SIDE - right) * (SIDE - down));
}

// Squares of `colour` and of one that is darker, two to a side.
static void save_checks(const char *path, int width, int height, vec3s colour) {
    const Image picture = image_create(width, height, 3);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            image_put(&picture, x, y,
                      glms_vec3_scale(colour, (x < width / 2) == (y < height / 2) ? 1 : 0.4f).raw);
    picture_save(&picture, path);
    free(picture.pixels);
}

// Level ground, and a wall that faces +Z from about Z = 0, 20 m high and 83 degrees steep.
static void raise_cliff(Fixture *fixture) {
    const Image map = image_create(65, 65, 1);
    for (int y = 0; y < map.height; y++)
        for (int x = 0; x < map.width; x++)
            image_put(&map, x, y, &(float){(float)(32 - y) / 5});
    picture_save(&map, "cliff.png");
    free(map.pixels);
    fixture_set(fixture, "terrain.heightmap=cliff.png", "terrain.height=20", "sun.azimuth=140",
                NULL);
}

static Image draw_cliff(Fixture *fixture, float metres) {
    return draw_from(fixture, (vec3s){{0, 10, metres - 1.25f}}, (vec3s){{0, 10, -1.25f}});
}

static void soil_and_rock_have_detail_near_and_far(void **unused) {
    (void)unused;
    Fixture *fixture = open_bare();
    for (int metres = 1; metres <= 16; metres *= 4) {
        const Image soil = draw_from(fixture, (vec3s){{0, (float)metres, 0}}, GLMS_VEC3_ZERO);
        assert_true(contrast(&soil, 2, 0) > 1.5f);
    }
    fixture_set(fixture, "terrain.soil_relief=0", NULL);
    const Image smooth = draw_from(fixture, (vec3s){{0, 1, 0}}, GLMS_VEC3_ZERO);
    assert_true(contrast(&smooth, 2, 0) < 1);
    raise_cliff(fixture);
    for (int metres = 1; metres <= 16; metres *= 4) {
        const Image rock = draw_cliff(fixture, (float)metres);
        assert_true(contrast(&rock, 2, 0) > 3 && contrast(&rock, 0, 2) > 3);
    }
    fixture_close(fixture);
}

static void a_colour_map_colours_the_ground_where_it_is_opaque(void **unused) {
    (void)unused;
    // Blue in the top left quarter, and elsewhere a green that is clear.
    const Image map = image_create(64, 48, 4);
    for (int y = 0; y < map.height; y++)
        for (int x = 0; x < map.width; x++)
            image_put(&map, x, y,
                      x < 32 && y < 24 ? (float[]){0, 0, 0.8f, 1} : (float[]){0, 1, 0, 0});
    picture_save(&map, "colours.png");
    free(map.pixels);

    Fixture *fixture = open_bare();
    const Image plain = fixture_draw(fixture, SIDE, SIDE, 0);
    fixture_set(fixture, "terrain.color_map=colours.png", NULL);
    const Image mapped = fixture_draw(fixture, SIDE, SIDE, 0);
    const vec3s blue = picture_mean(&mapped, 10, 10, 45, 45);
    assert_true(blue.z > 2 * blue.x && blue.z > 2 * blue.y);
    static const int CLEAR[][2] = {{70, 10}, {10, 70}, {70, 70}};
    for (size_t i = 0; i < COUNT_OF(CLEAR); i++)
        assert_near(picture_mean(&mapped, CLEAR[i][0], CLEAR[i][1], 45, 45).y,
                    picture_mean(&plain, CLEAR[i][0], CLEAR[i][1], 45, 45).y, 0.5);
    fixture_close(fixture);
}

static void a_soil_texture_keeps_its_size_and_shape_and_hides_its_repeat(void **unused) {
    (void)unused;
    save_checks("soil.png", 600, 300, (vec3s){{0.2f, 0.9f, 0.2f}});
    Fixture *fixture = open_bare();
    fixture_set(fixture, "terrain.soil_texture=soil.png", "terrain.soil_texture_size=4", NULL);
    const Image large = fixture_draw(fixture, SIDE, SIDE, 0); // 16 pixels to a repeat
    const vec3s mean = picture_mean(&large, 0, 0, SIDE, SIDE);
    assert_true(mean.y > 1.5f * mean.x);
    assert_near(contrast(&large, 0, 1) / contrast(&large, 1, 0), 1.7, 0.4);
    assert_true(contrast(&large, 32, 0) > contrast(&large, 1, 0));

    fixture_set(fixture, "terrain.soil_texture_size=8", NULL);
    const Image larger = fixture_draw(fixture, SIDE, SIDE, 0);
    assert_near(contrast(&larger, 1, 0) / contrast(&large, 1, 0), 0.55, 0.15);
    fixture_close(fixture);
}

static void a_rock_texture_is_not_stretched_on_a_cliff(void **unused) {
    (void)unused;
    save_checks("rock.png", 64, 64, (vec3s){{0.2f, 0.9f, 0.2f}});
    Fixture *fixture = open_bare();
    raise_cliff(fixture);
    fixture_set(fixture, "terrain.rock_texture=rock.png", "terrain.rock_texture_size=0.5", NULL);
    const Image rock = draw_cliff(fixture, 6);
    const vec3s mean = picture_mean(&rock, 0, 0, SIDE, SIDE);
    assert_true(mean.y > 1.5f * mean.x);
    assert_near(contrast(&rock, 0, 1) / contrast(&rock, 1, 0), 1, 0.15);

    const Image soil = draw_from(fixture, (vec3s){{0, 4, 10}}, (vec3s){{0, 0, 10}});
    const vec3s brown = picture_mean(&soil, 0, 0, SIDE, SIDE);
    assert_true(brown.x > brown.y);
    fixture_close(fixture);
}

static void grass_that_hides_all_the_soil_pays_nothing_for_it(void **unused) {
    (void)unused;
    picture_save_waves("waves.png");
    Fixture *fixture = fixture_open(NULL, NULL);
    const Image plain = fixture_draw(fixture, 32, 18, 0);
    const size_t bytes = fixture_stats(fixture).gpu_bytes;
    fixture_set(fixture, "terrain.color_map=waves.png", "terrain.soil_texture=waves.png", NULL);
    const Image mapped = fixture_draw(fixture, 32, 18, 0);
    assert_int_equal(pictures_differing(&plain, &mapped, 0), 0);
    assert_int_equal(fixture_stats(fixture).gpu_bytes, bytes);
    const Notes notes = world_notes(fixture->world);
    assert_contains(notes.text, "terrain.color_map: it shows only where");
    fixture_close(fixture);
}

static void every_bad_picture_is_named(void **unused) {
    (void)unused;
    static LoadedScene scene;
    write_text("a.png", "no picture");
    write_text("b.png", "no picture");
    write_text("c.png", "no picture");
    write_text(
        "bad.ini",
        "[terrain]\nheight = 0\ncolor_map = a.png\nsoil_texture = b.png\nrock_texture = c.png\n");
    Error error = {0};
    assert_succeeds(scene_load("bad.ini", NULL, 0, &scene, &error), error);
    assert_null(world_create(&scene.settings, (Progress){0}, &error));
    scene_blame(&scene, &error);
    static const char *const PARTS[] = {"bad.ini:3", "a.png",     "bad.ini:4",
                                        "b.png",     "bad.ini:5", "c.png"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(error.text, PARTS[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(soil_and_rock_have_detail_near_and_far),
        scratch_test(a_colour_map_colours_the_ground_where_it_is_opaque),
        scratch_test(a_soil_texture_keeps_its_size_and_shape_and_hides_its_repeat),
        scratch_test(a_rock_texture_is_not_stretched_on_a_cliff),
        scratch_test(grass_that_hides_all_the_soil_pays_nothing_for_it),
        scratch_test(every_bad_picture_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
