#include "support/test.h"

#include "grass/field/style.h"
#include "grass/field/tuft.h"
#include "grass/field/tuft_maps.h"

static Heap heap;

// Uses up the pictures.
static TuftMaps maps_from(TuftPictures pictures) {
    const TuftMaps maps = tuft_maps_create(&heap, pictures);
    assert_true(maps.level_count > 0);
    heap_give_back(&heap, pictures.colour.pixels);
    heap_give_back(&heap, pictures.alpha.pixels);
    return maps;
}

static float coverage(const Image *level) {
    int covered = 0;
    for (int i = 0; i < level->width * level->height; i++)
        covered += level->pixels[4 * i + 3] >= TUFT_ALPHA_CUT;
    return (float)covered / (float)(level->width * level->height);
}

// The left quarter is one value and the rest another.
static Image halves(int width, int height, const float left[4], const float rest[4]) {
    const Image image = image_take(&heap, width, height, 4);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            image_put(&image, x, y, x < width / 4 ? left : rest);
    return image;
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
    Style style;
    style_default(&style);
    GrassStyle *grass = &style.grass;
    grass->shape = SHAPE_TUFT;
    assert_true(planted_density(&style) < grass->density / 20);
    assert_near(planted_density(&style) * planted_width(&style), grass->density * grass->width,
                1e-4);
    grass->width = 3;
    assert_near(planted_density(&style), grass->density, 0);
}

static void every_level_keeps_the_coverage(void **state) {
    (void)state;
    TuftMaps maps = maps_from((TuftPictures){0});
    const float full = coverage(&maps.levels[0]);
    assert_true(full > 0.2f && full < 0.6f);
    assert_int_equal(maps.levels[maps.level_count - 1].width, TUFT_SMALLEST_SIDE);
    for (int level = 1; level < maps.level_count; level++) {
        assert_near(coverage(&maps.levels[level]), full, 0.012);
        Image tips = maps.levels[level], all_tips = maps.levels[0];
        tips.height /= 4, all_tips.height /= 4;
        assert_near(coverage(&tips), coverage(&all_tips), 0.02);
    }
    tuft_maps_destroy(&heap, &maps);
}

static void the_users_maps_may_have_any_sizes(void **state) {
    (void)state;
    TuftMaps maps = maps_from(
        (TuftPictures){.colour = halves(12, 5, (float[]){1, 0, 0, 1}, (float[]){0, 0, 1, 1}),
                       .alpha = halves(100, 37, (float[]){1, 1, 1, 1}, (float[]){0, 0, 0, 1})});
    assert_near(coverage(&maps.levels[0]), 0.25, 0.02);
    // The blue that is cut away stays out of the average.
    assert_true(maps.mean.x > 0.95f && maps.mean.z < 0.05f);
    tuft_maps_destroy(&heap, &maps);
}

static void transparency_in_the_base_colour_is_the_outline(void **state) {
    (void)state;
    TuftMaps maps = maps_from(
        (TuftPictures){.colour = halves(16, 16, (float[]){1, 1, 1, 0}, (float[]){0, 1, 0, 1})});
    assert_near(coverage(&maps.levels[0]), 0.75, 0);
    tuft_maps_destroy(&heap, &maps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mesh_is_32_triangles_on_64_vertices),
        cmocka_unit_test(tufts_keep_the_leaf_width_of_the_blades),
        cmocka_unit_test(every_level_keeps_the_coverage),
        cmocka_unit_test(the_users_maps_may_have_any_sizes),
        cmocka_unit_test(transparency_in_the_base_colour_is_the_outline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
