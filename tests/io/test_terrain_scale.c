// How large a heightmap is drawn, alone and in a scene, and what the user is told.
#include "demo/world/stage.h"
#include "demo/world/world_notes.h"
#include "io/settings/describe.h"
#include "support/map_files.h"

#include <string.h>

static struct {
    vec2s size;
    float lowest, highest;
    Notes notes;
    Error error;
    Settings settings;
} seen;

// The scene's name, then its overrides.
#define OPEN(...) open_scene((const char *[]){__VA_ARGS__, NULL})

static bool open_scene(const char **arguments) {
    Options options = {.overrides = arguments + 1};
    while (options.overrides[options.override_count])
        options.override_count++;
    memset(&seen, 0, sizeof seen);
    LoadedScene *scene = load_scene(arguments[0], &options, &seen.error);
    World *world = scene ? load_world(scene, &seen.error) : NULL;
    if (world) {
        seen.size = world->land.ground.size;
        seen.lowest = world->land.ground.lowest;
        seen.highest = world->land.ground.highest;
        seen.notes = world_notes(world);
        seen.settings = world->settings;
    }
    world_destroy(world);
    free(scene);
    return world != NULL;
}

// `noted` is "" where there should be no note.
static void assert_ground(float size, float depth, float lowest, float highest, const char *noted) {
    assert_string_equal(seen.error.text, "");
    assert_near(seen.size.x, size, 1e-4 * size);
    assert_near(seen.size.y, depth, 1e-4 * depth);
    assert_near(seen.lowest, lowest, 0.01);
    assert_near(seen.highest, highest, 0.01);
    assert_contains(seen.notes.text, noted);
    if (!noted[0]) assert_string_equal(seen.notes.text, "");
}

// Three samples by two, from 100 to 160 m.
static void write_survey(double cell) {
    write_tiff("land.tif",
               &(TiffDesc){3, 2, 32, SAMPLEFORMAT_IEEEFP, .cell_x = cell, .cell_y = cell,
                           .keys = (uint16_t[]){1024, 1, 3076, 9001, 0}},
               (double[]){100, 110, 120, 130, 140, 160});
}

static void a_survey_comes_in_at_true_scale(void **state) {
    (void)state;
    write_survey(300);
    write_text("plain.ini", "[terrain]\nheightmap = land.tif\n");
    write_text("based.ini", "[scene]\nbase = tufts\n[terrain]\nheightmap = land.tif\n");
    OPEN("land.tif");
    assert_ground(600, 300, 100, 160, "");
    OPEN("plain.ini");
    assert_ground(600, 300, 100, 160, "");
    OPEN("based.ini");
    assert_ground(600, 300, 100, 160, "");
    OPEN("meadow", "terrain.heightmap=land.tif");
    assert_ground(600, 300, 100, 160, "");

    char *printed = settings_print(&seen.settings);
    write_text("printed.ini", printed);
    free(printed);
    OPEN("printed.ini");
    assert_ground(600, 300, 100, 160, "");
}

static void chosen_keys_win(void **state) {
    (void)state;
    write_survey(300);
    OPEN("land.tif", "terrain.height=2");
    assert_ground(600, 300, 200, 320, "");
    OPEN("land.tif", "terrain.size=60");
    assert_ground(60, 30, 10, 16, "terrain.height = 1 gives true heights");
    OPEN("land.tif", "terrain.size=60", "terrain.depth=0", "terrain.height=1");
    assert_ground(60, 60, 100, 160, "");
    OPEN("land.tif", "terrain.height=40");
    assert_ground(600, 300, 4000, 6400, "drawn at 40 times");
}

static void a_survey_that_is_too_large_is_scaled_to_fit(void **state) {
    (void)state;
    write_survey(32768);
    OPEN("land.tif");
    assert_ground(16384, 8192, 25, 40, "scaled to fit, at 1:4");
}

static void metres_with_no_cell_size_keep_their_heights(void **state) {
    (void)state;
    write_bytes("land.r32", (float[]){200, 500, 800, 300}, 16);
    write_text("a.ini", "[terrain]\nheightmap = land.r32\n");
    OPEN("land.r32");
    assert_ground(6000, 6000, 200, 800, "set terrain.size");
    OPEN("a.ini");
    assert_ground(6000, 6000, 200, 800, "set terrain.size");
    OPEN("a.ini", "terrain.size=2000");
    assert_ground(2000, 2000, 200, 800, "");
    OPEN("a.ini", "terrain.height=1");
    assert_ground(1024, 1024, 200, 800, "set terrain.size");

    write_text("a.ini", "[terrain]\nheightmap = land.r32\nheight = 120\n");
    assert_false(OPEN("a.ini"));
    assert_int_equal(seen.error.kind, ERROR_INPUT);
    assert_contains(seen.error.text, "a.ini:3: terrain.height: ");
    assert_contains(seen.error.text, "already holds metres");
}

static void whole_metres_in_16_bits_have_their_relief(void **state) {
    (void)state;
    write_png_16("land.png", 2, 2, (uint16_t[]){200, 500, 800, 300});
    write_text("a.ini", "[terrain]\nheightmap = land.png\n");
    OPEN("land.png");
    assert_ground(6000, 6000, 200, 800, "were taken as metres");
    OPEN("a.ini");
    assert_ground(1024, 1024, 0.122f, 0.488f, "set terrain.height = 65535");
    OPEN("a.ini", "terrain.height=65535");
    assert_ground(1024, 1024, 200, 800, "");
}

static void a_map_with_no_scale_takes_the_scene_s(void **state) {
    (void)state;
    static uint16_t samples[513 * 257];
    samples[1] = UINT16_MAX;
    write_bytes("land.r16", samples, sizeof samples);
    assert_false(OPEN("land.r16"));
    OPEN("land.r16", "terrain.raw_width=513");
    assert_ground(512, 256, 0, 52, "");
    OPEN("land.r16", "terrain.raw_width=513", "terrain.size=95");
    assert_ground(95, 47.5f, 0, 10, "");
    OPEN("tufts", "terrain.heightmap=land.r16", "terrain.raw_width=513");
    assert_ground(1200, 1200, 0, 36, "");
}

static void nothing_is_flat_bald_or_buried_in_silence(void **state) {
    (void)state;
    write_png_16("level.png", 2, 2, (uint16_t[]){9, 9, 9, 9});
    OPEN("level.png");
    assert_contains(seen.notes.text, "the ground is flat");
    write_png_16("faint.png", 2, 2, (uint16_t[]){32700, 32800, 32750, 32768});
    OPEN("faint.png");
    assert_contains(seen.notes.text, "raise terrain.height");

    write_survey(300);
    OPEN("land.tif", "grass.max_altitude=90");
    assert_contains(seen.notes.text, "grass.max_altitude: no grass grows");
    write_png_8("black.png", 1, 1, 1, (uint8_t[]){0});
    OPEN("land.tif", "grass.density_map=black.png");
    assert_contains(seen.notes.text, "no grass grows anywhere");

    OPEN("land.tif", "camera.position=-300 2 -150");
    assert_contains(seen.notes.text,
                    "camera.position: the camera is under the ground, which there is at Y = 100");
    // Both ends are in the open, and the path between them is not.
    write_bytes("ridge.r32", (float[]){0, 1, 0, 0, 1, 0, 0, 1, 0}, 36);
    OPEN("ridge.r32", "key1.position=-128 2 0", "key2.position=128 2 0", "key2.time=10");
    assert_contains(seen.notes.text, "the camera's path is under the ground");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_survey_comes_in_at_true_scale),
        scratch_test(chosen_keys_win),
        scratch_test(a_survey_that_is_too_large_is_scaled_to_fit),
        scratch_test(metres_with_no_cell_size_keep_their_heights),
        scratch_test(whole_metres_in_16_bits_have_their_relief),
        scratch_test(a_map_with_no_scale_takes_the_scene_s),
        scratch_test(nothing_is_flat_bald_or_buried_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
