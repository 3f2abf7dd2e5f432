// Where plants stand and how large they are: among solids, and under maps.
#include "io/files/memory.h"
#include "support/fixture.h"
#include "support/map_files.h"

#define EVERY_BLADE \
    "lod.enabled=false", "cull.frustum=false", "cull.occlusion=false", "grass.distance=40", \
        "grass.density=150", "grass.width=0.012", "clump.density=0"

static const DrawnBlade *draw_blades(Fixture *fixture, size_t *count) {
    fixture_draw(fixture, 32, 18, 0);
    return fixture_blades(fixture, count);
}

// Roots within a box about (3, -2), turned by 30 degrees.
static size_t roots_in_box(Fixture *fixture, float width, float depth) {
    size_t count = 0, inside = 0;
    const DrawnBlade *blades = draw_blades(fixture, &count);
    for (size_t i = 0; i < count; i++) {
        const vec2s at =
            glms_vec2_rotate((vec2s){{blades[i].x - 3, blades[i].z + 2}}, glm_rad(-30));
        inside += fabsf(at.x) < width / 2 && fabsf(at.y) < depth / 2;
    }
    return inside;
}

static void no_grass_grows_in_a_box_and_it_comes_up_close(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"terrain.height=0", "prop1.size=14 0.05 9"},
                                           {"terrain.height=2", "prop1.size=14 30 9"},
                                           {"terrain.size=16384", "prop1.size=14 3 9"}};
    Fixture *fixture = fixture_open(NULL, EVERY_BLADE, "prop1.position=3 -2", "prop1.yaw=30", NULL);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        fixture_set(fixture, CASES[i][0], CASES[i][1], "prop1.kind=none", NULL);
        const size_t rim = roots_in_box(fixture, 15, 10) - roots_in_box(fixture, 14.3f, 9.3f);
        fixture_set(fixture, "prop1.kind=box", NULL);
        assert_int_equal(roots_in_box(fixture, 14, 9), 0);
        assert_true(rim > 1000);
        assert_int_equal(roots_in_box(fixture, 15, 10) - roots_in_box(fixture, 14.3f, 9.3f), rim);
    }
    fixture_set(fixture, "grass.shape=tuft", NULL);
    assert_int_equal(roots_in_box(fixture, 14.6f, 9.6f), 0);
    assert_true(roots_in_box(fixture, 18, 13) > 50);
    fixture_close(fixture);
}

static void rocks_and_trunks_are_solid_and_a_crown_is_not(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, EVERY_BLADE, "prop1.position=3 -2", NULL);
    const size_t open = roots_in_box(fixture, 16, 16) - roots_in_box(fixture, 4, 4);
    static const char *const PROPS[][2] = {{"prop1.kind=rock", "prop1.detail=1"},
                                           {"prop1.kind=tree", "prop1.detail=1"},
                                           {"prop1.kind=tree", "prop1.detail=0.01"}};
    for (size_t i = 0; i < COUNT_OF(PROPS); i++) {
        fixture_set(fixture, PROPS[i][0], PROPS[i][1], NULL);
        assert_int_equal(roots_in_box(fixture, 0.5f, 0.5f), 0);
        assert_in_range(roots_in_box(fixture, 16, 16) - roots_in_box(fixture, 4, 4),
                        open * 995 / 1000, open);
    }
    fixture_close(fixture);
}

// Any triangles will do: here a deck on no legs, a sheet with no underside, and a block with a beam
// inside it.
static void grass_under_an_overhang_is_cut_to_fit(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, EVERY_BLADE, "terrain.height=0", NULL);
    World *world = fixture->world;
    Mesh model = {0};
    mesh_box(&model, (vec3s){{-4, 0.25f, 0}}, (mat3s){{{2, 0, 0}, {0, 0.05f, 0}, {0, 0, 2}}},
             (Paint){0});
    mesh_quad(&model, (vec3s){{2, 0.01f, -2}}, (vec3s){{2, 0.01f, 2}}, (vec3s){{6, 0.01f, 2}},
              (vec3s){{6, 0.01f, -2}}, (Paint){0});
    mesh_box(&model, (vec3s){{0, 0, 8}}, (mat3s){{{2, 0, 0}, {0, 1.5f, 0}, {0, 0, 2}}}, (Paint){0});
    mesh_box(&model, (vec3s){{0, 1, 8}}, (mat3s){{{1, 0, 0}, {0, 0.1f, 0}, {0, 0, 1.3f}}},
             (Paint){0});
    mesh_end_piece(&model, PIECE_CLOSED);
    mesh_destroy(&world->props);
    world->props = model;
    Error error = {0};
    assert_succeeds(renderer_update(fixture->renderer, world, REBUILD_PROPS, &error), error);

    size_t count = 0, under_deck = 0, tall = 0;
    const DrawnBlade *blades = draw_blades(fixture, &count);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        const bool covered = fabsf(fabsf(blade->x) - 4) < 2 && fabsf(blade->z) < 2;
        assert_true(!covered || (blade->x < 0 && blade->height <= 0.2f));
        assert_false(fabsf(blade->x) < 2 && fabsf(blade->z - 8) < 2);
        under_deck += covered;
        tall += fabsf(blade->x) < 1.8f && blade->height > 0.4f;
    }
    assert_true(under_deck > 2000 && tall > 2000);
    fixture_close(fixture);
}

static void a_mask_of_the_heightmap_s_size_lies_on_its_samples(void **state) {
    (void)state;
    enum { SIDE = 9 };
    uint8_t dot[SIDE * SIDE] = {[1 * SIDE + 7] = 255};
    write_png_8("dot.png", SIDE, SIDE, 1, dot);
    Fixture *fixture = fixture_open(NULL, EVERY_BLADE, "terrain.size=16", "grass.density=600",
                                    "grass.density_map=dot.png", "clump.pull=0", NULL);
    // With no such heightmap, a texel is a ninth of the terrain.
    const vec2s wanted[] = {{{16 / 3.0f, -16 / 3.0f}}, {{6, -6}}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        if (i == 1) fixture_set(fixture, "terrain.heightmap=dot.png", NULL);
        size_t count = 0;
        vec2s sum = {0};
        const DrawnBlade *blades = draw_blades(fixture, &count);
        for (size_t blade = 0; blade < count; blade++)
            sum = glms_vec2_add(sum, (vec2s){{blades[blade].x, blades[blade].z}});
        // The dot's edge is ragged. Half a texel out would be 0.7 m.
        assert_near(sum.x / (float)count, wanted[i].x, 0.15);
        assert_near(sum.y / (float)count, wanted[i].y, 0.15);
    }
    fixture_close(fixture);
}

static int red_pixels(Fixture *fixture) {
    const Image picture = fixture_draw(fixture, 256, 256, 0);
    int count = 0;
    for (const uint8_t *rgb = picture.pixels; rgb < picture.pixels + (size_t)3 * 256 * 256;
         rgb += 3)
        count += rgb[0] > 2 * rgb[1];
    return count;
}

static void heads_shrink_with_the_height_map(void **state) {
    (void)state;
    write_png_8("half.png", 1, 1, 1, (uint8_t[]){128});
    Fixture *fixture =
        fixture_open(NULL, "terrain.height=0", "lod.enabled=false", "grass.density=8",
                     "grass.height=0.2", "plant1.share=1", "plant1.patchiness=0",
                     "plant1.head=flower", "plant1.head_size=0.15", "plant1.head_color=#ff0000",
                     "camera.position=0 8 0", "camera.target=0 0 0", "camera.fov=25", NULL);
    const int full = red_pixels(fixture);
    fixture_set(fixture, "grass.height_map=half.png", NULL);
    assert_true(full > 1000);
    assert_near(red_pixels(fixture) / (double)full, 0.25, 0.07);
    fixture_close(fixture);
}

// It moves a fifth of a float's step in each frame.
static void a_slow_pan_far_from_the_origin_moves_evenly(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(
        NULL, "terrain.size=16384", "terrain.height=0", "wind.strength=0", "wind.speed=0",
        "render.msaa=4", "grass.density=300", "grass.width=0.012", "camera.position=auto",
        "camera.target=auto", "key1.position=-7000 0.7 7000", "key1.target=-7000 0.3 6999",
        "key2.time=20", "key2.position=-7000.08 0.7 7000", "key2.target=-7000.08 0.3 6999", NULL);
    int fewest = 1 << 30, most = 0;
    Image last = fixture_draw(fixture, 160, 90, 10);
    for (int frame = 1; frame <= 8; frame++) {
        const Image next = fixture_draw(fixture, 160, 90, 10 + frame / 60.0);
        const int changed = pictures_differing(&last, &next, 0);
        fewest = changed < fewest ? changed : fewest;
        most = changed > most ? changed : most;
        last = next;
    }
    assert_in_range(most, 50, 2 * fewest);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_grass_grows_in_a_box_and_it_comes_up_close),
        cmocka_unit_test(rocks_and_trunks_are_solid_and_a_crown_is_not),
        cmocka_unit_test(grass_under_an_overhang_is_cut_to_fit),
        scratch_test(a_mask_of_the_heightmap_s_size_lies_on_its_samples),
        scratch_test(heads_shrink_with_the_height_map),
        cmocka_unit_test(a_slow_pan_far_from_the_origin_moves_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
