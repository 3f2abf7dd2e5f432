#include "support/test.h"

#include "base/random.h"
#include "demo/world/octree.h"
#include "demo/world/terrain_chunks.h"
#include "io/scene/hills.h"

static const float CELL = 4, MARGIN = 0.7f, DISTANCE = 25;

static bool is_listed(const CellList *list, int x, int y, int z) {
    for (size_t i = 0; i < list->count; i++)
        if (list->cells[i].x == x && list->cells[i].y == y && list->cells[i].z == z) return true;
    return false;
}

// Returns how many cells in view were left out for being underground.
static size_t compare_with_every_cell(const CellList *list, const View *view,
                                      const Heightfield *ground) {
    const Frustum frustum = view_frustum(view, DISTANCE);
    const vec3s eye = view->camera.position;
    size_t found = 0, buried = 0;
    for (int i = 0; i < 17 * 17 * 17; i++) {
        const int x = (int)floorf(eye.x / CELL) + i % 17 - 8;
        const int y = (int)floorf(eye.y / CELL) + i / 17 % 17 - 8;
        const int z = (int)floorf(eye.z / CELL) + i / (17 * 17) - 8;
        const vec3s low = {{(float)x * CELL, (float)y * CELL, (float)z * CELL}};
        const Box box = {glms_vec3_subs(low, MARGIN), glms_vec3_adds(low, CELL + MARGIN)};
        if (box_distance(box, eye) >= DISTANCE ||
            !frustum_touches_box(&frustum, box, &(unsigned){ALL_PLANES}))
            continue;
        if (is_listed(list, x, y, z)) {
            found++;
            continue;
        }
        buried++;
        assert_true(box.high.y <= heightfield_range(ground, (vec2s){{box.low.x, box.low.z}},
                                                    (vec2s){{box.high.x, box.high.z}})
                                      .low);
    }
    assert_int_equal(found, list->count);
    return buried;
}

static void the_gather_agrees_with_brute_force(void **state) {
    (void)state;
    Heightfield ground = hills_generate((vec2s){{200, 120}}, 30, 60, 1, (Jobs){0});
    TerrainChunks chunks = terrain_chunks_create(&ground);
    const Octree tree = octree_over(&chunks.tree, CELL);
    CellList list = {0};
    uint32_t random = 1;
    size_t listed = 0, buried = 0;
    for (int trial = 0; trial < 60; trial++) {
        const vec3s eye = {{random_between(&random, -130, 130), random_between(&random, 0, 50),
                            random_between(&random, -90, 90)}};
        const View view = {.camera = {eye, random_between(&random, 0, 6.3f),
                                      random_between(&random, -1.5f, 1.5f), 1},
                           .aspect = 1.6f,
                           .planes = ALL_PLANES};
        cells_gather(&list, &tree, &view, MARGIN, DISTANCE);
        buried += compare_with_every_cell(&list, &view, &ground);
        listed += list.count;
    }
    assert_true(listed > 1000 && buried > 100);
    cell_list_destroy(&list);
    terrain_chunks_destroy(&chunks);
    heightfield_destroy(&ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_gather_agrees_with_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
