#include "support/scratch.h"

#include "grass/field/tuft.h"
#include "grass/field/tuft_maps.h"
#include "io/pictures/image_file.h"

#include <string.h>

static Settings *tuft_settings(void) {
    Settings *settings = allocate(1, sizeof *settings);
    settings_default(settings);
    settings->grass.shape = SHAPE_TUFT;
    return settings;
}

static TuftMaps load(const Settings *settings) {
    TuftMaps maps;
    Error error = {0};
    assert_succeeds(tuft_maps_load(settings, &maps, &error), error);
    return maps;
}

static float coverage(const Image *level) {
    int covered = 0;
    for (int i = 0; i < level->width * level->height; i++)
        covered += level->pixels[4 * i + 3] >= TUFT_ALPHA_CUT;
    return (float)covered / (float)(level->width * level->height);
}

// The left quarter is one value and the rest another.
static void write_halves(const char *path, Image image, const float *left, const float *rest) {
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image_put(&image, x, y, x < image.width / 4 ? left : rest);
    const Bytes png = image_encode_png(&image);
    write_bytes(path, png.data, png.size);
    free(png.data);
    free(image.pixels);
}

static void the_mesh_is_32_triangles_on_64_vertices(void **state) {
    (void)state;
    const TuftMesh mesh = tuft_mesh();
    assert_int_equal(COUNT_OF(mesh.vertices), 64);
    assert_int_equal(COUNT_OF(mesh.indices), 3 * 32);
    uint64_t used = 0;
    for (int i = 0; i < TUFT_INDICES; i++)
        used |= UINT64_C(1) << mesh.indices[i];
    assert_true(used == UINT64_MAX);
    for (int i = 0; i < TUFT_FAR_INDICES; i++)
        assert_true(mesh.vertices[mesh.far_indices[i]].far_width > 0);
}

static void tufts_keep_the_leaf_width_of_the_blades(void **state) {
    (void)state;
    Settings *settings = tuft_settings();
    const GrassSettings *grass = &settings->grass;
    assert_true(planted_density(settings) < grass->density / 20);
    assert_near(planted_density(settings) * planted_width(settings), grass->density * grass->width,
                1e-4);
    settings->grass.width = 3;
    assert_near(planted_density(settings), grass->density, 0);
    free(settings);
}

static void every_level_keeps_the_coverage(void **state) {
    (void)state;
    Settings *settings = tuft_settings();
    TuftMaps maps = load(settings);
    const float full = coverage(&maps.levels[0]);
    assert_true(full > 0.2f && full < 0.6f);
    assert_int_equal(maps.levels[maps.level_count - 1].width, TUFT_SMALLEST_SIDE);
    for (int level = 1; level < maps.level_count; level++)
        assert_near(coverage(&maps.levels[level]), full, 0.012);
    tuft_maps_destroy(&maps);
    free(settings);
}

static void the_users_maps_may_have_any_sizes(void **state) {
    (void)state;
    Settings *settings = tuft_settings();
    write_halves("colour.png", image_create(12, 5, 3), (float[]){1, 0, 0}, (float[]){0, 0, 1});
    write_halves("alpha.png", image_create(100, 37, 1), (float[]){1}, (float[]){0});
    strcpy(settings->tuft.color_map, "colour.png");
    strcpy(settings->tuft.alpha_map, "alpha.png");
    TuftMaps maps = load(settings);
    assert_near(coverage(&maps.levels[0]), 0.25, 0.02);
    // The blue that is cut away stays out of the average.
    assert_true(maps.mean.x > 0.95f && maps.mean.z < 0.05f);
    tuft_maps_destroy(&maps);
    free(settings);
}

static void transparency_in_the_base_colour_is_the_outline(void **state) {
    (void)state;
    Settings *settings = tuft_settings();
    write_halves("leaf.png", image_create(16, 16, 4), (float[]){1, 1, 1, 0}, (float[]){0, 1, 0, 1});
    strcpy(settings->tuft.color_map, "leaf.png");
    TuftMaps maps = load(settings);
    assert_near(coverage(&maps.levels[0]), 0.75, 0);
    tuft_maps_destroy(&maps);
    free(settings);
}

static void a_missing_map_is_named_and_blades_load_none(void **state) {
    (void)state;
    Settings *settings = tuft_settings();
    strcpy(settings->tuft.normal_map, "absent.png");
    TuftMaps maps;
    Error error = {0};
    assert_false(tuft_maps_load(settings, &maps, &error));
    assert_contains(error.text, "absent.png");
    settings->grass.shape = SHAPE_BLADE;
    assert_int_equal(load(settings).level_count, 0);
    free(settings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mesh_is_32_triangles_on_64_vertices),
        cmocka_unit_test(tufts_keep_the_leaf_width_of_the_blades),
        cmocka_unit_test(every_level_keeps_the_coverage),
        scratch_test(the_users_maps_may_have_any_sizes),
        scratch_test(transparency_in_the_base_colour_is_the_outline),
        scratch_test(a_missing_map_is_named_and_blades_load_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
