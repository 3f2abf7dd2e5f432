// Frustum, quadtree, gather, sort, cap and occlusion, each against brute force.
#include "support/random_field.h"

#include "grass/plan/horizon.h"

enum { FIELDS = 12, VIEWS = 12 };

static const float DISTANCE = 60;

static vec3s point_in(Box box, uint32_t *state) {
    vec3s point;
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] = random_between(state, box.low.raw[axis], box.high.raw[axis]);
    return point;
}

// By the projection matrix, which shares nothing with the frustum's planes. `margin` is a share of
// the picture.
static bool is_on_screen(const View *view, vec3s point, float margin) {
    const mat4s matrix = camera_clip_from_eye(&view->camera, view->aspect, 0.01f, 1000);
    const vec4s clip =
        glms_mat4_mulv(matrix, glms_vec4(glms_vec3_sub(point, view->camera.position), 1));
    const float limit = clip.w * (1 + margin);
    return fabsf(clip.x) < limit && fabsf(clip.y) < limit && clip.w < DISTANCE * (1 + margin);
}

static void frustum_agrees_with_the_projection(void **unused) {
    (void)unused;
    uint32_t state = 1;
    const Heightfield ground = {2, 2, {{100, 100}}, (float[4]){0}, 0, 0};
    int seen = 0;
    for (int trial = 0; trial < 20000; trial++) {
        const View view = random_view(&ground, &state);
        const Frustum frustum = frustum_create(&view.camera, view.aspect, DISTANCE);
        const vec3s point = point_in((Box){{{-60, -20, -60}}, {{60, 20, 60}}}, &state);
        const bool touches =
            frustum_touches_box(&frustum, (Box){point, point}, &(unsigned){ALL_PLANES});
        if (is_on_screen(&view, point, -0.001f)) assert_true(touches);
        if (!is_on_screen(&view, point, 0.001f)) assert_false(touches);
        seen += touches;
    }
    assert_true(seen > 500);
}

static Node leaf_under(const Quadtree *tree, float x, float z) {
    return (Node){0, (int)((x - tree->origin.x) / tree->leaf_size.x),
                  (int)((z - tree->origin.y) / tree->leaf_size.y)};
}

static bool map_has_grass(const Cover *cover, float x, float z) {
    const int column = (int)((x / cover->size.x + 0.5f) * (float)cover->density.width);
    const int row = (int)((z / cover->size.y + 0.5f) * (float)cover->density.height);
    return cover->density.pixels[row * cover->density.width + column] > 0;
}

static vec3s random_root(const Field *field, uint32_t *state) {
    for (;;) {
        const float x = field->ground.size.x * random_between(state, -0.499f, 0.499f);
        const float z = field->ground.size.y * random_between(state, -0.499f, 0.499f);
        if (map_has_grass(&field->cover, x, z))
            return (vec3s){{x, heightfield_height(&field->ground, x, z), z}};
    }
}

static void every_node_bounds_the_grass_under_it(void **unused) {
    (void)unused;
    Settings settings;
    for (uint32_t state = 2, i = 0; i < FIELDS; i++) {
        Field field = random_field(&settings, &state);
        for (int trial = 0; trial < 2000; trial++) {
            const vec3s root = random_root(&field, &state);
            for (Node node = leaf_under(&field.tiles, root.x, root.z);
                 node.level < field.tiles.levels;
                 node = (Node){node.level + 1, node.x / 2, node.z / 2}) {
                Box box;
                assert_true(quadtree_box(&field.tiles, node, &box));
                assert_true(box_distance(box, root) < 1e-4f);
            }
        }
        field_destroy(&field);
    }
}

static int count_leaves(const Quadtree *tree) {
    int leaves = 0;
    Box box;
    for (int z = 0; z < quadtree_side(tree, 0); z++)
        for (int x = 0; x < quadtree_side(tree, 0); x++)
            leaves += quadtree_box(tree, (Node){0, x, z}, &box);
    return leaves;
}

static void bare_ground_has_no_leaves(void **unused) {
    (void)unused;
    Settings settings;
    settings_default(&settings);
    // 64 m in 4 m tiles, rising one metre in four along X.
    float *ramp = allocate(17 * 17, sizeof *ramp);
    for (int i = 0; i < 17 * 17; i++)
        ramp[i] = (float)(i % 17);
    Field field = {.ground = heightfield_create(ramp, 17, 17, (vec2s){{64, 64}}, 1),
                   .cover.size = {{64, 64}}};
    field_build(&field, &settings, REBUILD_TERRAIN);
    assert_int_equal(count_leaves(&field.tiles), 16 * 16);

    settings.grass.max_altitude = 3.5f;
    field_build(&field, &settings, REBUILD_COVER);
    assert_int_equal(count_leaves(&field.tiles), 5 * 16);
    settings.grass.max_altitude = 100;
    settings.grass.max_slope = 5;
    field_build(&field, &settings, REBUILD_COVER);
    assert_int_equal(count_leaves(&field.tiles), 0);
    settings.grass.max_slope = 90;
    field.cover.density = image_create(64, 64, 1);
    field.cover.density.pixels[2 * 64 + 2] = 1;
    field_build(&field, &settings, REBUILD_COVER);
    assert_int_equal(count_leaves(&field.tiles), 1);
    field_destroy(&field);
}

static bool is_listed(const TileList *list, const Field *field, vec3s root) {
    const int x = (int)floorf(root.x / field->points.size),
              z = (int)floorf(root.z / field->points.size);
    for (size_t i = 0; i < list->count; i++)
        if (list->tiles[i].x == x && list->tiles[i].z == z) return true;
    return false;
}

static bool is_in_sight(const Heightfield *ground, vec3s eye, vec3s point) {
    for (int step = 1; step < 400; step++) {
        const vec3s at = glms_vec3_lerp(eye, point, (float)step / 400);
        if (at.y < heightfield_height(ground, at.x, at.z)) return false;
    }
    return true;
}

// Runs `check` on the tiles gathered for many views of many fields, and adds up what it returns.
typedef size_t Check(TileList *list, const Field *field, const View *view, Reach reach,
                     uint32_t *state);

static size_t for_random_views(Check *check) {
    Settings settings;
    TileList list = {0};
    size_t total = 0;
    for (uint32_t state = 3, i = 0; i < FIELDS; i++) {
        Field field = random_field(&settings, &state);
        for (int j = 0; j < VIEWS; j++) {
            const View view = random_view(&field.ground, &state);
            tiles_gather(&list, &field.tiles, &view, grass_reach(&settings), DISTANCE);
            total += check(&list, &field, &view, grass_reach(&settings), &state);
        }
        field_destroy(&field);
    }
    tile_list_destroy(&list);
    return total;
}

static size_t check_gather(TileList *list, const Field *field, const View *view, Reach reach,
                           uint32_t *state) {
    size_t on_screen = 0;
    for (int trial = 0; trial < 1000; trial++) {
        const vec3s root = random_root(field, state);
        const Box plant = {{{-reach.sideways, 0, -reach.sideways}},
                           {{reach.sideways, reach.up, reach.sideways}}};
        if (glms_vec3_distance(root, view->camera.position) >= DISTANCE ||
            !is_on_screen(view, glms_vec3_add(root, point_in(plant, state)), 0))
            continue;
        assert_true(is_listed(list, field, root));
        on_screen++;
    }
    // Nor may it keep a tile that a test of that tile alone rejects.
    const Frustum frustum = frustum_create(&view->camera, view->aspect, DISTANCE);
    for (const Tile *tile = list->tiles; tile < list->tiles + list->count; tile++) {
        const float most = reach.sideways + 0.01f;
        const Box box = {glms_vec3_subs(tile->bounds.low, most),
                         glms_vec3_adds(tile->bounds.high, most)};
        assert_true(frustum_touches_box(&frustum, box, &(unsigned){ALL_PLANES}));
        assert_true(box_distance(tile->bounds, view->camera.position) < DISTANCE);
    }
    return on_screen;
}

static void gather_finds_all_that_is_in_view_and_no_more(void **unused) {
    (void)unused;
    assert_true(for_random_views(check_gather) > 3000);
}

static size_t check_cap(TileList *list, const Field *field, const View *view, Reach reach,
                        uint32_t *state) {
    (void)field, (void)view, (void)reach;
    const size_t gathered = list->count, cap = (size_t)random_between(state, 1, 80);
    const float first_dropped = tiles_sort_and_cap(list, cap);
    assert_int_equal(list->count, gathered < cap ? gathered : cap);
    for (size_t i = 1; i < list->count; i++)
        assert_true(list->tiles[i - 1].distance <= list->tiles[i].distance);
    for (size_t i = 0; i < gathered; i++)
        assert_true(i < cap ? list->tiles[i].distance <= first_dropped
                            : list->tiles[i].distance >= first_dropped);
    return gathered - list->count;
}

static void the_cap_keeps_the_nearest_in_order(void **unused) {
    (void)unused;
    assert_true(for_random_views(check_cap) > 1000);
}

static size_t check_occlusion(TileList *list, const Field *field, const View *view, Reach reach,
                              uint32_t *state) {
    Horizon *horizon = allocate(1, sizeof *horizon);
    TileList kept = {0};
    tiles_gather(&kept, &field->tiles, view, reach, DISTANCE);
    const size_t hidden = horizon_cull(horizon, &kept, field, view, reach, DISTANCE);
    for (int trial = 0; trial < 1000 && hidden > 0; trial++) {
        const vec3s root = random_root(field, state), tip = {{root.x, root.y + reach.up, root.z}};
        if (is_listed(list, field, root) && !is_listed(&kept, field, root))
            assert_false(is_in_sight(&field->ground, view->camera.position, tip));
    }
    tile_list_destroy(&kept);
    free(horizon);
    return hidden;
}

static void occlusion_removes_only_what_is_out_of_sight(void **unused) {
    (void)unused;
    assert_true(for_random_views(check_occlusion) > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frustum_agrees_with_the_projection),
        cmocka_unit_test(every_node_bounds_the_grass_under_it),
        cmocka_unit_test(bare_ground_has_no_leaves),
        cmocka_unit_test(gather_finds_all_that_is_in_view_and_no_more),
        cmocka_unit_test(the_cap_keeps_the_nearest_in_order),
        cmocka_unit_test(occlusion_removes_only_what_is_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
