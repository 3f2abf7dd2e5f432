// The blades that the compute passes write, against the point tile on the CPU.
#include "support/fixture.h"

#include "base/random.h"
#include "grass/field/point_tile.h"

enum { WIDTH = 320, HEIGHT = 180 };

static int by_place(const void *first, const void *second) {
    const DrawnBlade *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->z > b->z) - (a->z < b->z);
}

// How far a point is outside the picture, in metres; negative inside.
static float outside_view(const Shot *shot, vec3s point) {
    const CameraAxes axes = camera_axes(&shot->camera);
    const vec3s offset = glms_vec3_sub(point, shot->camera.position);
    const float depth = glms_vec3_dot(offset, axes.forward), half_height = shot->camera.fov / 2;
    const float half_width = atanf(tanf(half_height) * WIDTH / HEIGHT);
    return fmaxf(
        fabsf(glms_vec3_dot(offset, axes.right)) * cosf(half_width) - depth * sinf(half_width),
        fabsf(glms_vec3_dot(offset, axes.up)) * cosf(half_height) - depth * sinf(half_height));
}

static vec3s expected_root(const World *world, const PointTile *tile, int tile_x, int tile_z,
                           uint32_t index) {
    const uint32_t place = ((uint32_t)tile_x & 0xffffu) | (uint32_t)tile_z << 16;
    const uint32_t point =
        tile->points[index] ^ hash_bits(place + hash_bits((uint32_t)world->settings.scene.seed));
    const float x = ((float)tile_x + (float)(point & 0xffffu) / 65536) * tile->size;
    const float z = ((float)tile_z + (float)(point >> 16) / 65536) * tile->size;
    return (vec3s){{x, heightfield_height(&world->land.ground, x, z), z}};
}

static void blades_are_the_points_in_view(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, "lod.enabled=false", "cull.occlusion=false",
                                    "clump.pull=0", "clump.density=0", "clump.height=0", NULL);
    const World *world = fixture->world;
    const Shot shot = scene_shot(world, 0, WIDTH, HEIGHT);
    fixture_draw_shot(fixture, &shot);
    size_t count = 0, found = 0;
    DrawnBlade *blades = renderer_read_blades(fixture->renderer, &count);
    qsort(blades, count, sizeof *blades, by_place);

    const float density = world->settings.grass.density;
    PointTile points = point_tile_create(&(Heap){0}, density, point_tile_size(density, 0),
                                         (uint32_t)world->settings.scene.seed);
    const int tiles = (int)(48 / points.size);
    for (int tile = 0; tile < tiles * tiles; tile++)
        for (uint32_t i = 0; i < points.count; i++) {
            const vec3s root = expected_root(world, &points, tile % tiles - tiles / 2,
                                             tile / tiles - tiles / 2, i);
            const DrawnBlade *blade = bsearch(&(DrawnBlade){.x = root.x, .z = root.z}, blades,
                                              count, sizeof *blades, by_place);
            const float away = glms_vec3_distance(root, shot.camera.position),
                        outside = outside_view(&shot, root);
            if (away < 11.98f && outside < 0.34f) assert_non_null(blade);
            if (away > 12.02f || outside > 0.75f) assert_null(blade);
            if (!blade) continue;
            found++;
            assert_near(blade->y, root.y, 0.01);
            assert_near(blade->width, 0.04, 0.0101);
            if (away < 8) assert_near(blade->height, 0.5, 0.151);
        }
    assert_true(count > 2000);
    assert_int_equal(found, count);
    assert_int_equal(fixture_stats(fixture).blades_drawn, count);
    assert_int_equal(fixture_stats(fixture).triangles, 4 * count);
    point_tile_destroy(&(Heap){0}, &points);
    free(blades);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(blades_are_the_points_in_view)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
