// The blades that the compute passes write, and the promises that culling and budgets make.
#include "support/fixture.h"

#include "base/random.h"
#include "demo/world/terrain_chunks.h"

enum { WIDTH = 320, HEIGHT = 180 };

static int by_place(const void *first, const void *second) {
    const DrawnBlade *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->z > b->z) - (a->z < b->z);
}

// On a heightfield so fine that the ground under the grass is drawn at coarser levels.
static void roots_stand_on_the_triangles_drawn(void **unused) {
    (void)unused;
    Fixture *fixture =
        fixture_open(NULL, "terrain.hill_size=4", "grass.distance=30", "lod.enabled=false", NULL);
    const Land *field = &fixture->world->land;
    const Shot shot = scene_shot(fixture->world, 0, WIDTH, HEIGHT);
    fixture_draw_shot(fixture, &shot);
    ChunkSelection selection = {0};
    const View view = {shot.camera, (float)WIDTH / HEIGHT, 2 * tanf(shot.camera.fov / 2) / HEIGHT,
                       ALL_PLANES};
    terrain_chunks_select(&fixture->world->chunks, &view, 30, INFINITY, &selection);

    size_t count = 0, on_coarse_ground = 0;
    const DrawnBlade *blades = fixture_blades(fixture, &count);
    const float spacing = heightfield_spacing(&field->ground).x;
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        const float column = (blade->x + 24) / spacing, row = (blade->z + 24) / spacing;
        for (const Chunk *chunk = selection.near.chunks;
             chunk < selection.near.chunks + selection.near.count; chunk++) {
            const float span = (float)(CHUNK_CELLS << chunk->level);
            if (fabsf(column / span - (float)chunk->x - 0.5f) > 0.499f ||
                fabsf(row / span - (float)chunk->z - 0.5f) > 0.499f)
                continue;
            assert_near(blade->y,
                        heightfield_level_height(&field->ground, column, row, chunk->level), 1e-4);
            on_coarse_ground += chunk->level > 0;
        }
    }
    assert_true(on_coarse_ground > 1000);
    chunk_selection_destroy(&selection);
    fixture_close(fixture);
}

// Draws random views with a kind of culling on and off. Returns how many blades it saved.
static long assert_culling_unseen(Fixture *fixture, const char *on, const char *off) {
    long saved = 0;
    uint32_t state = 7;
    for (int view = 0; view < 10; view++) {
        Shot shot = scene_shot(fixture->world, view * 1.3, WIDTH, HEIGHT);
        vec3s *eye = &shot.camera.position;
        eye->x = random_between(&state, -20, 20);
        eye->z = random_between(&state, -20, 20);
        eye->y = heightfield_height(&fixture->world->land.ground, eye->x, eye->z) +
                 random_between(&state, 0.3f, 2.5f);
        shot.camera.yaw = random_between(&state, -3, 3);
        shot.camera.pitch = random_between(&state, -0.5f, 0.3f);
        fixture_set(fixture, on, NULL);
        const Image culled = fixture_draw_shot(fixture, &shot);
        saved -= fixture_stats(fixture).blades_drawn;
        fixture_set(fixture, off, NULL);
        const Image whole = fixture_draw_shot(fixture, &shot);
        saved += fixture_stats(fixture).blades_drawn;
        assert_int_equal(pictures_differing(&culled, &whole, 0), 0);
    }
    return saved;
}

static Fixture *open_storm(void) {
    return fixture_open(NULL, "terrain.height=7", "grass.distance=40", "lod.spacing=1",
                        "wind.strength=4", "wind.gust=2", "wind.sway=0.3", "clump.height=1",
                        "plant1.share=0.1", "plant1.height=2", "plant1.head=seed",
                        "plant1.head_size=0.3", NULL);
}

static void frustum_culling_does_not_change_the_picture(void **unused) {
    (void)unused;
    Fixture *fixture = open_storm();
    assert_true(assert_culling_unseen(fixture, "cull.frustum=true", "cull.frustum=false") > 20000);
    fixture_close(fixture);
}

static void occlusion_culling_does_not_change_the_picture(void **unused) {
    (void)unused;
    Fixture *fixture = open_storm();
    assert_true(assert_culling_unseen(fixture, "cull.occlusion=true", "cull.occlusion=false") >
                500);
    fixture_set(fixture, "plant1.share=0", "clump.height=0", "wind.strength=0", NULL);
    assert_true(assert_culling_unseen(fixture, "cull.occlusion=true", "cull.occlusion=false") >
                5000);
    // Cells that are wider than the nearest rings, and steep.
    fixture_set(fixture, "terrain.size=8000", "terrain.height=300", "terrain.hill_size=40", NULL);
    assert_true(assert_culling_unseen(fixture, "cull.occlusion=true", "cull.occlusion=false") > 0);
    fixture_close(fixture);
}

static void the_picture_depends_on_settings_and_time_alone(void **unused) {
    (void)unused;
    Fixture *played = fixture_open("meadow", NULL);
    const Image start = fixture_draw(played, WIDTH, HEIGHT, 0);
    fixture_draw(played, 97, 61, 40);
    const Image reached = fixture_draw(played, WIDTH, HEIGHT, 2.5);
    Fixture *fresh = fixture_open("meadow", NULL);
    const Image alone = fixture_draw(fresh, WIDTH, HEIGHT, 2.5);
    assert_int_equal(pictures_differing(&reached, &alone, 0), 0);
    assert_true(pictures_differing(&start, &alone, 8) > WIDTH * HEIGHT / 10);
    fixture_close(fresh);
    fixture_close(played);
}

static void density_scale_keeps_that_share(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, NULL);
    fixture_draw(fixture, WIDTH, HEIGHT, 0);
    const float full = (float)fixture_stats(fixture).blades_drawn;
    fixture_set(fixture, "grass.density_scale=0.4", NULL);
    fixture_draw(fixture, WIDTH, HEIGHT, 0);
    assert_near((float)fixture_stats(fixture).blades_drawn / full, 0.4, 0.02);
    fixture_close(fixture);
}

static void widening_stays_within_four_pixels(void **unused) {
    (void)unused;
    Fixture *fixture =
        fixture_open(NULL, "grass.density=400", "grass.width=0.005", "grass.distance=30", NULL);
    const Shot shot = scene_shot(fixture->world, 0, 1280, 720);
    fixture_draw_shot(fixture, &shot);
    size_t count = 0, widened = 0;
    const DrawnBlade *blades = fixture_blades(fixture, &count);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++) {
        if (blade->width < 0.0063f) continue;
        const vec3s offset =
            glms_vec3_sub((vec3s){{blade->x, blade->y, blade->z}}, shot.camera.position);
        const float pixel = glms_vec3_dot(offset, camera_axes(&shot.camera).forward) * 2 *
                            tanf(shot.camera.fov / 2) / 720;
        assert_true(blade->width * 1.41f < 4 * pixel); // as the base of a one-triangle blade
        widened++;
    }
    assert_true(widened > count / 4);
    fixture_close(fixture);
}

// Blades that a small step of the camera adds or removes must have next to no area.
static void blades_shrink_away_instead_of_popping(void **unused) {
    (void)unused;
    Fixture *fixture =
        fixture_open(NULL, "grass.density=100", "cull.frustum=false", "cull.occlusion=false", NULL);
    Shot shot = scene_shot(fixture->world, 0, WIDTH, HEIGHT);
    size_t before_count = 0, after_count = 0, gone = 0;
    fixture_draw_shot(fixture, &shot);
    const DrawnBlade *before = fixture_blades(fixture, &before_count);
    shot.camera.position.z += 0.05f;
    fixture_draw_shot(fixture, &shot);
    DrawnBlade *after = renderer_read_blades(fixture->renderer, &after_count);
    qsort(after, after_count, sizeof *after, by_place);
    for (const DrawnBlade *blade = before; blade < before + before_count; blade++)
        if (!bsearch(blade, after, after_count, sizeof *after, by_place)) {
            assert_true(blade->height * blade->width < 0.08f * 0.5f * 0.04f);
            gone++;
        }
    assert_true(gone > 10);
    free(after);
    fixture_close(fixture);
}

static void the_tile_cap_keeps_the_nearest_and_says_so(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, "grass.distance=30", "grass.max_tiles=6", NULL);
    fixture_draw(fixture, WIDTH, HEIGHT, 0);
    const FrameStats stats = fixture_stats(fixture);
    assert_int_equal(stats.tiles_drawn, 6);
    assert_true(stats.tiles_dropped > 0 && stats.blades_drawn > 0);
    assert_int_equal(stats.tiles_visible, 6 + stats.tiles_dropped);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roots_stand_on_the_triangles_drawn),
        cmocka_unit_test(frustum_culling_does_not_change_the_picture),
        cmocka_unit_test(occlusion_culling_does_not_change_the_picture),
        cmocka_unit_test(the_picture_depends_on_settings_and_time_alone),
        cmocka_unit_test(density_scale_keeps_that_share),
        cmocka_unit_test(widening_stays_within_four_pixels),
        cmocka_unit_test(blades_shrink_away_instead_of_popping),
        cmocka_unit_test(the_tile_cap_keeps_the_nearest_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
